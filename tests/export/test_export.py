"""What surrounds the exported weights."""

import json
import re
from pathlib import Path

import pytest
from commands import lines, need_node, need_program, run
from consumers import STRICT
from plain_rules import TICTACTOE


def test_without_an_output_it_describes_the_model(noughts, perfect):
    text = noughts("export", perfect).stdout
    assert "9-9-9" in text and "180 parameters" in text
    assert re.search(r"name +retrograde", text) and re.search(r"games +20000", text)


def test_csv_has_every_live_position_for_any_player(noughts):
    noughts("export heuristic -o moves.csv")
    header, *rows = Path("moves.csv").read_text().split()
    boards, moves = zip(*(row.split(",") for row in rows))
    assert header == "board,move" and sorted(boards) == sorted(TICTACTOE.live())
    assert noughts("infer heuristic", stdin=lines(boards)).stdout == lines(moves)


@pytest.mark.parametrize("name", ["", "9lives", "a-b", "a b", "x*/y", "int", "naïve"])
def test_a_name_that_is_no_identifier_is_refused(noughts, perfect, name):
    assert "not a C identifier" in noughts.error("export -o player.h --name", name, perfect)


@pytest.mark.parametrize(
    "flags", ["-o player.h", "-o player.h --int8", "-o player.js", "-o player.html"]
)
def test_no_text_from_the_metadata_reaches_the_code(noughts, perfect, flags):
    model = json.loads(perfect.read_text())
    hostile = '*/ "`\\\n#error'
    model["recipe"].update({"name": hostile, hostile: hostile})
    model["data"]["checksum"] = hostile
    Path("hostile.json").write_text(json.dumps(model))
    texts = []
    for path in (perfect, "hostile.json"):
        noughts(f"export {flags}", path)
        texts.append(Path(flags.split()[1]).read_text())
    assert texts[0] == texts[1]


def test_two_models_fit_in_one_program_and_a_level_is_a_share_of_best_moves(noughts, perfect):
    noughts("export -o big.h --name big", perfect)
    noughts("export -o tiny.h --name tiny --int8", perfect)
    Path("main.c").write_text(
        """#include <stdio.h>
        #include "big.h"
        #include "tiny.h"
        int main(void) {
          const signed char board[9] = {1, 1, 0, 0, 2};
          for (int level = 0; level <= 100; level += 50) {
            int big = 0, tiny = 0;
            for (unsigned long random = 0; random < 600; ++random) {
              if (board[big_move_at(board, level, random)] != 0) return 1;
              big += big_move_at(board, level, random) == 2;
              tiny += tiny_move_at(board, level, random) == 2;
            }
            printf("%d %d ", big, tiny);
          }
        }"""
    )
    run(need_program("gcc"), "-std=c99", *STRICT, "main.c", "-lm")
    assert run("./a.out").stdout.split() == "100 100 350 350 600 600".split()

    noughts("export -o player.mjs --name big", perfect)
    script = """import { big_move_at } from "./player.mjs";
        for (const level of [0, 50, 100]) {
          const board = [1, 1, 0, 0, 2, 0, 0, 0, 0];
          const moves = [...Array(600).keys()].map((random) => big_move_at(board, level, random));
          console.log(`${moves.filter((move) => move === 2).length}`);
        }"""
    assert run(need_node(), "--input-type=module", stdin=script).stdout == "100\n350\n600\n"


def test_names_that_differ_in_case_fit_in_one_program(noughts, perfect):
    noughts("export -o a.h --name bot", perfect)
    noughts("export -o b.h --name Bot --rules connect4 bundled")
    Path("main.c").write_text(
        """#include "a.h"
        #include "b.h"
        int main(void) {
          const signed char small[9] = {1, 1, 0, 0, 2}, large[42] = {0};
          return bot_move(small) != 2 || Bot_search(large, 1, 1) != 3;
        }"""
    )
    run(need_program("gcc"), "-std=c99", *STRICT, "main.c", "-lm")
    run("./a.out")


@pytest.mark.parametrize(
    "words, advice",
    [
        ("bundled@level=2 -o a.html", "level and explore"),
        ("bundled --rules othello --int8 -o a.h", "--int8"),
    ],
)
def test_what_an_opponent_cannot_take_is_refused(noughts, words, advice):
    assert advice in noughts.error(f"export {words}")


def test_int8_is_refused_only_where_it_plays_worse(noughts, perfect):
    assert "quickest 4520 -> 4520" in noughts("export --int8 -o good.h", perfect).stderr
    # Adding the same to each output changes no move, but leaves 8 bits too coarse for the rest.
    model = json.loads(perfect.read_text())
    del model["weights_crc32"]
    for row in model["layers"][1]["weights"]:
        row[0] += 2000
    Path("coarse.json").write_text(json.dumps(model))
    assert "--force" in noughts.error("export coarse.json --int8 -o coarse.h")
    assert not Path("coarse.h").exists()
    noughts("export coarse.json --int8 --force -o coarse.h")
    assert Path("coarse.h").exists()
