#pragma once

#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "records/record_reader.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace noughts {

/// Reads `bytes` as a file with that extension, and holds each game to the rules.
inline RowCounts read_games_file(const char* extension, const BitboardRules& rules, bool skip_bad,
                                 std::string_view bytes) {
  struct File {
    std::string path;
    ~File() { ::unlink(path.c_str()); }
  } const file{std::filesystem::temp_directory_path() /
               fmt::format("noughts-{}{}", ::getpid(), extension)};
  std::ofstream(file.path, std::ios::binary) << bytes;
  RecordReader reader(file.path, rules, {.skip_bad = skip_bad}, [](const std::string&) {});
  for (GameRecord game; !reader.holds_positions() && reader.next(game);) {
    Game replay(rules);
    for (const Move move : game.moves()) hold(replay.try_play(move));
    hold(replay.outcome() == game.outcome);
  }
  return reader.counts();
}

}  // namespace noughts
