#include "datagen/generator.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "datagen/tictactoe_lookup.hpp"

namespace noughts {
namespace {

/// From here on, building the lookup takes less time than it saves.
constexpr std::uint64_t kGamesWorthALookup = 50'000;
/// About what all threads together hold of text that is not written yet.
constexpr std::uint64_t kTextBytes = 2 << 20;

/// Threads take numbered chunks of games as they come free, and write them in turn.
class Generator {
 public:
  Generator(const GeneratorSettings& settings, const RecordSink& sink)
      : settings_(settings), sink_(sink), games_(settings.games.end - settings.games.begin) {
    const std::uint64_t cells = settings.rules.usual_length();
    const std::uint64_t game_bytes =
        settings.format == RecordFormat::kExamples ? cells * cells : 3 * cells;
    chunk_games_ = std::max<std::uint64_t>(kTextBytes / game_bytes / settings.threads, 64);
    if (settings.rules == Rules() && settings.format == RecordFormat::kGames &&
        games_ >= kGamesWorthALookup) {
      lookup_.emplace(settings.keep);
    }
  }

  GameCounts run() {
    {
      std::vector<std::jthread> helpers;
      for (int i = 1; i < settings_.threads && i * chunk_games_ < games_; ++i) {
        helpers.emplace_back([this] { work_until_failure(); });
      }
      work_until_failure();
    }
    if (failure_) std::rethrow_exception(failure_);
    return counts_;
  }

 private:
  void work_until_failure() {
    try {
      work();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
    written_changed_.notify_all();
  }

  void work() {
    std::string buffer;
    for (std::uint64_t chunk = 0; (chunk = next_chunk_++) * chunk_games_ < games_;) {
      const std::uint64_t begin = settings_.games.begin + chunk * chunk_games_;
      const GameRange range{begin, std::min(begin + chunk_games_, settings_.games.end)};
      GameCounts counts;
      const std::string_view text = lookup_ ? lookup_->play(settings_.seed, range, buffer, counts)
                                            : play_by_rules(range, buffer, counts);
      std::unique_lock lock(mutex_);
      written_changed_.wait(lock, [&] { return written_ == chunk || failure_; });
      if (failure_) return;
      counts_.add(counts);
      sink_(text, counts_.games());
      ++written_;
      written_changed_.notify_all();
    }
  }

  std::string_view play_by_rules(GameRange range, std::string& buffer, GameCounts& counts) const {
    buffer.clear();
    for (std::uint64_t index = range.begin; index < range.end; ++index) {
      const GameRecord game = random_game(settings_.rules, settings_.seed, index);
      counts.add(game.outcome);
      if (keeps(settings_.keep, game.outcome)) {
        append_record(buffer, settings_.rules, game, settings_.format);
      }
    }
    return buffer;
  }

  const GeneratorSettings& settings_;
  const RecordSink& sink_;
  std::uint64_t games_;
  std::uint64_t chunk_games_;
  std::optional<TicTacToeLookup> lookup_;
  std::atomic<std::uint64_t> next_chunk_ = 0;

  std::mutex mutex_;  // Guards all that follows.
  std::condition_variable written_changed_;
  std::uint64_t written_ = 0;
  GameCounts counts_;
  std::exception_ptr failure_;
};

}  // namespace

GameRecord random_game(const Rules& rules, std::uint64_t seed, std::uint64_t index) {
  // Each move is the next digit of a 64-bit fraction. A fraction serves until its digits have
  // 2^32 combinations, which keeps the bias below 2^-26. Tic-tac-toe needs only one.
  Random random(seed, index);
  std::uint64_t fraction = random.bits();
  std::uint64_t combinations = 1;
  Game game(rules);
  while (!game.outcome()) {
    if (combinations >= bit(32)) {
      fraction = random.bits();
      combinations = 1;
    }
    const std::size_t count = game.move_count();
    combinations *= count;
    game.play(game.nth_move(take_digit(fraction, count)));
  }
  return game.record();
}

GameCounts generate(const GeneratorSettings& settings, const RecordSink& sink) {
  return Generator(settings, sink).run();
}

}  // namespace noughts
