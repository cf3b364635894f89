#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "infer/player.hpp"
#include "search/alpha_beta.hpp"
#include "support/names.hpp"

namespace noughts {

enum class Gives {
  kScores,  ///< A number for each move, of which only the order and the gaps count.
  kValues,  ///< From -1 to 1 for the side to move: one for the position, or one for each move.
};
inline constexpr Names<Gives, 2> kGivesNames{{"scores", "values"}};

/// Somebody's own network.
struct ObservationFunction {
  /// Gets `count` observations, one after another, and returns their numbers in that order.
  std::function<std::vector<double>(const std::vector<std::int8_t>& observations,
                                    std::size_t count)>
      call;
  Gives gives = Gives::kScores;
};

/// With no search it takes the move that the function likes best. With one it goes best first, and
/// one call serves a step of the searches of many games. Throws Error for a limit on the depth.
[[nodiscard]] std::unique_ptr<Player> make_function_player(
    std::string name, const Rules& rules, ObservationFunction function,
    const std::optional<SearchLimits>& search);

}  // namespace noughts
