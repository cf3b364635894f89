#include "export/web_page.hpp"

#include "export/board_look.hpp"
#include "export/source_export.hpp"
#include "search/skill.hpp"
#include "support/escaping.hpp"
#include "support/licence.hpp"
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
#include "export/web/scenery.css.inc"
#include "export/web/solo_game.css.inc"
    ;
constexpr std::string_view kModules =
#include "export/web/dom.js.inc"
#include "export/web/look.js.inc"
#include "export/web/layout.js.inc"
#include "export/web/keys.js.inc"
#include "export/web/dragging.js.inc"
#include "export/web/last_turn.js.inc"
#include "export/web/scenery.js.inc"
#include "export/web/board.js.inc"
#include "export/web/following.js.inc"
#include "export/web/solo_history.js.inc"
#include "export/web/solo_game.js.inc"
    ;
// clang-format on

/// The modules share one script in the page, so they need not import each other.
std::string without_imports(std::string_view modules) {
  std::vector<std::string_view> lines = split(modules, "\n");
  std::erase_if(lines, [](std::string_view line) { return line.starts_with("import "); });
  return join(lines, "\n");
}

std::string skill_options() {
  constexpr int kFirstSkill = 30;
  std::vector<std::string> options;
  for (int skill = 0; skill <= kHighestSkill; skill += 10) {
    options.push_back(fmt::format(R"({:12}<option value="{}"{}>{}</option>)", "", skill,
                                  skill == kFirstSkill ? " selected" : "", skill_label(skill)));
  }
  return join(options, "\n");
}

}  // namespace

std::string web_page(const ExportedPlayer& player) {
  const Json look = board_look(player.rules(), 1);
  const std::string look_text = replace_all(json_line(look), "<", "\\u003c");
  return fill_template(kPage,
                       {{"TITLE", xml_text(look["title"].get<std::string>())},
                        {"GOAL", xml_text(look["goal"].get<std::string>())},
                        {"TERMS", std::string(kTermsOfUse)},
                        {"COPYRIGHT", std::string(kCopyright)},
                        {"LOOK", look_text},
                        {"SKILLS", skill_options()},
                        {"STYLE", std::string(kStyle)},
                        {"PLAYER", page_script(player)},
                        {"MODULES", without_imports(kModules)}},
                       {player.searches ? "levels" : ""});
}

}  // namespace noughts
