#include <rapidcheck.h>

#include <set>

#include "game/move_choice.hpp"
#include "game/text/board_drawing.hpp"
#include "game/text/board_parser.hpp"
#include "game/text/board_text.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

std::string reread(const std::string& text, const BitboardRules& rules = {}) {
  try {
    return board_text(rules, parse_board(rules, text).board);
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Board, EverySpellingGivesTheSameBoard) {
  for (const char* text :
       {"x...o...x",
        "X___O___X",
        "x---o---x",
        "x+++o+++x",
        "X   O   X",
        "\"X   O   X\"",
        "x../.o./..x",
        "X--/-O-/--X",
        "x..\n.o.\n..x",
        "x..\\n.o.\\n..x",
        "x.. .o. ..x",
        "x..|.o.|..x",
        "x..,.o.,..x",
        "x..\r\n.o.\r\n..x\r\n",
        "X  \n O \n  X",
        "X . .\n. O .\n. . X",
        " x...o...x ",
        "x,b,b,b,o,b,b,b,x",
        "x,,,,o,,,,x",
        "x;;;;o;;;;x",
        "x\t\t\t\to\t\t\t\tx",
        "x, , , ,o, , , ,x",
        R"(["X","E","E","E","O","E","E","E","X"])",
        R"(["X  "," O ","  X"])",
        R"(["X",null,null,null,"O",null,null,null,"X"])",
        R"(['X','','','','O','','','','X'])",
        "[['X',' ',' '],[' ','O',' '],[' ',' ','X']]",
        "[['X' ' ' ' ']\n [' ' 'O' ' ']\n [' ' ' ' 'X']]",
        "X234O678X",
        "X123O567X",
        "x000o000x",
        "[1,0,0,0,2,0,0,0,1]",
        "100020001",
        "1 0 0 0 2 0 0 0 1",
        "[[1,0,0],[0,2,0],[0,0,1]]",
        "{{1, 0, 0}, {0, 2, 0}, {0, 0, 1}}",
        "[1 0 0; 0 2 0; 0 0 1]",
        "[1. 0. 0. 0. 2. 0. 0. 0. 1.]",
        "[[ 1.  0.  0.]\n [ 0. -1.  0.]\n [ 0.  0.  1.]]",
        "[1,0,0,\n 0,2,0,\n 0,0,1]",
        "tensor([[1., 0., 0., 0., 2., 0., 0., 0., 1.]])",
        "board = np.array([1,0,0,0,2,0,0,0,1], dtype=int)",
        "[1,0,0,0,-1,0,0,0,1]",
        "1000-10001",
        "×・・・〇・・・×",
        "❌⬜⬜\n⬜⭕⬜\n⬜⬜❌",
        "Ｘ．．．Ｏ．．．Ｘ",
        "[X][ ][ ]\n[ ][O][ ]\n[ ][ ][X]",
        " X |   |   \n---+---+---\n   | O |   \n---+---+---\n   |   | X ",
        "X| | \n-----\n |O| \n-----\n | |X",
        "X|_|_\n_|O|_\n_|_|X",
        "_X_|___|___\n___|_O_|___\n   |   | X ",
        "---------\n| X     |\n|   O   |\n|     X |\n---------",
        "|X  |\n| O |\n|  X|",
        "X||\n|O|\n||X",
        "X    \n  O  \n    X",
        "  0 1 2\n0 X . .\n1 . O .\n2 . . X",
        "3 X    \n2   O  \n1     X\n  a b c",
        "   A   B   C\n1  X |   |   \n  ---+---+---\n2    | O |   \n  ---+---+---\n3    |   | X ",
        "  | 1 | 2 | 3 |\na | X |   |   |\nb |   | O |   |\nc |   |   | X |",
        "{1: 'X', 2: ' ', 3: ' ', 4: ' ', 5: 'O', 6: ' ', 7: ' ', 8: ' ', 9: 'X'}",
        R"({"board": "x...o...x"})",
        R"(board = "X   O   X";)",
        R"("x...o...x",)",
        "b'x...o...x'",
        "c(1,0,0,0,2,0,0,0,1)",
        "[np.int64(1), 0, 0, 0, np.int64(2), 0, 0, 0, np.int64(1)]",
        "| X |   |   |\n|---|---|---|\n|   | O |   |\n|   |   | X |",
        ("┌───┬───┬───┐\n│ X │ 2 │ 3 │\n├───┼───┼───┤\n│ 4 │ O │ 6 │\n"
         "├───┼───┼───┤\n│ 7 │ 8 │ X │\n└───┴───┴───┘")}) {
    EXPECT_EQ(reread(text), "x...o...x") << text;
  }
}

TEST(Board, AZeroIsOOnlyWhereAnotherSignMarksTheEmptyCells) {
  for (const char* text : {"x...0...x", "X2340678X", "X1230567X"}) {
    EXPECT_EQ(reread(text), "x...o...x");
    EXPECT_THAT(parse_board(BitboardRules(), text).note, HasSubstr("zero was read as O"));
  }
  EXPECT_EQ(reread("0123X5678"), "....x....");
  EXPECT_EQ(reread("123456789"), ".........");
  EXPECT_EQ(reread("         "), ".........");
}

TEST(Board, SignsThatMayBeMarksAreNotQuietlyTakenForEmptyCells) {
  EXPECT_THAT(reread("+...-...+"), HasSubstr("several symbols, but no X or O"));
  EXPECT_THAT(reread("x...*...."), HasSubstr("several symbols, but no O"));
  EXPECT_THAT(parse_board(BitboardRules(), "x..-o...x").note, HasSubstr("read as empty cells"));
  EXPECT_EQ(reread("  0 1 2\n0  | | \n  -+-+-\n1  | | \n  -+-+-\n2  | | "), ".........");
}

TEST(Board, EachFaultIsNamed) {
  EXPECT_THAT(reread(R"({"board": [1,0,0,0,2,0,0,0,0], "to_move": "o"})"), HasSubstr("--to-move"));
  EXPECT_THAT(reread("x...o..."), HasSubstr("8 cells where 9 are needed"));
  EXPECT_THAT(reread("[1,0,0,0,2,0,0,0,1,0]"), HasSubstr("10 cells where 9 are needed"));
  EXPECT_THAT(reread("x.../o./..x"), HasSubstr("3 rows of 3 cells"));
  EXPECT_THAT(reread("x...q...x"), HasSubstr("'q' in row 2, column 2"));
  EXPECT_THAT(reread("[1,0,0,0,3,0,0,0,1]"), HasSubstr("'3' in row 2, column 2"));
  EXPECT_THAT(reread("x2..o...1"), HasSubstr("not numbered in order"));
  EXPECT_THAT(reread("xx......."), HasSubstr("X is two marks ahead"));
  EXPECT_THAT(reread("xxxooo..."), HasSubstr("both sides have a line"));
  EXPECT_THAT(reread("xxxoo.oo."), HasSubstr("O moved after X had won"));
  EXPECT_THAT(reread("x... .... ....", BitboardRules::parse("3x4k3g")), HasSubstr("floats"));
}

TEST(Board, ExactlyTheReachableLiveBoardsOf19683GetAMove) {
  const BitboardRules rules;
  std::set<std::string> reachable;
  for (const Turn& turn : live_turns(rules)) {
    for (const Mark starter : {Mark::kX, Mark::kO})
      reachable.insert(board_text(rules, {turn, starter}));
  }
  for (int code = 0; code < 19'683; ++code) {
    std::string text;
    for (int rest = code; text.size() < 9; rest /= 3) text += ".xo"[rest % 3];
    const bool gets_move =
        reread(text) == text && !is_over(rules, parse_board(rules, text).board.position);
    ASSERT_EQ(gets_move, reachable.contains(text)) << text;
  }
}

template <typename T>
T any_of(std::initializer_list<T> choices) {
  return *(choices.begin() +
           *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, choices.size())));
}

Board any_board(const BitboardRules& rules) {
  Random random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
  Board board{first_turn(rules), any_of({Mark::kX, Mark::kO})};
  for (auto left = random.below(rules.cells()); left > 0 && !is_over(rules, board.position);
       --left) {
    board = {next_turn(rules, board, random_move(rules.legal_moves(board.position), random)),
             board.starter};
  }
  return board;
}

TEST(Board, RandomMixesOfSpellingsReadBack) {
  EXPECT_TRUE(rc::check([] {
    const BitboardRules rules =
        BitboardRules::parse(any_of({"tictactoe", "tictactoe", "connect4", "4x4k4"}));
    const std::string plain = board_text(rules, any_board(rules));
    using Signs = std::array<std::string, 3>;
    const auto signs = any_of<Signs>({{"x", "o", "."},
                                      {"X", "O", "-"},
                                      {"X", "O", "_"},
                                      {"x", "o", "b"},
                                      {"1", "2", "0"},
                                      {"×", "〇", "・"}});
    const auto layout = any_of<Signs>({{"", "", ""},
                                       {"", "/", ""},
                                       {"", "\n", ""},
                                       {" ", "\\n", ""},
                                       {",", ",", ""},
                                       {",", ";", ""},
                                       {" | ", "\n", ""},
                                       {", ", ", ", "[]"},
                                       {" ", " ", "()"},
                                       {",", "],[", "[[]]"},
                                       {"\t", "\r\n", ""}});
    const std::string quote = layout[0].empty() ? "" : any_of({"", "", "'", "\""});
    std::string text = layout[2].substr(0, layout[2].size() / 2);
    for (int cell = 0; cell < rules.cells(); ++cell) {
      if (cell > 0) text += layout[cell % rules.columns() == 0 ? 1 : 0];
      text.append(quote).append(signs[std::string("xo.").find(plain[cell])]).append(quote);
    }
    text += layout[2].substr(layout[2].size() / 2);
    RC_LOG(text);
    RC_ASSERT(reread(text, rules) == plain);
  }));
}

TEST(Board, OurOwnDrawingsReadBack) {
  EXPECT_TRUE(rc::check([] {
    const BitboardRules rules = BitboardRules::parse(any_of({"tictactoe", "connect4", "4x4k4"}));
    const Board board = any_board(rules);
    Drawing drawing{.chosen = any_of({0, 1, 2}), .colour = any_of({false, true})};
    const std::string caption = any_of({"45%", "-1.00", "+99.00", ".", "number"});
    for (Move move = 0; move < rules.moves(); ++move) {
      drawing.captions.push_back(caption != "number" ? caption
                                 : rules.gravity()   ? "."
                                                     : std::to_string(move + 1));
    }
    const std::string text = draw_board(rules, board, drawing) + "\nO plays cell 4\n";
    RC_LOG(text);
    RC_ASSERT(reread(text, rules) == board_text(rules, board));
  }));
}

}  // namespace
}  // namespace noughts
