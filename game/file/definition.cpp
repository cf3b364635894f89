#include "game/file/definition.hpp"

#include <algorithm>
#include <set>

#include "game/game_interface.hpp"
#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

std::vector<std::string> words_of(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  return {words.begin(), words.end()};
}

void require_sizes(const noughts_rules& rules) {
  if (std::min(rules.rows, rules.columns) < 1 ||
      std::max(rules.rows, rules.columns) > kLongestSide) {
    fail("the board is {} x {}. GAME_ROWS and GAME_COLUMNS must be from 1 to {}.", rules.rows,
         rules.columns, kLongestSide);
  }
  if (const std::size_t cells = 1UL * rules.rows * rules.columns; rules.cells_bytes != cells) {
    fail("Game's cells take {}. Declare them as 'signed char cells[{}]', one for each cell.",
         count_of(rules.cells_bytes, "byte"), cells);
  }
  if (rules.game_bytes > kMostGameBytes) {
    fail("Game takes {} bytes, and the limit is {} (2 KB).", thousands(rules.game_bytes),
         thousands(kMostGameBytes));
  }
  if (rules.features < 0 || rules.features > kMostFeatures)
    fail("GAME_FEATURES is {}, and the limit is {}.", rules.features, kMostFeatures);
}

/// Returns how many pairs of letters there are.
int require_pieces(const std::string& pieces) {
  const auto is_symbol = [](char c) { return c > ' ' && c <= '~' && c != '.'; };
  if (!std::ranges::all_of(pieces, is_symbol))
    fail("GAME_PIECES must be ASCII symbols, with no space, and no dot, which is an empty cell.");
  if (pieces.empty() || pieces.size() > kMostPieces)
    fail("GAME_PIECES has {}. It must have 1 to {}.", count_of(pieces.size(), "symbol"),
         kMostPieces);
  if (std::set(pieces.begin(), pieces.end()).size() < pieces.size())
    fail("GAME_PIECES has the same symbol twice.");
  const auto letters = std::ranges::count_if(pieces, is_letter);
  if (letters % 2 != 0 || !std::ranges::is_partitioned(pieces, is_letter)) {
    fail("GAME_PIECES is {}. Letters come in pairs, side 1's first, and other symbols come last.",
         in_quotes(pieces));
  }
  return static_cast<int>(letters / 2);
}

void require_names(const std::vector<std::string>& cells, const std::vector<std::string>& buttons) {
  constexpr std::size_t kLongestName = 15;
  std::set<std::string> taken;
  const auto take = [&](const std::string& name, const char* macro) {
    const auto in_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    if (name.size() > kLongestName || !std::ranges::all_of(name, in_name)) {
      fail("{} has {}. A name has at most {} letters, digits or _.", macro, in_quotes(name),
           kLongestName);
    }
    if (!taken.insert(name).second)
      fail("{} has {}, which is already the name of a cell or a button.", macro, in_quotes(name));
  };
  for (const std::string& name : cells) {
    if (name != "-") take(name, "GAME_CELL_NAMES");
  }
  if (buttons.size() > kMostMoves)
    fail("GAME_BUTTONS has more than the limit of {} buttons.", thousands(kMostMoves));
  for (const std::string& name : buttons) {
    take(name, "GAME_BUTTONS");
    if (const std::string word = lower_case(name); word == "win" || word == "lose" ||
                                                   word == "draw" ||
                                                   (word.size() == 1 && is_letter(word[0])))
      fail("GAME_BUTTONS has {}. A button is not win, lose, draw or one letter.", in_quotes(name));
  }
}

void require_look(const RulesDefinition& rules) {
  if (!std::set<std::string>{"squares", "points", "hexagons", "crosses"}.contains(rules.look))
    fail("GAME_LOOK is {}. It must be squares, points, hexagons or crosses.",
         in_quotes(rules.look));
  const auto has_owner = [&](char symbol) { return rules.owner_of(symbol) != 0; };
  if (rules.edges.size() != 4 ||
      !std::ranges::all_of(rules.edges, [&](char c) { return c == '.' || has_owner(c); })) {
    fail(
        "GAME_EDGES is {}. For the top, right, bottom and left edge, it must have a letter of "
        "GAME_PIECES or a dot.",
        in_quotes(rules.edges));
  }
  if (!std::ranges::all_of(rules.crowned, has_owner))
    fail("GAME_CROWNED is {}. It must have letters of GAME_PIECES.", in_quotes(rules.crowned));
  if (rules.blocks != 0 &&
      (rules.blocks < 2 || rules.rows() % rules.blocks != 0 || rules.columns() % rules.blocks != 0))
    fail("GAME_BLOCKS is {}. It must be at least 2, and divide the rows and the columns.",
         rules.blocks);
}

}  // namespace

RulesDefinition::RulesDefinition(const noughts_rules& library)
    : Grid(library.rows, library.columns),
      compiled(&library),
      title(library.title),
      goal(library.goal),
      pieces(library.pieces),
      features(library.features),
      buttons(words_of(library.buttons)),
      cell_names(words_of(library.cell_names)),
      look(library.look),
      edges(library.edges),
      crowned(library.crowned),
      blocks(library.blocks) {
  require_sizes(library);
  pairs = require_pieces(pieces);
  if (cell_names.empty()) {
    for (int cell = 0; cell < cells(); ++cell) cell_names.push_back(cell_name(cell));
  }
  if (std::ssize(cell_names) != cells()) {
    fail("GAME_CELL_NAMES has {} for {}. Write - for a cell that is not part of the board.",
         count_of(cell_names.size(), "name"), count_of(cells(), "cell"));
  }
  require_names(cell_names, buttons);
  require_look(*this);
}

std::string RulesDefinition::name_of(Move move) const {
  if (move < 0 || move >= first_button() + std::ssize(buttons)) return std::to_string(move);
  if (move >= first_button()) return buttons[move - first_button()];
  return (from(move) < 0 ? "" : cell_names[from(move)] + '-') + cell_names[to(move)];
}

}  // namespace noughts
