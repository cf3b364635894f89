#include "export/source_export.hpp"

#include <algorithm>

#include "export/source/part.hpp"
#include "support/gzip.hpp"
#include "support/text_template.hpp"

namespace noughts {
namespace {

constexpr std::string_view kHeader =
#include "export/templates/c/player.h.in.inc"
    ;
constexpr std::string_view kScript =
#include "export/templates/js/player.js.in.inc"
    ;
constexpr std::string_view kTypes =
#include "export/templates/js/types.d.ts.in.inc"
    ;

Draft draft_of(const ExportedPlayer& player, Language language, const std::string& name,
               bool int8 = false) {
  require_identifier(name);
  std::string upper = name;
  for (char& c : upper) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  Draft draft{.language = language, .values = {{"name", name}, {"NAME", upper}}};
  add_rules(draft, player.rules());
  if (player.moves != nullptr) add_move_network(draft, *player.moves, int8);
  if (player.searches) add_search(draft, player.rules(), player.values);
  return draft;
}

std::string text_of(Draft draft, std::string_view frame, const std::string& feature = "") {
  draft.features.insert(feature);
  std::string parts;
  for (const std::string_view part : draft.parts)
    parts.append(trim(fill_template(part, draft.values, draft.features), "\n")).append("\n\n");
  parts.pop_back();
  draft.values["PARTS"] = parts;
  // In the include guard, this keeps another player of the same name from being skipped unseen.
  draft.values["CHECKSUM"] = crc32_text(parts);
  return fill_template(frame, draft.values, draft.features);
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
  return text_of(draft_of(player, Language::kC, name), kHeader);
}

std::string int8_header(const Network& network, const std::string& name) {
  return text_of(draft_of({&network}, Language::kC, name, true), kHeader);
}

std::string javascript_module(const ExportedPlayer& player, const std::string& name) {
  return text_of(draft_of(player, Language::kJavaScript, name), kScript, "module");
}

std::string typescript_types(const ExportedPlayer& player, const std::string& name) {
  return text_of(draft_of(player, Language::kJavaScript, name), kTypes);
}

std::string page_script(const ExportedPlayer& player) {
  // The page needs the whole rules, even of a player that has no levels.
  return text_of(draft_of({player.moves, player.values, true}, Language::kJavaScript, "noughts"),
                 kScript, player.searches ? "levels" : "");
}

}  // namespace noughts
