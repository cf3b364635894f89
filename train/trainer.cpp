#include "train/trainer.hpp"

#include "support/numbers.hpp"
#include "support/stopwatch.hpp"
#include "train/augmentation.hpp"
#include "train/batches.hpp"
#include "train/initial_weights.hpp"
#include "train/loss_curve.hpp"
#include "train/measurement.hpp"
#include "train/provenance.hpp"
#include "train/restarts.hpp"
#include "train/run_state.hpp"
#include "train/schedule.hpp"

namespace noughts {
namespace {

class Trainer {
 public:
  Trainer(const KInARow& rules, const Settings& settings, TrainingSet& data, Engine& engine,
          const TrainingHooks& hooks)
      : settings_(settings),
        data_(data),
        engine_(engine),
        hooks_(hooks),
        network_(settings.blank_network(rules)),
        weight_random_(settings.seed, kWeightStream),
        batches_(data.examples, settings.batch, settings.seed),
        length_(settings, batches_.steps_per_epoch(), hooks.clock),
        boosting_(data.examples, settings.boost, batches_.is_whole()) {
    if (settings.labels_agree()) {
      restarts_.emplace(network_, data.examples, boosting_);
    } else if (settings.symmetry != Symmetry::kOff && !network_.symmetry) {
      augmentation_.emplace(rules, settings.seed);
    }
    if (hooks.on_curve) curve_.emplace(settings.has_right_moves(), !data.held_out.empty());
  }

  TrainingResult run(const std::optional<Network>& given) {
    start(given);
    Checkpoint* const checkpoint = hooks_.checkpoint;
    if (checkpoint != nullptr) {
      checkpoint->begin(network_.rules, kEngineNames.of(engine_.kind()),
                        record_provenance(settings_, data_, length_.most_steps(), given),
                        state_of(*this, steps_));
    }

    const Stopwatch stopwatch;
    bool stopped = false;
    while (!length_.is_over(steps_) && !(restarts_ && restarts_->succeeded()) && !stopped) {
      if (restarts_ && batches_.epoch_ended() && restarts_->is_stuck(steps_)) restart();
      step();
      if (restarts_ && batches_.epoch_ended() && !batches_.is_whole())
        restarts_->check(engine_, measure_all().wrong, steps_);
      if (checkpoint != nullptr) checkpoint->save_if_due();
      if (hooks_.on_step) hooks_.on_step([&] { return so_far(given); });
      stopped = hooks_.should_stop && hooks_.should_stop();
    }
    if (checkpoint != nullptr) checkpoint->save();
    network_.provenance = record_provenance(settings_, data_, steps_, given);
    return finish({.steps = steps_, .seconds = stopwatch.seconds(), .stopped = stopped});
  }

  template <typename Archive>
  void serialize(Archive& archive) {
    // A run that goes on may have a curve where the first had none, or the other way round.
    Curve curve = curve_ ? curve_->curve() : Curve();
    archive(steps_, length_, std::span(&weight_random_, 1), batches_, boosting_, curve);
    for (std::span<std::byte> numbers : engine_.state()) archive(numbers);
    if (augmentation_) archive(*augmentation_);
    if (restarts_) archive(*restarts_);
    if (curve_) curve_->replace(curve);
  }

 private:
  void start(const std::optional<Network>& given) {
    if (given) {
      network_.layers = given->layers;
    } else {
      draw_weights(network_, settings_.init, weight_random_);
    }
    engine_.start(network_);
  }

  [[nodiscard]] Network so_far(const std::optional<Network>& given) const {
    Network network = network_;
    network.layers =
        restarts_ && restarts_->count() > 0 ? restarts_->best_weights() : engine_.weights();
    network.provenance = record_provenance(settings_, data_, steps_, given);
    return network;
  }

  void step() {
    ++steps_;
    const Batch dealt{data_.examples, batches_.next()};
    Batch batch = augmentation_ ? augmentation_->apply(dealt) : dealt;
    const std::vector<float> targets = targets_for(batch, network_.rules, settings_, engine_);
    batch.targets = targets;
    wrong_.resize(needs_wrong_examples() ? batch.picks.size() : 0);

    engine_.zero_grad();
    const double loss = engine_.backward(batch, wrong_);
    review(dealt, loss);
    engine_.step(learning_rate(settings_, length_.share(steps_ - 1)));
  }

  [[nodiscard]] bool is_plotted() const {
    return curve_ && (curve_->curve().is_due(steps_) || steps_ == 1 || length_.is_over(steps_));
  }

  [[nodiscard]] bool needs_wrong_examples() const {
    return settings_.has_right_moves() &&
           ((restarts_ && batches_.is_whole()) || is_plotted() || settings_.boost > 0);
  }

  /// Shows a batch's result to the pieces around the loop, while the weights are still those that
  /// gave it.
  void review(const Batch& batch, double loss) {
    require_sound(loss, steps_);
    const Measurement result = count_wrong(loss, batch, wrong_, batches_.is_whole());
    boosting_.boost(batch.picks, wrong_);
    if (restarts_ && batches_.is_whole()) restarts_->check(engine_, result.wrong, steps_);
    if (is_plotted() || (curve_ && restarts_ && restarts_->succeeded())) {
      curve_->add(steps_, result, measure_held_out(LossCurve::kMostHeldOut));
      hooks_.on_curve(curve_->curve());
    }
    if (hooks_.progress &&
        (steps_ % 64 == 0 || batches_.is_whole() || network_.parameters() > 10'000))
      report(loss);
  }

  void restart() {
    restarts_->begin_attempt();
    if (curve_) curve_->mark_restart(steps_);
    start(std::nullopt);
  }

  Measurement measure_all() { return measure(engine_, network_.rules, settings_, data_.examples); }

  std::optional<Measurement> measure_held_out(std::size_t most) {
    if (data_.held_out.empty()) return std::nullopt;
    return measure(engine_, network_.rules, settings_, data_.held_out, most);
  }

  void report(double loss) const {
    std::string words = fmt::format("step {}, loss {:.4f}", thousands(steps_), loss);
    if (restarts_ && restarts_->fewest_of_attempt())
      words += fmt::format(", {} wrong", thousands(restarts_->fewest_of_attempt()->wrong));
    hooks_.progress(length_.share(steps_), words);
  }

  TrainingResult finish(TrainingResult result) {
    if (restarts_) {
      if (!restarts_->succeeded()) restarts_->check(engine_, measure_all().wrong, steps_);
      result.restarts = restarts_->count();
      result.fragile = restarts_->fewest().fragile;
    }
    network_.layers = restarts_ ? restarts_->best_weights() : engine_.weights();
    engine_.start(network_);

    const Measurement all = measure_all();
    require_sound(all.loss, steps_);
    at_place("training diverged; use a smaller --lr", [&] { require_finite(network_); });
    result.examples = count_examples(data_.examples);
    result.loss = std::max(0.0, all.loss);  // Rounding can take a perfect fit below zero.
    if (settings_.has_right_moves()) result.wrong = all.wrong;
    const bool was_trained = steps_ > 0 && settings_.lr > 0 && !result.stopped;
    if (was_trained && result.wrong != 0U && has_collapsed()) {
      fail(
          "training collapsed: the network gives the same scores in every position. Use a smaller "
          "--lr.");
    }
    if (const std::optional<Measurement> held = measure_held_out(data_.held_out.size())) {
      result.holdout_loss = held->loss;
      if (settings_.has_right_moves()) result.holdout_accuracy = held->accuracy();
    }
    if (curve_) result.curve = curve_->curve();
    result.network = std::move(network_);
    return result;
  }

  /// Whether the scores do not depend on the position, and no further step can change that, since
  /// all of a layer's units are stuck at a limit and no slope reaches the first layer.
  bool has_collapsed() {
    constexpr std::size_t kSample = 256;
    std::vector<std::uint32_t> picks(kSample);
    std::vector<Position> positions(kSample);
    for (std::size_t i = 0; i < kSample; ++i) {
      picks[i] = i * data_.examples.size() / kSample;
      positions[i] = data_.examples[picks[i]].position;
    }
    const std::vector<float> scores = engine_.scores(positions);
    if (!std::equal(scores.begin() + network_.rules.moves(), scores.end(), scores.begin()))
      return false;
    engine_.zero_grad();
    engine_.backward({data_.examples, picks}, {});
    return std::ranges::all_of(engine_.gradient().front().biases,
                               [](float slope) { return slope == 0; });
  }

  const Settings& settings_;
  TrainingSet& data_;
  Engine& engine_;
  const TrainingHooks& hooks_;
  Network network_;
  Random weight_random_;
  Batches batches_;
  RunLength length_;
  std::uint64_t steps_ = 0;
  std::vector<std::uint8_t> wrong_;

  Boosting boosting_;
  std::optional<Augmentation> augmentation_;
  std::optional<Restarts> restarts_;
  std::optional<LossCurve> curve_;
};

}  // namespace

TrainingResult train(const KInARow& rules, const Settings& settings, TrainingSet data,
                     Engine& engine, const TrainingHooks& hooks,
                     const std::optional<Network>& start) {
  return Trainer(rules, settings, data, engine, hooks).run(start);
}

}  // namespace noughts
