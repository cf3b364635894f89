#include "datagen/datagen_verb.hpp"

#include <thread>

#include "game/rules_option.hpp"
#include "support/limits.hpp"
#include "support/output_file.hpp"

namespace noughts {

void add_datagen_options(OptionTable& table, DatagenRequest& request) {
  table.count("games", request.games, 1, limits::kCount, "How many games to play");
  table.file("output", request.output, "Where to write; - is standard output");
  table.choice("keep", request.keep, kKeepNames, "Which of the games to keep");
  table.choice("format", request.format, kRecordFormatNames,
               "wide has a header and rows of equal length; examples has the winners' moves; "
               "transcript is as f5d6c3");
  add_rules_option(table, request.rules);
  table.seed(request.seed);
  table.count("threads", request.threads, 1, limits::kThreads,
              "The games are the same with any number");
  table.add(
      "shard", "I/N", [&](const std::string& text) { request.shard = Shard::parse(text); },
      "Play slice I, from 1, of N; joined in order, the slices are the whole file", "1/1");
}

void run_datagen(const DatagenRequest& request, const Listener& listener) {
  if (request.shard.count > 1 && !request.seed)
    fail("--shard needs --seed, so that all slices belong to the same games.");
  std::optional<OutputFile> file;
  if (!request.output.empty()) file.emplace(request.output, ".csv");
  const GeneratorSettings settings{.rules = request.rules.value_or(Rules()),
                                   .seed = listener.seed(request.seed),
                                   .games = request.shard.of(request.games),
                                   .keep = request.keep,
                                   .format = request.format,
                                   .threads = request.threads};
  const bool quiet = is_standard_output(request.output);
  const auto report = [&, caller = std::this_thread::get_id()](std::uint64_t played) {
    const auto total = static_cast<double>(settings.games.end - settings.games.begin);
    if (!quiet && std::this_thread::get_id() == caller)
      listener.progress(static_cast<double>(played) / total, count_of(played, "game"));
  };

  if (file) {
    const std::string header = record_header(settings.rules, settings.format);
    if (request.shard.number == 1) file->write(header);
    const GameCounts counts = generate(settings, [&](std::string_view text, std::uint64_t played) {
      file->write(text);
      report(played);
    });
    file->commit();

    std::uint64_t kept = 0;
    for (const Outcome outcome : {Outcome::kFirstWins, Outcome::kSecondWins, Outcome::kDraw}) {
      if (keeps(request.keep, outcome)) kept += counts.of(outcome);
    }
    listener.say(fmt::format("played {}; kept {}", counts.text(), thousands(kept)));
  }
  for (std::uint64_t i = settings.games.begin; request.visit && i < settings.games.end; ++i) {
    const GameRecord game = random_game(settings.rules, settings.seed, i);
    if (keeps(request.keep, game.outcome)) request.visit(game);
    if (i % 1024 == 0) report(i - settings.games.begin);
  }
}

}  // namespace noughts
