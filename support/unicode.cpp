#include "support/unicode.hpp"

#include <array>
#include <utility>

namespace noughts {
namespace {

constexpr std::array<std::pair<std::u32string_view, std::string_view>, 11> kLookalikes{{
    {U"×✕✖✗✘❌❎╳⨯☓ХхΧχ", "x"},
    {U"〇○◯⭕◦⚪●◎⭘ОоΟο", "o"},
    {U"・･·•∙⋅□▢☐⬜⬛◻◽。", "."},
    {U"−–—‐‑ー─━═", "-"},
    {U"│┃║¦", "|"},
    {U"┼╋╬┌┐└┘├┤┬┴╔╗╚╝╠╣╦╩╭╮╰╯┏┓┗┛┣┫┳┻", "+"},
    {U"\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "},
    {U"“”„«»", "\""},
    {U"‘’", "'"},
    {U"、", ","},
    {U"\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060", ""},
}};

void append_folded(std::string& folded, char32_t code, std::string_view original) {
  if (code >= U'！' && code <= U'～') {
    folded += static_cast<char>(code - U'！' + U'!');
    return;
  }
  for (const auto& [signs, ascii] : kLookalikes) {
    if (signs.find(code) != std::u32string_view::npos) {
      folded += ascii;
      return;
    }
  }
  folded += original;
}

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const Character broken{kBrokenCharacter, 1};
  const std::size_t bytes = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < bytes) return broken;
  char32_t code = lead & (0x7fU >> bytes);
  for (const char byte : text.substr(1, bytes - 1)) {
    if ((byte & 0xc0) != 0x80) return broken;
    code = code << 6 | (byte & 0x3fU);
  }
  const bool overlong = (bytes == 3 && code < 0x800) || (bytes == 4 && code < 0x10000);
  const bool surrogate = code >= 0xd800 && code < 0xe000;
  return overlong || surrogate || code > 0x10ffff ? broken : Character{code, bytes};
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(first_character(text).bytes);
  return count;
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  int trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xff80U >> trailing) | (code >> (6 * trailing)));
  while (trailing-- > 0) text += static_cast<char>(0x80 | ((code >> (6 * trailing)) & 0x3f));
}

std::string fold_to_ascii(std::string_view text) {
  std::string folded;
  while (!text.empty()) {
    const Character next = first_character(text);
    if (next.code < 0x80) {
      folded += text[0];
    } else {
      append_folded(folded, next.code, text.substr(0, next.bytes));
    }
    text.remove_prefix(next.bytes);
  }
  return folded;
}

}  // namespace noughts
