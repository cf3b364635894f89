#include "train/labels/data_warnings.hpp"

#include <algorithm>

#include "support/numbers.hpp"

namespace noughts {

void warn_of_gaps(const KInARow& rules, const Settings& settings, std::uint64_t unseen,
                  TrainingSet& set) {
  if (settings.labels == Labels::kWinner && settings.boost > 0) {
    set.warnings.push_back(
        {"--boost does harm with --labels winner: winners made different moves in the same "
         "position, so some examples are always wrong and their weights grow without end.",
         "Use --boost 0 or --labels backup."});
  }
  if (settings.labels != Labels::kBackup && settings.labels != Labels::kFitted) return;
  const GameCounts& games = set.games;
  if (settings.labels == Labels::kBackup && unseen == 0) return;

  std::vector<std::string> missing;
  if (games.of(Outcome::kFirstWins) == 0) missing.emplace_back("no first-player wins");
  if (games.of(Outcome::kSecondWins) == 0) missing.emplace_back("no second-player wins");
  // On larger boards random games may all end in a win.
  if (games.of(Outcome::kDraw) == 0 && rules == KInARow()) missing.emplace_back("no draws");
  const std::uint64_t enough = settings.symmetry == Symmetry::kOff ? 200'000 : 20'000;
  if (!missing.empty()) {
    set.warnings.push_back(
        {fmt::format("these records have {}, so however many there are, they cannot train a player "
                     "to defend.",
                     join(missing, " and ")),
         "Use games with every result: " + datagen_command(rules, enough)});
  } else if (unseen > 0) {
    set.warnings.push_back(
        {fmt::format("too few games to cover the moves: {} never made, so some labels may be wrong "
                     "even if the network learns them all.",
                     count_of(unseen, "legal move") + (unseen == 1 ? " is" : " are")),
         rules.is_small()
             ? "Use more: " + datagen_command(rules, std::max(enough, 4 * games.games()))
             : "On a board this large, use --recipe playout."});
  }
}

std::string datagen_command(const Rules& rules, std::uint64_t games) {
  return fmt::format("noughts datagen{} --games {} --keep all -o games.csv",
                     rules == Rules() ? "" : " --rules " + rules.name(), games);
}

}  // namespace noughts
