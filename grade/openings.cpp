#include "grade/openings.hpp"

#include "game/move_choice.hpp"
#include "game/text/move_list.hpp"
#include "grade/data_lines.hpp"
#include "support/error.hpp"
#include "support/input_file.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// Keeps the openings apart from datagen's games and a match's moves of the same seed.
constexpr std::uint64_t kFirstOpeningStream = std::uint64_t{1} << 60;
/// Room for every cell as a pair such as "(10, 10), ".
constexpr std::size_t kLongestOpening = 16UL * kMaxCells;
constexpr int kMostAttempts = 10'000;
constexpr int kMostMovesTried = kMostAttempts * kMaxCells;

/// Plays a random move among those that do not end the game. False if there is none.
bool play_without_ending(Game& game, Random& random) {
  for (MoveList moves = game.legal_moves(); !moves.empty();) {
    const Move move = moves[random.below(moves.size())];
    Game next = game;
    next.play(move);
    if (!next.outcome()) {
      game = next;
      return true;
    }
    std::erase(moves, move);
  }
  return false;
}

/// Or less of them, if the game would end.
Game two_random_turns(const Rules& rules, Random random) {
  Game game(rules);
  for (const Side side : {game.side(), other(game.side())}) {
    while (game.side() == side && play_without_ending(game, random)) {
    }
  }
  return game;
}

Game random_opening(const Rules& rules, int moves, Random random) {
  for (int attempt = 0; attempt < kMostAttempts && attempt * moves < kMostMovesTried; ++attempt) {
    Game game(rules);
    while (game.record().length() < moves && play_without_ending(game, random)) {
    }
    if (game.record().length() == moves) return game;
  }
  fail("random games of {} do not last beyond {}. Give --openings a smaller number.", rules.name(),
       count_of(moves, "move"));
}

}  // namespace

Openings Openings::from_file(const Rules& rules, const std::string& path,
                             std::optional<int> first_cell) {
  std::vector<std::string> lists;
  std::vector<std::string> places;
  for_each_data_line(path, [&](std::string_view line, const std::string& place) {
    if (lists.size() == limits::kListedPositions)
      fail("past the limit of {} openings.", thousands(limits::kListedPositions));
    if (rules.file() == nullptr && line.size() > kLongestOpening)
      fail("the line is longer than any list of moves.");
    lists.emplace_back(line);
    places.push_back(place);
  });
  if (lists.empty())
    fail("{}: the file holds no opening. Give one move list per line.", input_name(path));
  if (!first_cell) first_cell = first_cell_shown_by(rules, lists);
  if (!first_cell) fail("{}: {}", input_name(path), kAskForFirstCell);

  Openings openings;
  for (std::size_t i = 0; i < lists.size(); ++i) {
    at_place(places[i], [&] {
      const Game game = parse_moves(rules, lists[i], *first_cell);
      if (game.outcome()) fail("the game is over, so it is not an opening. Leave the line out.");
      openings.listed_.push_back(game.record());
    });
  }
  return openings;
}

Openings Openings::random(const Rules& rules, int moves, std::uint64_t seed) {
  Openings openings;
  openings.random_moves_ = moves;
  openings.seed_ = seed;
  static_cast<void>(openings.start(rules, 0));  // Refuses too many moves before any game is played.
  return openings;
}

Openings Openings::one_turn_each(std::uint64_t seed) {
  Openings openings;
  openings.one_turn_each_ = true;
  openings.seed_ = seed;
  return openings;
}

Game Openings::start(const Rules& rules, std::uint64_t index) const {
  if (one_turn_each_) return two_random_turns(rules, Random(seed_, kFirstOpeningStream + index));
  if (listed_.empty())
    return random_opening(rules, random_moves_, Random(seed_, kFirstOpeningStream + index));
  return {rules, listed_.at(index).moves()};
}

}  // namespace noughts
