#include "datagen/generator.hpp"
#include "game/text/board_text.hpp"
#include "tests/records/read_all.hpp"

namespace noughts {
namespace {

using Table = std::vector<LabelledPosition>;

/// Every seventh position, with the moves that win, or else block, or else lie in a corner.
Table sensible_table(bool one_move) {
  const BitboardRules rules;
  const std::vector<Turn> live = live_turns(rules);
  Table table;
  for (std::size_t i = 0; i < live.size(); i += 7) {
    const MoveSet open = rules.legal_moves(live[i].position);
    MoveSet best = rules.winning_moves(live[i].position);
    for (const MoveSet next : {rules.blocking_moves(live[i].position), open & 0b101000101, open}) {
      if (best == 0) best = next;
    }
    table.push_back({{live[i]}, one_move ? bit(lowest(best)) : best});
  }
  return table;
}

template <typename Sign>
std::string each_cell(const Sign& sign) {
  Fields cells;
  for (int cell = 0; cell < 9; ++cell) cells.emplace_back(sign(cell));
  return join(cells, ",");
}

/// `signs` are those of an empty cell, X and O.
std::string row_text(const LabelledPosition& row, std::size_t index, const std::string& layout,
                     const Fields& signs) {
  const BitboardRules rules;
  const Position position = row.board.position;
  const MoveSet open = rules.legal_moves(position);
  const Move move = lowest(row.moves);
  const bool x_moves = row.board.to_move() == Mark::kX;
  const auto cells = [&](const Turn& shown) {
    return each_cell([&](int cell) { return signs[shown.at(cell)]; });
  };
  const auto scores = [&](const char* best, const char* worse, const char* taken) {
    return each_cell([&](int cell) {
      return has(row.moves, cell) ? best : has(open, cell) ? worse : taken;
    });
  };
  const auto plane = [](Bitboard set) {
    return each_cell([&](int cell) { return has(set, cell) ? "1" : "0"; });
  };
  Fields list;
  for (const Move best : Members(row.moves)) list.push_back(std::to_string(best));
  Fields legal;
  for (const Move free : Members(open)) legal.push_back(std::to_string(free));
  const std::string text = board_text(rules, row.board);
  const auto padded = [&](const char* filler) {
    return each_cell([&](std::size_t at) { return at < list.size() ? list[at] : filler; });
  };
  return fmt::format(
      fmt::runtime(layout + '\n'), fmt::arg("cells", cells(row.board)), fmt::arg("text", text),
      fmt::arg("spaced", replace_all(text, ".", " ")),
      fmt::arg("hashed", replace_all(text, ".", "#")),
      fmt::arg("slashed", text.substr(0, 3) + '/' + text.substr(3, 3) + '/' + text.substr(6)),
      fmt::arg("numbered", each_cell([&](int cell) {
                 return has(open, cell) ? std::to_string(cell + 1) : text.substr(cell, 1);
               })),
      fmt::arg("planes", plane(row.board.marks(Mark::kX)) + ',' + plane(row.board.marks(Mark::kO))),
      fmt::arg("free", plane(open)), fmt::arg("legal", join(legal, ",")),
      fmt::arg("one_hot", each_cell([&](int cell) {
                 return Fields{"1,0,0", "0,1,0", "0,0,1"}[row.board.at(cell)];
               })),
      fmt::arg("index", index), fmt::arg("side", letter(row.board.to_move())),
      fmt::arg("move", move), fmt::arg("from1", move + 1), fmt::arg("row", move / 3),
      fmt::arg("column", move % 3), fmt::arg("played", lowest(open)),
      fmt::arg("next", cells(next_turn(rules, row.board, move))),
      fmt::arg("flags", plane(row.moves)), fmt::arg("list", join(list, ", ")),
      fmt::arg("blanks", padded("")), fmt::arg("minus", padded("-1")),
      fmt::arg("shares", scores("0.2", "0.03", "0")), fmt::arg("visits", scores("80", "7", "0")),
      fmt::arg("values", scores("0", "-1", "-inf")),
      fmt::arg("x_values", scores("0", x_moves ? "-1" : "1", "")));
}

std::string table_text(const Table& table, const std::string& layout,
                       const Fields& signs = {"0", "1", "2"}) {
  std::string file;
  for (std::size_t i = 0; i < table.size(); ++i) file += row_text(table[i], i, layout, signs);
  return file;
}

void expect_read_back(const Table& table, const std::string& file, const char* columns = nullptr) {
  ReadingOptions options;
  if (columns != nullptr) options.columns = Layout::parse(columns);
  Table read;
  const std::string error = error_of([&] { return read = read_all(file, options).positions; });
  EXPECT_TRUE(read == table) << file.substr(0, 200) << error;
}

TEST(Tables, CellsMayHaveAnyThreeSigns) {
  const Table table = sensible_table(true);
  for (const Fields& signs : {Fields{"0", "1", "2"},
                              {"0.0", "1.0", "-1.0"},
                              {"-1", "1", "0"},
                              {"b", "x", "o"},
                              {"", "X", "O"},
                              {"#", "X", "O"}}) {
    for (const char* layout : {"{cells},{move}", "{from1},{cells}",
                               "{index},{cells},{side},{from1}", "{cells},{flags}"}) {
      expect_read_back(table, table_text(table, layout, signs));
    }
  }
}

TEST(Tables, BoardsMayComeInOtherShapes) {
  const Table table = sensible_table(true);
  for (const char* layout : {"{text},{move}", "{spaced},{move}", "\"{spaced}\";{move}",
                             "{hashed},{move}", "{slashed} {move}", "{numbered},{from1}",
                             "{planes},{free},{flags}", "{free},{planes},{move}", "{flags},{cells}",
                             "{one_hot},{move}", "{text},\"[{legal}]\",{move}"}) {
    expect_read_back(table, table_text(table, layout));
  }
}

TEST(Tables, SeveralBestMovesAreAllKeptAndNoOthers) {
  const Table table = sensible_table(false);
  for (const char* layout : {"{text},\"[{list}]\"", "{text},\"[{list}]\",{index},{side}",
                             "{cells},{blanks}", "{cells},{minus}", "{cells},{free},{flags}"}) {
    expect_read_back(table, table_text(table, layout));
  }
}

TEST(Tables, LessPlainLabelsAreRefusedUntilTheirColumnsAreGiven) {
  for (const auto& [layout, columns, one_move] :
       {std::tuple("{cells},{next}", "cell*9,next*9", true),
        {"{cells},{row},{column}", "cell*9,row,column", true},
        {"{cells},{column},{row}", "cell*9,column,row", true},
        {"{cells},{shares}", "cell*9,score*9", false},
        {"{cells},{visits},{index}", "cell*9,score*9,skip", false},
        {"{cells},{index},{values}", "cell*9,skip,score*9", false},
        {"{cells},{x_values}", "cell*9,score:for-x*9", false}}) {
    const Table table = sensible_table(one_move);
    const std::string file = table_text(table, layout);
    EXPECT_THAT(error_of([&] { return read_all(file); }), HasSubstr("--columns")) << layout;
    expect_read_back(table, file, columns);
  }
  const Table table = sensible_table(false);
  expect_read_back(
      table, replace_all(replace_all(table_text(table, "{cells},{shares}"), ",", ";"), ".", ","),
      "cell*9,score*9");
}

TEST(Tables, OnlyANameChoosesBetweenTwoColumnsOfMoves) {
  Table table = sensible_table(true);
  const std::string file = table_text(table, "{text},{played},{move}");
  EXPECT_THAT(error_of([&] { return read_all(file); }),
              testing::AllOf(HasSubstr("board,move,skip"), HasSubstr("board,skip,move")));
  EXPECT_THAT(error_of([&] { return read_all("board,played,best\nx........,4,0\n" + file); }),
              HasSubstr("in:2: the best move, cell 0, is not free"));
  table.resize(12);
  expect_read_back(table, "board,played,best_move\n" + table_text(table, "{text},{played},{move}"));
}

TEST(Tables, RandomMovesDoNotChangeWhoStarts) {
  const BitboardRules rules;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Table log;
    for (std::uint64_t i = 0; i < 100; ++i) {
      const GameRecord game = random_game(rules, seed, i);
      for_each_move(rules, game, [&](const Turn& turn, Move move) {
        log.push_back({{turn}, bit(move)});
      });
    }
    expect_read_back(log, table_text(log, "{cells},{move}"));
  }
}

TEST(Tables, AColumnThatFitsByChanceIsRefusedEvenWithSkipBad) {
  const Table table = sensible_table(true);
  for (const char* layout : {"{cells},{row}", "{cells},best"}) {
    EXPECT_THAT(error_of([&] { return read_all(table_text(table, layout), {.skip_bad = true}); }),
                HasSubstr("have legal moves in a form that is read"));
  }
}

TEST(Tables, AFewRowsAreEnough) {
  const Table table = sensible_table(true);
  const Table two(table.begin() + 300, table.begin() + 302);
  expect_read_back(two, table_text(two, "{cells},{move}"));
  expect_read_back(two, ",a,b,c,d,e,f,g,h,i,move\n" + table_text(two, "{index},{cells},{move}"));
}

TEST(Tables, AFirstRowIsNotTakenForAHeader) {
  EXPECT_THAT(error_of([] { return read_all("X...Q...X,1\nXX.OO....,2\nX........,4\n"); }),
              HasSubstr("in:1: 'q'"));
  for (const char* file : {".........,\"[0, 1, 2, 3, 4, 5, 6, 7, 8]\"\nx........,[4]\n",
                           "b,b,b,b,b,b,b,b,b,0,corner\nx,b,b,b,b,b,b,b,b,4,centre\n"}) {
    EXPECT_EQ(read_all(file).positions.size(), 2) << file;
  }
}

}  // namespace
}  // namespace noughts
