// noughts datagen: its options, and what it prints.

#include <algorithm>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "cli/rules_option.hpp"
#include "datagen/generator.hpp"
#include "datagen/shard.hpp"
#include "support/limits.hpp"
#include "support/machine.hpp"

namespace noughts {
namespace {

struct DatagenOptions {
  std::optional<Rules> rules;
  std::optional<std::uint64_t> games;
  std::string output = "-";
  Keep keep = Keep::kSecondWins;
  RecordFormat format = RecordFormat::kGames;
  std::optional<std::uint64_t> seed;
  int threads = 1;
  Shard shard;
};

Status run_datagen(const DatagenOptions& options, Console& console) {
  if (options.shard.count > 1 && !options.seed) {
    fail("--shard needs --seed, so that all slices belong to the same games.");
  }
  OutputFile file(options.output, ".csv");
  const GeneratorSettings settings{.rules = options.rules.value_or(Rules()),
                                   .seed = console.seed(options.seed),
                                   .games = options.shard.of(options.games.value()),
                                   .keep = options.keep,
                                   .format = options.format,
                                   .threads = options.threads};
  const auto total = static_cast<double>(settings.games.end - settings.games.begin);
  const Progress progress = console.progress();

  const bool shows_progress = !is_standard_output(options.output);
  const std::string header = record_header(settings.rules, settings.format);
  if (options.shard.number == 1) file.write(header);
  const GameCounts counts = generate(settings, [&](std::string_view text, std::uint64_t played) {
    file.write(text);
    if (shows_progress) progress(static_cast<double>(played) / total, count_of(played, "game"));
  });
  file.commit();

  std::uint64_t kept = 0;
  for (const Outcome outcome : {Outcome::kFirstWins, Outcome::kSecondWins, Outcome::kDraw}) {
    if (keeps(options.keep, outcome)) kept += counts.of(outcome);
  }
  console.say(fmt::format("played {}; kept {}", counts.text(), thousands(kept)));
  return kDone;
}

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  using namespace noughts;
  DatagenOptions options;
  options.threads = std::min(usable_cores(), 4);

  Command command("datagen", "Play random games and write them as CSV, one game per line.",
                  "noughts datagen --games 20000 --keep all -o games.csv");
  command.count("--games", options.games, 1, limits::kCount, "How many games to play (required)");
  command.require("--games");
  command.file("-o,--output", options.output, "Where to write; - is standard output");
  command.choice("--keep", options.keep, kKeepNames, "Which of the games to write");
  command.choice("--format", options.format, kRecordFormatNames,
                 "wide has a header and rows of equal length; examples has the winners' moves; "
                 "transcript is as f5d6c3");
  add_rules_option(command, options.rules);
  command.seed(options.seed);
  command.count("--threads", options.threads, 1, limits::kThreads,
                "The games are the same with any number");
  command.option(
      "--shard", "I/N", [&](const std::string& text) { options.shard = Shard::parse(text); },
      "Write slice I, from 1, of N; joined in order, the slices are the whole file", "1/1");
  command.common({"--games", "--output", "--keep", "--rules", "--seed"});
  return command.run(argc, argv, [&](Console& console) { return run_datagen(options, console); });
}
