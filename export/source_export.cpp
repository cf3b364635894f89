#include "export/source_export.hpp"

#include <algorithm>

#include "export/source/compiling.hpp"
#include "export/source/draft.hpp"
#include "search/skill.hpp"
#include "support/json.hpp"
#include "support/licence.hpp"

namespace noughts {
namespace {

constexpr std::string_view kCFile =
#include "export/templates/c/player.h.in.inc"
    ;
constexpr std::string_view kScript =
#include "export/templates/js/player.js.in.inc"
    ;
constexpr std::string_view kTypes =
#include "export/templates/js/types.d.ts.in.inc"
    ;
constexpr std::string_view kCSharp =
#include "export/templates/game.cs.in.inc"
    ;

/// With no parts yet. Its features are `form`, and what the player has:
///
///     engine         the rules, the search and the levels, on a game
///     boards         the same on a board of the caller's own
///     move_network
Draft draft_of(const ExportedPlayer& player, Language language, const std::string& name,
               const std::string& form) {
  require_identifier(name);
  const Rules rules = player.rules();
  const BitboardRules* const built_in = rules.bitboards();
  Draft draft{language,
              {{"name", name},
               {"NAME", upper_case(name)},
               {"TERMS", std::string(kTermsOfUse)},
               {"COPYRIGHT", std::string(kCopyright)},
               {"GAME", rules.is_built_in() ? rules.name() : "a game from a rules file"},
               {"MOVE", std::string(built_in != nullptr ? built_in->move_noun() : "")},
               {"ROWS", std::to_string(rules.rows())},
               {"COLUMNS", std::to_string(rules.columns())},
               {"CELLS", std::to_string(rules.cells())},
               {"MOVES", std::to_string(rules.moves())},
               {"MOST_MOVES", std::to_string(most_moves_of(rules))},
               {"LEVEL_COUNT", std::to_string(kHighestLevel)}},
              {form, built_in != nullptr ? "built_in" : "rules_file"}};
  // A page needs the whole rules, even for a player that has no levels.
  if (player.searches || form == "page") draft.features.insert("engine");
  if (player.searches) draft.features.insert("levels");
  if (player.searches && built_in != nullptr && form != "page") draft.features.insert("boards");
  if (player.moves != nullptr && (!player.searches || form == "header" || form == "module"))
    draft.features.insert("move_network");
  return draft;
}

std::string source_of(const ExportedPlayer& player, Language language, const std::string& name,
                      const std::string& form) {
  Draft draft = draft_of(player, language, name, form);
  if (draft.features.contains("engine")) add_engine(draft, player);
  if (draft.features.contains("move_network"))
    add_move_network(draft, *player.moves, form == "int8");
  std::string text = draft.text_in(language == Language::kC ? kCFile : kScript);
  if (const Rules rules = player.rules(); !rules.is_built_in() && language == Language::kC)
    require_compiles(*rules.file(), text);
  return text;
}

}  // namespace

void require_identifier(const std::string& name) {
  constexpr std::string_view kKeywords =
      " auto break case char const continue default do double else enum extern float for goto if "
      "inline int long register restrict return short signed sizeof static struct switch typedef "
      "union unsigned void volatile while ";
  const auto allowed = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  if (name.empty() || name.size() > 40 || is_digit(name[0]) ||
      !std::all_of(name.begin(), name.end(), allowed) ||
      kKeywords.find(' ' + name + ' ') != std::string_view::npos) {
    fail(
        "{} is not a C identifier. Use up to 40 letters, digits and underscores, not starting with "
        "a digit, and no keyword.",
        in_quotes(name));
  }
}

std::string c_header(const ExportedPlayer& player, const std::string& name) {
  return source_of(player, Language::kC, name, "header");
}

std::string int8_header(const Network& network, const std::string& name) {
  return source_of({&network}, Language::kC, name, "int8");
}

std::string c_library(const ExportedPlayer& player, const std::string& name) {
  if (!player.searches)
    fail("a .c library is for an opponent that searches. For this network, use -o FILE.h.");
  return source_of(player, Language::kC, name, "library");
}

std::string csharp_class(const ExportedPlayer& player, const std::string& name,
                         const std::string& library) {
  Draft draft = draft_of(player, Language::kC, name, "library");
  draft.values["CLASS"] = upper_case(name.substr(0, 1)) + name.substr(1) + "Game";
  // A JSON string in ASCII is a C# string too.
  draft.values["LIBRARY"] = Json(library).dump(-1, ' ', true, Json::error_handler_t::replace);
  return draft.text_in(kCSharp);
}

std::string javascript_module(const ExportedPlayer& player, const std::string& name) {
  return source_of(player, Language::kJavaScript, name, "module");
}

std::string typescript_types(const ExportedPlayer& player, const std::string& name) {
  return draft_of(player, Language::kJavaScript, name, "module").text_in(kTypes);
}

std::string page_script(const ExportedPlayer& player) {
  return source_of(player, Language::kJavaScript, "noughts", "page");
}

}  // namespace noughts
