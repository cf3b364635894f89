// Games and players as bytes, for another process.

#include <bit>
#include <cereal/archives/binary.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "api/access.hpp"
#include "game/file/loader.hpp"
#include "model/network_json.hpp"
#include "model/value_network_json.hpp"

namespace noughts::v1 {
namespace {

using Writer = cereal::BinaryOutputArchive;
using Reader = cereal::BinaryInputArchive;

/// The first bytes. The number at the end goes up with any change to what follows them.
constexpr std::string_view kStart = "noughts bytes 1\n";

std::string written(const Rules& rules, const std::function<void(Writer&)>& write) {
  std::ostringstream stream;
  stream << kStart;
  Writer writer(stream);
  writer(name_to_load(rules), rules.is_built_in() ? "" : checksum_of_source(*rules.file()));
  write(writer);
  return std::move(stream).str();
}

/// Gives `read` the rules, and what follows them.
auto read_back(std::string_view bytes, const auto& read) {
  if (!bytes.starts_with(kStart))
    fail("these bytes are from another release of noughts. To keep a player, export it as .json.");
  std::istringstream stream{std::string(bytes.substr(kStart.size()))};
  Reader reader(stream);
  std::string name;
  std::string checksum;
  reader(name, checksum);
  if (checksum.empty()) return read(Rules::parse(name), reader);
  if (const std::optional<RulesFile> file = loaded_rules_file(checksum))
    return read(Rules(*file), reader);
  fail(
      "this needs the rules file {0}, as it was then, and this process has not loaded that. "
      "Nothing is compiled unasked, so load it first, as with Game({1}).",
      printable(name), in_quotes(name));
}

/// Empty for a player that needs none, or whose own is bundled.
std::string model_text(const PlayerSource& source) {
  const ModelFile& file = source.file;
  if (is_bundled(source.spec.base)) return "";
  if (file.value_network) return network_text(*file.value_network);
  if (file.network) return network_text(*file.network);
  return file.table ? file.table->text() : "";
}

/// Each board's two sets of marks, its side, and its moves.
std::vector<std::uint64_t> numbers_of(const MoveTable& table) {
  std::vector<std::uint64_t> numbers;
  for (const auto& [turn, moves] : table)
    numbers.insert(numbers.end(), {turn.position.mover, turn.position.opponent,
                                   static_cast<std::uint64_t>(turn.side), moves});
  return numbers;
}

MoveTable move_table_of(const std::vector<std::uint64_t>& numbers) {
  MoveTable table;
  for (std::size_t at = 0; at + 3 < numbers.size(); at += 4)
    table[{{numbers[at], numbers[at + 1]}, static_cast<Side>(numbers[at + 2])}] = numbers[at + 3];
  return table;
}

/// What is the same when a player is written and when it is read.
void transfer_settings(auto& archive, auto& state) {
  auto& source = state.source;
  archive(source.spec.base, source.spec.name, source.spec.options, source.options.time_limit,
          source.options.timeouts.answer, source.options.timeouts.startup, state.training_json,
          state.curve_csv, state.curve_svg, state.notes);
}

}  // namespace

std::string Game::bytes() const {
  const noughts::Game& game = state_->game;
  return written(*state_->rules, [&](Writer& writer) {
    writer(state_->starter, history());
    if (!game.knows_its_moves())
      writer(game.position().mover, game.position().opponent, game.side());
  });
}

Game Game::from_bytes(std::string_view bytes) {
  return read_back(bytes, [](const Rules& read, Reader& reader) {
    const auto rules = std::make_shared<const Rules>(read);
    Mark starter{};
    std::optional<std::vector<int>> moves;
    reader(starter, moves);
    if (moves) return Access::game_of({rules, {*rules, *moves}, starter});
    Turn turn;
    reader(turn.position.mover, turn.position.opponent, turn.side);
    return Access::game_of({rules, {rules->bitboards("a board"), turn}, starter});
  });
}

std::string Games::bytes() const {
  return written(state_->rules, [&](Writer& writer) { writer(state_->records, state_->notes); });
}

Games Games::from_bytes(std::string_view bytes) {
  return read_back(bytes, [](const Rules& rules, Reader& reader) {
    return Access::make<Games>([&](State& state) {
      state.rules = rules;
      reader(state.records, state.notes);
    });
  });
}

std::string Player::bytes() const {
  const std::lock_guard lock(state_->mutex);
  const PlayerSource& source = state_->source;
  return written(source.rules, [&](Writer& writer) {
    transfer_settings(writer, *state_);
    const bool is_foreign_module = source.file.module && !source.file.network;
    const std::optional<Random>& seeded = state_->seeded;
    writer(seeded ? std::optional(std::bit_cast<std::uint64_t>(*seeded)) : std::nullopt,
           model_text(source),
           is_foreign_module ? std::filesystem::absolute(source.spec.base).string() : "",
           source.moves ? std::optional(numbers_of(*source.moves)) : std::nullopt,
           source.function ? std::optional(source.function->gives) : std::nullopt);
  });
}

Player Player::from_bytes(std::string_view bytes, const BatchFunction& function) {
  return read_back(bytes, [&](const Rules& rules, Reader& reader) {
    return Access::make<Player>([&](State& state) {
      transfer_settings(reader, state);
      std::optional<std::uint64_t> random;
      std::string model;
      std::string module_path;
      std::optional<std::vector<std::uint64_t>> moves;
      std::optional<Gives> gives;
      reader(random, model, module_path, moves, gives);
      if (gives && !function) fail("this player is a function, and needs that function again.");

      PlayerSource& source = state.source;
      const std::string name = source.spec.name;
      source.spec = source.spec.with({});
      source.spec.name = name;
      source.rules = rules;
      if (gives) source.function = {function, *gives};
      if (moves) source.moves = move_table_of(*moves);
      if (!model.empty()) source.file = parse_model_file(model, {rules});
      if (!module_path.empty()) source.file = load_model_file(module_path);
      if (model.empty() && source.spec.base == "bundled")
        source.file = load_model_file(bundled_path(rules).value());
      state.player = source.make_again();
      if (random) state.seeded = std::bit_cast<Random>(*random);
    });
  });
}

}  // namespace noughts::v1
