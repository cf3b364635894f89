// Games and tables of positions, with gzip and the text decoder beneath them.

#include <sys/mman.h>
#include <unistd.h>

#include "records/record_reader.hpp"
#include "tests/fuzz/fuzzer.hpp"

void noughts::fuzz(const BitboardRules& rules, std::uint8_t flags, std::string_view bytes) {
  ReadingOptions options{.index = has(flags, 0),
                         .header = has(flags, 1),
                         .skip_bad = has(flags, 2),
                         .to_grade = has(flags, 5)};
  if (has(flags, 3)) {  // The first line is --columns.
    const std::string_view columns = bytes.substr(0, bytes.find('\n'));
    options.columns = Layout::parse(columns);
    hold(Layout::parse(options.columns->text()).columns == options.columns->columns);
    bytes.remove_prefix(columns.size());
  }
  const Descriptor file(::memfd_create("records", 0));
  file.write(bytes);
  RecordReader reader(fmt::format("/proc/self/fd/{}", file.number()), rules, options,
                      [](const std::string&) {});
  for (LabelledPosition row; reader.holds_positions() && reader.next(row);) {
    hold((row.moves & ~rules.legal_moves(row.board.position)) == 0);
  }
  for (GameRecord game; !reader.holds_positions() && reader.next(game);) {
    Game replay(rules);
    for (const Move move : game.moves()) hold(replay.try_play(move));
    hold(replay.outcome() == game.outcome);
  }
}
