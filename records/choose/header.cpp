#include "records/choose/header.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <span>

#include "game/text/board_parser.hpp"
#include "game/text/transcript.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// No game of tic-tac-toe is shorter, and no title has so many small numbers.
constexpr int kFewestMoves = 5;

bool counts_up(const Row& row) {
  std::optional<double> last;
  for (const Field& field : row) {
    if (!field.number) continue;
    if (last && field.number != *last + 1) return false;
    last = field.number;
  }
  return true;
}

/// As those of the names x1,o1,x2,o2 do, unlike those of the moves X4 O0 X8.
bool mostly_counts_up(const std::vector<int>& numbers) {
  std::size_t steps = 0;
  for (std::size_t i = 1; i < numbers.size(); ++i)
    steps += numbers[i] == numbers[i - 1] || numbers[i] - 1L == numbers[i - 1] ? 1 : 0;
  return 2 * steps >= numbers.size();
}

/// In any symbols. A stray symbol or a missing one makes a bad board, and not a word.
bool looks_like_board(const Rules& rules, std::string_view text) {
  return std::ssize(text) >= std::max(rules.cells() - 1, 8) &&
         std::set(text.begin(), text.end()).size() <= 5 &&
         std::ranges::count_if(std::set(text.begin(), text.end()), is_letter) <= 3;
}

/// How many moves a number could be: one, or one for each digit of a long one.
int count_moves(const Rules& rules, const Item& item) {
  if (looks_like_board(rules, item.text) ||
      (item.is_digits() && std::ssize(item.text) >= kFewestMoves))
    return static_cast<int>(item.text.size());
  const bool is_date_part = item.text.size() > 1 && item.text[0] == '0' && item.is_digits();
  return item.number && std::abs(*item.number) <= rules.moves() && !is_date_part ? 1 : 0;
}

/// Whether it reads as a word, unlike the boards and moves xo.x, 4x and f5z9.
bool is_word(const Rules& rules, std::string_view text) {
  const auto are_letters = [](char a, char b) {
    const auto is_mark = [](char c) { return c == 'x' || c == 'o' || c == 'b'; };
    return (a & b & 0x80) != 0 || (is_letter(a) && is_letter(b) && !(is_mark(a) && is_mark(b)));
  };
  std::string_view rest = text;
  return !is_digit(text[0]) && !(take_cell(rules, rest) && take_cell(rules, rest)) &&
         std::ranges::adjacent_find(text, are_letters) != text.end() &&
         !looks_like_board(rules, text) && !verdict_of(text) && !is_blank_symbol(text);
}

std::vector<std::string_view> words_of(std::string_view name) {
  return split_words(name, "0123456789_-. ='");
}

std::optional<Role> role_named(const std::string& name) {
  static constexpr std::array<std::pair<std::string_view, Role>, 11> kNames{{
      {" moves movelist movesequence sequence history transcript moveno ", Role::kMoves},
      {" result winner outcome ", Role::kResult},
      {" board state cells grid boardstate ", Role::kCell},
      {" side turn player tomove sidetomove toplay mover currentplayer nextplayer ", Role::kSide},
      {" starter starts started firstplayer startingplayer ", Role::kStarter},
      {" move action nextmove played ", Role::kMove},
      {" best bestmove bestmoves optimal optimalmove optimalmoves bestaction ", Role::kBest},
      {" row rowno ", Role::kRow},
      {" col column colno columnno ", Role::kColumn},
      {" score ", Role::kScore},
      {" id index gameid value reward eval evaluation ply step movenumber length date time name "
       "round depth episode ",
       Role::kSkip},
  }};
  // A numbered name, such as move3, is looked up as moveno, and best_move_for_x as bestmove.
  std::string key;
  std::optional<Role> side;
  for (const std::string_view word : words_of(name)) {
    if (word == "x" || word == "o") side = word == "x" ? Role::kX : Role::kO;
    if (word.size() > 1 && word != "for" && word != "of" && word != "by")
      std::ranges::copy_if(word, std::back_inserter(key), is_letter);
  }
  if (std::ranges::any_of(name, is_digit)) key += "no";
  for (const auto& [names, role] : kNames) {
    const bool is_label = role == Role::kMove || role == Role::kBest;
    if (names.find(' ' + key + ' ') != kNowhere && (!side || is_label)) return role;
  }
  return side;
}

/// What the items of a row look like.
struct ItemCounts {
  int words = 0;
  int moves = 0;
  std::set<char> letters;
  /// Of items such as c3 and X4.
  std::vector<int> numbers_after_letters;

  void add(const Rules& rules, const Item& item, bool numbers_are_names) {
    std::string_view rest = item.text;
    if (const auto number = parse_int(trim(rest.substr(1), "_")); number && is_letter(rest[0])) {
      numbers_after_letters.push_back(*number);
    } else if (is_word(rules, item.text)) {
      ++words;
    } else if (item.text.size() == 1 && is_letter(item.text[0])) {
      moves += letters.insert(item.text[0]).second ? 0 : 1;  // Cells repeat, and names do not.
    } else if (take_cell(rules, rest) && take_cell(rules, rest)) {
      moves += static_cast<int>(item.text.size() / 2);
    } else if (!numbers_are_names) {
      moves += count_moves(rules, item);
    }
  }
};

}  // namespace

bool looks_like_heading(const Rules& rules, const Row& row, bool move_lists) {
  // Numbers that count up name their columns, as in "Game,1,2,3" and "x1,o1,x2,o2".
  const auto is_number = [](const Field& field) { return field.number.has_value(); };
  const bool numbered = counts_up(row) && std::ranges::count_if(row, is_number) >= rules.cells();
  // A title may start with a year, but among move lists that is rather one of them.
  if (move_lists && !numbered && !row.empty() && is_digit(row[0].text[0])) return false;
  ItemCounts counts{.words = numbered ? 1 : 0};
  for (const Field& field : row) {
    if (field.verdict && numbered) return false;
    // The few numbers after a word belong to it, as in "slot (0,1)".
    const bool is_name = std::ssize(field.items) < kFewestMoves && !field.items.empty() &&
                         is_word(rules, field.items[0].text);
    for (const Item& item : std::span(field.items).first(is_name ? 1 : field.items.size()))
      counts.add(rules, item, numbered);
  }
  auto& [words, moves, letters, after] = counts;
  const bool in_order = mostly_counts_up(after) || mostly_counts_up({after.rbegin(), after.rend()});
  (after.size() > 1 && in_order ? words : moves) += static_cast<int>(after.size());
  if (letters.size() > 3 && moves == 0) ++words;
  return words > 0 && moves < kFewestMoves && moves <= 2 * words;
}

std::string heading_key(const Row& row) {
  std::string key;
  for (const Field& field : row) {
    for (const Item& item : field.items) key += item.text + ',';
  }
  std::erase_if(key, is_digit);
  return key;
}

int count_known_names(const Rules& rules, const Row& row) {
  const ColumnNames names(rules, row, row.size());
  int count = 0;
  for (std::size_t column = 0; column < names.size(); ++column)
    count += names.role(column).value_or(Role::kSkip) != Role::kSkip ? 1 : 0;
  return count;
}

ColumnNames::ColumnNames(const Rules& rules, const Row& header, std::size_t width) {
  bool widen = width + 1 == header.size() + rules.cells();
  for (const Field& name : header) {
    const std::string text = name.text.substr(name.text.rfind('/') + 1);
    const std::optional<Role> role = role_named(text);
    const std::size_t count =
        role == Role::kCell && std::exchange(widen, false) ? rules.cells() : 1;
    texts_.insert(texts_.end(), count, text);
    roles_.insert(roles_.end(), count, role);
  }
  if (!header.empty() && header[0].text.empty())
    roles_[0] = Role::kSkip;  // pandas gives its index no name.

  const auto count = [&](Role role) { return std::ssize(columns(role)); };
  if (count(Role::kX) != count(Role::kO) ||
      (count(Role::kX) != rules.cells() && count(Role::kX) != 1))
    std::ranges::replace_if(
        roles_, [](auto role) { return role == Role::kX || role == Role::kO; }, std::nullopt);
  if (count(Role::kRow) > 0 && count(Role::kColumn) > 0)
    pair_style = columns(Role::kRow) < columns(Role::kColumn) ? MoveStyle::kRowColumn
                                                              : MoveStyle::kColumnRow;
}

std::vector<std::size_t> ColumnNames::columns(Role role) const {
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < size(); ++column) {
    if (roles_[column] == role) found.push_back(column);
  }
  return found;
}

std::optional<int> ColumnNames::number(std::size_t column) const {
  std::string digits = texts_[column];
  std::ranges::replace_if(digits, std::not_fn(is_digit), ' ');
  return parse_int(trim(digits));
}

std::string ColumnNames::disorder() const {
  for (std::size_t at = 1; at < size(); ++at) {
    const auto stem = [&](std::size_t i) {
      return texts_[i].substr(0, texts_[i].find_first_of("0123456789"));
    };
    const auto is_alike = [&](const std::string& name) { return name.starts_with(stem(at)); };
    // A second run of columns may start again from 0 or 1.
    if (number(at) > 1 && number(at) < number(at - 1) && stem(at) == stem(at - 1) &&
        std::ranges::count_if(texts_, is_alike) > kFewestMoves)
      return fmt::format("the columns are out of order: {} follows {}. Sort them by their numbers.",
                         in_quotes(texts_[at]), in_quotes(texts_[at - 1]));
  }
  return "";
}

std::optional<Mark> ColumnNames::owner(std::size_t column) const {
  for (const std::string_view word : words_of(texts_[column])) {
    if (word == "x" || word == "o") return kMarkNames.parse(word);
  }
  return std::nullopt;
}

}  // namespace noughts
