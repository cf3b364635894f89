#include "infer/foreign_module_player.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "infer/model_players.hpp"

namespace noughts {
namespace {

bool are_probabilities(std::span<const float> row) {
  return std::ranges::all_of(row, [](float share) { return share >= 0; }) &&
         std::abs(std::accumulate(row.begin(), row.end(), 0.0) - 1) < 1e-3;
}

std::string shapes_text(const std::vector<PlainTensor>& tensors) {
  std::vector<std::string> shapes(tensors.size());
  std::ranges::transform(tensors, shapes.begin(), [](const PlainTensor& tensor) {
    return fmt::format("[{}]", join(tensor.shape, ", "));
  });
  return shapes.empty() ? "no tensor" : join(shapes, " and ");
}

}  // namespace

std::string ForeignModulePlayer::Call::text() const {
  return fmt::format("{} [{}{}]", kNumberTypeNames.of(type),
                     std::array{"N, ", "1, ", ""}[static_cast<int>(batching)],
                     join(board_shape, ", "));
}

ForeignModulePlayer::ForeignModulePlayer(std::string name, const Rules& rules,
                                         std::unique_ptr<ScriptModule> module, BoardInput input)
    : Player(std::move(name), rules), module_(std::move(module)), input_(input) {
  require_suitable(rules, input);
  const std::vector<Turn> starts(2, first_turn(rules));
  std::string first_failure;
  for (const Call& call : ways_to_call()) {
    try {
      const std::vector<float> rows =
          scores(call, std::span(starts).first(call.batching == Batching::kMany ? 2 : 1));
      if (are_probabilities(std::span(rows).first(rules.moves()))) shows_ = Shows::kProbabilities;
      call_ = call;
      return;
    } catch (const Error& error) {
      if (first_failure.empty()) first_failure = error.what();
    }
  }
  fail(
      "{0}: {1} Other usual shapes and types fail too. For {2} it must turn boards into [N, {3}] "
      "scores. Check --rules, and add @input={4} if it takes {5}.",
      printable(this->name()), first_failure, rules.name(), rules.moves(),
      input == BoardInput::kStones ? "signed" : "stones",
      input == BoardInput::kStones ? "one number per cell" : "two planes");
}

std::vector<ForeignModulePlayer::Call> ForeignModulePlayer::ways_to_call() const {
  const std::int64_t planes = count_planes(input_);
  std::vector<std::vector<std::int64_t>> shapes{{planes * rules().cells()},
                                                {planes, rules().rows(), rules().columns()}};
  if (planes == 1) {
    shapes.push_back({rules().rows(), rules().columns()});
  } else {
    std::swap(shapes[0], shapes[1]);
  }
  std::vector<Call> calls;
  for (const Batching batching : {Batching::kMany, Batching::kOne, Batching::kNone}) {
    for (const auto type : {NumberType::kFloat32, NumberType::kFloat64, NumberType::kInt64}) {
      for (const std::vector<std::int64_t>& shape : shapes)
        calls.push_back({shape, type, batching});
    }
  }
  return calls;
}

std::vector<float> ForeignModulePlayer::scores(const Call& call, std::span<const Turn> turns) {
  PlainTensor boards{call.board_shape, board_inputs<float>(rules(), turns, input_)};
  if (call.batching != Batching::kNone)
    boards.shape.insert(boards.shape.begin(), std::ssize(turns));
  const auto given = [&] {
    return fmt::format("given {} {} (input={})", kNumberTypeNames.of(call.type),
                       shapes_text({{boards.shape}}), kBoardInputNames.of(input_));
  };
  std::vector<PlainTensor> outputs;
  try {
    outputs = module_->forward(boards, call.type);
  } catch (const Error& error) {
    fail("{}, {}.", given(), trim(error.what(), ". "));
  }
  // Of a (policy, value) pair, in either order, this takes the policy.
  for (PlainTensor& output : outputs) {
    if (output.numbers.size() == turns.size() * rules().moves() &&
        (turns.size() == 1 || output.shape[0] == std::ssize(turns)))
      return std::move(output.numbers);
  }
  fail("{}, the module returned {}.", given(), shapes_text(outputs));
}

std::string ForeignModulePlayer::description() const {
  return fmt::format("is fed {} with input={}: {}. Its outputs are read as {}.", call_.text(),
                     kBoardInputNames.of(input_), meaning_of(input_),
                     shows_ == Shows::kScores ? "scores, such as logits" : "probabilities");
}

std::vector<Evaluation> ForeignModulePlayer::evaluate_all(std::span<const Turn> turns) {
  const std::size_t most = call_.batching == Batching::kMany ? kBoardsPerCall : 1;
  std::vector<Evaluation> all;
  all.reserve(turns.size());
  at_place(printable(name()), [&] {
    while (all.size() < turns.size()) {
      const auto some = turns.subspan(all.size(), std::min(most, turns.size() - all.size()));
      const std::vector<float> rows = scores(call_, some);
      auto row = rows.begin();
      for (const Turn& turn : some) {
        all.push_back(by_foreign_scores(rules(), turn, {row, row + rules().moves()}));
        row += rules().moves();
      }
    }
  });
  return all;
}

}  // namespace noughts
