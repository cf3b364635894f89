#pragma once

#include <optional>
#include <string>

#include "model/board_input.hpp"
#include "search/alpha_beta.hpp"

namespace noughts {

/// A PLAYER argument, taken apart: "model.json@depth=4,name=Deep".
struct PlayerSpec {
  /// A file of that very name has no options, and nor has a command. Throws Error for a bad option.
  [[nodiscard]] static PlayerSpec parse(const std::string& text);

  /// What stands before the options, be they good or bad.
  [[nodiscard]] static std::string base_of(const std::string& text);

  /// Sets one option. Throws Error for a bad one.
  void set(const std::string& key, std::string_view value);

  std::string base;
  std::string name;
  std::optional<double> explore;
  /// From depth, nodes or time.
  std::optional<SearchLimits> search;
  std::optional<int> level;
  std::optional<InputLayout> input;
};

inline constexpr std::string_view kCommandStart = "cmd:";
inline constexpr std::string_view kGtpStart = "gtp:";

[[nodiscard]] inline bool is_program(std::string_view player) {
  return player.starts_with(kCommandStart) || player.starts_with(kGtpStart);
}

}  // namespace noughts
