#include "infer/player_spec.hpp"

#include <filesystem>
#include <set>

#include "search/skill.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

OptionTable table_of(PlayerSpec& spec) {
  const auto search = [&spec](bool selective) -> SearchLimits& {
    if (!spec.search) spec.search.emplace();
    spec.search->selective |= selective;
    return *spec.search;
  };
  using Text = const std::string&;
  OptionTable table;
  table.add(
      "depth", "N",
      [=](Text text) { search(false).depth = static_cast<int>(parse_count(text, 1, kMaxCells)); },
      "Search this many moves ahead");
  table.add(
      "nodes", "N", [=](Text text) { search(true).nodes = parse_count(text, 1, limits::kCount); },
      "Search this many positions");
  table.add(
      "time", "X", [=](Text text) { search(true).seconds = parse_real(text, 0.0001, 1e6); },
      "Search for this many seconds");
  table.count("skill", spec.skill, 0, kHighestSkill, "Be an opponent for people, from 0 to 100");
  table.add(
      "level", "N",
      [&](Text text) {
        spec.skill = kSkillPerLevel * static_cast<int>(parse_count(text, 1, kHighestLevel));
      },
      "The same from 1 to 5, which are the skills 20, 40, 60, 80 and 100");
  table.real("explore", spec.explore, 0, 1, "The chance of a random move");
  table.add(
      "input", "PLANES", [&](Text text) { spec.input = InputLayout::parse(text); },
      "What somebody else's module is fed");
  table.add(
      "name", "TEXT", [&](Text text) { spec.name = text; }, "What reports call it");
  return table;
}

PlayerSpec spec_of(const std::string& base, const std::string& name, const OptionValues& options) {
  PlayerSpec spec{.base = base, .name = name, .options = options};
  table_of(spec).apply(options);
  std::set<std::string> keys;
  for (const auto& [key, value] : options) {
    if (!keys.insert(key).second) fail("{} is given twice.", in_quotes(key));
  }
  if (spec.name.empty() && keys.contains("name")) fail("the name is empty.");
  if (keys.contains("skill") && keys.contains("level"))
    fail("a level is a skill. Give only one of the two.");
  if (spec.skill && spec.search)
    fail("a {} sets its own search. Leave out depth, nodes and time.",
         keys.contains("level") ? "level" : "skill");
  return spec;
}

std::string written(std::string base, const OptionValues& options) {
  for (const auto& option : options)
    base +=
        fmt::format("{}{}={}", &option == options.data() ? '@' : ',', option.first, option.second);
  return base;
}

}  // namespace

void add_spec_options(OptionTable& table, OptionValues& values) {
  PlayerSpec unused;
  const OptionTable own = table_of(unused);
  for (const Option& row : own.rows()) {
    table.add(
        row.name, row.placeholder,
        [&values, key = row.name](const std::string& text) { values.emplace_back(key, text); },
        row.help);
  }
}

std::string PlayerSpec::base_of(const std::string& text) {
  std::error_code ignored;
  // A file's name may hold @ and =, and so may the option `name`.
  std::size_t at = text.rfind('@');
  if (!std::filesystem::exists(text.substr(0, at), ignored)) at = text.rfind('@', text.find('='));
  return is_program(text) || std::filesystem::exists(text, ignored) ? text : text.substr(0, at);
}

PlayerSpec PlayerSpec::parse(const std::string& text, const OptionValues& more) {
  const std::string base = base_of(text);
  return at_place(printable(text), [&] {
    OptionValues options;
    if (base != text) {
      for (const std::string_view option :
           split(std::string_view(text).substr(base.size() + 1), ",")) {
        const std::size_t equals = option.find('=');
        if (equals == kNowhere)
          fail("there is no such file, and {} is not an option such as depth=4.",
               in_quotes(option));
        options.emplace_back(lower_case(trim(option.substr(0, equals))),
                             trim(option.substr(equals + 1)));
      }
    }
    options.insert(options.end(), more.begin(), more.end());
    return spec_of(base, more.empty() ? text : written(base, options), options);
  });
}

PlayerSpec PlayerSpec::with(const OptionValues& changes) const {
  const auto subject = [](const std::pair<std::string, std::string>& option) {
    const std::string& key = option.first;
    return key == "nodes" || key == "time" || key == "skill" || key == "level" ? "depth" : key;
  };
  OptionValues all = options;
  std::erase_if(
      all, [&](const auto& own) { return std::ranges::count(changes, subject(own), subject) > 0; });
  all.insert(all.end(), changes.begin(), changes.end());
  return spec_of(base, written(base, all), all);
}

}  // namespace noughts
