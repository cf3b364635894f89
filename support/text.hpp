#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace noughts {

inline constexpr std::size_t kNowhere = std::string_view::npos;

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

[[nodiscard]] std::string_view trim(std::string_view text, std::string_view padding = " \t\r\n");
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string replace_all(std::string text, std::string_view from, std::string_view to);

/// The pieces between any of the characters in `separators`, empty pieces included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators);
/// The same without the empty pieces.
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view text,
                                                        std::string_view separators = " \t\r\n");

template <typename Strings>
[[nodiscard]] std::string join(const Strings& parts, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& part : parts) {
    text.append(before).append(part);
    before = separator;
  }
  return text;
}

/// A finite number that fills all of `text`: "4", "+4.0", "4e0".
[[nodiscard]] std::optional<double> parse_number(std::string_view text);
/// The same, where that number is whole and fits an int.
[[nodiscard]] std::optional<int> parse_int(std::string_view text);

/// "4,520"
[[nodiscard]] std::string thousands(std::uint64_t count);
/// "1 game", "4,520 games"
[[nodiscard]] std::string count_of(std::uint64_t count, std::string_view noun);
/// "99.5%". Only 0 and 1 themselves show as 0% and 100%.
[[nodiscard]] std::string percent(double share);
/// "4 ms", "1.25 s"
[[nodiscard]] std::string duration_text(double seconds);

/// Someone else's text, made safe for a terminal: control characters and broken UTF-8 are escaped.
[[nodiscard]] std::string printable(std::string_view text);
/// The same in quotes, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);
/// A CSV field that a spreadsheet shows as text, never as a formula.
[[nodiscard]] std::string csv_text(std::string_view text);
[[nodiscard]] std::string xml_text(std::string_view text);

/// Rows in aligned columns: the first to the left, the others to the right.
[[nodiscard]] std::string align_columns(const std::vector<std::vector<std::string>>& rows);

}  // namespace noughts
