#include "support/option_table.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace noughts {
namespace {

std::string file_name(const std::string& text) {
  if (text.empty()) fail("the file's name is empty.");
  return text;
}

}  // namespace

void OptionTable::add(std::string name, std::string placeholder, Option::Setter set,
                      const std::string& help, const std::string& usual) {
  rows_.push_back({std::move(name), std::move(placeholder),
                   usual.empty() ? help : fmt::format("{} (default: {})", help, usual), section_,
                   std::move(set)});
}

void OptionTable::flag(std::string name, bool& value, const std::string& help) {
  add(
      std::move(name), "", [&value](const std::string& text) { value = kSwitchNames.parse(text); },
      help);
}

void OptionTable::file(std::string name, std::string& path, const std::string& help) {
  add(
      std::move(name), "FILE", [&path](const std::string& text) { path = file_name(text); }, help,
      path);
}

void OptionTable::files(std::string name, std::vector<std::string>& paths,
                        const std::string& help) {
  add(
      std::move(name), "FILE",
      [&paths](const std::string& text) { paths.push_back(file_name(text)); }, help);
  rows_.back().repeats = true;
}

void OptionTable::seed(std::optional<std::uint64_t>& value) {
  count("seed", value, 0, std::numeric_limits<std::uint64_t>::max(),
        "Repeats a run (default: a new one is drawn)");
}

void OptionTable::exclude(std::string one, std::string other) {
  exclusions_.emplace_back(std::move(one), std::move(other));
}

void OptionTable::apply(const OptionValues& values, std::string_view dashes) const {
  std::set<std::string> given;
  for (const auto& value : values) {
    const auto row = std::ranges::find(rows_, value.first, &Option::name);
    if (row == rows_.end()) {
      std::vector<std::string> names(rows_.size());
      std::ranges::transform(rows_, names.begin(), &Option::name);
      fail("{} is not an option here. They are {}.", in_quotes(value.first), join(names, ", "));
    }
    at_place(fmt::format("{}{}", dashes, row->name), [&] { row->set(value.second); });
    if (!row->placeholder.empty() || kSwitchNames.parse(value.second)) given.insert(row->name);
  }
  for (const auto& [one, other] : exclusions_) {
    if (given.contains(one) && given.contains(other))
      fail("{0}{1} excludes {0}{2}. Give one of them.", dashes, one, other);
  }
}

}  // namespace noughts
