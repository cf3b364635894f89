#include "datagen/game_guess.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

namespace noughts {
namespace {

using Readings = std::vector<GameReading>;

constexpr std::array<ResultNumbers, 14> kResultNumbers{{
    {1, -1, 0},
    {1, 2, 0},
    {1, 0, 0.5},
    {1, 2, 3},
    {0, 1, 2},
    {0, 1, -1},
    {1, 0, 2},
    {1, 0, -1},
    {1, 2, -1},
    {-1, 1, 0},
    {2, 1, 0},
    {2, 0, 1},
    {0, 1, 0.5},
    {1, 0, 0},
}};

/// Adds, after all of `readings`, each of them as `change` alters it. So plainer ones come first.
template <typename Change>
void add_variants(Readings& readings, const Change& change) {
  const std::size_t count = readings.size();
  for (std::size_t i = 0; i < count; ++i) {
    GameReading variant = readings[i];
    change(variant);
    if (variant != readings[i]) readings.push_back(variant);
  }
}

/// An index names rows. Without that test, a bad game could pass by losing its first move.
bool could_have_index(std::span<const Row> sample, bool has_header) {
  std::set<std::string> names;
  double last = -1;
  std::size_t counting = 0;
  for (const Row& row : sample) {
    const Field& first = *std::find_if(row.begin(), row.end(),
                                       [](const Field& f) { return f.kind != Field::kBlank; });
    names.insert(first.text);
    if (first.kind != Field::kNumber || first.number > last) ++counting;
    last = first.number;
  }
  if (sample.size() == 1) return has_header;
  return names.size() > 64 || 4 * counting > 3 * sample.size() ||
         (names.size() == sample.size() && sample.size() > 3);
}

/// Adds readings in which the commonest number that is no move pads rows to the commonest length.
void add_padded_variants(Readings& readings, const Rules& rules, std::span<const Row> sample) {
  add_variants(readings, [&](GameReading& reading) {
    if (reading.digits) return;
    std::map<std::pair<int, std::size_t>, std::size_t> votes;
    for (const Row& row : sample.first(std::min<std::size_t>(sample.size(), 100))) {
      const std::span<const Field> fields = move_fields(reading, row);
      const std::optional<int> last = fields.empty() ? std::nullopt : fields.back().whole_number();
      if (!last || (*last >= reading.first_cell && *last < rules.moves() + reading.first_cell))
        continue;
      const bool full = std::ssize(fields) == rules.cells() * (reading.pairs ? 2L : 1L);
      votes[{*last, fields.size()}] += full ? 2 : 1;
    }
    const auto best =
        std::max_element(votes.begin(), votes.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    if (best == votes.end() || best->second < 2) return;
    reading.filler = best->first.first;
    reading.padded_length = best->first.second;
  });
}

Readings candidates(const Rules& rules, std::span<const Row> sample,
                    const ReadingOptions& options) {
  const GameReading plainest{.first_cell = options.first_cell.value_or(0),
                             .index = options.index,
                             .result = options.result.value_or(ResultPlace::kLast)};
  Readings readings{plainest};
  if (plainest.result != ResultPlace::kNone) {
    readings.emplace_back(plainest).starter = Mark::kO;
    for (const ResultNumbers& numbers : kResultNumbers) {
      readings.emplace_back(plainest).result_numbers = numbers;
    }
  }
  if (!options.result)
    add_variants(readings, [](GameReading& r) { r.result = ResultPlace::kFirst; });
  if (!options.first_cell) add_variants(readings, [](GameReading& r) { r.first_cell = 1; });
  if (!options.no_index && could_have_index(sample, options.header)) {
    add_variants(readings, [](GameReading& r) { r.index = true; });
  }
  if (!rules.gravity()) add_variants(readings, [](GameReading& r) { r.pairs = true; });
  add_variants(readings, [&](GameReading& r) { r.digits = r.pairs || rules.moves() <= 10; });
  add_padded_variants(readings, rules, sample);
  return readings;
}

/// Gives up, with 0, once `needed` is out of reach.
std::size_t count_fitting(const Rules& rules, const GameReading& reading,
                          std::span<const Row> sample, std::size_t needed) {
  std::size_t possible = sample.size();
  for (const Row& row : sample) {
    if (!read_game(rules, reading, row) && --possible < needed) return 0;
  }
  return possible;
}

std::string flag_for(const GameReading& rival, const GameReading& chosen) {
  if (rival.first_cell != chosen.first_cell)
    return fmt::format("--first-cell {}", rival.first_cell);
  if (rival.index != chosen.index) return rival.index ? "--index" : "--no-index";
  return "--result " + kResultPlaceNames.of(rival.result);
}

}  // namespace

GameGuess guess_game_reading(const Rules& rules, std::span<const Row> sample,
                             const ReadingOptions& options) {
  const Readings readings = candidates(rules, sample, options);
  GameGuess guess{readings.front(), count_fitting(rules, readings.front(), sample, 0)};
  for (const GameReading& reading : std::span(readings).subspan(1)) {
    const std::size_t needed = std::max(guess.fitting, sample.size() / 2 + 1);
    const std::size_t fitting = count_fitting(rules, reading, sample, needed);
    if (fitting < needed) continue;
    const auto differs = [&](const Row& row) {
      const auto game = read_game(rules, reading, row);
      const auto chosen = read_game(rules, guess.reading, row);
      return game && chosen && game != chosen;
    };
    if (fitting > guess.fitting) {
      guess = {reading, fitting};
    } else if (guess.rival.empty() && std::any_of(sample.begin(), sample.end(), differs)) {
      guess.rival = fmt::format("They also fit '{}'; if that is meant, use {}.",
                                describe(rules, reading), flag_for(reading, guess.reading));
    }
  }
  return guess;
}

}  // namespace noughts
