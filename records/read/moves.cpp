#include <algorithm>

#include "game/text/move_list.hpp"
#include "game/text/transcript.hpp"
#include "records/read/read_row.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// Takes "1.", "2." and so on out of "1. 4 0 2. 8 2 3. 6". NumPy ends every number with a dot.
void remove_turn_numbers(ItemList& items) {
  const auto is_dotted = [](const Item* item) { return item->number && item->text.ends_with('.'); };
  int turns = 0;
  for (const Item* item : items) {
    if (is_dotted(item) && item->number != ++turns) return;
  }
  if (turns < std::ssize(items)) std::erase_if(items, is_dotted);
}

ItemList items_in(const FieldList& fields, bool lettered, bool played) {
  ItemList items;
  items.reserve(fields.size());
  for (const Field* field : fields) {
    if (field->items.empty()) items.push_back(field);
    for (const Item& item : field->items) items.push_back(&item);
  }
  // "b" may be a column rather than a blank, and a long run of dots is an empty board.
  const auto is_blank = [&](const Item* item) {
    const std::string& text = item->text;
    return item->symbol.empty() &&
           (is_letter(text[0]) ? !lettered || text.size() > 1 : text.size() <= 4);
  };
  if (!played)
    std::erase_if(items, [&](const Item* item) { return is_blank(item) || item->number == -1; });
  while (!items.empty() && is_blank(items.back())) items.pop_back();
  items.erase(items.begin(), std::ranges::find_if_not(items, is_blank));
  remove_turn_numbers(items);
  return items;
}

/// `name` is a letter and the digits after it. With gravity the letter is enough.
std::optional<Move> lettered_move(const BitboardRules& rules, std::string_view name,
                                  MoveStyle style) {
  int column = name[0] - 'a';
  int row = rules.gravity() ? 0 : parse_int(name.substr(1)).value_or(0) - 1;
  if (style == MoveStyle::kA1LetterIsRow) std::swap(row, column);
  if (style == MoveStyle::kA1AtBottom && !rules.gravity()) row = rules.rows() - 1 - row;
  return rules.cell_at(row, column);
}

/// One item may hold several moves, as in "b2a1c3".
std::optional<WrittenMoves> read_lettered(const RowColumns& row, const ItemList& items,
                                          WrittenMoves written) {
  for (const Item* item : items) {
    if (item->text.empty()) return row.refuse("move {} is missing.", written.moves.size() + 1);
    for (std::string_view rest = item->text, name;; rest.remove_prefix(name.size())) {
      if (row.rules.notation().lettered) take_passes(rest);
      if (rest.empty()) break;
      name = rest.substr(0, rest.find_first_not_of("0123456789", 1));
      const std::optional<Move> move = lettered_move(row.rules, name, row.layout.style);
      if (!move)
        return row.refuse("move {} is {}, which is not a cell such as a1.",
                          written.moves.size() + 1, in_quotes(name));
      written.moves.push_back(*move);
    }
  }
  return written;
}

/// Adds the number in `item`, which may follow an X or an O, or else each of its `digits`.
bool add_numbers(const Item& item, bool digits, WrittenMoves& written) {
  std::optional<Item> unmarked;
  if (item.text.size() > 1 && (item.text[0] == 'x' || item.text[0] == 'o')) {
    written.marks.push_back(item.text[0] == 'x' ? Mark::kX : Mark::kO);
    unmarked.emplace(trim(std::string_view(item.text).substr(1), ":=@"));
  }
  const Item& bare = unmarked ? *unmarked : item;
  if (digits && bare.is_digits()) {
    for (const char digit : bare.text) written.moves.push_back(digit - '0');
    return true;
  }
  const std::optional<int> number = bare.whole_number();
  if (number) written.moves.push_back(*number);
  return number.has_value();
}

/// Without a Layout::Padding, only a run that fills the board and is no move counts as one.
void remove_padding(const RowColumns& row, bool pairs, std::vector<int>& numbers) {
  const Layout& layout = row.layout;
  const int last = numbers.back();
  const bool is_move = last >= layout.first_cell && last < row.rules.moves() + layout.first_cell;
  const bool fills = std::ssize(numbers) == row.rules.cells() * (pairs ? 2L : 1L);
  if (layout.padding ? last != layout.padding->filler || (is_move && pairs)
                     : is_move || !fills || numbers.end()[-2] != last)
    return;
  // Where the filler is a move too, only the end of the game shows where the padding starts.
  Game game(row.rules);
  std::size_t length = 0;
  while (is_move && length < numbers.size() && game.try_play(numbers[length] - layout.first_cell))
    ++length;
  while (numbers.size() > length && numbers.back() == last) numbers.pop_back();
}

/// Makes one move of each two numbers.
std::optional<WrittenMoves> join_pairs(const RowColumns& row, WrittenMoves written) {
  std::vector<int> numbers = std::exchange(written.moves, {});
  if (numbers.size() % 2 == 1) numbers.push_back(-1);
  for (std::size_t at = 0; at < numbers.size(); at += 2) {
    if (row.layout.style == MoveStyle::kColumnRow) std::swap(numbers[at], numbers[at + 1]);
    const std::optional<int> cell = row.rules.cell_at(numbers[at], numbers[at + 1]);
    if (!cell) return row.refuse("move {} is not a row and column of the board.", at / 2 + 1);
    written.moves.push_back(*cell);
  }
  return written;
}

/// Brackets can show pairs, whatever the style.
bool holds_pairs(const RowColumns& row, Role role) {
  const Layout& layout = row.layout;
  if (layout.style == MoveStyle::kRowColumn || layout.style == MoveStyle::kColumnRow) return true;
  if (layout.games || row.rules.gravity() || role != Role::kMoves) return false;
  std::string text;
  for (const Field* field : row.all(role)) text += field->written + ',';
  return is_in_pairs(text);
}

}  // namespace

std::optional<WrittenMoves> read_moves(const RowColumns& row, Role role) {
  const BitboardRules& rules = row.rules;
  const Layout& layout = row.layout;
  const bool lettered = layout.style >= MoveStyle::kA1;
  WrittenMoves written;
  ItemList items = items_in(row.all(role), lettered, role == Role::kMoves);
  if (items.size() > 1 && !items.back()->number) written.verdict = verdict_of(items.back()->text);
  if (written.verdict) items.pop_back();
  // A game whose moves have letters for names can have those wherever it can have numbers.
  if (lettered || (rules.notation().lettered && !items.empty() && is_letter(items[0]->text[0])))
    return read_lettered(row, items, std::move(written));

  const bool pairs = holds_pairs(row, role);
  const int choices = pairs ? std::max(rules.rows(), rules.columns()) : rules.moves();
  // One number cannot be a whole game, whatever the style.
  const bool digits = choices + layout.first_cell <= 10 &&
                      (layout.style == MoveStyle::kDigits || pairs || items.size() == 1);
  std::vector<int>& numbers = written.moves;
  for (const Item* item : items) {
    if (add_numbers(*item, digits, written)) continue;
    const std::size_t move = numbers.size() / (pairs ? 2 : 1) + 1;
    if (item->text.empty()) return row.refuse("move {} is missing.", move);
    return row.refuse("move {} is {}, which is not a whole number.", move, in_quotes(item->text));
  }
  if (layout.padding && numbers.size() != layout.padding->length)
    return row.refuse("the row has {} numbers for its moves, where the others have {}.",
                      numbers.size(), layout.padding->length);
  if (role == Role::kMoves && !numbers.empty()) remove_padding(row, pairs, numbers);
  for (int& number : numbers) number -= layout.first_cell;
  if (pairs) return join_pairs(row, std::move(written));
  return written;
}

}  // namespace noughts
