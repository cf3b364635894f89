#include "game/file/rules_file.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "game/file/call_guard.hpp"
#include "game/text/piece_drawing.hpp"
#include "support/escaping.hpp"
#include "support/random.hpp"

namespace noughts {
namespace {

constexpr std::size_t kWordBytes = sizeof(std::uint64_t);

int count_moves(const RulesDefinition& rules, bool has_steps) {
  if (!has_steps && rules.buttons.empty()) return rules.cells();
  return rules.first_button() + static_cast<int>(rules.buttons.size());
}

}  // namespace

RulesFile::RulesFile(std::string path, const RulesDefinition& definition, RulesFacts facts)
    : Grid(definition),
      path_(std::move(path)),
      definition_(std::make_shared<RulesDefinition>(definition)),
      facts_(facts),
      moves_(count_moves(definition, facts.has_steps)),
      pieces_(static_cast<int>(definition.pieces.size())),
      cells_offset_(definition.compiled->cells_offset) {
  first_side_ = start().side;
}

std::string RulesFile::name() const { return printable(path_); }

std::string RulesFile::title() const {
  return definition_->title.empty() ? std::filesystem::path(path_).stem().string()
                                    : definition_->title;
}

RulesFile::Position RulesFile::start(bool other_side) const {
  const noughts_rules& rules = *definition_->compiled;
  Position position{std::vector<std::uint64_t>((rules.game_bytes + kWordBytes - 1) / kWordBytes)};
  CallGuard& guard = CallGuard::of_this_thread();
  const std::span<std::uint64_t> game = guard.room_for_game(position.words);
  noughts_status status{};
  if (const char* fault = guard.run([&] { status = rules.start(game.data(), other_side ? 1 : 0); }))
    refuse(position, fmt::format("game_start {}", fault));
  position.words.assign(game.begin(), game.end());
  take_status(position, status);
  return position;
}

std::span<const Move> RulesFile::moves_in_any_order(const Position& position) const {
  CallGuard& guard = CallGuard::of_this_thread();
  Move* const moves = guard.room_for_moves();
  int count = 0;
  if (const char* fault =
          guard.run([&] { count = definition_->compiled->moves(position.words.data(), moves); }))
    refuse(position, fmt::format("game_moves {}", fault));
  if (count == 0) refuse(position, "game_moves gives no move, and yet there is no result");
  if (count < 0 || count > kMostMoves)
    refuse(position, fmt::format("game_moves returns {}", count));
  for (const Move move : std::span(moves, count)) {
    if (move < 0 || move >= moves_)
      refuse(position, fmt::format("game_moves gives the move {}, which is out of range", move));
  }
  return {moves, moves + count};
}

MoveList RulesFile::moves_from(const Position& position) const {
  if (has_ended(position)) return {};
  const std::span<const Move> given = moves_in_any_order(position);
  MoveList moves(given.begin(), given.end());
  if (std::ranges::adjacent_find(moves, std::greater_equal()) == moves.end()) return moves;
  std::ranges::sort(moves);
  if (const auto twice = std::ranges::adjacent_find(moves); twice != moves.end())
    refuse(position, fmt::format("game_moves gives {} twice", definition_->name_of(*twice)));
  return moves;
}

ChildOf<RulesFile::Position> RulesFile::play(const Position& position, Move move) const {
  CallGuard& guard = CallGuard::of_this_thread();
  const std::span<std::uint64_t> game = guard.room_for_game(position.words);
  noughts_status status{};
  if (const char* fault =
          guard.run([&] { status = definition_->compiled->play(game.data(), move); }))
    refuse(position,
           fmt::format("game_play {} for the move {}", fault, definition_->name_of(move)));
  ChildOf<Position> child{
      {.words = {game.begin(), game.end()}, .moves_made = position.moves_made + 1}};
  take_status(child.position, status);
  child.same_mover = child.position.side == position.side;
  return child;
}

std::span<const std::uint8_t> RulesFile::features(const Position& position) const {
  CallGuard& guard = CallGuard::of_this_thread();
  const std::span<std::uint8_t> bits = guard.room_for_features(cells());
  if (const char* fault = guard.run(
          [&] { definition_->compiled->fill_features(position.words.data(), bits.data()); }))
    refuse(position, fmt::format("game_features {}", fault));
  return bits;
}

PositionKey RulesFile::key(const Position& position) {
  std::uint64_t hash = 0;
  // No word waits for the one before it, so a processor scrambles several at once.
  for (std::uint64_t place = 0; const std::uint64_t word : position.words)
    hash += scramble(word + (place += 0x9e3779b97f4a7c15));
  return {hash, static_cast<std::uint64_t>(position.moves_made)};
}

void RulesFile::take_status(Position& position, noughts_status status) const {
  if (status.result < 0 || status.result > 3)
    refuse(position, fmt::format("the result is {}, where it must be 0 to 3", status.result));
  // Nobody is to move in a finished game, so there the side may be anything.
  if (status.result == 0 && status.side != 1 && status.side != 2)
    refuse(position, fmt::format("the side is {}, where it must be 1 or 2", status.side));
  position.side = status.side == 2 ? Side::kSecond : Side::kFirst;
  if (status.result != 0) {
    position.outcome = static_cast<Outcome>(status.result - 1);
  } else if (position.moves_made == kLongestGame) {
    position.outcome = Outcome::kDraw;
  }
}

void RulesFile::refuse_piece(const Position& position, int cell) const {
  refuse(position, fmt::format("cells[{}] holds {}, which is not one of the {} GAME_PIECES", cell,
                               static_cast<int>(static_cast<std::int8_t>(cells_of(position)[cell])),
                               pieces_));
}

void RulesFile::refuse(const Position& position, const std::string& cause) const {
  const std::uint8_t* const pieces = cells_of(position);
  throw RulesFault(fmt::format("{}: a fault in the rules: {}. The board is:\n{}", name(), cause,
                               draw_pieces(*definition_, {pieces, pieces + cells()})));
}

}  // namespace noughts
