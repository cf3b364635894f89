// The engine of an opponent: as the parts of a C file, or as WebAssembly in a JavaScript file.

#include "export/source/compiling.hpp"
#include "export/source/constants.hpp"
#include "export/source/private_rules.hpp"
#include "support/input_file.hpp"
#include "support/module.hpp"

namespace noughts {
namespace {

constexpr std::string_view kEngineScript =
#include "export/templates/js/engine.js.in.inc"
    ;

void add_parts(Draft& draft, const std::vector<std::string>& files) {
  for (const std::string& file : files) draft.add_engine_part(file);
}

void add_c_rules(Draft& draft, const Rules& rules) {
  if (rules.file() != nullptr) {
    draft.parts.push_back(
        "/* ---- The rules, as their author wrote them, with private names ---- */\n\n" +
        private_rules(rules.file()->definition().source, draft.values.at("name") + "_own_"));
    draft.add_engine_part("rules_file.h");
  } else if (rules.k_in_a_row() != nullptr) {
    add_parts(draft, {"sets.h", "lines.h", "threats.h", "bitboards.h", "k_in_a_row.h"});
  } else {
    add_parts(draft, {"sets.h", "bitboards.h", "othello.h"});
  }
}

void add_c_engine(Draft& draft, const Rules& rules, const ValueNetwork* network) {
  Constants constants(draft);
  add_game_constants(constants, rules);
  add_search_constants(constants, rules);
  draft.parts.push_back("/* ---- The numbers of the game and the search ---- */\n\n" +
                        constants.take());
  add_c_rules(draft, rules);
  if (network == nullptr) {
    draft.add_engine_part("no_network.h");
  } else {
    add_network_constants(constants, *network);
    draft.parts.push_back("/* ---- The numbers of the network ---- */\n\n" + constants.take());
    add_parts(draft, {"vectors.h", "network.h",
                      rules.file() != nullptr ? "file_inputs.h" : "bitboard_inputs.h"});
  }
  add_parts(draft, {"search.h", "choice.h", "skill.h", "game.h"});
  if (draft.features.contains("boards")) draft.add_engine_part("board.h");
  if (draft.features.contains("library")) draft.add_engine_part("library.h");
}

/// The build has made those of the built-in games.
std::string module_of(const Rules& rules) {
  if (!rules.is_built_in()) return compile_module(*rules.file());
  const std::string kind = rules.file() != nullptr         ? rules.name()
                           : rules.k_in_a_row() != nullptr ? "k_in_a_row"
                                                           : "othello";
  const std::filesystem::path path = library_folder() / "wasm" / (kind + ".wasm");
  if (!std::filesystem::exists(path))
    fail(
        "this build cannot write an opponent as JavaScript or as a page. Install clang and lld, "
        "and build noughts again.");
  return read_whole_file(path);
}

}  // namespace

void add_engine(Draft& draft, const ExportedPlayer& player) {
  const Rules rules = player.rules();
  if (draft.language == Language::kC) return add_c_engine(draft, rules, player.values);
  Constants constants(draft);
  add_game_constants(constants, rules);
  add_search_constants(constants, rules);
  if (player.values != nullptr) add_network_constants(constants, *player.values);
  draft.values["CONSTANTS"] = trim(constants.take(), "\n");
  draft.values["MODULE"] = base64_of(module_of(rules));
  draft.add_template(kEngineScript);
}

}  // namespace noughts
