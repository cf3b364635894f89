#include "support/numbers.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/text.hpp"

#ifdef __EMSCRIPTEN__  // Its standard library cannot read a double.
#include <fast_float/fast_float.h>
namespace real_numbers = fast_float;
#else
namespace real_numbers = std;
#endif

namespace noughts {

std::optional<double> parse_number(std::string_view text) {
  if (text.size() == 1 && is_digit(text[0])) return text[0] - '0';
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = real_numbers::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<int> parse_int(std::string_view text) {
  const std::optional<double> value = parse_number(text);
  if (!value || std::abs(*value) > 2e9 || *value != std::trunc(*value)) return std::nullopt;
  return static_cast<int>(*value);
}

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::string digits = replace_all(std::string(text), "_", "");
  const std::string ungrouped = replace_all(digits, ",", "");
  std::uint64_t value = 0;
  const char* const end = ungrouped.data() + ungrouped.size();
  const auto [stop, error] = std::from_chars(ungrouped.data(), end, value);
  bool whole = error == std::errc() && stop == end;
  if (whole && ungrouped != digits) whole = thousands(value) == digits;
  if (const auto real = parse_number(digits); !whole && real && *real >= 0 && *real < 0x1p53) {
    value = static_cast<std::uint64_t>(*real);
    // "20.000" is twenty to some, and twenty thousand to others.
    whole = std::trunc(*real) == *real && !digits.ends_with(".000");
  }
  if (!whole || value < least || value > most) {
    fail("{} is not a whole number from {} to {}.", in_quotes(text), thousands(least),
         thousands(most));
  }
  return value;
}

double parse_real(std::string_view text, double least, double most) {
  const std::optional<double> value = parse_number(text);
  if (!value || *value < least || *value > most) {
    fail("{} is not a number from {:g} to {:g}.", in_quotes(text), least, most);
  }
  return *value;
}

std::string thousands(std::uint64_t count) { return fmt::format("{}", fmt::group_digits(count)); }

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", thousands(count), noun, count == 1 ? "" : "s");
}

std::string duration_text(double seconds) {
  if (seconds >= 2 * 86'400) return fmt::format("{:.0f} days", seconds / 86'400);
  if (seconds >= 2 * 3600) return fmt::format("{:.0f} hours", seconds / 3600);
  if (seconds >= 600) return fmt::format("{:.0f} minutes", seconds / 60);
  if (seconds >= 0.9995) return fmt::format("{:.2f} s", seconds);
  return fmt::format("{:.{}f} ms", 1000 * seconds, seconds < 0.01 ? 1 : 0);
}

std::string percent(double share) {
  if (share <= 0) return "0%";
  if (share >= 1 - 1e-12) return "100%";
  if (share < 0.0005) return "<0.1%";
  if (share >= 0.9995) return ">99.9%";
  return fmt::format("{:.1f}%", 100 * share);
}

}  // namespace noughts
