#include "infer/player_spec.hpp"

#include <filesystem>
#include <set>

#include "search/levels.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

void set_option(PlayerSpec& spec, const std::string& key, std::string_view value) {
  const auto count = [&](std::uint64_t most) {
    return at_place(key, [&] { return parse_count(value, 1, most); });
  };
  const auto real = [&](double least, double most) {
    return at_place(key, [&] { return parse_real(value, least, most); });
  };
  const auto search = [&]() -> SearchLimits& {
    return spec.search ? *spec.search : spec.search.emplace();
  };

  if (key == "depth") {
    search().depth = static_cast<int>(count(kMaxCells));
  } else if (key == "nodes") {
    search().nodes = count(limits::kCount);
    search().selective = true;
  } else if (key == "time") {
    search().seconds = real(0.0001, 1e6);
    search().selective = true;
  } else if (key == "level") {
    spec.level = static_cast<int>(count(kHighestLevel));
  } else if (key == "explore") {
    spec.explore = real(0, 1);
  } else if (key == "input") {
    spec.input = at_place(key, [&] { return InputLayout::parse(value); });
  } else if (key == "name") {
    if (value.empty()) fail("the name is empty.");
    spec.name = value;
  } else {
    fail("{} is not an option. They are depth, nodes, time, level, explore, input and name.",
         in_quotes(key));
  }
}

}  // namespace

void PlayerSpec::set(const std::string& key, std::string_view value) {
  set_option(*this, key, value);
  if (level && search) fail("a level sets its own search. Leave out depth, nodes and time.");
}

std::string PlayerSpec::base_of(const std::string& text) {
  std::error_code ignored;
  // A file's name may hold @ and =, and so may the option `name`.
  std::size_t at = text.rfind('@');
  if (!std::filesystem::exists(text.substr(0, at), ignored)) at = text.rfind('@', text.find('='));
  return is_program(text) || std::filesystem::exists(text, ignored) ? text : text.substr(0, at);
}

PlayerSpec PlayerSpec::parse(const std::string& text) {
  PlayerSpec spec{base_of(text), text};
  if (spec.base == text) return spec;
  at_place(printable(text), [&] {
    std::set<std::string> keys;
    for (const std::string_view option :
         split(std::string_view(text).substr(spec.base.size() + 1), ",")) {
      const std::size_t equals = option.find('=');
      if (equals == kNowhere)
        fail("there is no such file, and {} is not an option such as depth=4.", in_quotes(option));
      const std::string key = lower_case(trim(option.substr(0, equals)));
      if (!keys.insert(key).second) fail("{} is given twice.", in_quotes(key));
      spec.set(key, trim(option.substr(equals + 1)));
    }
  });
  return spec;
}

}  // namespace noughts
