#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "model/network.hpp"
#include "model/value_network.hpp"

namespace noughts {

enum class NumberType { kFloat32, kFloat64, kInt64 };
inline constexpr Names<NumberType, 3> kNumberTypeNames{{"float32", "float64", "int64"}};

struct PlainTensor {
  std::vector<std::int64_t> shape;
  std::vector<double> numbers;
};

/// A loaded TorchScript module. This is all that the rest of the project sees of model/torch/.
class ScriptModule {
 public:
  virtual ~ScriptModule() = default;

  /// Runs the module's own `forward` on `input`, as numbers of that `type`. Returns the tensor that
  /// comes out, or all those of a tuple, list or dictionary.
  [[nodiscard]] virtual std::vector<PlainTensor> forward(const PlainTensor& input,
                                                         NumberType type) = 0;

  /// The numbers of one of its parameters, row by row.
  [[nodiscard]] virtual std::vector<float> parameter(const std::string& name) const = 0;
};

/// What the module exports, as `noughts_torchscript`.
struct TorchScriptFunctions {
  std::string (*save)(const Network& network);
  std::string (*save_values)(const ValueNetwork& network);
  std::unique_ptr<ScriptModule> (*load)(const std::string& bytes);
};

}  // namespace noughts
