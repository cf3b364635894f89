#include "train/playout/playout_trainer.hpp"

#include <future>

#include "train/labels/data_checks.hpp"
#include "train/playout/pattern_choice.hpp"
#include "train/playout/pattern_classes.hpp"
#include "train/playout/playouts.hpp"
#include "train/playout/replay_buffer.hpp"
#include "train/playout/strength.hpp"
#include "train/playout/value_engine.hpp"
#include "train/provenance.hpp"
#include "train/run_state.hpp"
#include "train/schedule.hpp"

namespace noughts {
namespace {

/// The playouts use weights that are at most this many steps old.
constexpr std::uint64_t kStepsPerRound = 16;
constexpr double kCurveRows = 50;
constexpr double kRowsOfTimedCurve = 20;
constexpr std::uint64_t kMovesForCurveRow = 60'000;

void draw_row(IntegerLayer& layer, int row, double deviation, Random& random) {
  for (std::int16_t& weight :
       std::span(layer.weights).subspan(1UL * row * layer.outputs, layer.outputs))
    weight = static_cast<std::int16_t>(std::lround(deviation * random.normal()));
}

void draw_first_weights(ValueNetwork& network, std::uint64_t seed) {
  Random random(seed, kWeightStream);
  for (std::size_t i = 0; i < network.layers.size(); ++i) {
    IntegerLayer& layer = network.layers[i];
    const double deviation =
        ValueNetwork::kScales[i].weight * (i == 0 ? 0.05 : 1 / std::sqrt(layer.inputs));
    for (int row = 0; row < layer.inputs; ++row) draw_row(layer, row, deviation, random);
  }
}

/// For a rules file. Rows with one parent start alike. A position picks hundreds of rows, which all
/// move together at first, so they start small and the units start well above 0, where none is
/// lost.
void prepare_for_many_rows(ValueNetwork& network, const std::vector<int>& parents,
                           std::uint64_t seed) {
  auto& [first, second, last] = network.layers;
  for (int row = 0; row < first.inputs; ++row) {
    Random of_parent(seed + 1, parents[row]);
    draw_row(first, row, 0.02 * ValueNetwork::kScales[0].weight, of_parent);
  }
  std::ranges::fill(first.biases, std::lround(0.3 * ValueNetwork::kScales[0].bias));
  std::ranges::fill(second.biases, ValueNetwork::kScales[1].bias / 2);
}

class PlayoutTrainer {
 public:
  PlayoutTrainer(const ValueNetwork& first, const std::vector<int>& parents, PlayoutPlan plan,
                 const TrainingHooks& hooks)
      : settings_(plan.settings),
        plan_(std::move(plan)),
        hooks_(hooks),
        length_(settings_, 1, hooks.clock),
        engine_(make_value_engine(first, parents, plan_.threads)),
        buffer_(settings_.buffer, first.layers[0].inputs),
        strength_(first, settings_.seed),
        halfway_(first),
        curve_("step", {{"loss", "loss", ""},
                        {"strength", "strength, in Elo above the first weights", ""}}) {
    plan_.threads = threads_with_room(plan_.threads);
    plan_.is_out_of_time = [this] { return length_.is_out_of_time(); };
  }

  PlayoutResult run(const std::optional<ValueNetwork>& start) {
    const auto provenance = [&](std::uint64_t steps) {
      return record_provenance(settings_, plan_.starts.summary(), steps, start);
    };
    if (hooks_.checkpoint != nullptr) {
      hooks_.checkpoint->begin(halfway_.rules, "autograd", provenance(length_.most_steps()),
                               state_of(*this, steps_));
    }
    const Stopwatch stopwatch;
    PlayoutResult result{halfway_};
    try {
      result.stopped = !train_to_the_end();
      if (!result.stopped) result.late_gain = judge(engine_->rounded());
    } catch (const RulesFault& fault) {
      result.stopped = true;
      result.fault = fault.what();
    }
    result.network = engine_->rounded();
    result.network.provenance = provenance(steps_);
    result.examples = buffer_.added();
    result.steps = steps_;
    result.loss = loss_;
    result.seconds = stopwatch.seconds();
    result.curve = curve_;
    return result;
  }

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(steps_, length_, share_, loss_, buffer_, strength_, curve_);
    for (IntegerLayer& layer : halfway_.layers)
      archive(std::span(layer.weights), std::span(layer.biases));
    for (std::span<std::byte> numbers : engine_->state()) archive(numbers);
  }

 private:
  /// False if it was stopped.
  bool train_to_the_end() {
    Checkpoint* const checkpoint = hooks_.checkpoint;
    if (buffer_.added() == 0) buffer_.add(play_round(engine_->rounded(), 0));
    bool stopped = false;
    while (steps_ + kStepsPerRound <= length_.most_steps() && !length_.is_over(steps_) &&
           !stopped) {
      train_round();
      if (checkpoint != nullptr) checkpoint->save_if_due();
      stopped = hooks_.should_stop && hooks_.should_stop();
    }
    // A short last round is not saved, so that a longer run can go on from whole rounds.
    if (checkpoint != nullptr) checkpoint->save();
    if (!length_.is_over(steps_) && !stopped) train_round();
    if (hooks_.on_curve && curve_.last_x() < steps_) extend_curve();
    return !stopped;
  }

  /// Throws Error if the network is of no use.
  [[nodiscard]] std::optional<MatchScore> judge(const ValueNetwork& network) const {
    if (has_collapsed(network))
      fail("training collapsed: the network gives most moves the same value. Use a smaller --lr.");
    constexpr int kFewestGames = 30;
    if (steps_ < 2 * kStepsPerRound) return std::nullopt;
    const MatchScore score = score_against(network, halfway_, positions_played() / 50,
                                           Random(settings_.seed, kFirstStrengthStream));
    return score.games < kFewestGames ? std::nullopt : std::optional(score);
  }

  /// About how many. Matches get a share of this, so that they take a share of the time.
  [[nodiscard]] std::uint64_t positions_played() const {
    return static_cast<std::uint64_t>(static_cast<double>(steps_ * *settings_.batch) /
                                      settings_.reuse);
  }

  [[nodiscard]] std::vector<ValueExample> play_round(const ValueNetwork& network,
                                                     std::uint64_t round) const {
    return play_out(network, plan_, round, kStepsPerRound * *settings_.batch);
  }

  /// The next examples are played meanwhile, on the cores that the optimizer leaves idle.
  void train_round() {
    auto fresh =
        std::async(plan_.threads > 1 ? std::launch::async : std::launch::deferred,
                   [this, network = engine_->rounded(), round = steps_ / kStepsPerRound + 1] {
                     return play_round(network, round);
                   });
    std::vector<const ValueExample*> batch(*settings_.batch);
    const std::uint64_t count = std::min(kStepsPerRound, length_.most_steps() - steps_);
    loss_ = 0;
    for (std::uint64_t i = 0; i < count; ++i) {
      const double rate = learning_rate(settings_, length_.share(steps_));
      buffer_.draw(batch, Random(settings_.seed, kFirstDrawStream + ++steps_));
      loss_ += engine_->step(batch, rate) / static_cast<double>(count);
    }
    require_sound(loss_, steps_);
    buffer_.add(fresh.get());

    const double before = std::exchange(share_, length_.share(steps_));
    const auto passes = [&](double parts) {
      return std::floor(share_ * parts) > std::floor(before * parts);
    };
    if (before < 0.5 && share_ >= 0.5) halfway_ = engine_->rounded();
    if (hooks_.on_curve && passes(settings_.seconds ? kRowsOfTimedCurve : kCurveRows))
      extend_curve();
    if (hooks_.progress)
      hooks_.progress(share_, fmt::format("step {}, loss {:.4f}", thousands(steps_), loss_));
  }

  void extend_curve() {
    // Under a time limit, the matches take their time from training.
    const std::uint64_t moves =
        settings_.seconds
            ? (positions_played() - std::exchange(positions_at_last_row_, positions_played())) / 20
            : kMovesForCurveRow;
    curve_.add(steps_, {loss_, strength_.measure(engine_->rounded(), steps_, moves)});
    hooks_.on_curve(curve_);
  }

  const Settings& settings_;
  PlayoutPlan plan_;
  const TrainingHooks& hooks_;
  RunLength length_;
  std::unique_ptr<ValueEngine> engine_;
  ReplayBuffer buffer_;
  Strength strength_;
  ValueNetwork halfway_;
  Curve curve_;
  std::uint64_t steps_ = 0;
  /// Of the run, at the end of the last round.
  double share_ = 0;
  double loss_ = 0;
  std::uint64_t positions_at_last_row_ = 0;
};

}  // namespace

PlayoutResult train_by_playouts(const Rules& rules, const Settings& settings,
                                const StartPositions& starts, int threads,
                                const TrainingHooks& hooks,
                                const std::optional<ValueNetwork>& start) {
  if (!settings.batch) fail("playouts have no end, so --batch must be a number.");
  if (settings.reuse < 0.1) fail("--reuse must be at least 0.1.");
  if (starts.empty())
    fail("there is no game to start from. This makes some: {}", datagen_command(rules, 100'000));
  PlayoutPlan plan{settings, starts, threads};
  const RulesFile* const file = rules.file();
  std::shared_ptr<const FilePatterns> patterns;
  if (file != nullptr) {
    plan.symmetries = find_symmetries(*file);
    // Where pieces move, the late positions of random games are unlike those of good ones.
    plan.early_moves = 1 + rules.usual_length() / 4;
    if (!start)
      patterns = std::make_shared<FilePatterns>(
          choose_patterns(*file, plan.symmetries, settings.hidden[0]));
  }
  ValueNetwork first =
      start ? with_all_features(*start) : ValueNetwork(rules, settings.hidden, patterns);
  if (!start) draw_first_weights(first, settings.seed);
  std::vector<int> parents;
  if (file != nullptr) parents = parents_of(*first.patterns, *file, plan.symmetries);
  if (file != nullptr && !start) prepare_for_many_rows(first, parents, settings.seed);
  return PlayoutTrainer(first, parents, std::move(plan), hooks).run(start);
}

}  // namespace noughts
