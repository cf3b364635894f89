#include "infer/load_player.hpp"

#include <filesystem>

#include "infer/command_player.hpp"
#include "infer/gtp/gtp_player.hpp"
#include "infer/gtp/gtp_words.hpp"
#include "infer/minimax_player.hpp"
#include "infer/model_players.hpp"
#include "infer/player_spec.hpp"
#include "infer/search_player.hpp"
#include "infer/simple_players.hpp"
#include "search/levels.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr std::string_view kDepthStart = "minimax:";

bool is_built_in(const std::string& name) {
  return name == "random" || name == "heuristic" || name == "minimax" ||
         name.starts_with(kDepthStart) || is_program(name);
}

ModelFile open_player_file(const std::string& name) {
  std::error_code ignored;
  if (name != "-" && !std::filesystem::exists(name, ignored)) {
    fail(
        "cannot read {}: No such file. A player is a model or table file, bundled, random, "
        "heuristic, minimax, minimax:DEPTH, cmd:COMMAND or gtp:COMMAND.",
        printable(name));
  }
  return load_model_file(name);
}

std::unique_ptr<Player> built_in_player(const std::string& name, const Rules& rules,
                                        const PlayerOptions& options) {
  if (name == "random") return std::make_unique<RandomPlayer>(rules);
  if (name == "heuristic") return std::make_unique<HeuristicPlayer>(rules);
  if (name.starts_with(kCommandStart)) {
    const std::string command = name.substr(kCommandStart.size());
    if (trim(command).empty()) fail("cmd: needs a command, as in 'cmd:python3 bot.py'.");
    return std::make_unique<CommandPlayer>(command, rules, options.timeouts);
  }
  if (name.starts_with(kGtpStart)) {
    const std::string command = name.substr(kGtpStart.size());
    if (trim(command).empty()) fail("gtp: needs a command, as in 'gtp:/usr/games/gtp-rhino'.");
    return std::make_unique<GtpPlayer>(command, rules, options.timeouts);
  }
  std::optional<int> depth;
  if (name != "minimax") {
    depth = at_place("minimax:DEPTH",
                     [&] { return parse_count(name.substr(kDepthStart.size()), 1, kMaxCells); });
  }
  return std::make_unique<MinimaxPlayer>(name, rules, depth, options.time_limit);
}

ModelFile open_bundled(const Rules& rules) {
  if (const auto path = bundled_path(rules)) return load_model_file(*path);
  fail(
      "there is a bundled network for tictactoe, connect4 and othello, but none for {}. Train one "
      "with "
      "--recipe playout, or use heuristic@level=3.",
      rules.name());
}

std::unique_ptr<Player> make_player(const PlayerSpec& spec, ModelFile file, const Rules& rules,
                                    const PlayerOptions& options) {
  const std::string& name = spec.base;
  if (is_bundled(name)) file = open_bundled(rules);

  const std::optional<SearchLimits> search =
      spec.level ? level_limits(rules, *spec.level) : spec.search;
  const SearchPlayer::Style style{search.value_or(SearchLimits{.depth = 1}), options.all_values};
  if (file.value_network)
    return std::make_unique<SearchPlayer>(name, std::move(*file.value_network), style);
  if (search) {
    // The bundled network of a game that is small enough to search to its end has no values.
    if (name == "heuristic" || is_bundled(name))
      return std::make_unique<SearchPlayer>(name, rules, is_bundled(name), style);
    fail(
        "{} does not judge positions, so it takes no depth, nodes, time or level. Those are for "
        "bundled, heuristic and networks from --recipe playout.",
        printable(name));
  }

  if (is_built_in(name)) return built_in_player(name, rules, options);
  if (file.module) return std::make_unique<ScriptPlayer>(name, rules, std::move(file));
  if (file.table) return std::make_unique<TablePlayer>(name, *file.table);
  return std::make_unique<NetworkPlayer>(name, file.network.value());
}

}  // namespace

bool is_bundled(const std::string& name) {
  std::error_code ignored;
  return name == "bundled" && !std::filesystem::is_regular_file(name, ignored);
}

std::vector<std::unique_ptr<Player>> load_players(const std::vector<std::string>& names,
                                                  const PlayerOptions& options) {
  std::vector<PlayerSpec> specs(names.size());
  std::ranges::transform(names, specs.begin(), PlayerSpec::parse);

  std::optional<Rules> rules = options.rules;
  std::string source = "--rules asks for";
  std::vector<ModelFile> files(specs.size());
  for (std::size_t i = 0; i < specs.size(); ++i) {
    const std::string& name = specs[i].base;
    if (is_built_in(name) || is_bundled(name)) continue;
    files[i] = open_player_file(name);
    const std::optional<Rules> own = files[i].rules();
    if (!own) continue;
    if (rules && own != rules) {
      fail("{} plays {}, but {} {}. Use players of one game.", printable(name), own->name(), source,
           rules->name());
    }
    if (!rules) source = printable(name) + " plays";
    rules = own;
  }

  const bool gtp = options.for_gtp || std::ranges::any_of(specs, [](const PlayerSpec& spec) {
                     return spec.base.starts_with(kGtpStart);
                   });
  if (!rules) rules = gtp ? usual_gtp_rules() : Rules();
  if (gtp) require_gtp_rules(*rules);

  std::vector<std::unique_ptr<Player>> players;
  for (std::size_t i = 0; i < specs.size(); ++i) {
    Player& player =
        *players.emplace_back(make_player(specs[i], std::move(files[i]), *rules, options));
    player.rename(specs[i].name);
    player.set_explore(specs[i].explore);
  }
  return players;
}

std::unique_ptr<Player> load_player(const std::string& name, const PlayerOptions& options) {
  return std::move(load_players({name}, options).front());
}

}  // namespace noughts
