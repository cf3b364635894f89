#include "model/file_network_json.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "game/file/built_in.hpp"
#include "game/file/fingerprint.hpp"
#include "support/escaping.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr int kMostRows = std::numeric_limits<PickedRow>::max();
constexpr int kMostWindows = 8192;
/// So that each power of a window's digits has 16 bits.
constexpr std::size_t kLongestLookup = 1 << 16;

/// A list of whole numbers from `least` up to, but not including, `end`.
std::vector<int> indices_in(const Json& list, const char* key, int least, std::ptrdiff_t end) {
  const auto fits = [&](const Json& item) {
    return item.is_number_integer() && item.get<double>() >= least &&
           item.get<double>() < static_cast<double>(end);
  };
  if (!list.is_array() || !std::all_of(list.begin(), list.end(), fits))
    fail("\"{}\" must have lists of whole numbers from {} to {}.", key, least, end - 1);
  return list.get<std::vector<int>>();
}

std::vector<std::vector<int>> lists_in(const Json& inputs, const char* key, int least,
                                       std::ptrdiff_t end) {
  std::vector<std::vector<int>> lists;
  for (const Json& list : list_member(inputs, key))
    lists.push_back(indices_in(list, key, least, end));
  return lists;
}

bool has_repeats(const std::vector<int>& numbers) {
  return std::set(numbers.begin(), numbers.end()).size() < numbers.size();
}

void require_fitting_lookups(const FilePatterns& patterns, std::size_t digits) {
  if (patterns.windows.size() > kMostWindows || patterns.views.size() > patterns.view_of.size())
    fail("there are more than {} windows or {} views.", thousands(kMostWindows),
         patterns.view_of.size());
  for (const std::vector<int>& view : patterns.views) {
    if (view.size() != patterns.windows.size()) fail("a view needs a lookup for each window.");
    for (std::size_t window = 0; window < view.size(); ++window) {
      std::size_t size = 1;
      for (std::size_t i = 0; i < patterns.windows[window].size() && size <= kLongestLookup; ++i)
        size *= digits;
      const std::vector<int>& lookup = patterns.lookups[view[window]];
      if (size > kLongestLookup || lookup.size() != size || lookup[0] != -1 ||
          has_repeats(patterns.windows[window]))
        fail("window {} does not fit its lookup.", window + 1);
    }
  }
}

}  // namespace

Json rules_stamp(const RulesFile& rules) {
  return {{"title", rules.title()},
          {"rows", rules.rows()},
          {"columns", rules.columns()},
          {"pairs", rules.definition().pairs},
          {"pieces", rules.definition().pieces.size()},
          {"fingerprint", fingerprint_of(rules)}};
}

RulesFile rules_of_stamp(const Json& stamp, const GivenRules& given) {
  const std::string title = in_quotes(text_member(stamp, "title"));
  const bool is_given = given.rules && given.rules->file() != nullptr;
  const std::optional<RulesFile> rules =
      is_given ? *given.rules->file() : built_in_rules_titled(text_member(stamp, "title"));
  if (!rules || (!is_given && stamp != rules_stamp(*rules)))
    fail("it plays {}, a game from a rules file. Name that file with --rules FILE.c.", title);
  if (!is_given) return *rules;
  const Json own = rules_stamp(*rules);
  for (const char* key : {"rows", "columns", "pairs", "pieces"}) {
    if (member(stamp, key) == own[key]) continue;
    fail(
        "it plays {}, which has another board or other pieces than the rules in {}. Train a new "
        "model for those.",
        title, rules->name());
  }
  if (!given.may_differ && member(stamp, "fingerprint") != own["fingerprint"]) {
    fail(
        "it was trained on {}, and the rules in {} behave differently. Use the rules that it was "
        "trained on, or let it learn these with 'noughts train --from'.",
        title, rules->name());
  }
  return *rules;
}

Json patterns_json(const FilePatterns& patterns) {
  return {{"windows", patterns.windows}, {"window_rows", patterns.window_rows},
          {"lookups", patterns.lookups}, {"views", patterns.views},
          {"view_of", patterns.view_of}, {"second_side_cells", patterns.second_side_cells},
          {"planes", patterns.planes}};
}

std::shared_ptr<const FilePatterns> patterns_from_json(const Json& inputs, const RulesFile& rules) {
  const auto indices = [&](const char* key, std::ptrdiff_t end) {
    return indices_in(member(inputs, key), key, 0, end);
  };
  FilePatterns patterns{.windows = lists_in(inputs, "windows", 0, rules.cells()),
                        .second_side_cells = indices("second_side_cells", rules.cells()),
                        .planes = indices("planes", kFirstFeature + kMostFeatures),
                        .window_rows = int_member(inputs, "window_rows", 0, kMostRows)};
  patterns.lookups = lists_in(inputs, "lookups", -1, patterns.window_rows);
  patterns.views = lists_in(inputs, "views", 0, std::ssize(patterns.lookups));
  const std::vector<int> view_of = indices("view_of", std::ssize(patterns.views));
  if (view_of.size() != patterns.view_of.size())
    fail("\"view_of\" must have {} numbers.", patterns.view_of.size());
  std::ranges::copy(view_of, patterns.view_of.begin());
  if (patterns.cells() != rules.cells() || has_repeats(patterns.second_side_cells) ||
      has_repeats(patterns.planes))
    fail("\"second_side_cells\" must have each cell once, and \"planes\" none twice.");
  require_fitting_lookups(patterns, rules.definition().pieces.size() + 1);
  if (patterns.rows() > kMostRows) fail("there are more than {} rows.", thousands(kMostRows));
  return std::make_shared<FilePatterns>(std::move(patterns));
}

}  // namespace noughts
