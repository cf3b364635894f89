#include "records/layout.hpp"

#include <algorithm>
#include <set>

#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr Names<Role, 18> kRoleNames{{"skip", "moves", "result", "cell", "x", "o", "planes",
                                      "onehot", "side", "starter", "move", "row", "column", "best",
                                      "flag", "score", "next", "obf"}};
constexpr Names<MoveStyle, 7> kStyleNames{
    {"number", "digits", "row-column", "column-row", "a1", "a1-at-bottom", "a1-letter-is-row"}};
constexpr Names<CellOrder, 4> kOrderNames{
    {"rows", "rows-from-bottom", "columns-from-bottom", "columns"}};

bool is_one_of(Role role, std::initializer_list<Role> roles) {
  return std::ranges::count(roles, role) > 0;
}
bool is_board(Role role) {
  return is_one_of(role, {Role::kCell, Role::kX, Role::kPlanes, Role::kOneHot});
}
bool is_label(Role role) {
  return is_one_of(role,
                   {Role::kMove, Role::kRow, Role::kBest, Role::kFlag, Role::kNext, Role::kScore});
}
bool is_move(Role role) { return is_one_of(role, {Role::kMoves, Role::kMove, Role::kBest}); }
bool is_planes(Role role) { return is_one_of(role, {Role::kPlanes, Role::kOneHot}); }
bool is_side(Role role) { return is_one_of(role, {Role::kSide, Role::kStarter}); }

/// `word` followed `role` after a colon.
void modify(Layout& layout, Role role, const std::string& word) {
  if (is_label(role) && (word == "of-x" || word == "of-o")) {
    layout.owner = kMarkNames.parse(word.substr(3));
  } else if (is_side(role) && word.starts_with("x=")) {
    layout.x_side = word.substr(2);
  } else if (is_move(role)) {
    layout.style = kStyleNames.parse(word);
  } else if (is_planes(role) && (std::ranges::is_permutation(word, std::string("xo")) ||
                                 std::ranges::is_permutation(word, std::string("xoe")))) {
    layout.planes = word;
  } else if (is_board(role) && word == "after") {
    layout.after_move = true;
  } else if (is_board(role)) {
    layout.order =
        at_place("a board is 'after', or has an order", [&] { return kOrderNames.parse(word); });
  } else if (role == Role::kResult && word == "unchecked") {
    layout.checks_result = false;
  } else if (role == Role::kScore && (word == "each" || word == "for-x")) {
    layout.score_per_move = true;
    layout.scores_for_x = layout.scores_for_x || word == "for-x";
  } else {
    fail("{} cannot follow {}.", in_quotes(word), kRoleNames.of(role));
  }
}

std::string modifiers_of(const Layout& layout, Role role) {
  std::string text;
  const auto add = [&](bool applies, std::string_view word) {
    if (applies) text.append(":").append(word);
  };
  add(is_move(role) && layout.style != MoveStyle::kNumber &&
          (role == Role::kMoves || !layout.has(Role::kMoves)),
      kStyleNames.of(layout.style));
  add(is_label(role) && layout.owner, layout.owner == Mark::kX ? "of-x" : "of-o");
  add(is_side(role) && !layout.x_side.empty() && layout.x_side != "x" &&
          layout.x_side != layout.x_symbol,
      "x=" + layout.x_side);
  add(is_planes(role) && !layout.planes.empty(), layout.planes);
  add(is_board(role) && layout.after_move, "after");
  add(is_board(role) && layout.order != CellOrder::kRows, kOrderNames.of(layout.order));
  add(role == Role::kResult && !layout.checks_result, "unchecked");
  add(role == Role::kScore && layout.score_per_move && layout.count(role) == 1 &&
          !layout.scores_for_x,
      "each");
  add(role == Role::kScore && layout.scores_for_x, "for-x");
  return text;
}

void require_sense(Layout& layout) {
  const std::set<Role> roles(layout.columns.begin(), layout.columns.end());
  layout.score_per_move = layout.score_per_move || layout.count(Role::kScore) > 1;
  if (layout.has(Role::kObf) && layout.columns.size() > 1) fail("obf stands for the whole row.");
  if (std::ranges::count_if(roles, is_board) + layout.count(Role::kMoves) +
          layout.count(Role::kObf) !=
      1)
    fail("a row needs one game or position: moves, board, cell*N, x*N with o*N, planes or onehot.");
  if (layout.count(Role::kX) != layout.count(Role::kO)) fail("x and o need as many columns each.");
  if (layout.count(Role::kRow) != layout.count(Role::kColumn)) fail("row and column go together.");
  if (std::ranges::count_if(roles, is_label) >
      (layout.has(Role::kScore) && !layout.score_per_move ? 2 : 1))
    fail(
        "only one of move, row with column, best, flag, score and next can give the moves to "
        "learn. Skip the others.");
  for (const Role role : {Role::kResult, Role::kSide, Role::kStarter, Role::kMove, Role::kRow,
                          Role::kBest, Role::kPlanes, Role::kOneHot}) {
    if (layout.count(role) > 1) fail("only one column can be {}.", kRoleNames.of(role));
  }
  if (layout.wide_skip && layout.has_any({Role::kMoves, Role::kBest}))
    fail("skip* cannot stand beside moves or best, which also take any number of fields.");
}

}  // namespace

Layout Layout::parse(std::string_view columns) {
  Layout layout{.columns = {}};
  for (const std::string_view entry : split(columns, ",")) {
    const std::size_t star = entry.find('*');
    const std::vector<std::string_view> words = split(trim(entry.substr(0, star)), ":");
    const Role role = lower_case(words[0]) == "board" ? Role::kCell : kRoleNames.parse(words[0]);
    for (const std::string_view word : std::span(words).subspan(1))
      modify(layout, role, lower_case(word));

    const std::string_view times = star == kNowhere ? "1" : trim(entry.substr(star + 1));
    if (times.empty() && role == Role::kSkip && !layout.wide_skip)
      layout.wide_skip = layout.columns.size();
    const std::size_t count =
        times.empty() && role == Role::kSkip ? 1 : parse_count(times, 1, limits::kRowFields);
    const bool elastic = role == Role::kMoves || role == Role::kBest;
    if (!elastic || layout.columns.empty() || layout.columns.back() != role)
      layout.columns.insert(layout.columns.end(), elastic ? 1 : count, role);
    if (layout.columns.size() > limits::kRowFields)
      fail("a row has at most {} columns.", limits::kRowFields);
  }
  require_sense(layout);
  layout.games = layout.has(Role::kMoves) && !layout.has_labels() && !layout.has(Role::kScore);
  return layout;
}

std::string Layout::text() const {
  std::vector<std::string> entries;
  for (std::size_t at = 0, run = 0; at < columns.size(); at += run) {
    const Role role = columns[at];
    for (run = 1; at != wide_skip && at + run < columns.size() && at + run != wide_skip &&
                  columns[at + run] == role;)
      ++run;
    std::string& entry = entries.emplace_back(
        role == Role::kCell && count(role) == 1 ? "board" : kRoleNames.of(role));
    if (first(role) == at) entry += modifiers_of(*this, role);
    if (at == wide_skip) entry += '*';
    if (run > 1) entry += fmt::format("*{}", run);
  }
  return join(entries, ",");
}

std::size_t Layout::count(Role role) const { return std::ranges::count(columns, role); }

std::size_t Layout::first(Role role) const {
  return std::ranges::find(columns, role) - columns.begin();
}

bool Layout::has_any(std::initializer_list<Role> roles) const {
  return std::ranges::find_first_of(columns, roles) != columns.end();
}

bool Layout::has_board() const { return std::ranges::any_of(columns, is_board); }

bool Layout::has_labels() const {
  return score_per_move ||
         has_any({Role::kMove, Role::kRow, Role::kBest, Role::kFlag, Role::kNext});
}

std::optional<std::size_t> Layout::elastic() const {
  if (wide_skip || has(Role::kMoves) == has(Role::kBest)) return wide_skip;
  return first(has(Role::kMoves) ? Role::kMoves : Role::kBest);
}

}  // namespace noughts
