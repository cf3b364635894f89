#include "train/playout/start_positions.hpp"

#include "train/random_streams.hpp"

namespace noughts {

StartPositions::StartPositions(std::uint64_t most, std::uint64_t seed)
    : most_(most), random_(seed, kSampleStream) {}

void StartPositions::add(const GameRecord& game, bool is_finished) {
  summary_.add(game, is_finished);
  by_move_.resize(std::max(by_move_.size(), game.played.size()));
  const auto moves = std::make_shared<const std::vector<Move>>(game.played);
  for (std::size_t number = 0; number < moves->size(); ++number)
    by_move_[number].offer(moves, most_, random_);
}

std::span<const Move> StartPositions::draw(Random& random, std::size_t early_moves) const {
  constexpr double kShareOfEarlyStarts = 0.8;
  const bool is_early = early_moves > 0 && random.chance(kShareOfEarlyStarts);
  const std::size_t number =
      random.below(is_early ? std::min(by_move_.size(), early_moves) : by_move_.size());
  const auto& games = by_move_[number].kept;
  return std::span(*games[random.below(games.size())]).first(number);
}

}  // namespace noughts
