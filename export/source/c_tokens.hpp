#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace noughts {

/// A piece of C source. Joined together, the pieces are the source again.
struct CToken {
  /// A name, or a keyword.
  [[nodiscard]] bool is_word() const;

  std::string text;
  /// White space or a comment.
  bool is_blank = false;
  /// In a line for the preprocessor, the word after the #, which is itself one token with the #.
  std::string_view directive;
};

/// `source` must outlive them.
[[nodiscard]] std::vector<CToken> c_tokens(std::string_view source);

[[nodiscard]] std::string c_text(const std::vector<CToken>& tokens);

}  // namespace noughts
