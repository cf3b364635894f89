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

std::string symbol_of(const RulesDefinition& rules, int piece, bool colour) {
  if (piece > std::ssize(rules.pieces)) return "?";
  std::string symbol(1, piece == 0 ? '.' : rules.pieces[piece - 1]);
  if (!colour || piece > 2 * rules.pairs) return symbol;
  return fmt::format("\x1b[{}m{}\x1b[0m",
                     piece == 0       ? "2"
                     : piece % 2 == 1 ? "1;36"
                                      : "1;33",
                     rules.crowned.find(symbol) == kNowhere ? symbol : "\u265b");
}

/// A board's text, line by line.
class PieceDrawing {
 public:
  PieceDrawing(const RulesDefinition& rules, bool colour)
      : rules_(rules), colour_(colour), labels_(edge_labels(rules)) {}

  /// Each of `cells` is three characters wide.
  std::string text(const std::vector<std::string>& cells) {
    if (labels_) add_line(0, "", "", [&](int column) { return centred(labels_->columns[column]); });
    add_edge(kTop, 0);
    for (int row = 0; row < rules_.rows(); ++row) {
      if (starts_block(row)) add_line(row, "", "+", [](int /*column*/) { return "---"; });
      add_line(
          row, labels_ ? labels_->rows[row] : "", "|",
          [&](int column) { return cells[row * rules_.columns() + column]; }, edge(kLeft),
          edge(kRight) + (labels_ ? "" : names_in(row)));
    }
    add_edge(kBottom, rules_.rows() - 1);
    return text_;
  }

 private:
  enum Edge { kTop, kRight, kBottom, kLeft };

  static std::string centred(const std::string& text) { return fmt::format("{:^3}", text); }

  [[nodiscard]] bool starts_block(int line) const {
    return rules_.blocks > 0 && line > 0 && line % rules_.blocks == 0;
  }

  /// A stroke with its owner's symbol. Empty if it has no owner.
  [[nodiscard]] std::string edge(Edge which) const {
    const std::size_t index = rules_.pieces.find(rules_.edges[which]);
    if (index == kNowhere) return "";
    const std::string symbol = symbol_of(rules_, static_cast<int>(index) + 1, colour_);
    const char upright = rules_.look == "hexagons" ? '\\' : '|';
    if (which == kLeft) return symbol + upright;
    return which == kRight ? upright + symbol : '-' + symbol + '-';
  }

  void add_edge(Edge which, int row) {
    if (!edge(which).empty()) add_line(row, "", "", [&](int /*column*/) { return edge(which); });
  }

  [[nodiscard]] std::string names_in(int row) const {
    std::string names = "   ";
    for (int cell = row * rules_.columns(); cell < (row + 1) * rules_.columns(); ++cell) {
      names += fmt::format(" {:>{}}", rules_.is_on_board(cell) ? rules_.cell_names[cell] : "",
                           widest(rules_.cell_names));
    }
    return names;
  }

  /// `wall` stands between two blocks.
  void add_line(int row, const std::string& label, std::string_view wall, const auto& at_column,
                const std::string& left = "", const std::string& right = "") {
    // Hexagons lie half a cell further right in each row, so that each touches six others.
    const bool slants = rules_.look == "hexagons";
    text_.append(slants ? 2 * row : 0, ' ');
    if (labels_) text_ += fmt::format("{:>{}} ", label, widest(labels_->rows));
    text_ += left.empty() && !edge(kLeft).empty() ? "  " : left;
    for (int column = 0; column < rules_.columns(); ++column) {
      if (starts_block(column)) text_ += fmt::format("{:1}", wall);
      if (slants && column > 0) text_ += ' ';
      text_ += at_column(column);
    }
    text_ += right;
    text_.erase(text_.find_last_not_of(' ') + 1) += '\n';
  }

  const RulesDefinition& rules_;
  bool colour_;
  std::optional<EdgeLabels> labels_;
  std::string text_;
};

}  // namespace

std::string draw_pieces(const RulesDefinition& rules, const std::vector<int>& cells, bool colour,
                        const std::vector<int>& marked, const std::vector<int>& open) {
  std::vector<std::string> texts;
  for (int cell = 0; cell < rules.cells(); ++cell) {
    std::string symbol = symbol_of(rules, cells[cell], colour);
    if (cells[cell] == 0 && !rules.is_on_board(cell)) symbol = " ";
    if (cells[cell] == 0 && rules.blocks > 0 && std::ranges::count(open, cell) > 0) symbol = "+";
    texts.push_back(std::ranges::count(marked, cell) > 0 ? '[' + symbol + ']' : ' ' + symbol + ' ');
  }
  return PieceDrawing(rules, colour).text(texts);
}

}  // namespace noughts
