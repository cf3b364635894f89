#include "infer/load_player.hpp"

#include <algorithm>
#include <filesystem>

#include "infer/command_player.hpp"
#include "infer/foreign_module_player.hpp"
#include "infer/gtp/gtp_player.hpp"
#include "infer/gtp/gtp_words.hpp"
#include "infer/minimax_player.hpp"
#include "infer/model_players.hpp"
#include "infer/search_player.hpp"
#include "infer/simple_players.hpp"
#include "records/move_file.hpp"
#include "search/skill.hpp"
#include "support/numbers.hpp"
#include "support/output_file.hpp"

namespace noughts {
namespace {

constexpr std::string_view kDepthStart = "minimax:";

bool is_built_in(const std::string& name) {
  return name == "random" || name == "heuristic" || name == "minimax" || name == "mcts" ||
         name.starts_with(kDepthStart) || is_program(name);
}

bool is_move_file(const std::string& name) {
  const std::string lower = lower_case(name);
  return std::ranges::any_of(std::array{".csv", ".csv.gz", ".tsv"},
                             [&](const char* extension) { return lower.ends_with(extension); });
}

/// Empty for a file of moves, which is read once the rules are known.
ModelFile open_player_file(const std::string& name, const std::optional<Rules>& rules) {
  std::error_code ignored;
  if (name != "-" && !std::filesystem::exists(name, ignored)) {
    fail(
        "cannot read {}: No such file. A player is a model, a table, a .csv of moves, bundled, "
        "random, mcts, heuristic, minimax, minimax:DEPTH, cmd:COMMAND or gtp:COMMAND.",
        printable(name));
  }
  if (file_extension(name) == ".onnx") {
    fail(
        "{0}: noughts writes ONNX, but does not run it. Use 'cmd:python3 onnx_bot.py {0}', with "
        "that script from docs/examples, or give noughts.grade a function in Python.",
        printable(name));
  }
  if (file_extension(name) == ".py")
    fail("{0} is a program. To run it as a bot, use 'cmd:python3 {0}'.", printable(name));
  return is_move_file(name) ? ModelFile() : load_model_file(name, {rules});
}

/// Throws Error for a rules file, which lacks what `player` needs.
const BitboardRules& game_with(std::string_view need, const std::string& player,
                               const Rules& rules) {
  if (rules.file() == nullptr) return *rules.bitboards();
  fail(
      "{} needs {}, which a rules file does not have. Use mcts, or train a network with 'noughts "
      "train --rules {}'.",
      printable(player), need, rules.name());
}

std::unique_ptr<Player> mcts_player(const PlayerSpec& spec, const Rules& rules) {
  if (std::ranges::count(spec.options, "depth", &OptionValues::value_type::first) > 0)
    fail("mcts has no depth. Give it nodes=PLAYOUTS or time=SECONDS.");
  const std::uint64_t playouts =
      spec.skill ? playouts_of_skill(*spec.skill) : MctsPlayer::kUsualPlayouts;
  return std::make_unique<MctsPlayer>(rules, spec.search.value_or(SearchLimits{.nodes = playouts}));
}

std::unique_ptr<Player> built_in_player(const std::string& name, const Rules& rules,
                                        const PlayerOptions& options) {
  if (name == "random") return std::make_unique<RandomPlayer>(rules);
  if (name == "heuristic")
    return std::make_unique<HeuristicPlayer>(game_with("a rule of thumb", name, rules));
  if (name.starts_with(kCommandStart)) {
    const std::string command = name.substr(kCommandStart.size());
    if (trim(command).empty()) fail("cmd: needs a command, as in 'cmd:python3 bot.py'.");
    return std::make_unique<CommandPlayer>(command, rules, options.timeouts);
  }
  if (name.starts_with(kGtpStart)) {
    const std::string command = name.substr(kGtpStart.size());
    if (trim(command).empty()) fail("gtp: needs a command, as in 'gtp:/usr/games/gtp-rhino'.");
    return std::make_unique<GtpPlayer>(command, rules.bitboards("GTP"), options.timeouts);
  }
  std::optional<int> depth;
  if (name != "minimax") {
    depth = at_place("minimax:DEPTH",
                     [&] { return parse_count(name.substr(kDepthStart.size()), 1, kMaxCells); });
  }
  return std::make_unique<MinimaxPlayer>(name, game_with("an exact solver", name, rules), depth,
                                         options.time_limit);
}

ModelFile open_bundled(const Rules& rules) {
  if (const auto path = bundled_path(rules)) return load_model_file(*path);
  fail(
      "there is a bundled network for {}, but none for {}. Train one with --recipe playout, or use "
      "{}.",
      join(named_games(), ", "), rules.name(),
      rules.file() != nullptr ? "mcts" : "heuristic@level=3");
}

std::unique_ptr<Player> foreign_module_player(const PlayerSource& source, const Notes& notes) {
  const PlayerSpec& spec = source.spec;
  auto player = std::make_unique<ForeignModulePlayer>(
      spec.base, game_with("boards as numbers", spec.base, source.rules), source.file.module,
      spec.input);
  if (notes) notes(fmt::format("{} {}", printable(spec.base), player->description()));
  return player;
}

std::unique_ptr<Player> plain_player(const PlayerSource& source, const Notes& notes) {
  const auto& [spec, file, rules, options, moves, function] = source;
  const std::string& name = spec.base;
  const bool is_foreign_module = file.module && !file.network;
  if (spec.input && !is_foreign_module) {
    fail("{} takes no input=, which is for TorchScript modules that noughts did not make.",
         printable(name));
  }
  if (function && spec.skill)
    fail("{} is a function, which takes nodes or time, but no skill or level.", printable(name));
  if (function) return make_function_player(name, rules, *function, spec.search);
  if (name == "mcts") return mcts_player(spec, rules);
  const SearchLimits limits = spec.search.value_or(SearchLimits{.depth = 1});
  if (file.value_network) return std::make_unique<SearchPlayer>(name, *file.value_network, limits);
  if (spec.search || spec.skill) {
    // The bundled network of a game that is small enough to search to its end has no values.
    if (name == "heuristic" || is_bundled(name))
      return std::make_unique<SearchPlayer>(name, game_with("a rule of thumb", name, rules),
                                            is_bundled(name), limits);
    fail(
        "{} does not judge positions, so it takes no depth, nodes, time, skill or level. Those are "
        "for "
        "bundled, heuristic, mcts and networks from --recipe playout.",
        printable(name));
  }
  if (is_foreign_module) return foreign_module_player(source, notes);
  if (file.module) return std::make_unique<ScriptPlayer>(name, rules, file);
  if (file.table) return std::make_unique<TablePlayer>(name, *file.table);
  if (file.network) return std::make_unique<NetworkPlayer>(name, *file.network);
  if (moves) return std::make_unique<MoveTablePlayer>(name, rules, *moves);
  return built_in_player(name, rules, options);
}

std::unique_ptr<Player> player_of(const PlayerSource& source, const Notes& notes) {
  std::unique_ptr<Player> player = plain_player(source, notes);
  player->rename(source.spec.name);
  player->set_explore(source.spec.explore);
  player->set_skill(source.spec.skill);
  player->give_all_values(source.options.all_values);
  return player;
}

/// The earliest of the players whose file's game is the most common, if any has one.
const PlayerSource* most_typical(const std::vector<Entrant>& all) {
  const auto company = [&](const Entrant& one) {
    const std::optional<Rules> rules = one.source.file.rules();
    return std::ranges::count_if(
        all, [&](const Entrant& other) { return rules && other.source.file.rules() == rules; });
  };
  const auto found = std::ranges::max_element(all, {}, company);
  return found != all.end() && company(*found) > 0 ? &found->source : nullptr;
}

void attempt(Entrant& entrant, const auto& work) {
  try {
    if (entrant.error.empty()) work();
  } catch (const Error& error) {
    entrant.error = error.what();
  }
}

}  // namespace

std::unique_ptr<Player> PlayerSource::make_again() const { return player_of(*this, nullptr); }

std::unique_ptr<Player> make_player(const PlayerSpec& spec, ModelFile file, const Rules& rules,
                                    const PlayerOptions& options) {
  return player_of({spec, std::move(file), rules, options}, options.notes);
}

bool is_bundled(const std::string& name) {
  std::error_code ignored;
  return name == "bundled" && !std::filesystem::is_regular_file(name, ignored);
}

Entrants load_entrants(const std::vector<std::string>& names, const PlayerOptions& options) {
  std::vector<Entrant> entrants(names.size());
  bool gtp = options.for_gtp;
  for (std::size_t i = 0; i < names.size(); ++i) {
    entrants[i].name = names[i];
    attempt(entrants[i], [&] {
      const PlayerSpec& spec = entrants[i].source.spec = PlayerSpec::parse(names[i], options.own);
      entrants[i].name = spec.name;
      gtp = gtp || spec.base.starts_with(kGtpStart);
      if (!is_built_in(spec.base) && !is_bundled(spec.base))
        entrants[i].source.file = open_player_file(spec.base, options.rules);
    });
  }

  Rules rules = options.rules.value_or(gtp ? Rules(usual_gtp_rules()) : Rules());
  std::string reason = "--rules asks for";
  if (const PlayerSource* typical = options.rules ? nullptr : most_typical(entrants)) {
    rules = typical->file.rules().value();
    reason = printable(typical->spec.base) + " plays";
  }
  const Notes notes = options.notes ? options.notes : [](const std::string& /*note*/) {};
  for (Entrant& entrant : entrants) {
    attempt(entrant, [&] {
      PlayerSource& source = entrant.source;
      const std::string& base = source.spec.base;
      source.rules = rules;
      source.options = options;
      if (is_bundled(base)) source.file = open_bundled(rules);
      if (source.file.rules().value_or(rules) != rules) {
        fail("{} plays {}, but {} {}. Use players of one game.", printable(base),
             source.file.rules()->name(), reason, rules.name());
      }
      if (options.for_gtp || base.starts_with(kGtpStart)) require_gtp_rules(rules);
      if (!is_built_in(base) && is_move_file(base))
        source.moves = read_move_file(base, game_with("boards as text", base, rules), notes);
      entrant.player = player_of(source, notes);
    });
  }
  return {rules, std::move(entrants)};
}

std::unique_ptr<Player> load_player(const std::string& name, const PlayerOptions& options) {
  Entrant entrant = std::move(load_entrants({name}, options).all.front());
  if (!entrant.player) throw Error(entrant.error);
  return std::move(entrant.player);
}

}  // namespace noughts
