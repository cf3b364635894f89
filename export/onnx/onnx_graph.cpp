#include "export/onnx/onnx_graph.hpp"

#include <algorithm>

namespace noughts {
namespace {

void declare(onnx::ValueInfoProto& value, const Wire& wire) {
  value.set_name(wire.name);
  onnx::TypeProto_Tensor& tensor = *value.mutable_type()->mutable_tensor_type();
  tensor.set_elem_type(onnx::TensorProto::FLOAT);
  tensor.mutable_shape()->add_dim()->set_dim_param("N");
  tensor.mutable_shape()->add_dim()->set_dim_value(wire.width);
}

}  // namespace

Wire OnnxGraph::input(const std::string& name, int width) {
  declare(*graph_.add_input(), {name, width});
  return {name, width};
}

Wire OnnxGraph::planes_input(const std::string& name, int planes, int rows, int columns) {
  input(name, planes);
  onnx::TensorShapeProto& shape =
      *graph_.mutable_input(0)->mutable_type()->mutable_tensor_type()->mutable_shape();
  for (const int size : {rows, columns}) shape.add_dim()->set_dim_value(size);
  return node("Flatten", {name}, planes * rows * columns);
}

void OnnxGraph::output(const Wire& wire, const std::string& name) {
  onnx::NodeProto& last = *graph_.mutable_node()->rbegin();
  last.set_name(name);
  last.set_output(0, name);
  declare(*graph_.add_output(), {name, wire.width});
}

Wire OnnxGraph::layer(const Wire& x, const Layer& layer) {
  Wire result = node("Gemm",
                     {x.name, constant({layer.outputs, layer.inputs}, layer.weights),
                      constant({layer.outputs}, layer.biases)},
                     layer.outputs);
  set_attribute("transB", 1);
  return result;
}

Wire OnnxGraph::linear(const Wire& x, int outputs, const std::function<int(int, int)>& weight,
                       float bias) {
  Layer fixed(x.width, outputs);
  std::fill(fixed.biases.begin(), fixed.biases.end(), bias);
  for (int o = 0; o < outputs; ++o) {
    for (int i = 0; i < x.width; ++i)
      fixed.weights[o * x.width + i] = static_cast<float>(weight(o, i));
  }
  return layer(x, fixed);
}

Wire OnnxGraph::whole_linear(const Wire& x, int outputs,
                             const std::function<int(int, int)>& weight) {
  constexpr int kExact = 2048;
  const Wire low = linear(x, outputs, [&](int o, int i) { return weight(o, i) % kExact; });
  return add(low, linear(x, outputs, [&](int o, int i) { return weight(o, i) / kExact * kExact; }));
}

Wire OnnxGraph::scale(const Wire& x, float factor, float offset) {
  Layer diagonal(x.width, x.width);
  std::fill(diagonal.biases.begin(), diagonal.biases.end(), offset);
  for (int i = 0; i < x.width; ++i) diagonal.weights[i * x.width + i] = factor;
  return layer(x, diagonal);
}

Wire OnnxGraph::apply(const std::string& operation, const Wire& x) {
  Wire result = node(operation, {x.name}, x.width);
  if (operation == "Softmax") set_attribute("axis", 1);
  return result;
}

Wire OnnxGraph::concatenate(const std::vector<Wire>& parts) {
  std::vector<std::string> names;
  int width = 0;
  for (const Wire& part : parts) {
    names.push_back(part.name);
    width += part.width;
  }
  Wire result = node("Concat", names, width);
  set_attribute("axis", 1);
  return result;
}

Wire OnnxGraph::with(const std::string& operation, const Wire& x,
                     const std::vector<float>& numbers) {
  return node(operation, {x.name, constant({static_cast<int>(numbers.size())}, numbers)}, x.width);
}

Wire OnnxGraph::clip(const Wire& x, float low, float high) {
  return node("Clip", {x.name, constant({}, {low}), constant({}, {high})}, x.width);
}

Wire OnnxGraph::columns(const Wire& x, const std::vector<int>& which) {
  Wire result = node("Gather", {x.name, indices(which)}, static_cast<int>(which.size()));
  set_attribute("axis", 1);
  return result;
}

Wire OnnxGraph::sum_groups(const Wire& x, int size) {
  const int groups = x.width / size;
  return sum_along(node("Reshape", {x.name, indices({-1, groups, size})}, groups), 2, groups);
}

Wire OnnxGraph::sum_rows(const Wire& x, const std::vector<float>& table, int width) {
  const std::string rows = constant({static_cast<int>(table.size()) / width, width}, table);
  return sum_along(node("Gather", {rows, as_indices(x)}, width), 1, width);
}

Wire OnnxGraph::look_up(const Wire& x, const std::vector<float>& table) {
  return node("Gather", {constant({static_cast<int>(table.size())}, table), as_indices(x)},
              x.width);
}

void OnnxGraph::output_column(const Wire& wire, const std::string& name) {
  output(sum_along(wire, 1, 1), name);
  graph_.mutable_output(0)
      ->mutable_type()
      ->mutable_tensor_type()
      ->mutable_shape()
      ->mutable_dim()
      ->RemoveLast();
}

Wire OnnxGraph::sum_along(const Wire& x, int axis, int width) {
  Wire result = node("ReduceSum", {x.name, indices({axis})}, width);
  set_attribute("keepdims", 0);
  return result;
}

std::string OnnxGraph::as_indices(const Wire& x) {
  const Wire result = node("Cast", {x.name}, x.width);
  set_attribute("to", onnx::TensorProto::INT64);
  return result.name;
}

std::string OnnxGraph::indices(const std::vector<int>& values) {
  onnx::TensorProto& tensor = *graph_.add_initializer();
  tensor.set_name(fmt::format("constant{}", graph_.initializer_size()));
  tensor.set_data_type(onnx::TensorProto::INT64);
  tensor.add_dims(std::ssize(values));
  tensor.mutable_int64_data()->Add(values.begin(), values.end());
  return tensor.name();
}

Wire OnnxGraph::node(const std::string& operation, const std::vector<std::string>& inputs,
                     int width) {
  const std::string name = fmt::format("{}{}", lower_case(operation), graph_.node_size());
  onnx::NodeProto& added = *graph_.add_node();
  added.set_op_type(operation);
  added.set_name(name);
  for (const std::string& input : inputs) added.add_input(input);
  added.add_output(name);
  return {name, width};
}

void OnnxGraph::set_attribute(const std::string& name, int value) {
  onnx::AttributeProto& attribute = *graph_.mutable_node()->rbegin()->add_attribute();
  attribute.set_name(name);
  attribute.set_type(onnx::AttributeProto::INT);
  attribute.set_i(value);
}

std::string OnnxGraph::constant(const std::vector<int>& shape, const std::vector<float>& values) {
  onnx::TensorProto& tensor = *graph_.add_initializer();
  tensor.set_name(fmt::format("constant{}", graph_.initializer_size()));
  tensor.set_data_type(onnx::TensorProto::FLOAT);
  for (const int size : shape) tensor.add_dims(size);
  tensor.mutable_float_data()->Add(values.begin(), values.end());
  return tensor.name();
}

}  // namespace noughts
