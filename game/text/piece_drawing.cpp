#include "game/text/piece_drawing.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <optional>

#include "support/text.hpp"

namespace noughts {
namespace {

struct EdgeLabels {
  std::vector<std::string> columns;
  std::vector<std::string> rows;
};

/// Nothing unless each name is its column's letter and then its row's label, as in "c3".
std::optional<EdgeLabels> edge_labels(const RulesDefinition& rules) {
  EdgeLabels labels{std::vector<std::string>(rules.columns()),
                    std::vector<std::string>(rules.rows())};
  const auto agrees = [](std::string& label, const std::string& part) {
    if (label.empty()) label = part;
    return label == part && !part.empty();
  };
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const std::string& name = rules.cell_names[cell];
    if (rules.is_on_board(cell) &&
        !(agrees(labels.columns[cell % rules.columns()], name.substr(0, 1)) &&
          agrees(labels.rows[cell / rules.columns()], name.substr(1))))
      return std::nullopt;
  }
  return labels;
}

std::size_t widest(const std::vector<std::string>& texts) {
  return std::ranges::max(texts, {}, &std::string::size).size();
}

std::string symbol_of(const RulesDefinition& rules, int cell, int piece, bool colour) {
  if (piece > std::ssize(rules.pieces)) return "?";
  if (piece == 0 && !rules.is_on_board(cell)) return " ";
  std::string symbol(1, piece == 0 ? '.' : rules.pieces[piece - 1]);
  if (!colour || piece > 2 * rules.pairs) return symbol;
  return fmt::format("\x1b[{}m{}\x1b[0m",
                     piece == 0       ? "2"
                     : piece % 2 == 1 ? "1;36"
                                      : "1;33",
                     symbol);
}

}  // namespace

std::string draw_pieces(const RulesDefinition& rules, const std::vector<int>& cells, bool colour,
                        const std::vector<int>& marked) {
  const std::optional<EdgeLabels> labels = edge_labels(rules);
  // Hexagons lie half a cell further right in each row, so that each touches six others.
  const bool slants = rules.look == "hexagons";
  const char* const gap = slants ? " " : "";
  std::string text;
  const auto end_line = [&] { text.erase(text.find_last_not_of(' ') + 1) += '\n'; };
  if (labels) {
    text.append(widest(labels->rows) + 1, ' ');
    for (const std::string& label : labels->columns) text += fmt::format("{:^3}{}", label, gap);
    end_line();
  }
  for (int row = 0; row < rules.rows(); ++row) {
    const int first = row * rules.columns();
    text.append(slants ? 2 * row : 0, ' ');
    if (labels) text += fmt::format("{:>{}} ", labels->rows[row], widest(labels->rows));
    for (int cell = first; cell < first + rules.columns(); ++cell) {
      const std::string symbol = symbol_of(rules, cell, cells[cell], colour);
      text +=
          (std::ranges::count(marked, cell) > 0 ? '[' + symbol + ']' : ' ' + symbol + ' ') + gap;
    }
    for (int cell = first; !labels && cell < first + rules.columns(); ++cell) {
      text += fmt::format("{}{:>{}}", cell == first ? "    " : " ",
                          rules.is_on_board(cell) ? rules.cell_names[cell] : "",
                          widest(rules.cell_names));
    }
    end_line();
  }
  return text;
}

}  // namespace noughts
