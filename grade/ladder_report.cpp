#include "grade/ladder_report.hpp"

#include <cmath>

#include "support/columns.hpp"
#include "support/escaping.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// To two digits, since no more is known.
std::uint64_t rounded_playouts(double playouts) {
  if (playouts == 0) return 0;
  const double unit = std::pow(10, std::floor(std::log10(playouts)) - 1);
  return std::llround(std::round(playouts / unit) * unit);
}

std::string rung_text(const Ladder::Rung& rung) {
  return fmt::format("{} ({:.1f}-{:.1f})", percent(rung.score), 100 * rung.interval.low,
                     100 * rung.interval.high);
}

}  // namespace

std::string ladder_text(const std::string& player, const Ladder& ladder) {
  std::vector<std::vector<std::string>> rows{{printable(player) + " against", "games", "score"}};
  for (const Ladder::Rung& rung : ladder.rungs)
    rows.push_back(
        {fmt::format("mcts@nodes={}", rung.playouts), thousands(rung.games), rung_text(rung)});

  const auto playouts_text = [&](double playouts) {
    if (playouts == 0) return "fewer than " + thousands(ladder.rungs.front().playouts);
    if (std::isinf(playouts)) return "more than " + thousands(ladder.rungs.back().playouts);
    return thousands(rounded_playouts(playouts));
  };
  const auto [playouts, interval] = ladder.equal();
  return fmt::format(
      "{}It equals mcts with {} playouts{}.\nIn {} against itself, the side that starts scores "
      "{}.\n",
      align_columns(rows), playouts_text(playouts),
      interval.low == interval.high ? ""
                                    : fmt::format(" (from {} to {})", playouts_text(interval.low),
                                                  playouts_text(interval.high)),
      count_of(ladder.first_side.games, "game"), rung_text(ladder.first_side));
}

Json ladder_json(const Ladder& ladder) {
  const auto rung_json = [](const Ladder::Rung& rung) -> Json {
    return {{"games", rung.games},
            {"score", rung.score},
            {"interval", {rung.interval.low, rung.interval.high}}};
  };
  const auto playouts_json = [](double playouts) {
    return std::isinf(playouts) ? Json() : Json(rounded_playouts(playouts));
  };
  const auto [playouts, interval] = ladder.equal();
  Json json{{"equals_mcts", playouts_json(playouts)},
            {"equals_mcts_interval", {playouts_json(interval.low), playouts_json(interval.high)}},
            {"first_side", rung_json(ladder.first_side)}};
  for (const Ladder::Rung& rung : ladder.rungs)
    json["mcts"][std::to_string(rung.playouts)] = rung_json(rung);
  return json;
}

}  // namespace noughts
