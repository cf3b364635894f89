#include "train/labels/data_checks.hpp"

#include <algorithm>

#include "datagen/generator.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// The results that are common in random games, and many times rarer in `games`. On some boards
/// random games all end in a win, so it plays a few to see.
std::vector<std::string> missing_results(const Rules& rules, const GameCounts& games) {
  constexpr std::uint64_t kGames = 200;
  constexpr double kFew = 0.05;
  GameCounts usual;
  for (std::uint64_t i = 0; i < kGames; ++i) usual.add(random_game(rules, 0, i).outcome);
  std::vector<std::string> missing;
  for (const auto& [outcome, words] : {std::pair{Outcome::kFirstWins, "no first-player wins"},
                                       {Outcome::kSecondWins, "no second-player wins"},
                                       {Outcome::kDraw, "no draws"}}) {
    const auto share = [kind = outcome](const GameCounts& counts) {
      return static_cast<double>(counts.of(kind)) / static_cast<double>(counts.games());
    };
    if (share(usual) >= kFew && share(games) < kFew * share(usual))
      missing.push_back((games.of(outcome) == 0 ? "" : "almost ") + std::string(words));
  }
  return missing;
}

}  // namespace

void check_labels(const KInARow& rules, const Settings& settings, TrainingSet& set) {
  if (settings.labels == Labels::kWinner && settings.boost > 0) {
    set.notes.emplace_back(
        "--boost does harm with --labels winner: winners made different moves in the same "
        "position, so some examples are always wrong and their weights grow without end. "
        "Use --boost 0 or --labels backup.");
  }
  if (settings.labels != Labels::kBackup && settings.labels != Labels::kFitted) return;

  const std::uint64_t enough = settings.symmetry == Symmetry::kOff ? 200'000 : 20'000;
  if (const std::vector<std::string> missing = missing_results(rules, set.games);
      !missing.empty()) {
    fail(
        "these records have {}, so they cannot train a player to defend. Use games with every "
        "result: {}",
        join(missing, " and "), datagen_command(rules, enough));
  }
  if (set.moves_unseen == 0) return;
  set.notes.push_back(fmt::format(
      "too few games to cover the moves, so some labels may be wrong even if the network learns "
      "them all. {}",
      rules.is_small()
          ? "Use more: " + datagen_command(rules, std::max(enough, 4 * set.games.games()))
          : "On a board this large, use --recipe playout."));
}

void refuse_positions(const Rules& rules, std::string_view what) {
  if (rules.k_in_a_row() != nullptr) {
    fail(
        "{} needs whole games, and this is a table of positions. Use --recipe supervised, "
        "or train on one kind of file at a time.",
        what);
  }
  fail(
      "in {}, {} needs whole games, and this is a table of positions. Use --recipe playout on "
      "games: {}",
      rules.name(), what, datagen_command(rules, 100'000));
}

std::string datagen_command(const Rules& rules, std::uint64_t games) {
  return fmt::format("noughts datagen{} --games {} --keep all -o games.csv",
                     rules == Rules() ? "" : " --rules " + rules.name(), games);
}

const Recipe& strong_recipe(const Rules& rules) {
  return rules.is_small() && rules.k_in_a_row() != nullptr ? kRetrograde : kPlayout;
}

}  // namespace noughts
