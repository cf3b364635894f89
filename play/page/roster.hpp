#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "infer/load_player.hpp"
#include "support/json.hpp"

namespace noughts {

/// For an id that the roster never had, or has let go. The page then sends that player's file
/// again.
class MissingPlayer : public Error {
 public:
  using Error::Error;
};

/// A player that the page can choose.
class Seat {
 public:
  struct Card {
    std::string id;
    std::string label;
    /// "given", "bundled", "skill", "classic" or "trained"
    std::string group;
    /// What it can be downloaded as.
    std::vector<std::string> formats;
    bool learns = false;
    /// Whether its downloads, but for its moves, are those of the player `bundled`.
    bool bundled = false;
  };

  Seat(Card card, std::function<std::unique_ptr<Player>()> make)
      : card_(std::move(card)), make_(std::move(make)) {}
  Seat(Card card, std::unique_ptr<Player> player)
      : card_(std::move(card)), player_(std::move(player)) {}

  [[nodiscard]] const Card& card() const { return card_; }
  [[nodiscard]] Json json() const;
  [[nodiscard]] std::string download(const std::string& format);

  /// Calls `work` with the player, which is made at its first use. One thread at a time gets it.
  auto with_player(const auto& work) {
    const std::lock_guard lock(mutex_);
    if (!player_) player_ = make_();
    return work(*player_);
  }

 private:
  Card card_;
  std::function<std::unique_ptr<Player>()> make_;
  std::mutex mutex_;
  std::unique_ptr<Player> player_;
};

/// The players of one game. A request names one by its id, so no request can name a file or a
/// command.
class Roster {
 public:
  /// `given` is the player from the command line, or null.
  Roster(const PlayerOptions& options, std::unique_ptr<Player> given, std::uint64_t seed);

  /// Its id is random, so a later server never gives it to another player. Only the newest few
  /// dozen are kept, which bounds the memory. One that comes back brings its `id`.
  std::shared_ptr<Seat> add_trained(std::unique_ptr<Player> player,
                                    const std::optional<std::string>& id = {});

  /// The one that plays the skills, at its best.
  [[nodiscard]] std::unique_ptr<Player> make_reviewer() const { return make_reviewer_(); }

  [[nodiscard]] std::shared_ptr<Seat> find(const std::string& id) const;
  /// The id of the one to play first.
  [[nodiscard]] const std::string& usual() const { return usual_; }
  /// All but the trained ones, which the page lists itself.
  [[nodiscard]] Json json() const;

 private:
  std::vector<std::shared_ptr<Seat>> fixed_;
  std::string usual_;
  std::function<std::unique_ptr<Player>()> make_reviewer_;

  mutable std::mutex mutex_;  // Guards these two.
  std::deque<std::shared_ptr<Seat>> trained_;
  int trained_so_far_ = 0;
};

}  // namespace noughts
