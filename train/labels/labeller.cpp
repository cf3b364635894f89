#include "train/labels/labeller.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "support/limits.hpp"
#include "support/numbers.hpp"
#include "train/labels/data_checks.hpp"
#include "train/labels/holdout.hpp"

namespace noughts {
namespace {

/// Sorts, and stores equal examples once.
void merge_equal(std::vector<Example>& examples, bool add_counts) {
  const auto key = [](const Example& e) {
    return std::tuple(e.position.marks(), e.position, e.labels);
  };
  std::sort(examples.begin(), examples.end(),
            [&](const Example& a, const Example& b) { return key(a) < key(b); });
  std::size_t kept = 0;
  for (const Example& example : examples) {
    if (kept == 0 || key(examples[kept - 1]) != key(example)) {
      examples[kept++] = example;
    } else if (add_counts) {
      examples[kept - 1].count += example.count;
    }
  }
  examples.resize(kept);
}

void add_orientations(std::vector<Example>& examples, const Symmetries& symmetries) {
  const std::size_t count = examples.size();
  examples.reserve(count * symmetries.size());
  for (std::size_t i = 0; i < count; ++i) {
    for (int symmetry = 1; symmetry < symmetries.size(); ++symmetry) {
      examples.push_back({symmetries.apply(symmetry, examples[i].position),
                          symmetries.apply(symmetry, examples[i].labels)});
    }
  }
  merge_equal(examples, false);
}

}  // namespace

Labeller::Labeller(const KInARow& rules, const Settings& settings)
    : rules_(rules),
      settings_(settings),
      graph_(rules),
      sample_(rules, settings.sample, settings.split_seed()) {
  // To be right on all examples must mean on all orientations. With other labels, the trainer
  // rotates or mirrors each example at random as it is drawn.
  if (settings.symmetry == Symmetry::kOff || !settings.labels_agree() ||
      settings.blank_network(rules).symmetry)
    return;
  orientations_ = rules.symmetries();
  graph_.merge_symmetric();
}

void Labeller::add(const GameRecord& game) {
  set_.add(game);

  switch (settings_.labels) {
    case Labels::kWinner:
      for_each_move_of_winner(rules_, game,
                              [this](const Turn& turn, Move move) { count(turn.position, move); });
      break;
    case Labels::kBackup:
      graph_.add(game);
      require_small_graph();
      break;
    case Labels::kFitted:
      sample_.add(game);
      break;
    case Labels::kPlayout:
      fail("--labels playout trains a value network, which has no labelled moves.");
    case Labels::kGiven:
      fail(
          "--labels given needs a table of positions, and these are games. Use --recipe "
          "{}, or train on one kind of file at a time.",
          strong_recipe(rules_).name);
  }
}

void Labeller::add(const LabelledPosition& row) {
  if (settings_.labels != Labels::kGiven && settings_.labels != Labels::kWinner)
    refuse_positions(rules_, "--labels " + kLabelsNames.of(settings_.labels));
  if (row.moves == 0) return;
  const Position position = row.board.position;
  ++set_.positions;
  set_.checksum = scramble(set_.checksum + std::hash<Position>()(position) + row.moves);
  if (settings_.labels == Labels::kGiven) {
    graph_.add(position, row.moves);
    require_small_graph();
  } else {
    for (const Move move : Members(row.moves)) count(position, move);
  }
}

void Labeller::require_small_graph() const {
  if (graph_.size() * orientations_ <= limits::kGraphPositions) return;
  fail(
      "the data holds more than the limit of {} distinct positions, rotations and mirror images "
      "included. Use fewer games, or --recipe playout, which needs no graph.",
      thousands(limits::kGraphPositions));
}

void Labeller::count(Position position, Move move) {
  // An eighth of the range, since up to eight orientations are added up later.
  if (++played_[{position, move}] > std::numeric_limits<std::uint32_t>::max() / 8 ||
      played_.size() > limits::kDistinctPositions) {
    fail(
        "the data holds more than the limit of {} distinct moves, or one move 500 million times. "
        "Use fewer games.",
        thousands(limits::kDistinctPositions));
  }
}

std::vector<Example> Labeller::label() {
  if (settings_.labels == Labels::kFitted) return sample_.take();
  if (settings_.labels == Labels::kWinner) {
    std::vector<Example> examples;
    examples.reserve(played_.size());
    for (const auto& [played, times] : played_)
      examples.push_back({played.position, bit(played.move), times});
    played_ = {};
    return examples;
  }
  if (settings_.symmetry != Symmetry::kOff) graph_.merge_symmetric();
  return settings_.labels == Labels::kBackup ? graph_.back_up() : graph_.examples();
}

TrainingSet Labeller::finish() {
  set_.examples = label();
  if (set_.examples.empty()) {
    fail("there is no game to learn from: {}. This makes some: {}",
         set_.games.games() > 0 ? "all are draws, which have no winner to imitate"
                                : "no row has a move",
         datagen_command(rules_, 20'000));
  }
  const Network shape = settings_.blank_network(rules_);
  const Encoder encoder = shape.encoder();
  if (shape.symmetry) {
    for (Example& example : set_.examples) {
      const int symmetry = encoder.orientation(example.position);
      example.position = encoder.symmetries().apply(symmetry, example.position);
      example.labels = encoder.symmetries().apply(symmetry, example.labels);
    }
  }
  if (settings_.labels != Labels::kFitted) merge_equal(set_.examples, true);
  if (settings_.holdout > 0) hold_out(rules_, settings_, set_);
  if (orientations_ > 1) {
    add_orientations(set_.examples, encoder.symmetries());
    add_orientations(set_.held_out, encoder.symmetries());
  }
  if (settings_.labels == Labels::kBackup) set_.moves_unseen = graph_.moves_unseen();
  check_labels(rules_, settings_, set_);
  return std::move(set_);
}

}  // namespace noughts
