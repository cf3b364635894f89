#include "records/split/field.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "game/text/board_parser.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr std::string_view kAround = " \t\n\f\x1a\"'[](){}";
constexpr std::string_view kBetweenItems = " \t\n\f\x1a\"'[](){},;|";

/// Also takes off what Python prints before a value: the b of b'x', and the key of {'moves': 4.
std::string_view bare(std::string_view text) {
  text = trim(text, " \t{");
  if (text.starts_with("b'")) text.remove_prefix(1);
  if (text.starts_with('\'') || text.starts_with('"')) {
    const std::size_t close = text.find(text[0], 1);
    if (close != kNowhere && text.substr(close + 1).starts_with(':')) text.remove_prefix(close + 2);
  }
  return trim(text, kAround);
}

}  // namespace

Item::Item(std::string_view word) : text(word), number(parse_number(word)), symbol(word) {
  if (number) {
    if (word.size() > 1) symbol = fmt::format("{}", *number + 0.0);
  } else if (is_blank_symbol(word) || word == "\\n" ||
             word.find_first_not_of("-=_*.:") == kNowhere) {
    symbol.clear();
  }
}

std::optional<int> Item::whole_number() const {
  if (!number || std::abs(*number) > 1e9 || *number != std::trunc(*number)) return std::nullopt;
  return static_cast<int>(*number);
}

std::optional<bool> Item::flag() const {
  if (symbol == "1" || symbol == "true") return true;
  return symbol == "0" || symbol == "false" ? std::optional(false) : std::nullopt;
}

bool Item::is_digits() const { return !text.empty() && std::ranges::all_of(text, is_digit); }

Field::Field(std::string_view as_written)
    : Item(bare(as_written)), written(as_written), verdict(verdict_of(text)) {
  if (number) {
    items.push_back(*this);
    return;
  }
  for (const std::string_view word : split_words(text, kBetweenItems)) {
    if (word == "->" || word == ">") continue;
    const std::vector<std::string_view> parts = split_words(word, "-:>");
    const bool chain = is_digit(word[0]) && std::ranges::all_of(parts, [](std::string_view part) {
                         return std::ranges::all_of(part, is_digit);
                       });
    for (const std::string_view part : chain ? parts : std::vector{word}) items.emplace_back(part);
  }
}

/// "X wins", "x_won" and "X" say the same, and so do "Player 1" and "first player wins".
std::optional<Verdict> verdict_of(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, Verdict>, 6> kWords{{
      {" win wins won w victory first 1st p1 player1 firstplayer true yes positive ",
       Verdict::kFirstWon},
      {" lose loses lost loss l defeat second 2nd p2 player2 secondplayer ", Verdict::kSecondWon},
      {" draw drawn draws d tie tied t cat cats catsgame stalemate nobody ", Verdict::kDraw},
      {" false no negative ", Verdict::kFirstDidNotWin},
      {" x playerx cross crosses ", Verdict::kXWon},
      {" o playero nought noughts ", Verdict::kOWon},
  }};
  if (text == "1-0") return Verdict::kFirstWon;
  if (text == "0-1") return Verdict::kSecondWon;
  if (text == "1/2-1/2" || text == "0.5-0.5") return Verdict::kDraw;
  const bool is_board = text.size() > 2 && text.find_first_not_of("xo_- ") == kNowhere;
  if (is_board || std::ranges::none_of(text, is_letter)) return std::nullopt;

  std::string word = join(split_words(text, " _-!.'"), "");
  for (const std::string_view verb : {"wins", "win", "won"}) {
    if (word.size() > verb.size() && word.ends_with(verb)) word.erase(word.rfind(verb));
  }
  for (const auto& [words, verdict] : kWords) {
    if (words.find(' ' + word + ' ') != kNowhere) return verdict;
  }
  return std::nullopt;
}

std::optional<Verdict> verdict_of_discs(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text, " _-:+");
  if (words.empty() || words.size() > 2) return std::nullopt;
  const std::optional<int> first = parse_int(words.front());
  const std::optional<int> second = words.size() == 2 ? parse_int(words[1]) : std::nullopt;
  if (first && second && text.find_first_of("-:") != kNowhere) {
    if (first == second) return Verdict::kDraw;
    return first > second ? Verdict::kFirstWon : Verdict::kSecondWon;
  }
  if (words.size() == 2 && !second && verdict_of(words[1]) != Verdict::kFirstWon)
    return std::nullopt;
  if (words[0] == "b" || words[0] == "black") return Verdict::kFirstWon;
  if (words[0] == "w" || words[0] == "white") return Verdict::kSecondWon;
  return std::nullopt;
}

bool agrees(Verdict verdict, std::optional<Mark> starter, Outcome outcome) {
  if (verdict <= Verdict::kDraw) return static_cast<Outcome>(verdict) == outcome;
  if (verdict == Verdict::kFirstDidNotWin) return outcome != Outcome::kFirstWins;
  if (!starter) return outcome != Outcome::kDraw;
  const Mark winner = verdict == Verdict::kXWon ? Mark::kX : Mark::kO;
  return outcome == win_for(winner == starter ? Side::kFirst : Side::kSecond);
}

}  // namespace noughts
