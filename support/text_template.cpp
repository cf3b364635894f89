#include "support/text_template.hpp"

#include <algorithm>
#include <vector>

#include "support/text.hpp"

namespace noughts {
namespace {

void append_filled(std::string& result, std::string_view line,
                   const std::map<std::string, std::string>& values) {
  for (std::size_t open = 0; (open = line.find('@')) != std::string_view::npos;) {
    result += line.substr(0, open);
    line.remove_prefix(open + 1);
    const std::size_t close = line.find('@');
    const auto value = values.find(std::string(line.substr(0, close)));
    if (close == std::string_view::npos || value == values.end()) {
      result += '@';  // One of the language's own, as in JSDoc.
    } else {
      result += value->second;
      line.remove_prefix(close + 1);
    }
  }
  result.append(line).push_back('\n');
}

}  // namespace

std::string fill_template(std::string_view text, const std::map<std::string, std::string>& values,
                          const std::set<std::string>& features) {
  std::string result;
  std::vector<bool> conditions;
  for (const std::string_view line : split(trim(text, "\n"), "\n")) {
    if (line.starts_with("@if ")) {
      const bool negated = line.starts_with("@if !");
      conditions.push_back(features.contains(std::string(line.substr(negated ? 5 : 4))) != negated);
    } else if (line == "@end") {
      conditions.pop_back();
    } else if (std::count(conditions.begin(), conditions.end(), false) == 0) {
      append_filled(result, line, values);
    }
  }
  return result;
}

}  // namespace noughts
