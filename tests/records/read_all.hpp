#pragma once

#include "records/record_reader.hpp"
#include "tests/scratch.hpp"

namespace noughts {

using Fields = std::vector<std::string>;

struct Read {
  std::vector<GameRecord> games;
  std::vector<LabelledPosition> positions;
  Fields notes;
};

inline Read read_all(const std::string& bytes, const ReadingOptions& options = {}) {
  const Scratch scratch;
  Read read;
  RecordReader reader(scratch.write("in", bytes), BitboardRules(), options,
                      [&](const std::string& note) { read.notes.push_back(note); });
  for (GameRecord game; !reader.holds_positions() && reader.next(game);) read.games.push_back(game);
  for (LabelledPosition row; reader.holds_positions() && reader.next(row);)
    read.positions.push_back(row);
  return read;
}

}  // namespace noughts
