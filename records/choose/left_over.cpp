#include <set>
#include <utility>

#include "game/text/transcript.hpp"
#include "records/choose/layouts.hpp"

namespace noughts {
namespace {

/// A side, a result and a value may well stand beside a board.
constexpr std::size_t kMostColumnsLikeCells = 3;

/// Whether most fields that are not blank are moves of the board, legal or not.
bool could_be_moves(const BitboardRules& rules, const ColumnEntries& column, bool numbers) {
  const auto names_a_move = [&](const Item& item) {
    std::string_view rest = item.text;
    if (take_cell(rules, rest)) return rest.empty();
    return numbers && item.whole_number() && *item.number >= -1 && *item.number <= rules.moves();
  };
  std::ptrdiff_t lead = 0;
  for (const auto& [field, record] : column) {
    if (!field->is_blank()) lead += std::ranges::all_of(field->items, names_a_move) ? 1 : -1;
  }
  return lead > 0;
}

/// As an index does.
bool rises(const ColumnEntries& column) {
  const auto number = [](const auto& entry) { return entry.first->number; };
  return column.size() > 1 &&
         std::ranges::adjacent_find(column, std::greater_equal(), number) == column.end();
}

/// Whether rows with the same `fact` have the same field.
bool follows_from(const ColumnEntries& column, const auto& fact) {
  std::map<int, std::string_view> seen;
  return std::ranges::all_of(column, [&](const auto& entry) {
    const std::string_view symbol = entry.first->symbol;
    return seen.emplace(fact(*entry.second), symbol).first->second == symbol;
  });
}

/// As the number of marks, the side to move, a mask or a list of the legal moves do.
bool follows_from_board(const BitboardRules& rules, const ColumnEntries& column) {
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const auto mark = [&](const Record& r) {
      const Board& board = r.position.board;
      return has(board.marks(Mark::kX), cell) + 2 * has(board.marks(Mark::kO), cell);
    };
    const auto is_legal = [&](const Record& r) {
      return has(rules.legal_moves(r.position.board.position), cell);
    };
    if (follows_from(column, mark) || follows_from(column, is_legal)) return true;
  }
  return follows_from(column, [](const Record& r) { return r.position.board.position.marks(); }) ||
         std::ranges::all_of(column, [&](const auto& entry) {
           return std::ssize(entry.first->items) ==
                  size_of(rules.legal_moves(entry.second->position.board.position));
         });
}

/// Only where each move has a field can the field next to them be one more.
std::string left_beside_game(const Sample& sample, const Layout& layout) {
  const std::size_t moves = layout.elastic().value();
  const auto is_spread = [&](const Row& row) { return row.size() > layout.columns.size() + 1; };
  if (!sample.most(is_spread)) return "";
  const bool numbers = !sample.most(
      [&](const Row& row) { return moves < row.size() && is_letter(row[moves].text[0]); });
  const FittingRows rows(sample, layout);
  for (const std::size_t column : {moves - 1, moves + 1}) {
    if (column >= layout.columns.size() || layout.columns[column] != Role::kSkip) continue;
    const auto entries = rows.column(column);
    const bool named = column < sample.names.size() && sample.names[column].role == Role::kSkip;
    const bool explained = column < moves
                               ? named || (column == 0 && sample.options.index) || rises(entries)
                               : sample.options.result == ResultPlace::kNone;
    const auto is_length = [](const auto& e) { return e.first->number == e.second->game.length(); };
    if (!explained && could_be_moves(sample.rules, entries, numbers) &&
        (sample.is_tiny() || !std::ranges::all_of(entries, is_length)))
      return "a column beside the moves is left over, and could hold one more";
  }
  return "";
}

bool names_labels(const ColumnName& name) {
  return name.role == Role::kMove || name.role == Role::kBest || name.role == Role::kRow;
}

/// Whether a column only counts the rows, or says what the board does.
bool is_implied(const BitboardRules& rules, const ColumnEntries& entries) {
  return rises(entries) || follows_from_board(rules, entries);
}

std::string column_text(const ColumnName& name, std::size_t column) {
  return name.text.empty() ? std::to_string(column + 1) : in_quotes(name.text);
}

bool has_word(const ColumnName& name, std::string_view words) {
  return std::ranges::any_of(split_words(words),
                             [text = lower_case(name.text)](std::string_view word) {
                               return text.find(word) != kNowhere;
                             });
}

/// In a player's file, whether the header says that a column which is left out may hold the
/// player's answers, in whatever form: by its own name, or since the moves that are read are the
/// right ones.
bool may_be_answers(const Sample& sample, const Layout& layout, const ColumnName& name) {
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (layout.columns[column] != Role::kSkip &&
        has_word(sample.name(layout, column), "label best target truth correct"))
      return true;
  }
  return has_word(name, "pred guess answer output");
}

}  // namespace

bool holds_values(const Sample& sample, const ColumnEntries& column) {
  std::set<std::string_view> symbols;
  for (const auto& entry : column) symbols.insert(entry.first->symbol);
  return !sample.is_tiny() && symbols.size() <= 3;
}

std::string left_over(const Sample& sample, const Layout& layout) {
  if (layout.games) return left_beside_game(sample, layout);
  // Whoever is graded must not get to choose, so there a name alone does not settle it.
  const bool graded = sample.options.as_player;
  const bool labels_are_named = !graded && sample.names.size() == layout.columns.size() &&
                                std::ranges::any_of(sample.names, names_labels);
  const FittingRows rows(sample, layout);
  std::size_t like_cells = 0;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    const ColumnName& name = sample.name(layout, column);
    const bool name_explains =
        name.role ? !(graded && names_labels(name)) : labels_are_named && !name.number;
    if (layout.columns[column] != Role::kSkip) continue;
    const auto entries = rows.column(column);
    const bool is_index = column == 0 && rises(entries);
    if (graded && !is_index && may_be_answers(sample, layout, name))
      return fmt::format("column {} is left over, and could hold the player's answers",
                         in_quotes(name.text));
    if (name_explains) continue;

    const bool moves = !labels_are_named && (graded || !holds_values(sample, entries)) &&
                       could_be_moves(sample.rules, entries, true);
    if (is_index || (!graded && is_implied(sample.rules, entries))) continue;
    if (moves)
      return fmt::format("column {} is left over, and could hold moves", column_text(name, column));
    const bool scores = graded && !entries.empty() && entries[0].first->number;
    if (scores || holds_values(sample, entries)) ++like_cells;
  }
  if (like_cells <= kMostColumnsLikeCells) return "";
  return fmt::format("{} columns are left over, and could hold {}", like_cells,
                     graded ? "moves" : "the cells of a larger board, which needs its --rules");
}

}  // namespace noughts
