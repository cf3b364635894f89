// What stands behind the classes of the installed header.

#pragma once

#include <mutex>

#include "api/game_store.hpp"
#include "game/game.hpp"
#include "infer/load_player.hpp"
#include "noughts/noughts.hpp"
#include "records/record_source.hpp"
#include "support/json.hpp"

namespace noughts::v1 {

inline Result result_of(Outcome outcome) {
  return static_cast<Result>(1 + static_cast<int>(outcome));
}

/// What Rules::load takes for that game.
inline std::string name_to_load(const Rules& rules) {
  return rules.file() != nullptr ? rules.file()->path() : rules.name();
}

struct Game::State {
  std::shared_ptr<const Rules> rules;
  noughts::Game game;
  Mark starter = Mark::kX;
};

struct Games::State {
  Rules rules;
  GameStore records;
  std::vector<std::string> notes;

  /// These games as a verb's input. Throws Error if it was `asked` for another game.
  [[nodiscard]] RecordSource source(const std::optional<Rules>& asked = {}) const {
    if (asked.value_or(rules) != rules)
      fail("these are games of {}. Leave out rules.", rules.name());
    return {.game = [this](std::uint64_t i) { return records.at(i); }, .games = records.size()};
  }
};

struct Player::State {
  PlayerSource source;
  /// What training said of it, if that made it.
  std::string training_json;
  std::string curve_csv;
  std::string curve_svg;
  std::vector<std::string> notes;

  std::mutex mutex;  // Guards the use of these two.
  std::unique_ptr<noughts::Player> player;
  /// With no seed, each move draws a new one, so that copies and forked processes differ.
  std::optional<Random> seeded;

  void set_seed(std::optional<std::uint64_t> seed) {
    if (seed) seeded = Random(*seed);
  }
  Random& random() { return seeded ? *seeded : unseeded_ = Random(draw_seed()); }

 private:
  Random unseeded_{0};
};

struct Grade::State {
  Json json;
  std::string text;
  std::vector<std::string> notes;
};

struct Access {
  template <typename Handle>
  static auto& state_of(const Handle& handle) {
    return *handle.state_;
  }

  /// A new handle, whose state `fill` has filled in.
  template <typename Handle>
  static Handle make(const auto& fill) {
    auto state = std::make_shared<typename Handle::State>();
    fill(*state);
    return Handle(std::move(state));
  }

  static Game game_of(Game::State state) {
    return Game(std::make_shared<Game::State>(std::move(state)));
  }

  /// Reports to this thread's Watcher, if it has one, and adds to `notes`.
  static Listener listener(std::vector<std::string>& notes);
};

/// What a Player takes.
struct LoadRequest {
  PlayerOptions players;
  std::optional<std::uint64_t> seed;
};
void add_load_options(OptionTable& table, LoadRequest& request);

/// Sets the variables of the rows that `add` gives a table.
void read_options(const Options& options, const Listener& listener,
                  const std::function<void(OptionTable&)>& add);

}  // namespace noughts::v1
