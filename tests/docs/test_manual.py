"""The docs keep up with the commands."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from commands import PATIENCE, ROOT, need_module

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
OUTPUTS = Path(__file__).with_name("manual_outputs.txt")


def test_every_flag_is_in_the_reference(noughts):
    reference = (ROOT / "docs/commands.md").read_text()
    verbs = re.findall(r"^  (\w+)  ", noughts("--help").stdout, re.MULTILINE)
    flags = {
        flag for verb in verbs for flag in re.findall(r"--\w[\w-]+", noughts(verb, "-h").stdout)
    }
    assert len(verbs) == 12
    assert flags - set(re.findall(r"--\w[\w-]+", reference)) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_shows_what_the_quick_start_prints(noughts):
    commands = re.findall(r"^show noughts (.*)", (ROOT / "scripts/quickstart").read_text(), re.M)
    # As .json, which needs no LibTorch and is the same player.
    outputs = [noughts(command.replace(".pt", ".json")).stdout for command in commands]
    table = outputs[-1].split("\n\n")[0].splitlines()[1:]
    assert len(table) == 10
    shown = [line.split() for line in (ROOT / "README.md").read_text().splitlines()]
    for row in (line.split() for line in table):
        # The imitating network's last digits depend on the processor; the perfect one's do not.
        assert any(line[:-2] == row[:-2] and line[-1:] == row[-1:] for line in shown), row


def test_the_quick_start_builds_every_verb_that_it_or_the_readme_runs():
    code = re.findall(r"```[^`]+```|`[^`]+`", (ROOT / "README.md").read_text())
    code.append((ROOT / "scripts/quickstart").read_text())
    verbs = set(re.findall(r"(?:^[ $]*|`|show )noughts (\w+)", "\n".join(code), re.MULTILINE))
    built = re.findall(
        r"add_dependencies\(quickstart([^)]*)", (ROOT / "CMakeLists.txt").read_text()
    )
    assert verbs == set(re.findall(r"noughts-(\w+)", "".join(built)))


def test_the_tutorials_code_is_the_example_that_it_goes_on_with(noughts):
    parts = re.findall(
        r"^```c\n(.*?)^```", (ROOT / "docs/your-own-game.md").read_text(), re.S | re.M
    )
    Path("typed.c").write_text("".join(parts))
    assert noughts.json("rules typed.c") == noughts.json("rules", ROOT / "rules/breakthrough.c")


def blocks_of(page):
    """Each `sh` block, with the plain block right after it, which shows its output, or ""."""
    pattern = r"^```sh\n(.*?)^```\n(?:\n```(?:text)?\n(.*?)^```$)?"
    return re.findall(pattern, page.read_text(), re.DOTALL | re.MULTILINE)


def commands_in(block):
    command = ""
    for line in block.splitlines(keepends=True):
        command += line
        parsed = subprocess.run(["bash", "-n"], input=command.encode(), capture_output=True)
        if parsed.returncode == 0 and not command.endswith("\\\n"):
            yield command
            command = ""
    assert command == ""


def one_line(command):
    return " ".join(command.replace("\\\n", " ").split())


def expected_outputs():
    entries = re.split(r"^\$ ", OUTPUTS.read_text(), flags=re.MULTILINE)[1:]
    return dict(entry.split("\n", 1) for entry in entries)


def matches(expected, output):
    options = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    return doctest.OutputChecker().check_output(expected, output, options)


def test_each_expected_output_is_of_an_example_and_says_something():
    blocks = [block for page in PAGES for block, _ in blocks_of(page)]
    examples = {one_line(command) for block in blocks for command in commands_in(block)}
    assert expected_outputs().keys() - examples == set()
    assert [key for key, text in expected_outputs().items() if not re.search(r"\w", text)] == []


@pytest.mark.torch
@pytest.mark.parametrize("page", filter(blocks_of, PAGES), ids=lambda page: page.name)
def test_the_commands_on_a_page_print_what_they_should(build, page):
    need_module("torch")
    Path("docs").symlink_to(ROOT / "docs")
    blocks = [(list(commands_in(block)), shown) for block, shown in blocks_of(page)]
    script = "".join(f"{command}printf '\\0'\n" for commands, _ in blocks for command in commands)
    path = f"{build}/bin:{Path(sys.executable).parent}:{os.environ['PATH']}"
    shell = ["bash", "-euo", "pipefail", "-c", script]
    done = subprocess.run(
        shell,
        env={**os.environ, "PATH": path},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stdout
    outputs = (re.sub(r".*: using --seed \d+\n", "", text) for text in done.stdout.split("\0"))

    expected, faults = expected_outputs(), []
    for commands, shown in blocks:
        printed = [(one_line(command), next(outputs)) for command in commands]
        if shown:
            assert matches(shown, "".join(output for _, output in printed))
        else:
            faults += [
                f"$ {c}\n{out}" for c, out in printed if not matches(expected.get(c, ""), out)
            ]
    if faults:
        pytest.fail(f"{OUTPUTS.name} does not expect this:\n" + "\n".join(faults), pytrace=False)
