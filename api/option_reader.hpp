#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "game/rules.hpp"
#include "noughts/noughts.hpp"
#include "support/numbers.hpp"

namespace noughts::v1 {

/// Takes options one by one. Each error names its option.
class OptionReader {
 public:
  explicit OptionReader(Options options) : left_(std::move(options)) {}

  template <typename Parse>
  auto take(const std::string& key, const Parse& parse)
      -> std::optional<std::decay_t<decltype(parse(key))>> {
    known_.push_back(key);
    const auto node = left_.extract(key);
    if (!node) return std::nullopt;
    return at_place(key, [&] { return parse(node.mapped()); });
  }

  std::optional<std::string> text(const std::string& key) {
    return take(key, [](const std::string& value) { return value; });
  }
  std::optional<std::uint64_t> count(const std::string& key, std::uint64_t least,
                                     std::uint64_t most) {
    return take(key, [=](const std::string& value) { return parse_count(value, least, most); });
  }
  std::optional<double> real(const std::string& key, double least, double most) {
    return take(key, [=](const std::string& value) { return parse_real(value, least, most); });
  }
  template <typename Enum, std::size_t N>
  std::optional<Enum> choice(const std::string& key, const Names<Enum, N>& names) {
    return take(key, [&](const std::string& value) { return names.parse(value); });
  }
  bool is_on(const std::string& key) { return choice(key, kSwitchNames).value_or(false); }
  std::optional<Rules> rules() { return take("rules", Rules::parse); }
  std::uint64_t seed() {
    return count("seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(draw_seed());
  }

  /// Throws Error if any is left.
  void finish() const {
    if (left_.empty()) return;
    fail("{} is not an option here. They are {}.", in_quotes(left_.begin()->first),
         join(known_, ", "));
  }

 private:
  Options left_;
  std::vector<std::string> known_;
};

}  // namespace noughts::v1
