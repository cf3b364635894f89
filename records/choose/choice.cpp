#include "records/choose/choice.hpp"

#include "records/choose/layouts.hpp"

namespace noughts {
namespace {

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
  return sample.best_of({Layout::parse("obf")}, 1);
}

Readings find_readings(const Sample& sample, Readings& boards) {
  const ReadingOptions& options = sample.options;
  if (sample.rows.empty()) return {};
  if (options.columns)
    return options.columns->games && !options.to_grade ? find_games(sample)
                                                       : find_positions(sample, {});
  Readings readings;
  if (const Layout plain = plainest(options);
      !sample.has_header && plain.games && is_our_own(sample, plain))
    readings = sample.best_of({plain}, sample.rows.size());
  if (readings.empty()) readings = find_obf(sample);
  if (readings.empty() && !options.to_grade) readings = find_games(sample);
  return readings.empty() ? find_positions(sample, boards = find_boards(sample)) : readings;
}

}  // namespace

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

Choice choose_layout(const BitboardRules& rules, const RowSource& source,
                     const ReadingOptions& options) {
  const auto score = [](const Choice& choice) { return choice.found ? choice.best().fitting : 0; };
  std::optional<Choice> best;
  for (Dialect dialect : source.dialects()) {
    dialect.discs = rules.notation().black_and_white;
    Choice choice{{rules, options, dialect}};
    choice.sample.take_rows(source);
    const Readings readings = find_readings(choice.sample, choice.boards);
    choice.found = !readings.empty();
    choice.readings = choice.found ? rivals_among(choice.sample, readings)
                                   : Readings{{options.columns.value_or(plainest(options))}};
    choice.readings[0].fitting = choice.sample.count(choice.best().layout);

    // A whole game fits by chance far less often than a position does.
    const bool surer = best && choice.best().layout.games && !best->best().layout.games &&
                       score(choice) >= score(*best);
    if (!best || surer || score(choice) > score(*best) + best->sample.slack())
      best = std::move(choice);
    const Layout& layout = best->best().layout;
    const bool may_be_games = !layout.games && layout.has(Role::kMoves) && !options.to_grade;
    if (!may_be_games && best->found && best->sample.is_explained_by(best->best())) break;
  }
  return std::move(*best);
}

}  // namespace noughts
