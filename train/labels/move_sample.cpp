#include "train/labels/move_sample.hpp"

#include "train/random_streams.hpp"

namespace noughts {

MoveSample::MoveSample(const KInARow& rules, std::uint64_t most, std::uint64_t seed)
    : rules_(rules), most_(most), random_(seed, kSampleStream), reservoirs_(2UL * rules.cells()) {}

void MoveSample::add(const GameRecord& game) {
  Position position;
  bool can_win = false;
  for (std::size_t number = 0; number < game.played.size(); ++number) {
    const Move move = game.played[number];
    const Position next = rules_.after_move(position, move);
    const bool reply_can_win =
        (rules_.completing(next.mover) & rules_.playable(next.occupied())) != 0;
    const bool sharp = can_win || reply_can_win;

    reservoirs_[2 * number + (sharp ? 1 : 0)].offer({position, bit(move)},
                                                    sharp ? most_ / 4 : most_, random_);
    position = next;
    can_win = reply_can_win;
  }
}

std::vector<Example> MoveSample::take() {
  std::size_t total = 0;
  for (const Reservoir<Example>& reservoir : reservoirs_) total += reservoir.kept.size();
  std::vector<Example> all;
  all.reserve(total);
  for (Reservoir<Example>& reservoir : reservoirs_) {
    all.insert(all.end(), reservoir.kept.begin(), reservoir.kept.end());
    reservoir = {};
  }
  return all;
}

}  // namespace noughts
