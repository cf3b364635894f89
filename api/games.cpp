#include "api/access.hpp"
#include "datagen/datagen_verb.hpp"
#include "records/records_verb.hpp"
#include "train/labels/backup_table.hpp"

namespace noughts::v1 {
namespace {

/// For Othello, that is about 7 GB. The commands read and write games as a stream, and have no
/// such limit.
constexpr std::uint64_t kMostGames = 100'000'000;

void require_room_for(std::uint64_t games) {
  if (games > kMostGames)
    fail("past the limit of {} games in memory. The commands have no such limit.",
         thousands(kMostGames));
}

}  // namespace

Games::Games(std::shared_ptr<const State> state) : state_(std::move(state)) {}

std::string Games::rules() const { return name_to_load(state_->rules); }

std::size_t Games::size() const { return state_->records.size(); }

std::vector<int> Games::moves(std::size_t index) const { return state_->records.at(index).played; }

Result Games::result(std::size_t index) const {
  return result_of(state_->records.at(index).outcome);
}

Games Games::slice(std::size_t first, std::size_t count, std::ptrdiff_t step) const {
  return Access::make<Games>([&](State& state) {
    state.rules = state_->rules;
    for (std::size_t taken = 0; taken < count; ++taken)
      state.records.add(state_->records.at(first + taken * step));
  });
}

std::vector<std::string> Games::notes() const { return state_->notes; }

void Games::write(const std::string& path, const Options& options) const {
  std::vector<std::string> unheard;
  const Listener listener = Access::listener(unheard);
  RecordsRequest request{state_->source(), state_->rules};
  Options all = options;
  all["output"] = path;
  read_options(all, listener, [&](OptionTable& table) { add_records_options(table, request); });
  request.source = state_->source(request.rules);
  run_records(request, listener);
}

Games random_games(std::uint64_t count, const Options& options) {
  return Access::make<Games>([&](auto& state) {
    const Listener listener = Access::listener(state.notes);
    DatagenRequest request{.games = count};
    read_options(options, listener,
                 [&](OptionTable& table) { add_datagen_options(table, request); });
    require_room_for(request.games / request.shard.count);
    state.rules = request.rules.value_or(Rules());
    request.visit = [&](const GameRecord& game) { state.records.add(game); };
    run_datagen(request, listener);
  });
}

Games read_games(const std::string& path, const Options& options) {
  return Access::make<Games>([&](auto& state) {
    const Listener listener = Access::listener(state.notes);
    RecordsRequest request{{.files = {path}}};
    read_options(options, listener,
                 [&](OptionTable& table) { add_records_options(table, request); });
    state.rules = request.game();
    request.visit = [&](const GameRecord& game) {
      require_room_for(state.records.size() + 1);
      state.records.add(game);
    };
    run_records(request, listener);
  });
}

std::vector<std::string> for_each_example(
    const Games& games,
    const std::function<void(const std::vector<std::int8_t>&, const std::vector<std::int8_t>&)>&
        visit,
    const Options& options) {
  const BitboardRules& rules = Access::state_of(games).rules.bitboards("a table of examples");
  std::vector<std::string> unheard;
  const Listener listener = Access::listener(unheard);
  Labels labels = Labels::kBackup;
  BoardInput input = BoardInput::kRaw;
  read_options(options, listener, [&](OptionTable& table) {
    table.choice("labels", labels, kWrittenLabelsNames, "");
    table.choice("input", input, kBoardInputNames, "");
  });
  require_suitable(rules, input);

  const auto give = [&](const Turn& turn, MoveSet moves) {
    std::vector<std::int8_t> flags(rules.moves());
    for (const Move move : Members(moves)) flags[move] = 1;
    visit(board_inputs<std::int8_t>(rules, {&turn, 1}, input), flags);
  };
  std::optional<Labeller> labeller;
  if (labels == Labels::kBackup) labeller.emplace(backup_labeller(rules));
  for (std::uint64_t done = 0; done < games.size(); ++done) {
    const GameRecord game = Access::state_of(games).records.at(done);
    if (done % 1024 == 1023)
      listener.progress(static_cast<double>(done) / static_cast<double>(games.size()),
                        count_of(done, "game"));
    if (labeller) {
      labeller->add(game);
    } else {
      for_each_move_of_winner(rules, game,
                              [&](const Turn& turn, Move move) { give(turn, bit(move)); });
    }
  }
  if (!labeller) return {};
  const TrainingSet set = labeller->finish();
  for (const Example& example : set.examples)
    give(KInARow::turn_of(example.position), example.labels);
  return set.notes;
}

}  // namespace noughts::v1
