// The front command: `noughts VERB` runs `noughts-VERB`, from beside this program or from PATH.

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/spelling.hpp"

namespace {

constexpr int kTrouble = 2;

constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kVerbs{{
    {"datagen", "play random games and write them as CSV"},
    {"rules", "list the games, or check the rules of your own"},
    {"records", "check, count and rewrite game records"},
    {"train", "fit a network to records"},
    {"selfplay", "learn a table of values by Q-learning or TD learning"},
    {"infer", "propose a move for a board"},
    {"grade", "measure players against perfect play"},
    {"arena", "let players play each other"},
    {"review", "go through a game, and say where it was won and lost"},
    {"export", "describe a model, or write it as ONNX, C, JavaScript or a page"},
    {"play", "play a game, in the terminal or the browser"},
    {"gtp", "be an Othello engine for a board program"},
}};

constexpr const char* kExample =
    "  noughts datagen --games 20000 --keep all -o games.csv\n"
    "  noughts train games.csv --recipe retrograde -o model.pt\n"
    "  noughts infer model.pt x...o...x\n";

void print_help(std::FILE* stream) {
  std::string help = "Learn board-game moves from random game records.\n";
  help += "Usage: noughts VERB [OPTIONS]\n       noughts --version\n\nVerbs:\n";
  for (const auto& [verb, summary] : kVerbs) help += fmt::format("  {:<9} {}\n", verb, summary);
  help += fmt::format("\nExample:\n{}\n'noughts VERB --help' gives a verb's options.\n", kExample);
  std::fputs(help.c_str(), stream);
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<char*> words(argv + 1, argv + argc);
  std::string help_flag = "--help";
  if (words.size() == 2 && std::string_view(words[0]) == "help")
    words = {words[1], help_flag.data()};

  const std::string verb = words.empty() ? "" : words[0];
  if (verb.empty() || verb == "--help" || verb == "-h" || verb == "help") {
    print_help(verb.empty() ? stderr : stdout);
    return verb.empty() ? kTrouble : 0;
  }
  if (verb == "--version") {
    std::puts("noughts " NOUGHTS_VERSION);
    return 0;
  }

  std::string program = "noughts-" + verb;
  words[0] = program.data();
  words.push_back(nullptr);
  if (verb.find('/') == std::string::npos) {
    std::error_code error;
    std::filesystem::path self = std::filesystem::canonical("/proc/self/exe", error);
    if (error) self = argv[0];
    if (self.has_parent_path()) ::execv((self.parent_path() / program).c_str(), words.data());
    ::execvp(program.c_str(), words.data());
  }
  if (std::ranges::any_of(kVerbs, [&](const auto& known) { return known.first == verb; })) {
    std::fprintf(stderr,
                 "noughts: cannot run %s: %s. Run scripts/build, or install noughts again.\n",
                 program.c_str(), std::strerror(errno));
    return kTrouble;
  }
  std::vector<std::string> verbs(kVerbs.size());
  std::ranges::transform(kVerbs, verbs.begin(), [](const auto& known) { return known.first; });
  std::fprintf(stderr, "noughts: '%s' is not a verb.%s 'noughts --help' lists them.\n",
               verb.c_str(), noughts::did_you_mean(verb, verbs).c_str());
  return kTrouble;
}
