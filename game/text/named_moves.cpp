#include "game/text/named_moves.hpp"

#include <cctype>
#include <set>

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
  // "09-13" is "9-13".
  if (spelling != kExact && word.starts_with('0') && name[0] != '0') word.remove_prefix(1);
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

/// Finds the ways to read the rest of a word as more steps of one piece.
class StepReader {
 public:
  StepReader(const RulesDefinition& rules, bool may_skip) : rules_(rules), may_skip_(may_skip) {}

  /// `rest` follows the name of `cell`, where the piece stands.
  void follow(const Game& game, int cell, std::string_view rest) {
    if (rest.empty() || std::string_view("-xX:").find(rest[0]) == kNowhere) return;
    for (const Move move : game.legal_moves()) {
      if (move >= rules_.first_button() || rules_.from(move) != cell || ++tried_ > kMostSteps)
        continue;
      Game next = game;
      next.play(move);
      steps_.push_back(move);
      const bool goes_on = !next.outcome() && next.side() == game.side();
      std::string_view after = rest.substr(1);
      if (take_name(after, rules_.cell_names[rules_.to(move)], kAnyCase)) {
        if (after.empty() && !(may_skip_ && goes_on)) found_.insert(steps_);
        if (goes_on) follow(next, rules_.to(move), after);
      }
      if (goes_on && may_skip_) follow(next, rules_.to(move), rest);
      steps_.pop_back();
    }
  }

  /// None if there were too many ways to try.
  [[nodiscard]] std::set<std::vector<Move>> found() const {
    return tried_ > kMostSteps ? std::set<std::vector<Move>>() : found_;
  }

 private:
  static constexpr int kMostSteps = 2000;

  const RulesDefinition& rules_;
  bool may_skip_;
  int tried_ = 0;
  std::vector<Move> steps_;
  std::set<std::vector<Move>> found_;
};

/// Each way to read `word` as several steps. Only if none names every cell, those that leave some
/// out.
std::set<std::vector<Move>> readings_of(const RulesDefinition& rules, const Game& game,
                                        std::string_view word) {
  for (const bool may_skip : {false, true}) {
    StepReader reader(rules, may_skip);
    for (int cell = 0; cell < rules.cells(); ++cell) {
      if (std::string_view rest = word; take_name(rest, rules.cell_names[cell], kAnyCase))
        reader.follow(game, cell, rest);
    }
    if (!reader.found().empty()) return reader.found();
  }
  return {};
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

std::vector<Move> named_moves(const RulesDefinition& rules, const Game& game,
                              std::string_view word) {
  if (const std::optional<Move> move = named_move(rules, game, word)) return {*move};
  const std::set<std::vector<Move>> readings = readings_of(rules, game, word);
  return readings.size() == 1 ? *readings.begin() : std::vector<Move>();
}

void play_named(const RulesDefinition& rules, Game& game, std::string_view word) {
  if (game.outcome()) throw Error(game.why_illegal(0, 0));
  const std::vector<Move> moves = named_moves(rules, game, word);
  if (moves.empty() && !readings_of(rules, game, word).empty()) {
    fail("move {} is {}, which can be played in more than one way. Name each cell on its way.",
         game.record().length() + 1, in_quotes(word));
  }
  if (moves.empty()) {
    fail("move {} is {}, which is not the name of one legal move. Those are {}.",
         game.record().length() + 1, in_quotes(word), legal_names(game));
  }
  for (const Move move : moves) game.play(move);
}

std::string_view without_move_number(std::string_view word) {
  const std::size_t dot = word.find_first_not_of("0123456789");
  if (dot != kNowhere && word[dot] == '.') word.remove_prefix(dot);
  return trim(word, ".!?");
}

std::string legal_names(const Game& game) {
  constexpr std::size_t kMostShown = 40;
  const MoveList legal = game.legal_moves();
  const auto names = [&](std::span<const Move> moves) {
    return move_names(game.rules(), moves, 0, " ");
  };
  if (legal.size() <= kMostShown) return names(legal);
  // Buttons come last, and the board does not show them.
  constexpr std::size_t kEnds = 5;
  return fmt::format("{} ... {} ({} in all)", names(std::span(legal).first(kEnds)),
                     names(std::span(legal).last(kEnds)), legal.size());
}

}  // namespace noughts
