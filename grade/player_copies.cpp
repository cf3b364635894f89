#include "grade/player_copies.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include "support/escaping.hpp"
#include "support/numbers.hpp"
#include "support/stopwatch.hpp"

namespace noughts {
namespace {

constexpr double kLeastSecondsPerThread = 200e-6;
/// Further threads get no program of their own, since each takes memory and two open files.
constexpr int kMostPrograms = 64;

/// Positions that threads take in order, one at a time, as they come free.
class SharedBatch {
 public:
  using Evaluate = std::function<Evaluation(Player&, std::size_t)>;

  SharedBatch(std::size_t count, Evaluate evaluate)
      : evaluate_(std::move(evaluate)), evaluations_(count) {}

  void work(Player& player, const Progress& progress) {
    for (std::size_t i = next_++; i < evaluations_.size(); i = next_++) {
      try {
        if (progress) {
          progress(static_cast<double>(i) / static_cast<double>(evaluations_.size()),
                   fmt::format("position {} of {}", i + 1, evaluations_.size()));
        }
        evaluations_[i] = evaluate_(player, i);
      } catch (...) {
        next_ = evaluations_.size();
        const std::lock_guard lock(mutex_);
        if (failure_ && failed_at_ < i) return;
        failure_ = std::current_exception();
        failed_at_ = i;
      }
    }
  }

  /// Once every call of work() has returned.
  std::vector<Evaluation> take() {
    if (failure_) std::rethrow_exception(failure_);
    return std::move(evaluations_);
  }

 private:
  Evaluate evaluate_;
  std::vector<Evaluation> evaluations_;
  std::atomic<std::size_t> next_ = 0;

  std::mutex mutex_;  // Guards all that follows.
  std::exception_ptr failure_;
  std::size_t failed_at_ = 0;
};

}  // namespace

std::vector<Evaluation> PlayerCopies::evaluate_all(GamePointers games,
                                                   std::span<const std::uint64_t> seeds,
                                                   const Progress& progress) {
  if ((copies_.empty() && seeds.empty()) || games.empty())
    return evaluate_with_progress(*player_, games, progress);
  const auto evaluate = [&](Player& copy, std::size_t i) {
    if (!seeds.empty()) copy.reseed(seeds[i]);
    return copy.evaluate(*games[i]);
  };
  return share_out(games.size(), evaluate, progress);
}

std::vector<Evaluation> PlayerCopies::share_out(std::size_t count,
                                                const SharedBatch::Evaluate& evaluate,
                                                const Progress& progress) {
  const auto positions = static_cast<double>(count);
  const auto threads = static_cast<std::size_t>(
      std::clamp(positions * seconds_per_position_ / kLeastSecondsPerThread, 1.0,
                 std::min(positions, static_cast<double>(copies_.size() + 1))));

  SharedBatch batch(count, evaluate);
  const Stopwatch stopwatch;
  {
    std::vector<std::jthread> helpers;
    for (std::size_t i = 0; i + 1 < threads; ++i)
      helpers.emplace_back([&, i] { batch.work(*copies_[i], {}); });
    batch.work(*player_, player_->seconds_a_move() > 0 ? progress : Progress());
    // The helpers work for about as long. Waiting for them to start and end is not work.
    seconds_per_position_ = stopwatch.seconds() * static_cast<double>(threads) / positions;
  }
  return batch.take();
}

std::vector<PlayerCopies> make_copies(const std::vector<Entrant>& entrants, int threads,
                                      const Notes& notes) {
  const int programs = static_cast<int>(std::ranges::count_if(
      entrants, [](const Entrant& entrant) { return entrant.player->is_foreign(); }));
  std::vector<PlayerCopies> all;
  for (const Entrant& entrant : entrants) {
    Player& player = *entrant.player;
    all.emplace_back(player);
    if (player.takes_batches()) continue;

    const int count =
        player.is_foreign() ? std::clamp(kMostPrograms / programs, 1, threads) : threads;
    if (count < threads) {
      notes(fmt::format("the player {} gets {}, because at most {} programs run at once.",
                        in_quotes(player.name()), count_of(count, "thread"), kMostPrograms));
    }
    for (int copy = 1; copy < count; ++copy) all.back().add(entrant.source.make_again());
  }
  return all;
}

}  // namespace noughts
