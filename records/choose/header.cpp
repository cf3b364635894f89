#include "records/choose/header.hpp"

#include <algorithm>
#include <span>

#include "game/text/board_parser.hpp"
#include "game/text/transcript.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// No game of tic-tac-toe is shorter, and no title has so many small numbers.
constexpr int kFewestMoves = 5;
constexpr std::size_t kMostHeadings = 1000;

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
bool looks_like_board(const BitboardRules& rules, std::string_view text) {
  return std::ssize(text) >= std::max(rules.cells() - 1, 8) &&
         std::set(text.begin(), text.end()).size() <= 5 &&
         std::ranges::count_if(std::set(text.begin(), text.end()), is_letter) <= 3;
}

/// How many moves a number could be: one, or one for each digit of a long one.
int count_moves(const BitboardRules& rules, const Item& item) {
  if (looks_like_board(rules, item.text) ||
      (item.is_digits() && std::ssize(item.text) >= kFewestMoves))
    return static_cast<int>(item.text.size());
  const bool is_date_part = item.text.size() > 1 && item.text[0] == '0' && item.is_digits();
  return item.number && std::abs(*item.number) <= rules.moves() && !is_date_part ? 1 : 0;
}

/// Whether it reads as a word, unlike the boards and moves xo.x, 4x and f5z9.
bool is_word(const BitboardRules& rules, std::string_view text) {
  const auto are_letters = [](char a, char b) {
    const auto is_mark = [](char c) { return c == 'x' || c == 'o' || c == 'b'; };
    return (a & b & 0x80) != 0 || (is_letter(a) && is_letter(b) && !(is_mark(a) && is_mark(b)));
  };
  std::string_view rest = text;
  return !is_digit(text[0]) && !(take_cell(rules, rest) && take_cell(rules, rest)) &&
         std::ranges::adjacent_find(text, are_letters) != text.end() &&
         !looks_like_board(rules, text) && !verdict_of(text) && !is_blank_symbol(text);
}

ColumnName read_name(std::string text) {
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
  ColumnName name{text};
  // A numbered name, such as move3, is looked up as moveno, and best_move_for_x as bestmove.
  std::string key;
  for (const std::string_view word : split_words(text, "0123456789_-. ='")) {
    if (word == "x" || word == "o") name.side = kMarkNames.parse(word);
    if (word.size() > 1 && word != "for" && word != "of" && word != "by")
      std::ranges::copy_if(word, std::back_inserter(key), is_letter);
  }
  if (std::ranges::any_of(text, is_digit)) key += "no";
  if (name.side) name.role = name.side == Mark::kX ? Role::kX : Role::kO;
  for (const auto& [names, role] : kNames) {
    const bool is_label = role == Role::kMove || role == Role::kBest;
    if (names.find(' ' + key + ' ') != kNowhere && (!name.side || is_label)) name.role = role;
  }
  std::ranges::replace_if(text, std::not_fn(is_digit), ' ');
  name.number = parse_int(trim(text));
  return name;
}

/// What the items of a row look like.
struct ItemCounts {
  int words = 0;
  int moves = 0;
  std::set<char> letters;
  /// Of items such as c3 and X4.
  std::vector<int> numbers_after_letters;

  void add(const BitboardRules& rules, const Item& item, bool numbers_are_names) {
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

bool Headings::looks_like_one(const Row& row) const {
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

bool Headings::take(const Row& row) {
  if (data_has_begun && seen.empty()) return false;
  std::string key;
  for (const Field& field : row) {
    for (const Item& item : field.items) key += item.text + ',';
  }
  std::erase_if(key, is_digit);
  if ((data_has_begun && !seen.contains(key)) || !looks_like_one(row)) return false;
  if (seen.size() < kMostHeadings) seen.insert(key);
  return true;
}

Header read_header(const BitboardRules& rules, const Row& row, std::size_t width) {
  Header header;
  bool widen = width + 1 == row.size() + rules.cells();
  for (const Field& field : row) {
    const ColumnName name = read_name(field.text.substr(field.text.rfind('/') + 1));
    const bool is_wide = name.role == Role::kCell && std::exchange(widen, false);
    header.insert(header.end(), is_wide ? rules.cells() : 1, name);
  }
  if (!row.empty() && row[0].text.empty()) header[0].role = Role::kSkip;  // As pandas's index.
  const auto planes = std::ranges::count(header, Role::kX, &ColumnName::role);
  if (planes == std::ranges::count(header, Role::kO, &ColumnName::role) &&
      (planes == rules.cells() || planes == 1))
    return header;
  for (ColumnName& name : header) {
    if (name.role == Role::kX || name.role == Role::kO) name.role.reset();
  }
  return header;
}

std::ptrdiff_t count_known_names(const BitboardRules& rules, const Row& row) {
  return std::ranges::count_if(read_header(rules, row, row.size()), [](const ColumnName& name) {
    return name.role.value_or(Role::kSkip) != Role::kSkip;
  });
}

void require_order(const Header& header) {
  const auto stem = [](const ColumnName& name) {
    return name.text.substr(0, name.text.find_first_of("0123456789"));
  };
  for (std::size_t at = 1; at < header.size(); ++at) {
    const auto [last, name] = std::tie(header[at - 1], header[at]);
    // A second run of columns may start again from 0 or 1.
    if (name.number > 1 && name.number < last.number && stem(name) == stem(last) &&
        std::ranges::count(header, stem(name), stem) > kFewestMoves)
      fail("the columns are out of order: {} follows {}. Sort them by their numbers.",
           in_quotes(name.text), in_quotes(last.text));
  }
}

}  // namespace noughts
