#include "model/script_module.hpp"

#include <ATen/core/ivalue.h>  // First, or Clang cannot compile LibTorch 1.13's headers as C++20.

#include <ATen/Parallel.h>
#include <ATen/ops/tensor.h>
#include <c10/core/InferenceMode.h>
#include <torch/csrc/jit/api/module.h>
#include <torch/csrc/jit/runtime/graph_executor.h>
#include <torch/csrc/jit/serialization/import.h>

#include <sstream>

#include "model/network_json.hpp"
#include "model/torch/tensors.hpp"
#include "model/torch/torch_errors.hpp"
#include "model/torch/value_script.hpp"
#include "model/value_network_json.hpp"
#include "support/licence.hpp"
#include "support/text_template.hpp"

namespace noughts {
namespace {

constexpr std::string_view kForwardTemplate =
#include "model/torch/forward.py.in.inc"
    ;

std::string forward_source(const Network& network) {
  std::vector<std::string> layers;
  for (std::size_t i = 0; i < network.layers.size(); ++i) {
    const bool hidden = i + 1 < network.layers.size();
    layers.push_back(
        fmt::format("    x = torch.addmm(self.bias{0}, x, self.weight{0}.t()){1}", i,
                    hidden ? "." + kActivationNames.of(network.activation) + "()" : ""));
  }
  return fill_template(kForwardTemplate,
                       {{"CELLS", std::to_string(network.rules.cells())},
                        {"MOVES", std::to_string(network.rules.moves())},
                        {"LINE", std::to_string(network.rules.line())},
                        {"LAYERS", join(layers, "\n")}},
                       {kEncodingNames.of(network.encoding), network.symmetry ? "symmetry" : ""});
}

/// The rules go in as buffers, so that the parameters are the weights and nothing else.
void register_rules(torch::jit::Module& module, const Network& network) {
  const KInARow& rules = network.rules;
  const int cells = rules.cells();
  const std::vector<Bitboard> lines = rules.lines();
  module.register_buffer("lines",
                         matrix(cells, static_cast<int>(lines.size()),
                                [&](int cell, int line) { return has(lines[line], cell); }));
  if (network.encoding == Encoding::kPlanes) {
    module.register_buffer("beneath", matrix(cells, cells, [&](int lower, int cell) {
                             return rules.gravity() && lower == cell + rules.columns();
                           }));
  }
  if (!network.symmetry) return;
  const Encoder encoder = network.encoder();
  const Symmetries& symmetries = encoder.symmetries();
  module.register_buffer("key_weights",
                         matrix(cells, symmetries.size(), [&](int cell, int symmetry) {
                           return encoder.key_weight(symmetry, cell);
                         }));
  module.register_buffer("images", matrix(symmetries.size(), cells, [&](int symmetry, int cell) {
                                     return symmetries.image(symmetry, cell);
                                   }).to(at::kLong));
}

void define_forward(torch::jit::Module& module, const Network& network) {
  for (std::size_t i = 0; i < network.layers.size(); ++i) {
    const Layer& layer = network.layers[i];
    module.register_parameter(fmt::format("weight{}", i),
                              at::tensor(layer.weights).reshape({layer.outputs, layer.inputs}),
                              false);
    module.register_parameter(fmt::format("bias{}", i), at::tensor(layer.biases), false);
  }
  register_rules(module, network);
  module.define(forward_source(network));
}

/// torch::save of an nn::Module stores no `forward`. A jit::Module with one defined on it does.
template <typename AnyNetwork>
std::string save(const AnyNetwork& network) {
  return with_torch_errors("cannot write TorchScript", [&] {
    // A compilation unit of its own keeps the class's name, and so the bytes, the same each time.
    torch::jit::Module module("__torch__.Noughts", std::make_shared<torch::jit::CompilationUnit>());
    module.register_attribute("training", c10::BoolType::get(), false);
    define_forward(module, network);

    std::ostringstream stream;  // Saving to a path would put the file's name in the archive.
    module.save(stream, {{"noughts.json", metadata_text(network)},
                         {"LICENSE", fmt::format("{}\n{}\n", kTermsOfUse, kCopyright)}});
    return stream.str();
  });
}

void collect_tensors(const c10::IValue& value, std::vector<PlainTensor>& tensors) {
  if (value.isTensor()) {
    const at::Tensor doubles = value.toTensor().detach().to(at::kDouble).contiguous();
    const double* first = doubles.data_ptr<double>();
    tensors.push_back({doubles.sizes().vec(), {first, first + doubles.numel()}});
  } else if (value.isTuple()) {
    for (const c10::IValue& item : value.toTupleRef().elements()) collect_tensors(item, tensors);
  } else if (value.isList()) {
    for (const c10::IValue& item : value.toListRef()) collect_tensors(item, tensors);
  } else if (value.isGenericDict()) {
    for (const auto& item : value.toGenericDict()) collect_tensors(item.value(), tensors);
  }
}

class LoadedModule final : public ScriptModule {
 public:
  explicit LoadedModule(const std::string& bytes) {
    std::istringstream stream(bytes);
    module_ = torch::jit::load(stream, at::kCPU);
    if (module_.hasattr("training")) module_.eval();
  }

  std::vector<PlainTensor> forward(const PlainTensor& input, NumberType type) override {
    return with_torch_errors("the module's forward failed", [&] {
      const c10::InferenceMode no_gradients;
      // Optimising the graph takes longer than a million boards do.
      const torch::jit::GraphOptimizerEnabledGuard as_written(false);
      const at::ScalarType scalar =
          std::array{at::kFloat, at::kDouble, at::kLong}[static_cast<int>(type)];
      const at::Tensor boards = at::tensor(input.numbers).reshape(input.shape).to(scalar);
      std::vector<PlainTensor> outputs;
      collect_tensors(module_.forward({boards}), outputs);
      return outputs;
    });
  }

  [[nodiscard]] std::vector<float> parameter(const std::string& name) const override {
    return with_torch_errors("the module does not match its noughts.json",
                             [&] { return numbers_of(module_.attr(name).toTensor()); });
  }

 private:
  torch::jit::Module module_;
};

std::unique_ptr<ScriptModule> load(const std::string& bytes) {
  return with_torch_errors("LibTorch cannot load the module",
                           [&] { return std::make_unique<LoadedModule>(bytes); });
}

}  // namespace

extern "C" const TorchScriptFunctions noughts_torchscript{save<Network>, save<ValueNetwork>, load};

}  // namespace noughts
