#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace noughts {

// Numbers from text, and text from numbers.

/// A finite number that fills all of `text`: "4", "+4.0", "4e0".
[[nodiscard]] std::optional<double> parse_number(std::string_view text);
/// The same, where that number is whole and fits an int.
[[nodiscard]] std::optional<int> parse_int(std::string_view text);

/// Takes "20000", "20,000", "20_000" and "2e4".
[[nodiscard]] std::uint64_t parse_count(std::string_view text, std::uint64_t least,
                                        std::uint64_t most);
[[nodiscard]] double parse_real(std::string_view text, double least, double most);

/// "4,520"
[[nodiscard]] std::string thousands(std::uint64_t count);
/// "1 game", "4,520 games"
[[nodiscard]] std::string count_of(std::uint64_t count, std::string_view noun);
/// "99.5%". Only 0 and 1 themselves show as 0% and 100%.
[[nodiscard]] std::string percent(double share);
/// "4 ms", "1.25 s", "16 minutes"
[[nodiscard]] std::string duration_text(double seconds);

}  // namespace noughts
