#include "export/source/c_tokens.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace noughts {
namespace {

bool is_in_word(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' ||
         static_cast<unsigned char>(c) >= 0x80;
}

/// From `at` up to the first character that `ends` it and does not follow a backslash.
std::size_t end_of(std::string_view text, std::size_t at, const auto& ends) {
  while (at < text.size() && !ends(text[at])) at += text[at] == '\\' ? 2 : 1;
  return at;
}

std::size_t length_of_token(std::string_view text, bool starts_directive) {
  const char first = text[0];
  const auto ends_word = [&](char c) { return !is_in_word(c) && !(is_digit(first) && c == '.'); };
  if (starts_directive) return end_of(text, text.find_first_not_of(" \t", 1), ends_word);
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size()) + 2;
  if (text.starts_with("//")) return end_of(text, 2, [](char c) { return c == '\n'; });
  if (first == '"' || first == '\'')
    return end_of(text, 1, [&](char c) { return c == first || c == '\n'; }) + 1;
  if (text.starts_with("\\\n")) return 2;
  return is_in_word(first) ? end_of(text, 1, ends_word) : 1;
}

}  // namespace

bool CToken::is_word() const { return !text.empty() && is_in_word(text[0]) && !is_digit(text[0]); }

std::vector<CToken> c_tokens(std::string_view source) {
  std::vector<CToken> tokens;
  std::string_view directive;
  while (!source.empty()) {
    const bool starts_directive = source[0] == '#' && directive.empty();
    const std::string_view text = source.substr(0, length_of_token(source, starts_directive));
    source.remove_prefix(text.size());
    if (starts_directive) directive = trim(text, "# \t");
    const bool is_comment = text.starts_with("/*") || text.starts_with("//");
    tokens.push_back(
        {std::string(text), is_comment || trim(text, " \t\n\f\v\\").empty(), directive});
    if (text.ends_with('\n') && text[0] != '\\') directive = {};
  }
  return tokens;
}

std::string c_text(const std::vector<CToken>& tokens) {
  std::string text;
  for (const CToken& token : tokens) text += token.text;
  return text;
}

}  // namespace noughts
