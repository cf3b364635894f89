// The ways to write moves and boards, once their columns are known.

#include "records/choose/layouts.hpp"

namespace noughts {
namespace {

/// Whether a column of digits could be boards whose leading zeros a spreadsheet has dropped.
bool has_lost_zeros(const Sample& sample, const Layout& layout) {
  const std::size_t column = layout.first(Role::kCell);
  std::size_t longest = 0;
  for (const Row& row : sample.rows) {
    if (column >= row.size() || !row[column].is_digits()) continue;
    const std::string& text = row[column].text;
    if (text.size() > 1 && text[0] == '0') return false;
    longest = std::max(longest, text.size());
  }
  return layout.count(Role::kCell) == 1 && std::cmp_equal(longest, sample.rules.cells());
}

/// Each choice of which of a board's three commonest symbols is the empty cell.
Layouts with_symbols(const Sample& sample, Layout layout) {
  layout.lost_zeros = has_lost_zeros(sample, layout);
  std::map<std::string, std::size_t> counts;
  for (std::size_t i = 0; i < sample.rows.size(); i += sample.rows.size() / 16 + 1) {
    RowColumns row{sample.rules, layout, sample.rows[i]};
    if (!row.match(row.fields.size()) && !layout.elastic()) row.match(layout.columns.size());
    for (const std::string& symbol : cell_symbols(row, Role::kCell)) ++counts[symbol];
  }
  const bool letters = counts.contains("x") || counts.contains("o");
  for (const char* usual :
       letters || counts.contains("") ? std::array{"x", "o", ""} : std::array{"1", "2", "0"}) {
    if (counts.size() < 3) counts.emplace(usual, 0);  // A small table may not show all three.
  }
  std::vector<std::string> symbols = by_frequency(counts);
  symbols.resize(3);
  constexpr std::array<std::string_view, 7> kOrder{"", "0", "x", "1", "o", "2", "-1"};
  std::ranges::stable_sort(
      symbols, {}, [&](const std::string& symbol) { return std::ranges::find(kOrder, symbol); });

  Layouts layouts;
  for (std::size_t empty = 0; empty < (symbols[0].empty() ? 1 : 3); ++empty) {
    if (symbols[empty] == "x" || symbols[empty] == "o") continue;
    Layout& variant = layouts.emplace_back(layout);
    variant.empty_symbol = symbols[empty];
    variant.x_symbol = symbols[empty == 0 ? 1 : 0];
    variant.o_symbol = symbols[empty == 2 ? 1 : 2];
    if (variant.x_symbol == "0") std::swap(variant.x_symbol, variant.o_symbol);
  }
  if (letters) layouts.push_back(layout);
  if (!letters && sample.is_tiny() && !sample.options.columns) layouts.resize(1);
  return layouts;
}

bool is_tried(const Sample& sample, const Layout& layout, MoveStyle style) {
  const BitboardRules& rules = sample.rules;
  if (style == MoveStyle::kDigits) return layout.games;
  if (style < MoveStyle::kA1)
    return !rules.gravity() && (layout.games || !layout.has(Role::kMoves)) &&
           sample.pair_style.value_or(style) == style;
  // A game that has letters of its own reads them in any style.
  return !rules.notation().lettered && (style == MoveStyle::kA1 || !rules.gravity());
}

}  // namespace

bool has_runs(const Sample& sample, const Layout& layout) {
  const std::size_t at = std::min(layout.first(Role::kMoves), layout.first(Role::kBest));
  return at < layout.columns.size() && sample.rules.moves() <= 10 &&
         std::ranges::any_of(sample.rows, [&](const Row& row) {
           return at < row.size() && row[at].is_digits() && row[at].text.size() > 1;
         });
}

Layouts with_move_styles(const Sample& sample, const Layout& layout) {
  using enum MoveStyle;
  const ReadingOptions& options = sample.options;
  const bool has_words = layout.has_any({Role::kMoves, Role::kMove, Role::kBest});
  Layouts layouts{layout};
  layouts[0].first_cell = options.first_cell.value_or(0);
  // What is graded counts from 0 unless the file leaves no doubt, or it could pass for another.
  if (!options.first_cell && (has_words || layout.has(Role::kRow)) &&
      (options.to_grade ? sample.rules.gravity() && has_runs(sample, layout)
                        : !options.as_player || sample.is_large()))
    add_variants(layouts, &Layout::first_cell, 1);
  if (!has_words || layout.style != kNumber) return layouts;
  const Layouts numbered = layouts;
  for (const auto style : {kRowColumn, kColumnRow, kDigits, kA1, kA1AtBottom, kA1LetterIsRow}) {
    if (!is_tried(sample, layout, style)) continue;
    for (const Layout& plain : std::span(numbered).first(style < kA1 ? numbered.size() : 1))
      layouts.emplace_back(plain).style = style;
  }
  return layouts;
}

Layouts with_board_styles(const Sample& sample, const Layout& layout) {
  Layouts layouts = layout.has(Role::kCell) ? with_symbols(sample, layout) : Layouts{layout};
  if (layout.has_any({Role::kPlanes, Role::kOneHot}) && layout.planes.empty()) {
    layouts[0].planes = "xo";
    for (const char* order : {"xoe", "exo", "xeo"}) layouts.emplace_back(layout).planes = order;
  }
  // Without gravity, each order gives a board as good as the next.
  if (!sample.rules.gravity() || layout.order != CellOrder::kRows) return layouts;
  const Layouts in_rows = layouts;
  for (const CellOrder order :
       {CellOrder::kRowsFromBottom, CellOrder::kColumnsFromBottom, CellOrder::kColumns}) {
    for (const Layout& plain : in_rows) layouts.emplace_back(plain).order = order;
  }
  return layouts;
}

}  // namespace noughts
