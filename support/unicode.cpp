#include "support/unicode.hpp"

#include <unicode/utf8.h>

#include <array>
#include <cstdint>
#include <utility>

#include "support/text_library.hpp"

namespace noughts {
namespace {

constexpr std::array<std::pair<std::u32string_view, std::string_view>, 10> kLookalikes{{
    {U"×✕✖✗✘❌❎╳⨯☓ХхΧχ", "x"},
    {U"〇○◯⭕◦⚪●◎⭘ОоΟο", "o"},
    {U"・･·•∙⋅□▢☐⬜⬛◻◽。", "."},
    {U"−–—‐‑ー─━═", "-"},
    {U"│┃║¦", "|"},
    {U"┼╋╬┌┐└┘├┤┬┴╔╗╚╝╠╣╦╩╭╮╰╯┏┓┗┛┣┫┳┻", "+"},
    {U"⁄", "/"},
    {U"“”„«»", "\""},
    {U"‘’", "'"},
    {U"、", ","},
}};

std::string_view ascii_for(char32_t code, std::string_view original) {
  for (const auto& [symbols, ascii] : kLookalikes) {
    if (symbols.find(code) != std::u32string_view::npos) return ascii;
  }
  return original;
}

}  // namespace

Character first_character(std::string_view text) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t length = 0;
  UChar32 code = 0;
  U8_NEXT_OR_FFFD(bytes, length, text.size(), code);
  return {static_cast<char32_t>(code), length};
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(first_character(text).bytes);
  return count;
}

std::string fold_to_ascii(std::string_view text) {
  const std::string normal = plain_form(text);
  std::string folded;
  for (text = normal; !text.empty();) {
    const Character next = first_character(text);
    const std::string_view original = text.substr(0, next.bytes);
    folded += next.code < 0x80 ? original : ascii_for(next.code, original);
    text.remove_prefix(next.bytes);
  }
  return folded;
}

TextDecoder::TextDecoder() = default;
TextDecoder::~TextDecoder() = default;

void TextDecoder::decode(std::string_view bytes, std::string& text) {
  const std::size_t from = text.size();
  const bool at_end = bytes.empty();
  if (!converter_) {
    // Nobody waits for less than a line, so detection can wait for one too.
    start_ += bytes;
    if (!at_end && start_.size() < kBytesToDetect &&
        bytes.find_first_of("\r\n") == std::string::npos)
      return;
    converter_ = Converter::make(start_);
    bytes = start_;
  }
  converter_->append(bytes, at_end, text);
  unify_line_ends(text, from);
}

void TextDecoder::unify_line_ends(std::string& text, std::size_t from) {
  if (!after_return_ && text.find('\r', from) == std::string::npos) return;
  std::size_t kept = from;
  for (std::size_t at = from; at < text.size(); ++at) {
    const char c = text[at];
    if (c != '\n' || !after_return_) text[kept++] = c == '\r' ? '\n' : c;
    after_return_ = c == '\r';
  }
  text.resize(kept);
}

std::string decode_text(std::string_view bytes) {
  TextDecoder decoder;
  std::string text;
  if (!bytes.empty()) decoder.decode(bytes, text);
  decoder.decode({}, text);
  return text;
}

}  // namespace noughts
