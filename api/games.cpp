#include "api/access.hpp"
#include "api/option_reader.hpp"
#include "datagen/generator.hpp"
#include "records/record_reader.hpp"
#include "support/output_file.hpp"
#include "train/labels/backup_table.hpp"

namespace noughts::v1 {
namespace {

/// About 7 GB. The commands read and write games as a stream, and have no such limit.
constexpr std::uint64_t kMostGames = 100'000'000;

void report_games(const Progress& progress, std::uint64_t done, std::uint64_t all) {
  if (done % 1024 != 0) return;
  progress(all == 0 ? 0 : static_cast<double>(done) / static_cast<double>(all),
           count_of(done, "game"));
}

}  // namespace

Games::Games(std::shared_ptr<const State> state) : state_(std::move(state)) {}

std::string Games::rules() const { return state_->rules.name(); }

std::size_t Games::size() const { return state_->records.size(); }

std::vector<int> Games::moves(std::size_t index) const {
  const std::span<const std::uint8_t> played = state_->records.at(index).moves();
  return {played.begin(), played.end()};
}

Result Games::result(std::size_t index) const {
  return result_of(state_->records.at(index).outcome);
}

std::vector<std::string> Games::notes() const { return state_->notes; }

void Games::write(const std::string& path, const Options& options) const {
  OptionReader reader(options);
  const auto format = reader.choice("format", kRecordFormatNames).value_or(RecordFormat::kGames);
  reader.finish();

  const Progress progress = Access::progress();
  OutputFile file(path, ".csv");
  file.write(record_header(state_->rules, format));
  for (std::size_t i = 0; i < size(); ++i) {
    std::string line;
    append_record(line, state_->rules, state_->records[i], format);
    file.write(line);
    report_games(progress, i, size());
  }
  file.commit();
}

Games random_games(std::uint64_t count, const Options& options) {
  OptionReader reader(options);
  const Rules rules = reader.rules().value_or(Rules());
  const Keep keep = reader.choice("keep", kKeepNames).value_or(Keep::kSecondWins);
  const std::uint64_t seed = reader.seed();
  reader.finish();
  if (count > kMostGames)
    fail("past the limit of {} games in memory. Use 'noughts datagen'.", thousands(kMostGames));

  const Progress progress = Access::progress();
  return Access::make<Games>([&](auto& state) {
    state.rules = rules;
    for (std::uint64_t i = 0; i < count; ++i) {
      const GameRecord game = random_game(rules, seed, i);
      if (keeps(keep, game.outcome)) state.records.push_back(game);
      report_games(progress, i, count);
    }
  });
}

Games read_games(const std::string& path, const Options& options) {
  OptionReader reader(options);
  const Rules rules = reader.rules().value_or(rules_of_files({path}).value_or(Rules()));
  const ReadingOptions reading{.first_cell = reader.count("first-cell", 0, 1),
                               .skip_bad = reader.is_on("skip-bad"),
                               .columns = reader.take("columns", Layout::parse)};
  reader.finish();

  const Progress progress = Access::progress();
  return Access::make<Games>([&](auto& state) {
    state.rules = rules;
    RecordReader file(path, rules, reading,
                      [&](const std::string& note) { state.notes.push_back(note); });
    if (file.holds_positions())
      fail("{} holds positions, not games. 'noughts train' learns from those.", input_name(path));
    for (GameRecord game; file.next(game);) {
      if (state.records.size() == kMostGames)
        fail("{}: past the limit of {} games in memory.", file.place(), thousands(kMostGames));
      state.records.push_back(game);
      report_games(progress, state.records.size(), 0);
    }
  });
}

std::vector<std::string> for_each_example(
    const Games& games,
    const std::function<void(const std::vector<std::int8_t>&, const std::vector<std::int8_t>&)>&
        visit,
    const Options& options) {
  const Rules& rules = Access::state_of(games).rules;
  const std::vector<GameRecord>& records = Access::state_of(games).records;
  OptionReader reader(options);
  const Labels labels = reader.choice("labels", kWrittenLabelsNames).value_or(Labels::kBackup);
  const BoardInput input = reader.choice("input", kBoardInputNames).value_or(BoardInput::kRaw);
  reader.finish();
  require_suitable(rules, input);

  const auto give = [&](const Turn& turn, MoveSet moves) {
    std::vector<std::int8_t> flags(rules.moves());
    for (const Move move : Members(moves)) flags[move] = 1;
    visit(board_inputs<std::int8_t>(rules, {&turn, 1}, input), flags);
  };
  const Progress progress = Access::progress();
  std::optional<Labeller> labeller;
  if (labels == Labels::kBackup) labeller.emplace(backup_labeller(rules));
  for (std::size_t i = 0; i < records.size(); ++i) {
    report_games(progress, i, records.size());
    if (labeller) {
      labeller->add(records[i]);
    } else {
      for_each_move_of_winner(rules, records[i],
                              [&](const Turn& turn, Move move) { give(turn, bit(move)); });
    }
  }
  if (!labeller) return {};
  const TrainingSet set = labeller->finish();
  for (const Example& example : set.examples)
    give(KInARow::turn_of(example.position), example.labels);
  std::vector<std::string> warnings(set.warnings.size());
  std::ranges::transform(set.warnings, warnings.begin(), &DataWarning::fault);
  return warnings;
}

}  // namespace noughts::v1
