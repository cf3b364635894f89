// PGN: a block of tags such as [Result "47-17"], and then the moves, as in "1. f5 d6 2. c3".
// PDN is the same for draughts, with moves such as "11-15".

#include <set>

#include "game/text/named_moves.hpp"
#include "game/text/transcript.hpp"
#include "records/formats/formats.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// Takes `text` off up to the first of `ends`, and returns that part.
std::string_view take_until(std::string_view& text, std::string_view ends) {
  const std::string_view part = text.substr(0, text.find_first_of(ends, 1));
  text.remove_prefix(part.size());
  return part;
}

/// "47-17" gives the first player's discs first. Sites disagree on what 1-0 and 0-1 mean.
std::optional<Outcome> pgn_outcome(std::string_view result) {
  const std::vector<std::string_view> sides = split(result, "-");
  const std::optional<int> first = parse_int(sides.front());
  const std::optional<int> second = parse_int(sides.back());
  if (sides.size() != 2 || !first || !second || 1L * *first + *second <= 1) return std::nullopt;
  return outcome_of_lead(1.0 * *first - *second);
}

/// `word` may hold a move's number, passes and several moves, as in "12.f5--d6!".
void add_pgn_cells(std::string_view word, WrittenGame& game) {
  word = without_move_number(word);
  for (take_passes(word); !word.empty(); take_passes(word)) {
    std::size_t end = word.find_first_not_of("0123456789", 1);
    if (end == 1 || !is_letter(word[0])) end = kNowhere;
    word.remove_prefix(game.moves.emplace_back(word.substr(0, end)).size());
  }
}

/// For a rules file. A step may have spaces in it, as in "11 - 15". Some sites write among the
/// moves which colour a player chose.
void add_pgn_name(const RulesDefinition& rules, std::string_view word, WrittenGame& game) {
  word = trim(without_move_number(word), "*");
  const auto is_it = [&](const std::string& button) { return lower_case(button) == word; };
  const bool is_remark = word == "--" || word == "black" || word == "white" || word == "resign";
  if (word.empty() || (is_remark && std::ranges::none_of(rules.buttons, is_it))) return;
  const auto is_joint = [](char digit, char joint) {
    return is_digit(digit) && (joint == '-' || joint == 'x');
  };
  const std::string last = game.moves.empty() ? "" : game.moves.back();
  if ((!last.empty() && is_joint(last.back(), word[0])) ||
      (last.size() > 1 && is_joint(last[last.size() - 2], last.back()))) {
    game.moves.back() += word;
  } else {
    game.moves.emplace_back(word);
  }
}

/// Whether the FEN of a PDN game, such as "B:W21-32:B1,2,3", has a piece on just the usual cells.
bool is_usual_start(const RulesFile& rules, std::string_view fen) {
  std::set<std::string> taken;
  for (const std::string_view run : split_words(fen, "BW:,. ")) {
    const std::vector<std::string_view> ends = split(run, "-");
    const int last = std::min(parse_int(ends.back()).value_or(0), rules.cells());
    for (int cell = std::max(parse_int(ends[0]).value_or(0), 0); cell <= last; ++cell)
      taken.insert(std::to_string(cell));
  }
  const std::vector<int> start = Game(rules).cells();
  for (int cell = 0; cell < rules.cells(); ++cell) {
    if (taken.contains(rules.definition().cell_names[cell]) != (start[cell] != 0)) return false;
  }
  return true;
}

/// Takes the rest of a tag off `text`, and returns its value. That may hold a bracket, and a line
/// may hold several tags.
std::string_view take_tag_value(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::size_t end = line.find("\"]");
  text.remove_prefix(end == kNowhere ? line.size() : end + 2);
  return trim(line.substr(0, end), " \t\"]");
}

/// Takes white space, comments and variations off `text`. False if one of them has no end.
bool take_remarks(std::string_view& text) {
  int variations = 0;
  for (; !text.empty(); text.remove_prefix(text.empty() ? 0 : 1)) {
    const char c = text[0];
    if (c == '{') {
      take_until(text, "}");
      if (text.empty()) return false;
    } else if (c == ';' || c == '%' || c == '#') {
      take_until(text, "\n");
    } else if (c == '(' || (c == ')' && variations > 0)) {
      variations += c == '(' ? 1 : -1;
    } else if (variations == 0 && std::string_view(" \t\n\x1a").find(c) == kNowhere) {
      break;
    }
  }
  return variations == 0;
}

/// In a rules file, most pairs of numbers are steps.
bool is_pgn_result(const RulesFile* file, std::string_view word) {
  static const std::set<std::string_view> kResults{"*",   "1-0", "0-1", "1/2-1/2", "1/2",
                                                   "2-0", "0-2", "1-1", "0-0"};
  if (file != nullptr) return kResults.contains(word);
  return word == "*" || (is_digit(word[0]) && word.find('-') != kNowhere &&
                         word.find_first_not_of("0123456789-/") == kNowhere);
}

/// Takes one game off `text`. It ends with its result, or where the next game's tags begin.
std::optional<WrittenGame> take_pgn_game(const RulesFile* file, std::string_view& text) {
  WrittenGame game;
  std::set<std::string> tags;
  while (true) {
    if (!take_remarks(text)) return WrittenGame{.fault = "a comment or a variation has no end."};
    if (text.empty()) break;
    if (text[0] == '[') {
      std::string_view rest = text;
      const std::string name = lower_case(take_until(rest, " \t\n]").substr(1));
      if (!game.moves.empty() || !tags.insert(name).second) break;
      const std::string_view value = take_tag_value(text = rest);
      if (name == "result" && file == nullptr) game.outcome = pgn_outcome(value);
      if (name == "fen" && file != nullptr && !is_usual_start(*file, value))
        game.other_game = "the game starts from a position that was set up.";
      continue;
    }
    const std::string word = lower_case(take_until(text, " \t\n{();["));
    if (is_pgn_result(file, word)) return game;
    if (word[0] == '$') continue;
    file != nullptr ? add_pgn_name(file->definition(), word, game) : add_pgn_cells(word, game);
  }
  return tags.empty() && game.moves.empty() ? std::nullopt : std::optional(game);
}

bool is_pgn_tag(std::string_view line) {
  const std::size_t quote = line.find(" \"");
  return line.starts_with('[') && line.ends_with("\"]") && quote != kNowhere &&
         is_letter(line[1]) && line.find(' ') == quote &&
         line.find("\"\"", quote) >= line.size() - 3;
}

}  // namespace

bool is_pgn(std::string_view start) {
  return std::ranges::any_of(split(start, "\n"),
                             [](std::string_view line) { return is_pgn_tag(trim(line)); });
}

GameSource pgn_games(LineReader& text, const Rules& rules, RowTally& tally) {
  // A title may stand before the first tag.
  for (std::string_view start;
       is_pgn(start = text.peek(limits::kLineBytes)) && is_letter(start[0]);)
    tally.ignore(&RowCounts::header, text.next().value_or("").size());
  return [&]() -> std::optional<WrittenGame> {
    while (text.peek(1) == "\n") tally.ignore(&RowCounts::empty, text.next().value_or("").size());
    return take_game(text, tally, std::bind_front(take_pgn_game, rules.file()));
  };
}

}  // namespace noughts
