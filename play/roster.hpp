#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "infer/player.hpp"
#include "support/json.hpp"

namespace noughts {

/// The players that the page can choose from. A request names one by its id, so no request can
/// name a file or a command.
class Roster {
 public:
  struct Entry {
    std::string id;
    std::string label;
    std::unique_ptr<Player> player;
    std::mutex mutex;  ///< Hold it to use the player.

    [[nodiscard]] Json json() const;
  };

  std::shared_ptr<Entry> add(std::string id, std::unique_ptr<Player> player);
  /// Numbers it. Only the newest few dozen are kept, which bounds the memory.
  std::shared_ptr<Entry> add_trained(std::unique_ptr<Player> player);

  /// Throws Error if there is none.
  [[nodiscard]] std::shared_ptr<Entry> find(const std::string& id) const;
  [[nodiscard]] Json json() const;

 private:
  mutable std::mutex mutex_;
  std::vector<std::shared_ptr<Entry>> fixed_;
  std::deque<std::shared_ptr<Entry>> trained_;
  int trained_so_far_ = 0;
};

}  // namespace noughts
