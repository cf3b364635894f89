#include "datagen/tictactoe_lookup.hpp"

#include <cstring>
#include <unordered_map>

#include "game/text/move_list.hpp"

namespace noughts {
namespace {

constexpr int kOpeningMoves = 4;
constexpr std::uint64_t kOpenings = 9ULL * 8 * 7 * 6;
constexpr std::uint64_t kEndings = 5ULL * 4 * 3 * 2 * 1;
constexpr std::size_t kLongestCopy = 8 + 16;

/// Calls `visit(game, orders)` for each way to play on to `length` moves or the end, in the order
/// of random_game()'s digits. It stands for `orders` of the orders in which `game`'s free cells,
/// of which there are `all_orders`, could have been taken.
template <typename Visit>
void play_on(const Game& game, int length, std::uint64_t all_orders, const Visit& visit) {
  if (game.outcome() || game.record().length() == length) {
    visit(game, all_orders);
    return;
  }
  const MoveList moves = game.legal_moves();
  for (const Move move : moves) {
    Game next = game;
    next.play(move);
    play_on(next, length, all_orders / moves.size(), visit);
  }
}

}  // namespace

TicTacToeLookup::TicTacToeLookup(Keep keep) {
  const BitboardRules rules;
  std::string line;
  const auto add_ending = [&](const Game& game, std::uint64_t orders) {
    line.clear();
    append_record(line, rules, game.record(), RecordFormat::kGames);
    Ending ending{{}, 0, game.record().outcome};
    line.copy(ending.text.data(), ending.text.size(), sizeof(Opening::text));
    if (keeps(keep, ending.outcome)) ending.kept_bytes = line.size();
    endings_.insert(endings_.end(), orders, ending);
  };

  std::unordered_map<Position, std::uint32_t> first_endings;
  play_on(Game(rules), kOpeningMoves, kOpenings, [&](const Game& game, std::uint64_t) {
    const auto [entry, is_new] = first_endings.try_emplace(game.position(), endings_.size());
    if (is_new) play_on(game, rules.cells(), kEndings, add_ending);
    Opening& opening = openings_.emplace_back(Opening{{}, entry->second});
    (moves_text(game.record().moves()) + ',').copy(opening.text.data(), opening.text.size());
  });
}

std::string_view TicTacToeLookup::play(std::uint64_t seed, GameRange games, std::string& buffer,
                                       GameCounts& counts) const {
  buffer.resize(std::max<std::size_t>(buffer.size(), (games.end - games.begin) * kLongestCopy));
  char* out = buffer.data();
  // Where a line goes depends on the lengths of those before it. So the endings of a block of
  // games are fetched first, and their cache misses overlap.
  std::array<std::pair<const Opening*, const Ending*>, 128> block{};
  for (std::uint64_t first = games.begin; first < games.end; first += block.size()) {
    const std::size_t size = std::min<std::uint64_t>(block.size(), games.end - first);
    for (std::size_t i = 0; i < size; ++i) {
      std::uint64_t fraction = Random(seed, first + i).bits();
      const Opening* opening = &openings_[take_digit(fraction, kOpenings)];
      block[i] = {opening, &endings_[opening->first_ending + take_digit(fraction, kEndings)]};
      __builtin_prefetch(block[i].second);
    }
    for (const auto& [opening, ending] : std::span(block).first(size)) {
      std::memcpy(out, opening->text.data(), sizeof(Opening::text));
      std::memcpy(out + sizeof(Opening::text), ending, sizeof(Ending));
      out += ending->kept_bytes;
      counts.add(ending->outcome);
    }
  }
  return {buffer.data(), out};
}

}  // namespace noughts
