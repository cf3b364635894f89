#pragma once

#include <string>
#include <string_view>

namespace noughts {

/// The text of a rules file, after the macros that it may use, so changed that it clashes with
/// nothing else in a program, not even with itself. Its macros and all that it declares outside its
/// functions get `prefix`, and what is not static becomes so.
[[nodiscard]] std::string private_rules(std::string_view source, std::string_view prefix);

/// C in which each `long` has 64 bits, also for a compiler that would give it 32.
[[nodiscard]] std::string with_long_longs(std::string_view source);

}  // namespace noughts
