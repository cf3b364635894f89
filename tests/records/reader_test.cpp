#include <rapidcheck.h>

#include <set>

#include "datagen/generator.hpp"
#include "game/text/move_list.hpp"
#include "tests/game_after.hpp"
#include "tests/records/read_all.hpp"

namespace noughts {
namespace {

/// One of the ways in which people lay games out and save them, drawn at random.
class Form {
 public:
  explicit Form(Random& random) {
    const auto pick = [&](const Fields& choices) { return choices[random.below(choices.size())]; };
    first_cell_ = static_cast<int>(random.below(2));
    index_ = random.chance(0.3);
    decimals_ = pick({"", "", ".0"});
    place_ = pick({"last", "last", "first", "none"});
    labels_ = pick(
        {"win lose draw", "WIN Loss Tie", "X O Draw", "o x tie", "1 -1 0", "1 2 0", "1 0 0.5"});
    filler_ = pick({"no", "no", "", "?", "NaN", "-1", first_cell_ == 1 ? "0" : "9"});
    separator_ =
        filler_.empty() ? pick({",", ";", "\t"}) : pick({",", ", ", ";", "\t", " ", "   "});
    quoting_ = pick({"", "", "fields", "line", "brackets"});
    line_end_ = pick({"\n", "\r\n", "\r"});
    heading_ =
        pick({"", "", "My games 2026", "# a comment", "move1,move2,move3,move4,move5,result"});
    encoding_ = pick({"utf-8", "utf-8", "bom", "utf-16"});
    gaps_ = random.chance(0.2);
  }

  /// `lines` gets each game's line number.
  std::string file(const std::vector<GameRecord>& games, std::vector<int>& lines) const {
    Fields rows;
    for (std::size_t i = 0; i < games.size(); ++i) {
      if (!heading_.empty() && i % 70 == 0) rows.push_back(heading_);
      if (gaps_ && i % 9 == 0) rows.emplace_back(i % 2 == 0 ? "" : ",,,");
      rows.push_back(row(games[i], i));
      lines.push_back(static_cast<int>(rows.size()));
    }
    const std::string text = join(rows, line_end_) + line_end_;
    if (encoding_ != "utf-16") return (encoding_ == "bom" ? "\xef\xbb\xbf" : "") + text;
    std::string wide = "\xff\xfe";
    for (const char c : text) wide += {c, '\0'};
    return wide;
  }

 private:
  [[nodiscard]] std::string row(const GameRecord& game, std::size_t number) const {
    Fields fields;
    for (const int move : game.moves())
      fields.push_back(std::to_string(move + first_cell_) + decimals_);
    if (filler_ != "no") fields.resize(9, filler_);
    const std::string label(split(labels_, " ")[static_cast<int>(game.outcome)]);
    if (place_ != "none") fields.insert(place_ == "first" ? fields.begin() : fields.end(), label);
    if (index_) fields.insert(fields.begin(), std::to_string(number));
    if (quoting_ == "fields") return '"' + join(fields, '"' + separator_ + '"') + '"';
    const std::string line = join(fields, separator_);
    if (quoting_ == "line") return '"' + line + '"';
    return quoting_ == "brackets" ? '[' + line + ']' : line;
  }

  int first_cell_;
  bool index_, gaps_;
  std::string decimals_, place_, labels_, filler_, separator_, quoting_, line_end_, heading_,
      encoding_;
};

std::vector<GameRecord> different_games(Random& random) {
  std::vector<GameRecord> games;
  std::set<std::string> seen;
  const std::uint64_t seed = random.bits();
  const bool second_wins_only = random.chance(0.2);
  for (std::uint64_t i = 0, count = 100 + random.below(50); games.size() < count; ++i) {
    const GameRecord game = random_game(BitboardRules(), seed, i);
    if (second_wins_only && game.outcome != Outcome::kSecondWins) continue;
    if (seen.insert(moves_text(game.moves())).second) games.push_back(game);
  }
  return games;
}

Random any_random() {
  return Random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
}

TEST(RecordReader, RandomMixesOfFormsReadBack) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    const std::vector<GameRecord> games = different_games(random);
    std::vector<int> lines;
    const std::string file = Form(random).file(games, lines);
    RC_LOG(file.substr(0, 400));
    RC_ASSERT(read_all(file).games == games);
  }));
}

TEST(RecordReader, OneIllegalGameIsReportedByItsLineAndLeavesTheReadingAlone) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    std::vector<GameRecord> games = different_games(random);
    const std::size_t bad = random.chance(0.2) ? 0 : random.below(games.size());
    GameRecord& game = games[bad];
    if (const auto fault = random.below(3); fault == 0) {
      game.played.pop_back();
    } else if (fault == 1 && game.length() < 9) {
      game.played.push_back(static_cast<Move>(random.below(9)));
    } else {
      game.played[1 + random.below(game.length() - 1)] = game.played[0];
    }
    std::vector<int> lines;
    const std::string file = Form(random).file(games, lines);
    RC_LOG(file.substr(0, 400));
    const std::string message = error_of([&] { return read_all(file); });
    RC_LOG(message);
    RC_ASSERT(message.find(fmt::format("/in:{}: ", lines[bad])) != std::string::npos);
    games.erase(games.begin() + static_cast<std::ptrdiff_t>(bad));
    RC_ASSERT(read_all(file, {.skip_bad = true}).games == games);
  }));
}

TEST(RecordReader, ThePlainFormWinsATieAndAFlagOverridesIt) {
  const std::string line = "3,1,4,2,5,win\n";  // From 1, X has 2, 3 and 4: no line.
  EXPECT_EQ(moves_text(read_all(line).games.at(0).moves()), "3,1,4,2,5");
  const std::string both = "1,2,4,5,7,win\n";
  EXPECT_EQ(moves_text(read_all(both).games.at(0).moves()), "1,2,4,5,7");
  EXPECT_THAT(read_all(both).notes, testing::IsEmpty());
  EXPECT_EQ(moves_text(read_all(both, {.first_cell = 1}).games.at(0).moves()), "0,1,3,4,6");
  EXPECT_THAT(error_of([] { return read_all("X;1;2;4;5;7\n"); }), HasSubstr("--first-cell 1"));
}

TEST(RecordReader, ALoneBadGameIsNotExplainedAway) {
  for (const auto& [line, cause] :
       {std::pair("0,0,3,1,4,2,win", "move 2 plays cell 0, which move 1 took"),
        {"0,3,1,4,2,9,win", "move 6 comes after the game has ended"},
        {"0,3,1,4,2,5", "move 6 comes after the game has ended"},
        {"#REF!,3,1,4,2,win", "'#ref!', which is not a whole number"},
        {"O0 X3 O1 X4 O2 X", "contradicts the moves"},
        {"0,3,1,4,win", "unfinished"},
        {"0,3,1,4,2,lose", "contradicts the moves"},
        {"0,3,1,4,2,wim", "'wim' is not a result"},
        {"q,3,1,4,2,win", "'q', which is not a whole number"},
        {"0,3,,1,4,2,win", "move 3 is missing"},
        {"0,3,1.5,4,2,win", "'1.5'"}}) {
    EXPECT_THAT(error_of([text = line] { return read_all(text); }), HasSubstr(cause));
  }
}

TEST(RecordReader, LessCommonSpellingsGiveTheSameGame) {
  for (const char* text :
       {"683420,lose", "6,0;8,0;3,0;4,0;2,0;0,0;lose", "6 8 3 4 2 0 O wins", "6-8-3-4-2-0 0-1",
        "1. 6 8 2. 3 4 3. 2 0 0-1", R"({"moves": [6, 8, 3, 4, 2, 0], "winner": "O"})",
        "6 -> 8 -> 3 -> 4 -> 2 -> 0", "X6 O8 X3 O4 X2 O0",
        "```csv\n6,8,3,4,2,0,\\N,\\N,\\N,lose\n```", "col,row,col,row\n0,2,2,2,0,1,1,1,2,0,0,0",
        "moves;winner\n\"[6, 8, 3, 4, 2, 0]\";Player 2",
        ",0,1,2,3,4,5,6,7,8,9\n0,6,8,3,4,2,0,,,,lose", "sep=;\n;6;8;3;4;2;0;lose;;  # mine"}) {
    EXPECT_EQ(moves_text(read_all(text).games.at(0).moves()), "6,8,3,4,2,0") << text;
  }
}

TEST(RecordReader, PairsAreReadOnceTheirOrderIsGiven) {
  const ReadingOptions given{.columns = Layout::parse("moves:row-column,result")};
  for (const char* text :
       {"(2,0) (2,2) (1,0) (1,1) (0,2) (0,0) O wins", "3-1 3-3 2-1 2-2 1-3 1-1"}) {
    EXPECT_THAT(error_of([&] { return read_all(text); }), HasSubstr("moves:column-row"));
    EXPECT_EQ(moves_text(read_all(text, given).games.at(0).moves()), "6,8,3,4,2,0") << text;
  }
}

/// `layout` takes the row's number, moves, result, length, starting mark and winning mark.
std::string games_laid_out(const std::vector<GameRecord>& games, const std::string& layout) {
  std::string file;
  for (std::size_t i = 0; i < games.size(); ++i) {
    const auto outcome = static_cast<std::size_t>(games[i].outcome);
    const Fields marks = i % 2 == 0 ? Fields{"X", "O", "tie"} : Fields{"O", "X", "tie"};
    file += fmt::format(fmt::runtime(layout + '\n'), i, moves_text(games[i].moves()),
                        Fields{"win", "lose", "draw"}[outcome], games[i].length(), marks[0],
                        marks[outcome]);
  }
  return file;
}

TEST(RecordReader, OtherColumnsArePassedOverAndLabelsStillChecked) {
  Random random(5);
  std::vector<GameRecord> games = different_games(random);
  for (const char* layout :
       {"{1},{2},{3}", "{1},{3},{2}", "{0},{0},{1},{2}", "{0},{2},{3},{1}", "{4},{1},{5}",
        "{1},{5}", "2026-01-05 10:30:00,Ann Lee,Bo,{1},{2},a good game to learn from",
        "Game {0}: {1} {2}", R"({{"id": {0}, "moves": [{1}], "result": "{2}"}})"}) {
    const Read read = read_all(games_laid_out(games, layout));
    EXPECT_TRUE(read.games == games) << layout;
    EXPECT_THAT(read.notes, ElementsAre(HasSubstr("is read as games"))) << layout;
  }
  games[40].outcome = games[40].outcome == Outcome::kDraw ? Outcome::kFirstWins : Outcome::kDraw;
  EXPECT_THAT(error_of([&] { return read_all(games_laid_out(games, "{0},{2},{3},{1}")); }),
              HasSubstr("in:41: the label"));
}

TEST(RecordReader, OneStrayRowDoesNotSettleTheReading) {
  Random random(5);
  const std::string file = games_laid_out(different_games(random), "{1},{2}");
  for (const char* stray : {"0,3,1,4,2,O\n", "0,3,1,4,2,1\n", "0,1,2,4,3,5,7,6,8,0\n"}) {
    EXPECT_THAT(error_of([&] { return read_all(stray + file); }), HasSubstr("in:1: ")) << stray;
  }

  std::string draws;
  for (int i = 0; i < 20; ++i) draws += "0,1,2,4,3,5,7,6,8,draw\n";
  EXPECT_EQ(read_all(draws + "0,3,1,4,2,9,9,9,9,win\n").games.size(), 21);
}

TEST(RecordReader, AResultBeforeAGameThatIsCutShortIsNotItsFirstMove) {
  Random random(5);
  std::string file;
  for (const GameRecord& game : different_games(random))
    file +=
        fmt::format("{},{}\n", (static_cast<int>(game.outcome) + 1) % 3, moves_text(game.moves()));
  EXPECT_THAT(error_of([&] { return read_all("0,4,6,7,1,3,5,2,8\n" + file); }),
              HasSubstr("in:1: the game is unfinished"));
}

TEST(RecordReader, ABadFirstGameWithMarksIsNoHeading) {
  const std::string game = "\nX6 O8 X3 O4 X2 O0\n";
  for (const char* bad : {"X0 O0 X3 O4 X6", "X0 X3 O1 X4 O2", "X4 O0 X8 O2"}) {
    EXPECT_THAT(error_of([&] { return read_all(bad + game); }),
                HasSubstr("in:1: the moves are not a whole game"))
        << bad;
  }
  for (const char* header : {"x1,x2,x3,x4,x5,x6", "x1,o1,x2,o2,x3,o3", "x1,o2,x3,o4"}) {
    EXPECT_EQ(read_all(header + game).games.size(), 1) << header;
  }
}

TEST(RecordReader, AFaultInEveryGameIsNoOtherColumn) {
  std::string played_on;
  std::string mislabelled;
  for (std::uint64_t i = 0; i < 100; ++i) {
    const GameRecord game = random_game(BitboardRules(), 1, i);
    const std::string moves = moves_text(game.moves());
    mislabelled += fmt::format("{},{}\n", moves, static_cast<int>(i % 3) - 1);
    if (game.length() == 9) continue;
    played_on += fmt::format("{},{}\n", moves,
                             lowest(~game_after(BitboardRules(), moves, 0).position().occupied()));
  }
  for (const std::string& file : {played_on, mislabelled}) {
    EXPECT_THAT(error_of([&] { return read_all(file); }), HasSubstr("left over"));
  }
}

TEST(RecordReader, LabelsFromTheOtherSideAreNotMendedByDroppingAMove) {
  std::vector<GameRecord> games;
  for (std::uint64_t i = 0; games.size() < 50; ++i) {
    const GameRecord game = random_game(BitboardRules(), 1, i);
    if (game.outcome == Outcome::kSecondWins) games.push_back(game);
  }
  const std::string file = games_laid_out(games, "{1},win");
  EXPECT_THAT(error_of([&] { return read_all(file, {.skip_bad = true}); }),
              HasSubstr("--result none"));
  EXPECT_TRUE(read_all(file, {.result = ResultPlace::kNone}).games == games);
}

}  // namespace
}  // namespace noughts
