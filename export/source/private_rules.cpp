#include "export/source/private_rules.hpp"

#include "export/source/c_declarations.hpp"
#include "export/source/c_tokens.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

constexpr std::string_view kGivenMacros = R"(#define GAME_CELLS ((GAME_ROWS) * (GAME_COLUMNS))
#define GAME_STEP(from, to) (((from) + 1) * GAME_CELLS + (to))
#define GAME_BUTTON(index) ((GAME_CELLS + 1) * GAME_CELLS + (index))
#define GAME_TO(move) ((move) % GAME_CELLS)
#define GAME_FROM(move) ((move) / GAME_CELLS - 1)

)";

}  // namespace

std::string private_rules(std::string_view source, std::string_view prefix) {
  const std::string text = std::string(kGivenMacros) +
                           replace_all(replace_all(std::string(source), "\r\n", "\n"), "\r", "\n") +
                           '\n';
  std::vector<CToken> tokens = c_tokens(text);
  CDeclarations declared = declarations_in(tokens);
  declared.names.insert({"Game", "game_start", "game_moves", "game_play", "game_features"});
  for (const char* member : {"cells", "side", "result"}) declared.names.erase(member);
  for (CToken& token : tokens) {
    if (token.directive != "include" && declared.names.contains(token.text))
      token.text.insert(0, prefix);
  }
  for (CToken* const token : declared.linkage) token->text.clear();
  // A compiler does not warn of an inline function that is never called.
  for (CToken* const token : declared.public_functions) token->text.insert(0, "static inline ");
  for (CToken* const token : declared.other_public_ones) token->text.insert(0, "static ");
  return c_text(tokens);
}

std::string with_long_longs(std::string_view source) {
  std::vector<CToken> tokens = c_tokens(source);
  std::vector<std::string*> code;
  for (CToken& token : tokens) {
    if (!token.is_blank) code.push_back(&token.text);
  }
  for (std::size_t at = 1; at + 1 < code.size(); ++at) {
    std::string& text = *code[at];
    const auto is_beside = [&](const char* word) {
      return *code[at - 1] == word || *code[at + 1] == word;
    };
    const std::size_t suffix =
        is_digit(text[0]) && text.find('.') == kNowhere ? text.find_first_of("lL") : kNowhere;
    if (text == "long" && !is_beside("long") && !is_beside("double")) text = "long long";
    if (suffix != kNowhere && suffix == text.find_last_of("lL"))
      text.insert(suffix, 1, text[suffix]);
    if (text == "labs") text = "llabs";
    if (text.starts_with("__builtin_") && text.ends_with('l') && !text.ends_with("ll")) text += 'l';
  }
  return c_text(tokens);
}

}  // namespace noughts
