#include "export/web_page.hpp"

#include "export/source_export.hpp"
#include "support/text_template.hpp"

namespace noughts {
namespace {

constexpr std::string_view kPage =
#include "export/web/solo_game.html.in.inc"
    ;
// clang-format off
constexpr std::string_view kStyle =
#include "export/web/theme.css.inc"
#include "export/web/board.css.inc"
#include "export/web/solo_game.css.inc"
    ;
constexpr std::string_view kModules =
#include "export/web/dom.js.inc"
#include "export/web/keys.js.inc"
#include "export/web/board.js.inc"
#include "export/web/solo_game.js.inc"
    ;
// clang-format on

Json look_of(const KInARow& rules) {
  const std::map<std::string, std::string> titles{{"tictactoe", "Tic-tac-toe"},
                                                  {"connect4", "Connect Four"}};
  const auto known = titles.find(rules.name());
  return {
      {"style", rules.gravity() ? "drops" : "marks"},
      {"title", known != titles.end() ? known->second : fmt::format("{} in a row", rules.line())},
      {"goal",
       fmt::format("{} {} in a row: across, down or diagonally.",
                   rules.gravity() ? "Drop discs into the columns to get" : "Be the first to get",
                   rules.line())}};
}

Json look_of(const Othello& /*rules*/) {
  return {{"style", "discs"},
          {"title", "Othello"},
          {"goal", "Trap your opponent's discs between yours to flip them. The most discs win."}};
}

/// The modules share one script in the page, so they need not import each other.
std::string without_imports(std::string_view modules) {
  std::vector<std::string_view> lines = split(modules, "\n");
  std::erase_if(lines, [](std::string_view line) { return line.starts_with("import "); });
  return join(lines, "\n");
}

}  // namespace

Json board_look(const BitboardRules& rules) {
  Json look = rules.visit([](const auto& game) { return look_of(game); });
  look.update({{"rows", rules.rows()},
               {"columns", rules.columns()},
               {"moves", rules.moves()},
               {"lettered", rules.notation().lettered}});
  return look;
}

std::string web_page(const ExportedPlayer& player) {
  const Json look = board_look(player.rules());
  return fill_template(kPage,
                       {{"TITLE", look["title"]},
                        {"GOAL", look["goal"]},
                        {"LOOK", json_line(look)},
                        {"STYLE", std::string(kStyle)},
                        {"PLAYER", page_script(player)},
                        {"MODULES", without_imports(kModules)}},
                       {player.searches ? "levels" : ""});
}

}  // namespace noughts
