#include "train/playout/playouts.hpp"

#include <atomic>
#include <future>

#include "game/symmetry.hpp"
#include "game/text/game_text.hpp"
#include "train/labels/lambda_returns.hpp"
#include "train/playout/look_ahead.hpp"
#include "train/random_streams.hpp"

namespace noughts {
namespace {

/// A thread takes about this many at a time.
constexpr std::size_t kChunkExamples = 256;
/// The most moves that a Shortlist goes by.
constexpr std::size_t kLongestLine = 24;

/// Plays out games on one thread.
template <GameRules G>
class Playouts {
 public:
  Playouts(const G& game, ValueEvaluatorOf<G> evaluator, const PlayoutPlan& plan)
      : game_(game), evaluator_(std::move(evaluator)), plan_(plan), shortlist_(game, game.moves()) {
    if constexpr (BitboardGame<G>) {
      turns_.emplace(game);
    } else {
      for (const FileSymmetry& symmetry : plan.symmetries) {
        if (!symmetry.swaps_sides) images_.push_back(&symmetry);
      }
    }
  }

  /// In how many orientations each position becomes an example. Using it again in another is worth
  /// more than using it again as it is.
  [[nodiscard]] std::size_t copies() const {
    return std::clamp<std::size_t>(static_cast<std::size_t>(plan_.settings.reuse), 1,
                                   orientations());
  }

  /// With `needs_one`, its first game is finished whatever the time.
  std::vector<ValueExample> play_chunk(std::size_t count, Random random, bool needs_one) {
    std::vector<ValueExample> examples;
    try {
      while (examples.size() < count && play_to_the_end(random, needs_one && examples.empty()))
        append_examples(random, examples);
    } catch (const RulesFault& fault) {
      throw RulesFault(fmt::format("{}It came at most one move after: {}", fault.what(),
                                   history_text(game_, moves_)));
    }
    return examples;
  }

 private:
  [[nodiscard]] std::size_t orientations() const {
    if (plan_.settings.symmetry == Symmetry::kOff) return 1;
    return turns_ ? turns_->size() : images_.size();
  }

  /// False if the time ran out.
  bool play_to_the_end(Random& random, bool must_finish) {
    const Recipe& recipe = plan_.settings;
    const std::span<const Move> opening = plan_.starts.draw(random, plan_.early_moves);
    moves_.assign(opening.begin(), opening.end());
    typename G::Position position = game_.start();
    for (const Move move : opening) position = game_.play(position, move).position;

    positions_.clear();
    line_.clear();
    std::vector<PlayoutStep> steps;
    for (auto legal = game_.moves_from(position); !legal.empty();
         legal = game_.moves_from(position)) {
      if (steps.size() % 8 == 7 && !must_finish && plan_.is_out_of_time()) return false;
      if constexpr (!BitboardGame<G>) {
        // Now and then it looks at the whole board again.
        if (line_.size() == kLongestLine) line_.clear();
        shortlist_.narrow(legal, line_);
      }
      const BestMoves rated = look_one_move_ahead(game_, evaluator_, position, legal);
      const BestMove best = rated[0];
      const Move move =
          random.chance(recipe.explore) ? legal[random.below(legal.size())] : best.move;
      std::ranges::transform(rated, line_.emplace_back(Shortlist::Step{move}).best.begin(),
                             &BestMove::move);
      auto child = game_.play(position, move);
      moves_.push_back(move);
      steps.push_back({value_of_score(best.score), move == best.move, child.same_mover});
      positions_.push_back(std::exchange(position, std::move(child.position)));
    }
    targets_ =
        lambda_returns(steps, value_of_score(final_score(game_, position)),
                       static_cast<float>(recipe.lambda), static_cast<float>(recipe.discount));
    return true;
  }

  void append_examples(Random& random, std::vector<ValueExample>& examples) {
    const std::size_t first = random.below(orientations());
    for (std::size_t copy = 0; copy < copies(); ++copy) {
      const std::size_t orientation = (first + copy) % orientations();
      std::vector<typename G::Position> images;
      if (orientation != 0) images = images_in(orientation);
      auto target = targets_.begin();
      for (const typename G::Position& position : orientation != 0 ? images : positions_) {
        rows_.clear();
        evaluator_.append_rows(position, rows_);
        examples.push_back({rows_, *target++});
      }
    }
  }

  /// The playout's positions, rotated or mirrored.
  [[nodiscard]] std::vector<typename G::Position> images_in(std::size_t orientation) const {
    std::vector<typename G::Position> images;
    if constexpr (BitboardGame<G>) {
      for (const Position position : positions_)
        images.push_back(turns_->apply(static_cast<int>(orientation), position));
    } else {
      // Only play can make a position of a rules file. A rare rule may break the symmetry.
      Game image(game_);
      for (std::size_t number = 0; number < moves_.size(); ++number) {
        if (number + positions_.size() >= moves_.size() && !image.outcome())
          images.push_back(image.position_in<G>());
        if (!image.try_play(images_[orientation]->image_of(game_.definition(), moves_[number])))
          return {};
      }
    }
    return images;
  }

  const G& game_;
  ValueEvaluatorOf<G> evaluator_;
  const PlayoutPlan& plan_;
  Shortlist shortlist_;
  std::vector<Shortlist::Step> line_;
  /// The symmetries, for a game with bitboards or for a rules file.
  std::optional<Symmetries> turns_;
  std::vector<const FileSymmetry*> images_;

  /// The last game from its start, and the positions of its playout with their targets.
  std::vector<Move> moves_;
  std::vector<typename G::Position> positions_;
  std::vector<float> targets_;
  std::vector<PickedRow> rows_;
};

template <GameRules G>
std::vector<ValueExample> play_chunks(const Playouts<G>& shared, const PlayoutPlan& plan,
                                      std::size_t length, std::uint64_t round, std::size_t wanted) {
  const Settings& settings = plan.settings;
  const auto count = std::min(static_cast<std::uint64_t>(std::ceil(
                                  static_cast<double>(wanted * shared.copies()) / settings.reuse)),
                              settings.buffer);
  // A chunk has whole games, so long games need larger ones.
  const std::size_t size = std::max(kChunkExamples, shared.copies() * length);
  std::vector<std::vector<ValueExample>> chunks((count + size - 1) / size);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    Playouts<G> playouts = shared;
    for (std::size_t chunk = 0; (chunk = next++) < chunks.size();) {
      chunks[chunk] = playouts.play_chunk(
          (count + chunks.size() - 1) / chunks.size(),
          Random(settings.seed, kFirstPlayoutStream + round * chunks.size() + chunk),
          round == 0 && chunk == 0);
    }
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t i = 1; i < std::min<std::size_t>(plan.threads, chunks.size()); ++i)
    helpers.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& helper : helpers) helper.get();

  std::vector<ValueExample> all;
  for (std::vector<ValueExample>& examples : chunks)
    std::ranges::move(examples, std::back_inserter(all));
  return all;
}

}  // namespace

std::vector<ValueExample> play_out(const ValueNetwork& network, const PlayoutPlan& plan,
                                   std::uint64_t round, std::size_t wanted) {
  return network.rules.visit([&]<typename G>(const G& game) {
    return play_chunks(Playouts<G>(game, ValueEvaluatorOf<G>(network), plan), plan,
                       network.rules.usual_length(), round, wanted);
  });
}

}  // namespace noughts
