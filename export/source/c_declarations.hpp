#pragma once

#include <set>
#include <string>
#include <vector>

#include "export/source/c_tokens.hpp"

namespace noughts {

/// What a C file declares outside its functions. The pointers are to its tokens.
struct CDeclarations {
  /// Of its macros, types, constants, functions and variables.
  std::set<std::string> names;
  /// Where each declaration that other files could see starts. The first are not inline.
  std::vector<CToken*> public_functions;
  std::vector<CToken*> other_public_ones;
  /// Each `extern`, with any "C" and its braces.
  std::vector<CToken*> linkage;
};

/// For a file that compiles. It expands no macro, and so misses what only a macro declares.
[[nodiscard]] CDeclarations declarations_in(std::vector<CToken>& tokens);

}  // namespace noughts
