#include "api/access.hpp"
#include "game/observation.hpp"
#include "game/text/game_text.hpp"

namespace noughts::v1 {
namespace {

constexpr std::size_t kMostGamesInABatch = 1'000'000;

}  // namespace

struct Batch::State {
  std::shared_ptr<const Rules> rules;
  noughts::Game start;
  std::vector<noughts::Game> games;
  Random random;
  std::mutex mutex;
};

Batch::Batch(const std::string& rules, std::size_t count, const Options& options) {
  if (count < 1 || count > kMostGamesInABatch)
    fail("a batch has from 1 to {} games, and not {}.", thousands(kMostGamesInABatch),
         thousands(count));
  std::vector<std::string> unheard;
  const Listener listener = Access::listener(unheard);
  std::optional<std::uint64_t> seed;
  read_options(options, listener, [&](OptionTable& table) { table.seed(seed); });
  const auto loaded = std::make_shared<const Rules>(Rules::load(rules));
  const noughts::Game start(*loaded);
  state_ = std::make_unique<State>(loaded, start, std::vector(count, start),
                                   Random(listener.seed(seed)));
}

Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

std::size_t Batch::size() const { return state_->games.size(); }

Game Batch::game(std::size_t index) const {
  const std::lock_guard lock(state_->mutex);
  return Access::game_of({state_->rules, state_->games.at(index)});
}

void Batch::observe(std::int8_t* observations) const {
  const std::lock_guard lock(state_->mutex);
  const std::size_t bytes = 1UL * observation_planes(*state_->rules) * state_->rules->cells();
  std::fill_n(observations, size() * bytes, 0);
  state_->rules->visit([&]<typename G>(const G& rules) {
    for (const noughts::Game& game : state_->games) {
      write_observation(rules, game.position_in<G>(), game.side(), game.side(),
                        {observations, bytes});
      observations += bytes;
    }
  });
}

void Batch::legal(bool* flags) const {
  const std::lock_guard lock(state_->mutex);
  const std::size_t moves = state_->rules->moves();
  std::fill_n(flags, size() * moves, false);
  for (const noughts::Game& game : state_->games) {
    for (const Move move : game.legal_moves()) flags[move] = true;
    flags += moves;
  }
}

void Batch::sides(std::int8_t* sides) const {
  const std::lock_guard lock(state_->mutex);
  for (const noughts::Game& game : state_->games) *sides++ = game.side() == Side::kFirst ? 1 : 2;
}

void Batch::random_moves(std::int64_t* moves) {
  const std::lock_guard lock(state_->mutex);
  for (const noughts::Game& game : state_->games) *moves++ = game.random_move(state_->random);
}

void Batch::step(const std::int64_t* moves, float* rewards, bool* done) {
  const std::lock_guard lock(state_->mutex);
  std::vector<noughts::Game>& games = state_->games;
  const int move_numbers = state_->rules->moves();
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (moves[i] >= 0 && moves[i] < move_numbers && games[i].is_legal(static_cast<Move>(moves[i])))
      continue;
    fail("game {}: the move {} is not legal in {}. No game has moved.", i, moves[i],
         position_phrase(games[i]));
  }
  for (std::size_t i = 0; i < games.size(); ++i) {
    const Side mover = games[i].side();
    games[i].play(static_cast<Move>(moves[i]));
    const Outcome outcome = games[i].outcome().value_or(Outcome::kDraw);
    rewards[i] = outcome == Outcome::kDraw ? 0.0F : outcome == win_for(mover) ? 1.0F : -1.0F;
    done[i] = games[i].outcome().has_value();
    if (done[i]) games[i] = state_->start;
  }
}

}  // namespace noughts::v1
