#pragma once

#include <string>

#include "game/file/rules_file.hpp"

namespace noughts {

// What an export of a rules file needs a compiler for.

/// The engine with these rules, as WebAssembly. Throws an Error that says what to install, if clang
/// or lld is missing.
[[nodiscard]] std::string compile_module(const RulesFile& rules);

/// Throws Error with the compiler's words, unless `code`, which holds these rules, compiles.
void require_compiles(const RulesFile& rules, const std::string& code);

}  // namespace noughts
