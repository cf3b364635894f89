"""Transcripts, PGN, GGF, WTHOR files and .obf files."""

import gzip
import struct
from pathlib import Path

import pytest
from commands import lines
from plain_othello import OTHELLO
from plain_rules import games_in

RECORDS = "records --rules othello"


@pytest.fixture(scope="module")
def plain(noughts):
    return noughts("datagen --rules othello --games 30 --keep all --seed 1").stdout


@pytest.fixture(scope="module")
def played(plain):
    """Each game's moves, with its passes, and black's discs."""
    games = []
    for game in games_in(plain):
        names = [OTHELLO.name(cell) for cell in game]
        for at in reversed(OTHELLO.passes_in(game)):
            names.insert(at + 1, "pass")
        games.append((names, OTHELLO.black_discs(game)))
    assert any("pass" in names for names, _ in games)
    return games


def winner(black):
    return "black" if black > 32 else "white" if black < 32 else "draw"


def test_our_games_are_whole_games_by_the_plain_rules(plain, played):
    results = {"black": "win", "white": "lose", "draw": "draw"}
    for line, game, (_, black) in zip(plain.split(), games_in(plain), played, strict=True):
        assert OTHELLO.turns_of(game)[-1][1] is None and line.endswith(results[winner(black)])


SPELLINGS = {
    "bare": lambda names, black: "".join(names).replace("pass", ""),
    "passes": lambda names, black: "".join(names).replace("pass", "pa").upper(),
    "spaces": lambda names, black: " ".join(names),
    "dashes": lambda names, black: ",".join(names).replace("pass", "--"),
    "discs": lambda names, black: f"{''.join(names)} {black}-{64 - black}",
    "colon": lambda names, black: f"{' '.join(names)} {black}:{64 - black}",
    "winner": lambda names, black: f"7,{winner(black)},{''.join(names)}",
    "letter": lambda names, black: f"{''.join(names)};{winner(black)[0].upper()}",
    "margin": lambda names, black: f"{''.join(names)}\t{2 * black - 64:+}",
}


@pytest.mark.parametrize("count", [1, 30])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_spelling_of_a_transcript_gives_the_same_games(
    noughts, plain, played, spelling, count
):
    text = lines(SPELLINGS[spelling](*game) for game in played[:count])
    assert noughts(f"{RECORDS} - -o -", stdin=text).stdout == lines(plain.split()[:count])


@pytest.mark.parametrize("form", ["transcript", "wide"])
def test_what_we_write_reads_back(noughts, plain, form):
    text = noughts(f"{RECORDS} - --format {form}", stdin=plain).stdout
    assert noughts(f"{RECORDS} - -o -", stdin=text).stdout == plain


def test_examples_say_who_is_to_move(noughts, plain):
    text = noughts(f"{RECORDS} - --format examples", stdin=plain).stdout
    for *cells, side, move in (line.split(",") for line in text.split()):
        assert OTHELLO.flips("".join("-XO"[int(cell)] for cell in cells), side.upper(), int(move))
    assert noughts(f"{RECORDS} - --format examples", stdin=text).stdout == text


@pytest.mark.parametrize("row", [0, 20])
@pytest.mark.parametrize(
    "bad, words",
    [
        ("f5d6c3", "unfinished"),
        ("f5d6a1c3d3c4", "move 3 plays a1, which is not legal"),
        ("f5d6c3d3c4f4z9", "move 7 is 'z9'"),
        ("e6f4e3f6g5d6e7f5c5 0-64", "contradicts"),
    ],
)
def test_a_bad_transcript_is_named(noughts, played, row, bad, words):
    rows = [SPELLINGS["discs"](*game) for game in played]
    rows.insert(row, bad)
    message = noughts.error(f"{RECORDS} -", stdin=lines(rows))
    assert f":{row + 1}:" in message and words in message


def test_transcripts_need_their_rules(noughts, played):
    assert "--rules othello" in noughts.error("records -", stdin="".join(played[0][0]))
    assert "--format games" in noughts.error("datagen --games 1 --seed 1 --format transcript")


def pgn(names, black):
    pairs = [f"{i // 2 + 1}.{' '.join(names[i:i + 2])}" for i in range(0, len(names), 2)]
    moves = " {a [remark]}\n".join(pairs).replace("pass", "--")
    return f'[Event "a ] b"]\n[Result "{black}-{64 - black}"]\n{moves}\n'


START = "8 " + "-" * 27 + "O*------*O" + "-" * 27 + " *"


def ggf(names, black, kind="8", start=START):
    moves = "".join(f"{'BW'[i % 2]}[{name.upper()}//0.5]" for i, name in enumerate(names))
    return f"1 (;GM[Othello]PB[a;)]TY[{kind}]RE[{2 * black - 64:+}.00]BO[{start}]{moves};)"


@pytest.mark.parametrize("write", [pgn, ggf])
def test_a_format_is_known_by_its_content_and_unfinished_games_are_counted(
    noughts, plain, played, write
):
    games = [played[0], (played[1][0][:20], 32), *played[1:]]
    done = noughts(f"{RECORDS} - -o - --json", stdin="".join(write(*game) for game in games))
    assert done.stdout == plain and '"unfinished":1' in done.stderr


@pytest.mark.parametrize("write", [pgn, ggf])
def test_a_fault_in_a_named_format_is_named(noughts, played, write):
    names, black = next(game for game in played if game[1] != 32)
    good = write(names, black)
    for bad, words in [
        (write(names, 64 - black), "contradicts"),
        (write([names[0], "a1"], 32), "move 2 plays a1"),
    ]:
        assert words in noughts.error(f"{RECORDS} -", stdin=good + bad)
        assert noughts.json(f"{RECORDS} - --skip-bad", stdin=good + bad)["skipped"] == 1
    assert "--rules othello" in noughts.error("records -", stdin=good)
    assert "256 KiB" in noughts.error(f"{RECORDS} -", stdin=write(["f5"] * 100_000, 32))


def test_games_of_another_start_or_variant_are_not_taken_for_othello(noughts, played):
    others = ggf(*played[0], kind="8a") + ggf(*played[0], start=START.replace("O*", "*O", 1))
    counts = noughts.json(f"{RECORDS} -", stdin=others + ggf(*played[0]))
    assert (counts["games"], counts["unused"]) == (1, 2)
    assert "noughts lacks" in noughts.error(f"{RECORDS} -", stdin=others)
    assert "--rules othello6" in noughts.error(f"{RECORDS} -", stdin=ggf([], 32, "6", "6 - *"))
    chess = '[Event "?"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O 1-0\n'
    assert "noughts lacks" in noughts.error(f"{RECORDS} -", stdin=chess)


def test_a_table_of_boards_must_say_who_is_to_move(noughts, plain):
    text = noughts(f"{RECORDS} - --format examples", stdin=plain).stdout
    rows = [row.split(",") for row in text.split()[:200]]
    message = noughts.error(f"{RECORDS} -", stdin=lines(",".join(r[:64] + r[65:]) for r in rows))
    assert "who is to move" in message and "--skip-bad" not in message
    black = [row for row in rows if row[64] == "x"]
    table = lines(",".join(row[:64] + row[65:]) for row in black)
    assert noughts(f"{RECORDS} - -o -", stdin=table).stdout == lines(map(",".join, black))


@pytest.fixture
def wthor(plain, played):
    data = bytearray(struct.pack("<4xI8x", len(played)))
    for game, (_, black) in zip(games_in(plain), played):
        moves = bytes(10 * (cell // 8 + 1) + cell % 8 + 1 for cell in game)
        data += struct.pack("<6xBx60s", black, moves)
    return data


def test_a_wthor_file_needs_no_flag(noughts, plain, wthor):
    Path("a.WTB").write_bytes(wthor)
    Path("a.wtb.gz").write_bytes(gzip.compress(wthor))
    assert noughts("records a.WTB a.wtb.gz -o -").stdout == 2 * plain
    assert "games of othello" in noughts.error("records a.WTB --rules connect4")


THIRD = 16 + 2 * 68


@pytest.mark.parametrize(
    "place, new, words",
    [
        (slice(THIRD + 30, None), b"", "game 3: the file is cut short"),
        (slice(THIRD, None), b"", "game 3: the file is cut short"),
        (slice(9, None), b"", "cut short, before game 1"),
        (slice(4, 5), b"\2", "game 3: the file goes on"),
        (slice(12, 13), b"\n", "gives 10 as the board's size"),
        (slice(THIRD + 12, THIRD + 13), b"\xff", "game 3: move 5 is damaged"),
        (slice(THIRD + 12, THIRD + 13), b"\0", "game 3: move 5 is damaged"),
        (slice(THIRD + 8, THIRD + 9), b"\x0b", "game 3: move 1 plays a1"),
        (slice(THIRD + 6, THIRD + 7), b"\x99", "game 3: the score is damaged"),
        (slice(THIRD + 6, THIRD + 7), b"\x20", "game 3: the result contradicts"),
    ],
)
def test_a_cut_or_damaged_wthor_file_is_refused_with_the_games_number(
    noughts, wthor, place, new, words
):
    wthor[place] = new
    Path("a.wtb").write_bytes(wthor)
    assert words in noughts.error("records a.wtb -o out.csv")
    assert not Path("out.csv").exists()


@pytest.mark.parametrize("year, counts", [(2013, (1099, 1208, 72)), (2015, (332, 320, 17))])
def test_the_public_wthor_files_have_their_counts(noughts, reference, year, counts):
    found = noughts.json("records", reference / f"othello/WTH_{year}.wtb")
    assert (found["first_wins"], found["second_wins"], found["draws"]) == counts


@pytest.fixture(scope="module")
def endings(noughts, plain):
    """Lines of an .obf file, as a board and the scores of its moves."""
    boards = [" ".join(OTHELLO.turns_of(game)[52]) for game in games_in(plain)[:12]]
    answers = noughts.json_lines("infer minimax --rules othello --explain", stdin=lines(boards))
    return [
        (board, [f"{move['name'].upper()}:{move['score']:+}" for move in answer["explain"]])
        for board, answer in zip(boards, answers, strict=True)
    ]


def test_obf_files_grade_the_same_with_and_without_their_scores(noughts, endings):
    Path("all.obf").write_text(lines(f"{board}; {'; '.join(scores)};" for board, scores in endings))
    Path("none.obf").write_text("% endings\n" + lines(board for board, _ in endings))
    grade = "grade heuristic heuristic@nodes=5000 --games 1 --seed 1 --positions"
    weak, perfect = noughts.json_lines(f"{grade} all.obf")
    assert weak == noughts.json_lines(f"{grade} none.obf")[0]
    assert weak["positions"] == 12 and weak["discs_lost"] > perfect["discs_lost"] == 0


def test_a_bare_score_is_checked_and_a_finished_board_left_out(noughts, plain, endings):
    best = [(board, max(int(score[3:]) for score in scores)) for board, scores in endings]
    finished = OTHELLO.turns_of(games_in(plain)[0])[-1][0] + " X 0"
    Path("a.obf").write_text(lines([finished, *(f"{board} {score}" for board, score in best)]))
    grade = "grade heuristic --games 1 --seed 1 --positions a.obf"
    assert noughts.json(grade)["positions"] == 12
    Path("a.obf").write_text(f"{best[0][0]} {best[0][1] + 2}\n")
    assert f"the solver finds {best[0][1]}." in noughts.error(grade)
    assert "no move" in noughts.error("records a.obf")


@pytest.mark.parametrize(
    "line, words",
    [
        (lambda board: f"{board[1:]};", "has 63 cells"),
        (lambda board: f"{board[:64]};", "side to move"),
        (lambda board: f"{board}; D4:+2;", "not a legal move"),
        (
            lambda board: f"{board}; {OTHELLO.name(OTHELLO.moves(*board.split())[0])}:+1",
            "cut short",
        ),
        (lambda board: f"{board}; D4;", "such as G8:+18"),
    ],
)
def test_a_bad_obf_line_is_named(noughts, endings, line, words):
    Path("a.obf").write_text(lines([line(endings[0][0]), endings[1][0], endings[2][0]]))
    message = noughts.error("grade heuristic --seed 1 --positions a.obf")
    assert "a.obf:1:" in message and words in message
