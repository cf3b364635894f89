#pragma once

#include <onnx/onnx_pb.h>

#include <functional>
#include <string>
#include <vector>

#include "model/network.hpp"

namespace noughts {

/// A float tensor of the shape [N, width] in a graph.
struct Wire {
  std::string name;
  int width;
};

std::vector<float> floats_of(const auto& numbers) { return {numbers.begin(), numbers.end()}; }

/// Builds a graph. The first group of functions keeps to Gemm, Add, Mul, Concat and the
/// activations, with no broadcasting. Small runtimes, such as OpenCV's, run those and little else.
class OnnxGraph {
 public:
  explicit OnnxGraph(onnx::GraphProto& graph) : graph_(graph) {}

  Wire input(const std::string& name, int width);
  /// `wire` must be the last one made.
  void output(const Wire& wire, const std::string& name);

  Wire layer(const Wire& x, const Layer& layer);
  /// output[o] = bias + the sum over i of weight(o, i) * x[i]
  Wire linear(const Wire& x, int outputs, const std::function<int(int, int)>& weight,
              float bias = 0);
  /// The same with no bias, and exact for large weights even where a graphics card keeps only 11 of
  /// their bits.
  Wire whole_linear(const Wire& x, int outputs, const std::function<int(int, int)>& weight);
  /// The sum of `x`, `width` times over.
  Wire total(const Wire& x, int width) {
    return linear(x, width, [](int, int) { return 1; });
  }
  /// factor * x + offset
  Wire scale(const Wire& x, float factor, float offset = 0);
  Wire apply(const std::string& operation, const Wire& x);
  Wire add(const Wire& a, const Wire& b) { return node("Add", {a.name, b.name}, a.width); }
  Wire multiply(const Wire& a, const Wire& b) { return node("Mul", {a.name, b.name}, a.width); }
  Wire concatenate(const std::vector<Wire>& parts);

  Wire relu(const Wire& x) { return apply("Relu", x); }
  /// 1 where x is 0, and 0 where it is a whole number above 0.
  Wire is_zero(const Wire& x) { return relu(scale(x, -1, 1)); }

  // ---- For full runtimes ----

  /// An input of the shape [N, planes, rows, columns], as one wire.
  Wire planes_input(const std::string& name, int planes, int rows, int columns);
  /// x combined with a constant: one number, or one for each column.
  Wire with(const std::string& operation, const Wire& x, const std::vector<float>& numbers);
  Wire clip(const Wire& x, float low, float high);
  /// The given columns of `x`.
  Wire columns(const Wire& x, const std::vector<int>& which);
  /// The sum over each group of `size` neighbouring columns.
  Wire sum_groups(const Wire& x, int size);
  /// The sum of the rows of `table` that the columns of `x` number.
  Wire sum_rows(const Wire& x, const std::vector<float>& table, int width);
  /// For each number in `x`, that entry of `table`.
  Wire look_up(const Wire& x, const std::vector<float>& table);
  /// Makes a wire of one column the output, in the shape [N].
  void output_column(const Wire& wire, const std::string& name);

 private:
  Wire node(const std::string& operation, const std::vector<std::string>& inputs, int width);
  void set_attribute(const std::string& name, int value);
  std::string constant(const std::vector<int>& shape, const std::vector<float>& values);
  std::string indices(const std::vector<int>& values);
  std::string as_indices(const Wire& x);
  Wire sum_along(const Wire& x, int axis, int width);

  onnx::GraphProto& graph_;
};

}  // namespace noughts
