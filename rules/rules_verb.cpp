#include "rules/rules_verb.hpp"

#include <filesystem>

#include "game/file/built_in.hpp"
#include "rules/description.hpp"
#include "rules/examples.hpp"
#include "support/columns.hpp"
#include "support/escaping.hpp"
#include "support/input_file.hpp"
#include "support/output_file.hpp"

namespace noughts {
namespace {

RulesReport list_games() {
  std::vector<std::vector<std::string>> games{{"tictactoe", "three in a row on 3 x 3"},
                                              {"connect4", "four in a row on 6 x 7, with gravity"},
                                              {"othello", "on 8 x 8; also othello6 and othello4"}};
  for (const std::string& name : built_in_rules_names()) {
    const RulesFile game = built_in_rules(name).value();
    games.push_back(
        {name, fmt::format("{}, on {} x {}", game.title(), game.rows(), game.columns())});
  }
  games.push_back({"4x4k4", "any rows x columns up to 64 cells, and the length of a line"});
  games.push_back({"4x5k4g", "the same with gravity"});
  RulesReport report{{{"games", Json::array()}, {"examples", example_names()}},
                     "These games are built in:\n"};
  for (const std::vector<std::string>& game : games) {
    report.json["games"].push_back(game[0]);
    report.text += fmt::format("  {:<10} {}\n", game[0], game[1]);
  }
  report.text += wrap_words(
      fmt::format(
          "\nFor your own, start with 'noughts rules --new mygame.c'. Add --like and one of {}.\n",
          join(example_names(), ", ")),
      80);
  return report;
}

RulesReport write_new_file(const std::string& path, const std::string& like) {
  if (file_extension(path) != ".c")
    fail("the name of a rules file ends in .c, and {} does not.", printable(path));
  if (std::error_code ignored;
      std::filesystem::exists(std::filesystem::symlink_status(path, ignored)))
    fail("{} exists already, and is left as it is. Name a new file.", printable(path));
  write_file(path,
             file_extension(like) == ".c"
                 ? read_whole_file(like, limits::kRulesFileBytes, "a rules file")
                 : example_named(like),
             ".c");
  return {{{"file", path}},
          fmt::format(
              "wrote {0}. Edit it, and then:\n  noughts rules {1}\n  noughts play --rules {1}\n",
              printable(path), shell_word(printable(path)))};
}

}  // namespace

void add_rules_verb_options(OptionTable& table, RulesRequest& request) {
  table.count("paths", request.paths, 1, kLongestGame,
              "Also count the ways to play 1 to N whole turns from the start");
  table.file("new", request.new_file, "Write a working rules file to start from");
  table.add(
      "like", "GAME", [&](const std::string& name) { request.like = name; },
      fmt::format("What that file holds: {}, or a copy of FILE.c", join(example_names(), ", ")),
      example_names().front());
  table.exclude("new", "paths");
}

RulesReport run_rules(const RulesRequest& request, const Listener& listener) {
  if (request.like && request.new_file.empty()) fail("--like is for a new file. Add --new FILE.c.");
  if (request.game && !request.new_file.empty())
    fail("GAME excludes --new. To start from a game, use --like GAME.");
  if (!request.new_file.empty())
    return write_new_file(request.new_file, request.like.value_or(example_names().front()));
  if (!request.game && request.paths) fail("--paths needs a GAME.");
  if (!request.game) return list_games();

  const Rules rules = Rules::load(*request.game);
  const Description description =
      describe_game(rules, request.paths.value_or(0), listener.progress);
  return {description.json(), description.text(rules)};
}

}  // namespace noughts
