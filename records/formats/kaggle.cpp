// Episodes of Kaggle's ConnectX: one JSON object per game, with an entry per step and agent.

#include "records/formats/formats.hpp"
#include "records/split/json_values.hpp"

namespace noughts {
namespace {

std::string why_not_these_rules(const BitboardRules& rules, const Json& episode) {
  const std::string name = text_member(episode, "name");
  if (name != "connectx") return advice_for_game("Kaggle's " + name);
  const auto size = [&](const char* key) {
    return int_member(member(episode, "configuration"), key, 1, 1000);
  };
  const auto* game = rules.as<KInARow>();
  const std::string played =
      fmt::format("{}x{}k{}g", size("rows"), size("columns"), size("inarow"));
  const bool same = game != nullptr && rules.rows() == size("rows") &&
                    rules.columns() == size("columns") && rules.gravity() &&
                    game->line() == size("inarow");
  return same ? "" : advice_for_game(played);
}

WrittenGame kaggle_game(const BitboardRules& rules, const Json& episode) {
  WrittenGame game{.other_game = why_not_these_rules(rules, episode)};
  if (!game.other_game.empty()) return game;
  const Json& steps = list_member(episode, "steps");
  for (std::size_t step = 0; step < steps.size(); ++step) {
    if (!steps[step].is_array() || steps[step].size() != 2) fail("a step must list two agents.");
    for (std::size_t agent = 0; agent < 2 && step > 0; ++agent) {
      // The idle agent has an action too, which means nothing.
      if (text_member(steps[step - 1][agent], "status") != "ACTIVE") continue;
      const std::string status = text_member(steps[step][agent], "status");
      if (status != "INACTIVE" && status != "DONE") return game;  // A forfeit.
      const int column = int_member(steps[step][agent], "action", 0, rules.columns() - 1);
      game.moves.emplace_back(1, static_cast<char>('a' + column));
    }
  }
  const Json rewards = episode.value("rewards", Json());
  if (rewards.is_array() && rewards.size() == 2 && rewards[0].is_number() && rewards[1].is_number())
    game.outcome = outcome_of_lead(rewards[0].get<double>() - rewards[1].get<double>());
  return game;
}

}  // namespace

bool is_kaggle_episode(std::string_view start) {
  const auto has_key = [&](const char* key) { return start.find(key) != kNowhere; };
  // The steps can be long, so one part or the other must do.
  return starts_json(start) && ((has_key("\"configuration\"") && has_key("\"episodeSteps\"")) ||
                                (has_key("\"observation\"") && has_key("\"ACTIVE\"")) ||
                                (has_key("\"configuration\"") && has_key("\"connectx\"")));
}

GameSource kaggle_games(LineReader& text, const BitboardRules& rules, RowTally& tally) {
  return [&, values = JsonValues(text, tally)]() mutable -> std::optional<WrittenGame> {
    Json episode;
    if (!values.next(episode)) return std::nullopt;
    if (episode.is_discarded()) return WrittenGame{.fault = "the JSON is damaged."};
    try {
      return kaggle_game(rules, episode);
    } catch (const Error& error) {
      return WrittenGame{.fault = error.what()};
    }
  };
}

}  // namespace noughts
