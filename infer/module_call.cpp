#include "infer/module_call.hpp"

#include <algorithm>

#include "infer/model_players.hpp"
#include "support/interruption.hpp"

namespace noughts {
namespace {

using Batching = ModuleCall::Batching;

std::string shapes_text(const std::vector<PlainTensor>& tensors) {
  std::vector<std::string> shapes(tensors.size());
  std::ranges::transform(tensors, shapes.begin(), [](const PlainTensor& tensor) {
    return fmt::format("[{}]", join(tensor.shape, ", "));
  });
  return shapes.empty() ? "no tensor" : join(shapes, " and ");
}

/// The most usual first.
std::vector<std::vector<std::int64_t>> board_shapes(const Grid& grid, const InputLayout& input) {
  const std::int64_t planes = std::ssize(input.planes);
  const std::int64_t rows = grid.rows();
  const std::int64_t columns = grid.columns();
  const std::int64_t cells = grid.cells();
  if (input.planes_last) return {{rows, columns, planes}, {planes * cells}, {cells, planes}};
  if (planes > 1) return {{planes, rows, columns}, {planes * cells}, {planes, cells}};
  return {{cells}, {1, rows, columns}, {rows, columns}, {rows, columns, 1}};
}

/// The rows for `turns`, which must fit one call, one after another.
std::vector<double> call_once(const ModuleCall& call, ScriptModule& module,
                              const BitboardRules& rules, std::span<const Turn> turns) {
  const std::vector<std::int8_t> numbers = call.input.numbers(rules, turns);
  PlainTensor boards{call.board_shape, {numbers.begin(), numbers.end()}};
  if (call.batching != Batching::kNone)
    boards.shape.insert(boards.shape.begin(), std::ssize(turns));
  const auto given = [&] {
    return fmt::format("given {} {} (input={})", kNumberTypeNames.of(call.type),
                       shapes_text({{boards.shape}}), call.input.name());
  };
  std::vector<PlainTensor> outputs;
  try {
    outputs = module.forward(boards, call.type);
  } catch (const Error& error) {
    fail("{}, {}.", given(), trim(error.what(), ". "));
  }
  // Of a (policy, value) pair, in either order, this takes the policy.
  for (const int width : {rules.moves(), rules.moves() + 1}) {
    for (PlainTensor& output : outputs) {
      if (output.numbers.size() == turns.size() * width &&
          (turns.size() == 1 || output.shape[0] == std::ssize(turns)))
        return std::move(output.numbers);
    }
  }
  fail("{}, the module returned {}.", given(), shapes_text(outputs));
}

}  // namespace

ModuleCall ModuleCall::find(ScriptModule& module, const BitboardRules& rules,
                            const InputLayout& input) {
  const std::vector<Turn> starts(2, first_turn(rules));
  std::string first_failure;
  for (const Batching batching : {Batching::kMany, Batching::kOne, Batching::kNone}) {
    for (const auto type : {NumberType::kFloat32, NumberType::kFloat64, NumberType::kInt64}) {
      for (const std::vector<std::int64_t>& shape : board_shapes(rules, input)) {
        ModuleCall call{input, shape, type, batching};
        try {
          call_once(call, module, rules,
                    std::span(starts).first(batching == Batching::kMany ? 2 : 1));
          return call;
        } catch (const Error& error) {
          if (first_failure.empty()) first_failure = error.what();
        }
      }
    }
  }
  throw Error(first_failure);
}

std::string ModuleCall::text() const {
  return fmt::format("{} [{}{}]", kNumberTypeNames.of(type),
                     std::array{"N, ", "1, ", ""}[static_cast<int>(batching)],
                     join(board_shape, ", "));
}

std::vector<std::vector<double>> ModuleCall::scores(ScriptModule& module,
                                                    const BitboardRules& rules,
                                                    std::span<const Turn> turns) const {
  const std::size_t most = batching == Batching::kMany ? kBoardsPerCall : 1;
  std::vector<std::vector<double>> rows;
  rows.reserve(turns.size());
  while (rows.size() < turns.size()) {
    InterruptionCheck::run();
    const auto some = turns.subspan(rows.size(), std::min(most, turns.size() - rows.size()));
    const std::vector<double> numbers = call_once(*this, module, rules, some);
    const std::ptrdiff_t width = std::ssize(numbers) / std::ssize(some);
    for (auto row = numbers.begin(); row != numbers.end(); row += width)
      rows.emplace_back(row, row + width);
  }
  return rows;
}

}  // namespace noughts
