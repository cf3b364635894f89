#include "train/playout/playout_trainer.hpp"

#include <future>

#include "train/labels/data_checks.hpp"
#include "train/playout/playouts.hpp"
#include "train/playout/strength.hpp"
#include "train/playout/value_engine.hpp"
#include "train/provenance.hpp"
#include "train/run_state.hpp"
#include "train/schedule.hpp"

namespace noughts {
namespace {

/// The playouts use weights that are at most this many steps old.
constexpr std::uint64_t kStepsPerRound = 16;
constexpr std::uint64_t kCurveRows = 50;

ValueNetwork first_weights(const Rules& rules, const Settings& settings) {
  ValueNetwork network(rules, settings.hidden);
  Random random(settings.seed, kWeightStream);
  for (std::size_t i = 0; i < network.layers.size(); ++i) {
    IntegerLayer& layer = network.layers[i];
    const double deviation =
        ValueNetwork::kScales[i].weight * (i == 0 ? 0.05 : 1 / std::sqrt(layer.inputs));
    for (std::int16_t& weight : layer.weights)
      weight = static_cast<std::int16_t>(std::lround(deviation * random.normal()));
  }
  return network;
}

/// The latest examples.
class ReplayBuffer {
 public:
  ReplayBuffer(const Rules& rules, std::size_t room) : board_(rules.all_cells()), room_(room) {}

  void add(const std::vector<ValueExample>& examples) {
    examples_.resize(std::min<std::uint64_t>(room_, added_ + examples.size()));
    for (const ValueExample& example : examples) examples_[added_++ % room_] = example;
  }
  void draw(std::span<ValueExample> batch, Random random) const {
    for (ValueExample& example : batch) example = examples_[random.below(examples_.size())];
  }

  [[nodiscard]] std::uint64_t added() const { return added_; }

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(added_);
    examples_.resize(std::min<std::uint64_t>(room_, added_));
    for (auto& [position, target] : examples_) {
      archive(position.mover, position.opponent, target);
      if (((position.mover ^ position.opponent) & board_) != position.occupied())
        fail("a position is not of this game.");
    }
  }

 private:
  Bitboard board_;
  std::size_t room_;
  std::vector<ValueExample> examples_;
  std::uint64_t added_ = 0;
};

class PlayoutTrainer {
 public:
  PlayoutTrainer(const ValueNetwork& first, const Settings& settings, const StartPositions& starts,
                 int threads, const TrainingHooks& hooks)
      : settings_(settings),
        starts_(starts),
        hooks_(hooks),
        limit_(step_limit(settings, 1)),
        engine_(make_value_engine(first, threads)),
        threads_(threads_with_room(threads)),
        buffer_(first.rules, settings.buffer),
        strength_(first, settings.seed),
        curve_("step", {{"loss", "loss", ""},
                        {"strength", "strength, in Elo above the first weights", ""}}) {}

  PlayoutResult run(const std::optional<ValueNetwork>& start) {
    const auto provenance = [&](std::uint64_t steps) {
      return record_provenance(settings_, starts_.summary(), steps, start);
    };
    Checkpoint* const checkpoint = hooks_.checkpoint;
    if (checkpoint != nullptr) {
      checkpoint->begin(engine_->rounded().rules, "autograd", provenance(limit_),
                        state_of(*this, steps_));
    }

    const Stopwatch stopwatch;
    if (buffer_.added() == 0) buffer_.add(play_round(engine_->rounded(), 0));
    bool stopped = false;
    while (steps_ + kStepsPerRound <= limit_ && !stopped) {
      train_round();
      if (checkpoint != nullptr) checkpoint->save_if_due();
      stopped = hooks_.should_stop && hooks_.should_stop();
    }
    // A short last round is not saved, so that a longer run can go on from whole rounds.
    if (checkpoint != nullptr) checkpoint->save();
    if (steps_ < limit_ && !stopped) train_round();
    if (stopped && hooks_.on_curve && curve_.last_x() < steps_) extend_curve();

    PlayoutResult result{engine_->rounded(),  buffer_.added(), steps_, loss_,
                         stopwatch.seconds(), stopped,         curve_};
    if (!stopped && has_collapsed(result.network)) {
      fail("training collapsed: the network gives most moves the same value. Use a smaller --lr.");
    }
    result.network.provenance = provenance(steps_);
    return result;
  }

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(steps_, loss_, buffer_, strength_, curve_);
    for (std::span<std::byte> numbers : engine_->state()) archive(numbers);
  }

 private:
  [[nodiscard]] std::vector<ValueExample> play_round(const ValueNetwork& network,
                                                     std::uint64_t round) const {
    const double wanted =
        std::ceil(static_cast<double>(kStepsPerRound * *settings_.batch) / settings_.reuse);
    return play_out(network, starts_, settings_, round,
                    std::min(static_cast<std::uint64_t>(wanted), settings_.buffer), threads_);
  }

  /// The next examples are played meanwhile, on the cores that the optimizer leaves idle.
  void train_round() {
    auto fresh =
        std::async(threads_ > 1 ? std::launch::async : std::launch::deferred,
                   [this, network = engine_->rounded(), round = steps_ / kStepsPerRound + 1] {
                     return play_round(network, round);
                   });
    std::vector<ValueExample> batch(*settings_.batch);
    const std::uint64_t count = std::min(kStepsPerRound, limit_ - steps_);
    loss_ = 0;
    for (std::uint64_t i = 0; i < count; ++i) {
      buffer_.draw(batch, Random(settings_.seed, kFirstDrawStream + ++steps_));
      loss_ += engine_->step(batch, learning_rate(settings_, steps_, limit_)) /
               static_cast<double>(count);
    }
    require_sound(loss_, steps_);
    buffer_.add(fresh.get());
    report(steps_ - count);
  }

  void extend_curve() {
    curve_.add(steps_, {loss_, strength_.measure(engine_->rounded(), steps_)});
    hooks_.on_curve(curve_);
  }

  void report(std::uint64_t steps_before) {
    if (hooks_.on_curve && steps_ * kCurveRows / limit_ > steps_before * kCurveRows / limit_)
      extend_curve();
    if (hooks_.progress) {
      hooks_.progress(static_cast<double>(steps_) / static_cast<double>(limit_),
                      fmt::format("step {}, loss {:.4f}", thousands(steps_), loss_));
    }
  }

  const Settings& settings_;
  const StartPositions& starts_;
  const TrainingHooks& hooks_;
  std::uint64_t limit_;
  std::unique_ptr<ValueEngine> engine_;
  int threads_;
  ReplayBuffer buffer_;
  Strength strength_;
  Curve curve_;
  std::uint64_t steps_ = 0;
  double loss_ = 0;
};

}  // namespace

PlayoutResult train_by_playouts(const Rules& rules, const Settings& settings,
                                const StartPositions& starts, int threads,
                                const TrainingHooks& hooks,
                                const std::optional<ValueNetwork>& start) {
  if (!settings.batch) fail("playouts have no end, so --batch must be a number.");
  if (settings.reuse < 0.1) fail("--reuse must be at least 0.1.");
  if (starts.summary().games.games() == 0)
    fail("there is no game to start from. This makes some: {}", datagen_command(rules, 100'000));
  return PlayoutTrainer(start.value_or(first_weights(rules, settings)), settings, starts, threads,
                        hooks)
      .run(start);
}

}  // namespace noughts
