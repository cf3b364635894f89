#include "records/choose/choice.hpp"

#include <set>

#include "records/choose/layouts.hpp"
#include "support/limits.hpp"

namespace noughts {
namespace {

Sample take_sample(const Rules& rules, const FirstRows& first, const ReadingOptions& options,
                   Dialect dialect) {
  Sample sample{rules, options, dialect};
  sample.has_header = !first.keys.empty();
  Row header = first.keys;
  std::set<std::string> headings;
  std::map<std::size_t, std::size_t> widths;
  bool header_due = options.header;
  for (const RawRow& raw : first.rows) {
    const bool marked = raw.has_comment_mark();
    if (!raw.fault.empty() || (!header_due && marked)) continue;
    Row row = raw.fields ? *raw.fields : split_fields(raw.text, dialect);
    if (header_due && marked && count_known_names(rules, row) == 0) continue;
    if (row.size() > limits::kRowFields ||
        (row.size() > 1 && std::ranges::all_of(row, &Field::is_blank)))
      continue;

    const bool may_head =
        !raw.fields && !marked &&
        (sample.rows.empty() || (!headings.empty() && headings.contains(heading_key(row))));
    if (std::exchange(header_due, false) ||
        (may_head && looks_like_heading(rules, row, options.to_grade))) {
      headings.insert(heading_key(row));
      if (sample.rows.empty() && count_known_names(rules, row) >= count_known_names(rules, header))
        header = row;
      sample.has_header = true;
    } else {
      ++widths[row.size()];
      sample.rows.push_back(std::move(row));
    }
  }
  if (!widths.empty()) sample.width = by_frequency(widths).front();
  sample.names = ColumnNames(rules, header, sample.width);
  if (first.names_rows) sample.names.pair_style = MoveStyle::kRowColumn;
  return sample;
}

/// The plain form, as far as the user's flags allow.
Layout plainest(const ReadingOptions& options) {
  Layout layout = options.to_grade ? Layout::parse("moves,score")
                  : options.as_player
                      ? Layout::parse("board,move")
                      : Layout{.checks_result = options.result != ResultPlace::kNone};
  layout.first_cell = options.first_cell.value_or(0);
  if (options.result == ResultPlace::kFirst) layout.columns = {Role::kResult, Role::kMoves};
  if (options.index) layout.columns.insert(layout.columns.begin(), Role::kSkip);
  return layout;
}

/// Whether noughts writes files like this one. Those are never asked about.
bool is_our_own(const Sample& sample, const Layout& layout) {
  if (layout.games) return layout == Layout() && !has_runs(sample, layout);
  if (layout.first_cell != 0 || layout.order != CellOrder::kRows || layout.after_move ||
      layout.has(Role::kSkip) || layout.columns[0] != Role::kCell || layout.owner ||
      (layout.columns.back() != Role::kMove && layout.columns.back() != Role::kFlag))
    return false;
  if (layout.count(Role::kCell) == 1)
    return sample.options.as_player || (sample.has_header && sample.rules.is_small());
  return !sample.has_header && layout.empty_symbol == "0" && layout.o_symbol == "2";
}

/// Who is called X makes no difference to training.
bool give_same_records(const Sample& sample, const Layout& one, const Layout& other) {
  return std::ranges::all_of(sample.rows, [&](const Row& row) {
    const std::optional<Record> ours = read_row(sample.rules, one, row);
    const std::optional<Record> theirs = read_row(sample.rules, other, row);
    return !ours || !theirs ||
           (ours->game == theirs->game && ours->position.moves == theirs->position.moves &&
            ours->position.board.position == theirs->position.board.position);
  });
}

/// Those of `readings` between which only the user can choose.
Readings rivals_among(const Sample& sample, Readings readings) {
  const auto prefer = [&](const auto& test) {
    if (std::ranges::any_of(readings, test)) std::erase_if(readings, std::not_fn(test));
  };
  const std::size_t most = std::ranges::max(readings, {}, &Reading::fitting).fitting;
  prefer([&](const Reading& r) { return r.fitting + sample.slack() >= most; });
  prefer([](const Reading& r) { return r.doubt.empty(); });
  // One row with a 0, or with the highest number, settles what the same columns count from.
  prefer([all = readings](const Reading& r) {
    return std::ranges::none_of(all, [&](const Reading& other) {
      return other.fitting > r.fitting && other.layout.text() == r.layout.text();
    });
  });
  // A column is nearly always open, but many boards never all show their moves by chance.
  if (!sample.is_tiny()) prefer([](const Reading& r) { return r.layout.after_move; });
  if (const auto& given = sample.options.columns)
    prefer([&](const Reading& r) { return r.layout.style == given->style; });
  prefer([&](const Reading& r) { return is_our_own(sample, r.layout); });

  Readings rivals;
  for (const Reading& reading : readings) {
    const auto repeats = [&](const Reading& earlier) {
      const Layout& a = earlier.layout;
      const Layout& b = reading.layout;
      // No flag chooses among a board's symbols, and the usual ones come first.
      return (a.text() == b.text() &&
              (a.empty_symbol != b.empty_symbol || a.padding != b.padding)) ||
             give_same_records(sample, a, b);
    };
    if (std::ranges::none_of(rivals, repeats)) rivals.push_back(reading);
  }
  if (rivals[0].layout.after_move && sample.is_tiny() && !sample.options.columns)
    rivals[0].doubt = "the moves are not legal, unless each board already shows its move";
  return rivals;
}

/// No row of another form passes for one, so one is enough. But "CELLS X,37" is rather a table.
Readings find_obf(const Sample& sample) {
  const auto scores_moves = [](const Row& row) {
    return std::ranges::any_of(row, [](const Field& f) { return f.text.find(':') != kNowhere; });
  };
  const bool likely = sample.options.to_grade
                          ? sample.names.size() < 2 || sample.names.size() != sample.width
                          : std::ranges::any_of(sample.rows, scores_moves);
  if (!sample.rules.notation().shows_side || !likely) return {};
  return best_fitting(sample, std::array{Layout::parse("obf")}, 1);
}

Choice choose_in(Sample sample) {
  const ReadingOptions& options = sample.options;
  Choice choice;
  Readings& readings = choice.readings;
  if (options.columns && !sample.rows.empty()) {
    Layout given = *options.columns;
    given.games = given.games && !options.to_grade;
    readings = given.games ? complete_games(sample, given) : complete_positions(sample, given);
  } else if (!sample.rows.empty()) {
    const Layout plain = plainest(options);
    if (!sample.has_header && plain.games && is_our_own(sample, plain))
      readings = best_fitting(sample, {&plain, 1}, sample.rows.size());
    if (readings.empty()) readings = find_obf(sample);
    if (readings.empty() && !options.to_grade) readings = find_games(sample);
    if (readings.empty()) readings = find_positions(sample, choice.boards = find_boards(sample));
  }
  choice.found = !readings.empty();
  readings = choice.found ? rivals_among(sample, readings)
                          : Readings{{options.columns.value_or(plainest(options))}};
  readings[0].fitting = count_fitting(sample, readings[0].layout);
  choice.sample = std::move(sample);
  return choice;
}

}  // namespace

Choice choose_layout(const Rules& rules, const FirstRows& first, const ReadingOptions& options) {
  std::vector<std::string_view> texts;
  for (const RawRow& row : first.rows) {
    if (row.fault.empty()) texts.emplace_back(row.text);
  }
  const auto score = [](const Choice& choice) { return choice.found ? choice.best().fitting : 0; };
  std::optional<Choice> best;
  for (Dialect dialect : likely_dialects(texts)) {
    dialect.discs = rules.notation().black_and_white;
    Choice choice = choose_in(take_sample(rules, first, options, dialect));
    // A whole game fits by chance far less often than a position does.
    const bool surer = best && choice.best().layout.games && !best->best().layout.games &&
                       score(choice) >= score(*best);
    if (!best || surer || score(choice) > score(*best) + best->sample.slack())
      best = std::move(choice);
    const Layout& layout = best->best().layout;
    const bool may_be_games = !layout.games && layout.has(Role::kMoves) && !options.to_grade;
    if (!may_be_games && best->found && best->sample.is_nearly_all(score(*best))) break;
  }
  return std::move(*best);
}

}  // namespace noughts
