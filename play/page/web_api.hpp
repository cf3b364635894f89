#pragma once

#include <exception>
#include <map>
#include <mutex>
#include <string>

#include "play/page/room.hpp"
#include "play/page/watch.hpp"
#include "play/play_options.hpp"

namespace noughts {

/// All that the page can ask for, whether it asks a server or a worker. Any thread may call it.
class WebApi {
 public:
  /// `given` is the player from the command line, or null.
  WebApi(std::unique_ptr<Player> given, const PlayOptions& options, std::uint64_t seed);

  /// The routes are setup, position, hints, reply, learn, review, paste, seat, train, open and
  /// download. The last gives a file's bytes, and the others JSON. A request may name its `game`. A
  /// bad one throws Error.
  [[nodiscard]] std::string answer(std::string_view route, const Json& request,
                                   const Watch& watch = {});

 private:
  [[nodiscard]] Room& room_for(const Rules& rules, std::unique_ptr<Player> given = nullptr);
  [[nodiscard]] Json setup(Room& room) const;
  /// {method, and its knobs}
  [[nodiscard]] Json train(Room& room, const Json& request, const Watch& watch);
  /// {name, text}: grades the player in a file.
  [[nodiscard]] Json open(const BitboardRules& rules, const Json& request, const Watch& watch);
  [[nodiscard]] std::unique_lock<std::mutex> take_the_machine();

  PlayOptions options_;
  std::uint64_t seed_;
  Rules first_game_;

  std::mutex rooms_mutex_;
  std::map<std::string, Room> rooms_;
  std::mutex long_work_mutex_;
};

/// What the page gets in place of an answer.
[[nodiscard]] Json failure_json(const std::exception& error);

}  // namespace noughts
