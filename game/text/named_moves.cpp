#include "game/text/named_moves.hpp"

#include <cctype>

#include "game/text/move_list.hpp"
#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

/// From the strictest to the loosest.
enum Spelling { kExact, kAnyCase, kAnyJoint };

/// Takes `name` off the front of `word`, if it is there.
bool take_name(std::string_view& word, std::string_view name, Spelling spelling) {
  const auto same = [&](unsigned char a, unsigned char b) {
    return a == b || (spelling != kExact && std::tolower(a) == std::tolower(b));
  };
  if (!std::ranges::equal(word.substr(0, name.size()), name, same)) return false;
  word.remove_prefix(name.size());
  return true;
}

bool is_name_of(const RulesDefinition& rules, Move move, std::string_view word, Spelling spelling) {
  const auto is = [&](std::string_view rest, std::string_view name) {
    return take_name(rest, name, spelling) && rest.empty();
  };
  if (move >= rules.first_button()) return is(word, rules.buttons[move - rules.first_button()]);
  const std::string& to = rules.cell_names[rules.to(move)];
  if (rules.from(move) < 0) return is(word, to);
  if (!take_name(word, rules.cell_names[rules.from(move)], spelling) || word.empty()) return false;
  if (spelling != kAnyJoint) return word[0] == '-' && is(word.substr(1), to);
  return is(word, to) || ((word[0] == 'x' || word[0] == 'X') && is(word.substr(1), to));
}

}  // namespace

std::optional<Move> named_move(const RulesDefinition& rules, const Game& game,
                               std::string_view word) {
  const MoveList legal = game.legal_moves();
  for (const Spelling spelling : {kExact, kAnyCase, kAnyJoint}) {
    MoveList fitting;
    for (const Move move : legal) {
      if (is_name_of(rules, move, word, spelling)) fitting.push_back(move);
    }
    if (!fitting.empty()) return fitting.size() == 1 ? std::optional(fitting[0]) : std::nullopt;
    // A cell's own name is never a step, even where that cell is no legal move.
    if (spelling == kExact && std::ranges::count(rules.cell_names, word) > 0) break;
  }
  return std::nullopt;
}

void play_named(const RulesDefinition& rules, Game& game, std::string_view word) {
  if (game.outcome()) throw Error(game.why_illegal(0, 0));
  const std::optional<Move> move = named_move(rules, game, word);
  if (!move) {
    fail("move {} is {}, which is not the name of one legal move. Those are {}.",
         game.record().length() + 1, in_quotes(word), legal_names(game));
  }
  game.play(*move);
}

std::string legal_names(const Game& game) {
  constexpr std::size_t kMostShown = 40;
  const MoveList legal = game.legal_moves();
  const std::size_t shown = std::min(legal.size(), kMostShown);
  return move_names(game.rules(), std::span(legal).first(shown), 0, " ") +
         (shown < legal.size() ? fmt::format(" and {} more", legal.size() - shown) : "");
}

}  // namespace noughts
