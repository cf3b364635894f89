"""Help, man pages, completion, and what a person at a terminal gets."""

import os
import re

import pytest
from commands import in_terminal, need_program, run
from test_shell import VERBS


def flags_in(text):
    return set(re.findall(r"^ +(?:-\w, )?(--[\w-]+)", text, re.MULTILINE))


@pytest.mark.parametrize("verb", ["", *VERBS])
def test_help_fits_80_columns_and_leads_with_the_common_flags(noughts, verb):
    text = noughts(verb, "--help").stdout
    assert max(map(len, text.splitlines())) <= 80
    assert not verb or text.index("Common options") < text.index("  --rules") < text.index(
        "Other op"
    )


def test_a_slip_gets_a_suggestion(noughts):
    for typed, meant in [("tarin", "train"), ("infr", "infer"), ("data", "datagen")]:
        assert f"Did you mean '{meant}'?" in noughts.error(typed)
    assert "Did you mean" not in noughts.error("bananas")
    assert "Did you mean '--seed'?" in noughts.error("datagen --games 1 --sede 1")


@pytest.mark.unsanitized
def test_each_verb_has_a_man_page_with_all_its_flags(noughts, build):
    def page(name):
        environment = {**os.environ, "MANWIDTH": "80", "LC_ALL": "C"}
        path = build / f"share/man/man1/{name}.1"
        done = run(need_program("man"), "--warnings", "-l", path, env=environment)
        assert done.stderr == ""
        return done.stdout

    index = page("noughts")
    for verb in VERBS:
        assert f"noughts-{verb}(1)" in index
        assert flags_in(page(f"noughts-{verb}")) >= flags_in(noughts(verb, "--help").stdout)


@pytest.mark.parametrize("shell", ["bash", "zsh"])
def test_tab_completes_verbs_flags_values_and_files(build, shell):
    open("my games.csv", "w").close()
    words, setup = {
        "bash": (["--norc"], f"source {build}/share/bash-completion/completions/noughts"),
        "zsh": (["-f"], f"fpath+=({build}/share/zsh); autoload compinit; compinit -u -D"),
    }[shell]
    terminal = in_terminal([need_program(shell), *words], dimensions=(24, 200))
    terminal.sendline(setup + '; noughts() { printf "<%s>" "$@"; echo; }')
    terminal.expect("printf")
    for keys, expected in [
        ("tra\t--reci\tretro\tmy\t", "<train><--recipe><retrograde><my games.csv>"),
        ("grade heur\t--rules conn\t", "<grade><heuristic><--rules><connect4>"),
    ]:
        terminal.sendline("noughts " + keys)
        terminal.expect(r"(<[^%>]+>)+\r")
        assert terminal.after.decode().strip() == expected
    terminal.close(force=True)


def test_infer_prompts_at_a_terminal_only(noughts):
    terminal = in_terminal(noughts.words("infer minimax"))
    terminal.expect("Ctrl-D ends.*board> ")
    terminal.sendline("xx..o....")
    terminal.expect("2\r\nboard> ")
    terminal.sendeof()
    terminal.read()
    assert terminal.wait() == 0
    assert noughts("infer minimax", stdin="xx..o....\n").stderr == ""


def test_connect_four_on_its_side_gets_a_note(noughts):
    assert "--rules connect4" in noughts("datagen --games 1 --rules 7x6k4g").stderr
    assert "note" not in noughts("datagen --games 1 --rules 6x7k4g").stderr
