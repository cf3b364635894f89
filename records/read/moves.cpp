#include <algorithm>

#include "game/text/move_list.hpp"
#include "game/text/transcript.hpp"
#include "records/read/parts.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

bool is_lettered(MoveStyle style) { return style >= MoveStyle::kA1; }

bool shows_pairs(std::span<const Field* const> fields) {
  std::string text;
  for (const Field* field : fields) text += field->written + ',';
  return is_in_pairs(text);
}

/// Takes "1.", "2." and so on out of "1. 4 0 2. 8 2 3. 6". NumPy ends every number with a dot.
void remove_turn_numbers(std::vector<const Item*>& items) {
  const auto is_dotted = [](const Item* item) { return item->number && item->text.ends_with('.'); };
  int turns = 0;
  for (const Item* item : items) {
    if (is_dotted(item) && item->number != ++turns) return;
  }
  if (turns < std::ssize(items)) std::erase_if(items, is_dotted);
}

std::vector<const Item*> items_in(std::span<const Field* const> fields, bool lettered, bool set) {
  std::vector<const Item*> items;
  items.reserve(fields.size());
  for (const Field* field : fields) {
    if (field->items.empty()) items.push_back(field);
    for (const Item& item : field->items) items.push_back(&item);
  }
  const auto is_blank = [&](const Item* item) {
    return item->symbol.empty() &&
           !(lettered && item->text.size() == 1 && is_letter(item->text[0]));
  };
  if (set)
    std::erase_if(items, [&](const Item* item) { return is_blank(item) || item->number == -1; });
  while (!items.empty() && is_blank(items.back())) items.pop_back();
  items.erase(items.begin(), std::ranges::find_if_not(items, is_blank));
  remove_turn_numbers(items);
  return items;
}

/// `name` is a letter and the digits after it.
std::optional<int> lettered_cell(const Rules& rules, MoveStyle style, std::string_view name) {
  if (name.empty()) return std::nullopt;
  int column = name[0] - 'a';
  int row = rules.gravity() ? 0 : parse_int(name.substr(1)).value_or(0) - 1;
  if (style == MoveStyle::kA1LetterIsRow) std::swap(row, column);
  if (style == MoveStyle::kA1AtBottom && !rules.gravity()) row = rules.rows() - 1 - row;
  return rules.cell_at(row, column);
}

std::optional<WrittenMoves> read_lettered(const Rules& rules, const Layout& layout,
                                          const std::vector<const Item*>& items,
                                          WrittenMoves written, std::string* why) {
  for (const Item* item : items) {
    // One item may hold them all, as in "b2a1c3". With gravity the letter is enough.
    std::string_view rest = item->text;
    if (rules.notation().lettered) {
      take_passes(rest);
      if (rest.empty() && !item->text.empty()) continue;
    }
    do {
      const std::size_t end = std::min(rest.find_first_not_of("0123456789", 1), rest.size());
      const std::optional<int> cell = lettered_cell(rules, layout.style, rest.substr(0, end));
      if (!cell)
        return refuse(why, "move {} is {}, which is not a cell such as a1.",
                      written.moves.size() + 1,
                      in_quotes(rules.notation().lettered ? rest.substr(0, end) : item->text));
      written.moves.push_back(*cell);
      rest.remove_prefix(end);
      if (rules.notation().lettered) take_passes(rest);
    } while (!rest.empty());
  }
  return written;
}

/// Fills `written` with the numbers as they stand. There are `per_move` to a move.
bool read_numbers(const std::vector<const Item*>& items, bool digits, std::size_t per_move,
                  WrittenMoves& written, std::string* why) {
  std::optional<Mark> last_mark;
  for (const Item* item : items) {
    std::optional<Item> unmarked;
    if (item->text.size() > 1 && (item->text[0] == 'x' || item->text[0] == 'o')) {
      const Mark mark = item->text[0] == 'x' ? Mark::kX : Mark::kO;
      written.marks_alternate = written.marks_alternate && std::exchange(last_mark, mark) != mark;
      if (!written.first_mark) written.first_mark = mark;
      unmarked.emplace(trim(std::string_view(item->text).substr(1), ":=@"));
    }
    const Item& bare = unmarked ? *unmarked : *item;
    if (digits && bare.is_digits()) {
      for (const char digit : bare.text) written.moves.push_back(digit - '0');
    } else if (const std::optional<int> number = bare.whole_number()) {
      written.moves.push_back(*number);
    } else {
      const std::size_t move = written.moves.size() / per_move + 1;
      item->symbol.empty()
          ? refuse(why, "move {} is missing.", move)
          : refuse(why, "move {} is {}, which is not a whole number.", move, in_quotes(item->text));
      return false;
    }
  }
  return true;
}

/// False if the layout has padding, and the row is of another length.
bool remove_padding(const Rules& rules, const Layout& layout, bool pairs,
                    std::vector<int>& numbers) {
  if (layout.padding && numbers.size() != layout.padding->length) return false;
  if (numbers.empty()) return true;
  const int last = numbers.back();
  const bool is_move = last >= layout.first_cell && last < rules.moves() + layout.first_cell;
  if (layout.padding && is_move && last == layout.padding->filler) {
    // The filler is a move too, so only the end of the game shows where the padding starts.
    Game game(rules);
    std::size_t length = 0;
    while (length < numbers.size() && game.try_play(numbers[length] - layout.first_cell)) ++length;
    while (!pairs && numbers.size() > length && numbers.back() == last) numbers.pop_back();
  } else if (layout.padding
                 ? last == layout.padding->filler
                 : !is_move && std::ssize(numbers) == rules.cells() * (pairs ? 2L : 1L) &&
                       numbers.end()[-2] == last) {
    while (!numbers.empty() && numbers.back() == last) numbers.pop_back();
  }
  return true;
}

}  // namespace

std::optional<WrittenMoves> read_moves(const Rules& rules, const Layout& layout,
                                       std::span<const Field* const> fields, bool set,
                                       std::string* why) {
  WrittenMoves written;
  std::vector<const Item*> items = items_in(fields, is_lettered(layout.style), set);
  if (items.size() > 1 && !items.back()->number) written.verdict = verdict_of(items.back()->text);
  if (written.verdict) items.pop_back();
  // A game whose moves have letters for names can have those wherever it can have numbers.
  const bool named = rules.notation().lettered && !items.empty() && is_letter(items[0]->text[0]);
  if (named || is_lettered(layout.style))
    return read_lettered(rules, layout, items, std::move(written), why);

  // Brackets can show pairs, and one number cannot be a whole game, whatever the style.
  const bool styled_pairs =
      layout.style == MoveStyle::kRowColumn || layout.style == MoveStyle::kColumnRow;
  const bool pairs =
      styled_pairs || (!layout.games && !rules.gravity() && !set && shows_pairs(fields));
  const int largest =
      (pairs ? std::max(rules.rows(), rules.columns()) : rules.moves()) - 1 + layout.first_cell;
  const bool digits =
      largest <= 9 && (layout.style == MoveStyle::kDigits || pairs || items.size() == 1);
  if (!read_numbers(items, digits, pairs ? 2 : 1, written, why)) return std::nullopt;

  std::vector<int>& numbers = written.moves;
  if (!set && !remove_padding(rules, layout, pairs, numbers)) {
    return refuse(why, "the row has {} numbers for its moves, where the others have {}.",
                  numbers.size(), layout.padding->length);
  }
  for (int& number : numbers) number -= layout.first_cell;
  if (!pairs) return written;

  for (std::size_t at = 0; at < numbers.size(); at += 2) {
    int row = numbers[at];
    int column = at + 1 < numbers.size() ? numbers[at + 1] : -1;
    if (layout.style == MoveStyle::kColumnRow) std::swap(row, column);
    const std::optional<int> cell = rules.cell_at(row, column);
    if (!cell) return refuse(why, "move {} is not a row and column of the board.", at / 2 + 1);
    numbers[at / 2] = *cell;
  }
  numbers.resize(numbers.size() / 2);
  return written;
}

}  // namespace noughts
