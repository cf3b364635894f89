#include "support/text_decoder.hpp"

#include <utility>

#include "support/unicode.hpp"

namespace noughts {

void TextDecoder::decode(std::string_view bytes, std::string& text) {
  const std::size_t from = text.size();
  if (encoding_ == Encoding::kUtf8) {
    text += bytes;
  } else {
    pending_ += bytes;
    if (encoding_ == Encoding::kUnknown) choose_encoding(bytes.empty());
    if (encoding_ == Encoding::kUtf8) {
      text += std::exchange(pending_, {});
    } else if (encoding_ != Encoding::kUnknown) {
      decode_utf16(text);
      if (bytes.empty() && !pending_.empty()) append_utf8(text, kBrokenCharacter);
    }
  }
  unify_line_ends(text, from);
}

void TextDecoder::choose_encoding(bool at_end) {
  const bool undecided = pending_.size() < 2 ? pending_ != "\n" : pending_ == "\xef\xbb";
  if (undecided && !at_end) return;
  encoding_ = Encoding::kUtf8;
  if (pending_.starts_with(kByteOrderMark)) {
    pending_.erase(0, kByteOrderMark.size());
  } else if (pending_.starts_with("\xff\xfe") || pending_.starts_with("\xfe\xff")) {
    encoding_ = pending_[0] == '\xff' ? Encoding::kUtf16Little : Encoding::kUtf16Big;
    pending_.erase(0, 2);
  } else if (pending_.size() >= 4) {
    // With no mark, ASCII in UTF-16 shows by a zero in every other byte.
    const auto zeros_at = [&](int i) {
      return pending_[i] == 0 && pending_[i + 2] == 0 && pending_[1 - i] > 0 && pending_[3 - i] > 0;
    };
    if (zeros_at(1)) encoding_ = Encoding::kUtf16Little;
    if (zeros_at(0)) encoding_ = Encoding::kUtf16Big;
  }
}

void TextDecoder::decode_utf16(std::string& text) {
  const std::size_t high = encoding_ == Encoding::kUtf16Little ? 1 : 0;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(pending_[at + high]) << 8 |
           static_cast<unsigned char>(pending_[at + 1 - high]);
  };
  std::size_t at = 0;
  for (; at + 2 <= pending_.size(); at += 2) {
    char32_t code = unit_at(at);
    if ((code & 0xfc00) == 0xd800) {
      if (at + 4 > pending_.size()) break;
      if (const char32_t low = unit_at(at + 2); (low & 0xfc00) == 0xdc00) {
        code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        at += 2;
      }
    }
    append_utf8(text, code);
  }
  pending_.erase(0, at);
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
