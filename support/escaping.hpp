#pragma once

#include <string>
#include <string_view>

namespace noughts {

/// Someone else's text, made safe for a terminal: control characters and broken UTF-8 are escaped.
[[nodiscard]] std::string printable(std::string_view text);
/// The same in quotes, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);
/// A CSV field that a spreadsheet shows as text, never as a formula.
[[nodiscard]] std::string csv_text(std::string_view text);
[[nodiscard]] std::string xml_text(std::string_view text);

/// One word of a shell command, whatever it holds.
[[nodiscard]] std::string shell_word(std::string_view text);

}  // namespace noughts
