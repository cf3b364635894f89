#include "infer/foreign_module_player.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "infer/input_fit.hpp"

namespace noughts {
namespace {

bool are_probabilities(std::span<const double> row) {
  return std::ranges::all_of(row, [](double share) { return share >= 0; }) &&
         std::abs(std::accumulate(row.begin(), row.end(), 0.0) - 1) < 1e-3;
}

}  // namespace

ForeignModulePlayer::ForeignModulePlayer(std::string name, const BitboardRules& rules,
                                         std::shared_ptr<ScriptModule> module,
                                         const std::optional<InputLayout>& input)
    : Player(std::move(name), rules),
      module_(std::move(module)),
      call_(checked_call(this->name(), *module_, rules, input)) {
  const std::vector<Turn> starts(2, first_turn(rules));
  const std::vector<double> row = call_.scores(*module_, rules, starts).front();
  if (are_probabilities(row)) shows_ = Shows::kProbabilities;
  scores_a_pass_ = std::ssize(row) > rules.moves();
}

std::string ForeignModulePlayer::description() const {
  return fmt::format("is fed {} with input={}: {}. Its outputs are read as {}{}.", call_.text(),
                     call_.input.name(), call_.input.meaning(),
                     shows_ == Shows::kScores ? "scores, such as logits" : "probabilities",
                     scores_a_pass_ ? ", and the last as a pass, which it never plays" : "");
}

std::vector<Evaluation> ForeignModulePlayer::evaluate_all(GamePointers games) {
  const std::vector<Turn> turns = turns_of(games);
  return at_place(printable(name()), [&] {
    std::vector<Evaluation> all;
    all.reserve(turns.size());
    for (const std::vector<double>& row : call_.scores(*module_, bitboards(), turns))
      all.push_back(by_foreign_scores(bitboards(), turns[all.size()], row));
    return all;
  });
}

}  // namespace noughts
