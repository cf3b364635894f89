#pragma once

#include <optional>
#include <string>

#include "model/board_input.hpp"
#include "search/alpha_beta.hpp"
#include "support/option_table.hpp"

namespace noughts {

/// A PLAYER argument, taken apart: "model.json@depth=4,name=Deep".
struct PlayerSpec {
  /// A file of that very name has no options, and nor has a command. `more` come after those of the
  /// text. Throws Error for a bad option.
  [[nodiscard]] static PlayerSpec parse(const std::string& text, const OptionValues& more = {});

  /// What stands before the options, be they good or bad.
  [[nodiscard]] static std::string base_of(const std::string& text);

  /// The same player with `changes`. Any of depth, nodes, time, skill and level replaces all five.
  [[nodiscard]] PlayerSpec with(const OptionValues& changes) const;

  std::string base;
  std::string name;
  std::optional<double> explore;
  /// From depth, nodes or time.
  std::optional<SearchLimits> search;
  /// From skill or level.
  std::optional<int> skill;
  std::optional<InputLayout> input;
  /// As they were written.
  OptionValues options;
};

/// A row for each option that may follow the @, which adds its text to `values`.
void add_spec_options(OptionTable& table, OptionValues& values);

inline constexpr std::string_view kCommandStart = "cmd:";
inline constexpr std::string_view kGtpStart = "gtp:";

[[nodiscard]] inline bool is_program(std::string_view player) {
  return player.starts_with(kCommandStart) || player.starts_with(kGtpStart);
}

}  // namespace noughts
