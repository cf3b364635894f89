// noughts play

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "game/board.hpp"
#include "infer/load_player.hpp"
#include "infer/player_options.hpp"
#include "infer/player_spec.hpp"
#include "model/model_file.hpp"
#include "play/play_options.hpp"
#include "play/server/web_server.hpp"
#include "play/terminal_game.hpp"
#include "search/skill.hpp"

namespace noughts {
namespace {

std::unique_ptr<Player> choose_opponent(const PlayOptions& options) {
  const auto at_level = [&](const std::string& name, int level) {
    if (is_program(name))
      fail("a {} player has no levels. Leave out --level.", name.substr(0, name.find(':') + 1));
    const bool has_options = PlayerSpec::parse(name).base != name;
    return load_player(fmt::format("{}{}level={}", name, has_options ? ',' : '@', level),
                       options.players);
  };
  const Rules rules = options.players.rules.value_or(Rules());
  const bool bundled = bundled_path(rules).has_value();
  const bool is_file = rules.file() != nullptr;
  if (options.level)
    return at_level(options.player.value_or(bundled   ? "bundled"
                                            : is_file ? "mcts"
                                                      : "heuristic"),
                    *options.level);
  if (options.player) return load_player(*options.player, options.players);
  if (bundled && rules != Rules()) return at_level("bundled", kUsualLevel);
  return load_player(bundled ? "bundled" : is_file ? "mcts" : "minimax", options.players);
}

/// "You play against bundled at level 3 of 5, Medium."
std::string introduce(const Player& opponent, const PlayOptions& options) {
  const std::optional<int> skill = opponent.skill();
  if (!skill) return fmt::format("You play against {}.", printable(opponent.name()));
  const bool is_level = *skill > 0 && *skill % kSkillPerLevel == 0;
  return fmt::format(
      "You play against {} at {}, {}.{}", printable(PlayerSpec::base_of(opponent.name())),
      is_level ? fmt::format("level {} of {}", *skill / kSkillPerLevel, kHighestLevel)
               : fmt::format("skill {} of {}", *skill, kHighestSkill),
      skill_name(*skill), options.level || options.player ? "" : " --level chooses another level.");
}

std::vector<std::string> level_names() {
  std::vector<std::string> names;
  for (int level = 1; level <= kHighestLevel; ++level)
    names.push_back(lower_case(skill_name(level * kSkillPerLevel)));
  return names;
}

int parse_level(const std::string& text) {
  const std::vector<std::string> names = level_names();
  const auto named = std::ranges::find(names, lower_case(text));
  if (named != names.end()) return static_cast<int>(named - names.begin()) + 1;
  return static_cast<int>(parse_count(text, 1, kHighestLevel));
}

Status run_play(const PlayOptions& options, Console& console) {
  if (options.port && !options.web) fail("--port is for the page. Add --web.");
  if (options.moves && options.web)
    fail("--moves is for the terminal. On the page, paste them under Review.");
  const std::uint64_t seed = console.listener().seed(options.seed);
  std::unique_ptr<Player> opponent = choose_opponent(options);
  opponent->reseed(seed);
  // Hints have their own search there.
  if (opponent->rules().file() != nullptr) opponent->give_all_values(false);
  if (!options.web) {
    play_in_terminal(*opponent, introduce(*opponent, options), options, seed, console);
    return kDone;
  }
#ifdef NOUGHTS_HAS_WEB
  serve_page(std::move(opponent), options, seed, console);
  return kDone;
#else
  fail("this build has no web page. Install cpp-httplib and build noughts again.");
#endif
}

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  using namespace noughts;
  PlayOptions options;
  options.players.all_values = true;
  Command command("play", "Play a game yourself, in the terminal or in the browser.",
                  "noughts play --rules connect4 --level 2\nnoughts play model.pt --web");
  command.argument("PLAYER", options.player,
                   std::string(kPlayerHelp) +
                       " (default: bundled, which is perfect at tictactoe and plays the other "
                       "named games at level 3; on other boards, minimax; for a rules file, mcts)");
  command.add(
      "level", "N", [&](const std::string& text) { options.level = parse_level(text); },
      fmt::format("How strong the opponent is: 1 to 5, or {}. For finer steps, use a PLAYER such "
                  "as bundled@skill=10",
                  join(level_names(), ", ")));
  command.add(
      "moves", "LIST", [&](const std::string& text) { options.moves = text; },
      "Start from the position after these moves, with you to move");
  add_explore_option(command, options.explore);
  command.seed(options.seed);
  command.choice("mark", options.mark, kMarkNames, "Your mark");
  command.choice("first", options.starter, kStarterNames, "Who starts");
  add_first_cell_option(command, options.first_cell);
  command.flag("web", options.web, "Serve a page to play on, to this computer only");
  command.count("port", options.port, 0, 65'535,
                fmt::format("The page's port; 0 takes any free one (default: {})", kDefaultPort));
  add_player_options(command, options.players);
  command.common({"rules", "level", "web", "first"});
  return command.run(argc, argv, [&](Console& console) { return run_play(options, console); });
}
