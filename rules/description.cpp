#include "rules/description.hpp"

#include "game/file/file_symmetry.hpp"
#include "game/text/game_text.hpp"
#include "support/columns.hpp"
#include "support/escaping.hpp"
#include "support/numbers.hpp"
#include "support/stopwatch.hpp"

namespace noughts {
namespace {

constexpr std::uint64_t kMostGames = 10'000;
constexpr std::uint64_t kEnoughMoves = 100'000;
/// Only very slow rules meet this.
constexpr double kEnoughSeconds = 2;

/// `paths` starts with the turn that is under way.
template <GameRules G>
void count_paths(const G& rules, const typename G::Position& position,
                 std::span<std::uint64_t> paths) {
  for (const Move move : rules.moves_from(position)) {
    const auto child = rules.play(position, move);
    const bool ends_turn = !child.same_mover || rules.has_ended(child.position);
    paths[0] += ends_turn ? 1 : 0;
    if (!ends_turn || paths.size() > 1)
      count_paths(rules, child.position, paths.subspan(ends_turn ? 1 : 0));
  }
}

void add_random_game(const Rules& rules, Random& random, Description& description) {
  Game game(rules);
  try {
    for (; !game.outcome(); game.play(game.random_move(random))) {
      description.has_moved.at(static_cast<std::size_t>(game.side())) = true;
      for (const Move move : game.legal_moves()) description.was_legal[move] = true;
      description.choices += game.move_count();
      description.most_choices = std::max(description.most_choices, game.move_count());
    }
  } catch (const RulesFault& fault) {
    fail("{}It came at most one move after: {}", fault.what(), position_text(game));
  }
  description.games.add(*game.outcome());
  description.moves_made += game.record().length();
  description.shortest = std::min(description.shortest, game.record().length());
  description.longest = std::max(description.longest, game.record().length());
}

/// What the rules may allow, but is more often a slip.
std::string oddities(const Rules& rules, const Description& description) {
  std::string text;
  for (const Side side : {Side::kFirst, Side::kSecond}) {
    if (!description.has_moved.at(static_cast<std::size_t>(side)))
      text += fmt::format("{} never had a move. Does game_play set the side?\n",
                          side_text(rules, side));
  }
  const RulesDefinition& game = rules.file()->definition();
  std::vector<std::string> unused;
  for (Move move = game.first_button(); move < rules.moves(); ++move) {
    if (!description.was_legal[move]) unused.push_back(game.name_of(move));
  }
  if (unused.empty()) return text;
  return text +
         wrap_words(fmt::format("These buttons were never legal: {}.\n", join(unused, ", ")), 80);
}

double ratio(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

Description describe_game(const Rules& rules, int turns_of_paths, const Progress& progress) {
  const RulesFile* const file = rules.file();
  Description description{file != nullptr ? file->title() : rules.name(), rules};
  description.was_legal.resize(rules.moves());
  Random random(0);
  const Stopwatch stopwatch;
  while (description.games.games() < kMostGames && description.moves_made < kEnoughMoves &&
         stopwatch.seconds() < kEnoughSeconds)
    add_random_game(rules, random, description);
  description.symmetries = file != nullptr ? count_orientations(find_symmetries(*file))
                                           : rules.bitboards()->symmetries();
  if (turns_of_paths == 0) return description;
  progress(0, "counting paths");
  description.paths.resize(turns_of_paths);
  rules.visit([&](const auto& game) { count_paths(game, game.start(), description.paths); });
  return description;
}

Json Description::json() const {
  Json json{{"title", title},
            {"rows", grid.rows()},
            {"columns", grid.columns()},
            {"symmetries", symmetries},
            {"games", games.games()},
            {"first_wins", games.of(Outcome::kFirstWins)},
            {"second_wins", games.of(Outcome::kSecondWins)},
            {"draws", games.of(Outcome::kDraw)},
            {"mean_length", ratio(moves_made, games.games())},
            {"mean_moves", ratio(choices, moves_made)},
            {"most_moves", most_choices}};
  if (!paths.empty()) json["paths"] = paths;
  return json;
}

std::string Description::text(const Rules& rules) const {
  std::string text = printable(title) + '\n';
  const RulesFile* const file = rules.file();
  if (file != nullptr && !file->definition().goal.empty())
    text += wrap_words(printable(file->definition().goal) + '\n', 80);
  text += '\n' + draw_game(Game(rules), {}) + '\n';
  if (!rules.is_built_in()) text += "The checker found no fault.\n" + oddities(rules, *this);

  const auto share = [&](Outcome outcome) {
    return percent(ratio(games.of(outcome), games.games()));
  };
  text += fmt::format("In {}, {} wins {}, {} wins {}, and {} are drawn.\n",
                      count_of(games.games(), "random game"), side_text(rules, Side::kFirst),
                      share(Outcome::kFirstWins), side_text(rules, Side::kSecond),
                      share(Outcome::kSecondWins), share(Outcome::kDraw));
  text += fmt::format("A game lasts {:.1f} moves on average, and from {} to {}.{}\n",
                      ratio(moves_made, games.games()), shortest, thousands(longest),
                      longest == kLongestGame ? " At that limit it is a draw." : "");
  text += fmt::format("A position has {:.1f} legal moves on average, and up to {}.\n",
                      ratio(choices, moves_made), thousands(most_choices));
  text += fmt::format("Symmetries: {}, counting the board as it is.\n", symmetries);
  std::vector<std::vector<std::string>> rows{{"turns", "paths"}};
  for (const std::uint64_t count : paths)
    rows.push_back({std::to_string(rows.size()), thousands(count)});
  return paths.empty() ? text : text + '\n' + align_columns(rows);
}

}  // namespace noughts
