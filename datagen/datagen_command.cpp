#include "datagen/datagen_command.hpp"

namespace noughts {

Shard Shard::parse(const std::string& text) {
  constexpr std::uint64_t kMostShards = 1'000'000;
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) fail("{} is not of the form I/N, such as 2/8.", in_quotes(text));
  const std::uint64_t count = parse_count(text.substr(slash + 1), 1, kMostShards);
  return {parse_count(text.substr(0, slash), 1, count), count};
}

GameRange Shard::of(std::uint64_t games) const {
  return {games * (number - 1) / count, games * number / count};
}

Status run_datagen(const DatagenOptions& options, Console& console) {
  if (options.shard.count > 1 && !options.seed) {
    fail("--shard needs --seed, so that all slices belong to the same games.");
  }
  OutputFile file(options.output);
  const GeneratorSettings settings{.rules = options.rules.value_or(Rules()),
                                   .seed = console.seed(options.seed),
                                   .games = options.shard.of(options.games.value()),
                                   .keep = options.keep,
                                   .format = options.format,
                                   .threads = options.threads};
  const auto total = static_cast<double>(settings.games.end - settings.games.begin);
  const Progress progress = console.progress();

  if (options.shard.number == 1) file.write(record_header(settings.rules, settings.format));
  const GameCounts counts = generate(settings, [&](std::string_view text, std::uint64_t played) {
    file.write(text);
    if (options.output != "-")
      progress(static_cast<double>(played) / total, count_of(played, "game"));
  });
  file.commit();

  std::uint64_t kept = 0;
  for (const Outcome outcome : {Outcome::kFirstWins, Outcome::kSecondWins, Outcome::kDraw}) {
    if (keeps(options.keep, outcome)) kept += counts.of(outcome);
  }
  console.say(fmt::format("played {}; kept {}", counts.text(), thousands(kept)));
  return kDone;
}

}  // namespace noughts
