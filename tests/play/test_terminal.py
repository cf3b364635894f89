"""The terminal game."""

from pathlib import Path

from commands import in_terminal, need_module


def test_a_whole_game_in_a_pseudo_terminal(noughts):
    game = in_terminal(noughts.words("play --seed 1"))

    def type_line(line, *answers):
        game.expect(r"Your move \(\w\): |Play again\? \(y/n\) ")
        game.sendline(line)
        for answer in answers:
            game.expect(answer)

    game.expect("You play against bundled. ")
    type_line("banana", "Type a cell from 1 to 9")
    type_line("1", "\x1b\\[1;36m", "O plays 5")  # The only reply that does not lose; in colour.
    type_line("5", "is taken")
    type_line("2", "O plays 3")
    type_line("h", r"Hint: play 7 \(draw")
    type_line("s", "in best play +bundled", r"4 +loss in 2 +\d+%")
    type_line("4", "O plays 7", "You lose. Won 0, lost 1, drawn 0")
    type_line("u")
    type_line("7", "O plays 4")
    type_line("6", "O plays ([89])")
    type_line("8" if game.match[1] == b"9" else "9", "A draw. Won 0, lost 0, drawn 1")
    game.expect("Play again")
    game.sendeof()
    assert b"drawn 1" in game.read()
    assert game.wait() == 0


def test_the_mark_and_who_starts_can_be_chosen(noughts):
    text = noughts("play heuristic --mark o --first computer --seed 1", stdin="q\n").stdout
    assert "X plays 5." in text and "Your move (O)" in text and "\x1b" not in text


def test_a_fork_beats_the_heuristic(noughts):
    line = noughts.json("grade heuristic --first-cell 1")["second"]["losing_line"]
    keys = "".join(f"{cell}\n" for cell in line[::2])
    assert "You win! Won 1, lost 0" in noughts("play heuristic", stdin=keys).stdout


def test_othello_shows_the_moves_the_count_and_a_pass(noughts):
    Path("replies").write_text("c3\nb2\na3\nc1\ne3\n")
    opponent = "cmd:while read -r board && read -r move <&3; do echo $move; done 3<replies"
    text = noughts(
        "play --rules othello --seed 1", opponent, stdin="a1\nD3\nb3\nf5\na1\nq\n"
    ).stdout
    assert "a b c d e f g h" in " ".join(text.split()) and "You can play d3 c4 f5 e6" in text
    assert "That is not a legal move" in text
    assert "O plays c1.\nYou have no move and pass.\nO plays e3." in text
    assert "Black (X) 2 " in text and "White (O) 2 " in text


def test_a_terminal_shows_one_board_in_place_with_whole_words(noughts):
    pyte = need_module("pyte")
    screen = pyte.Screen(44, 30)
    game = in_terminal(noughts.words("play --rules connect4 --level easy"), dimensions=(30, 44))
    pictures = []
    for column in "4141":
        game.expect(r"Your move \(X\): ")
        pyte.ByteStream(screen).feed(game.before + game.after)
        pictures.append([line.rstrip() for line in screen.display])
        game.sendline(column)
    game.close(force=True)

    for picture in pictures:
        assert picture[:5] == pictures[0][:5] and "".join(picture).count("Your move") == 1
        assert "at level 2 of 5, Easy. Type a column's number" in " ".join(picture)
    assert ["".join(picture).count(" X ") for picture in pictures] == [0, 1, 2, 3]
