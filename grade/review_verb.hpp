#pragma once

#include <optional>
#include <string>

#include "grade/review.hpp"
#include "records/record_source.hpp"

namespace noughts {

struct ReviewRequest {
  std::string name;
  /// In place of the name, a player that has been loaded.
  const PlayerSource* source = nullptr;
  /// The game is one of these two.
  std::optional<std::string> moves;
  RecordSource records;
  /// Of a file's games, from 1.
  std::optional<std::uint64_t> game;
  std::string plot;
  PlayerOptions players;
};

struct ReviewReport {
  Review review;
  /// What the user's moves count from.
  int first_cell = 0;
};

void add_review_options(OptionTable& table, ReviewRequest& request);

[[nodiscard]] ReviewReport run_review(const ReviewRequest& request, const Listener& listener);

}  // namespace noughts
