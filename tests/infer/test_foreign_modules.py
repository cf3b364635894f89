"""TorchScript that other people made."""

import json
import re
from pathlib import Path

import pytest
from commands import EXAMPLES, need_module

pytestmark = pytest.mark.torch

# Each is the body of a forward(self, x), in which self.ours(x) is perfect on [N, 9] of 0, 1 and 2.
FROM_SIGNED = (
    "second = x.sum(1, keepdim=True) < 0; "
    "x = torch.where(second, (x < 0) + 2.0 * (x > 0), (x > 0) + 2.0 * (x < 0)); "
)
# Each of these takes planes, and gives the signed board. A convolution accepts only one shape.
WEIGHED = "x = torch.conv2d(x{}, torch.tensor([{}]).view(1, -1, 1, 1)).flatten(1); "
LAST = ".permute(0, 3, 1, 2)"
PLAYS_SIGNED = FROM_SIGNED + "return self.ours(x)"
PERFECT = {
    "signed.pt@input=signed": PLAYS_SIGNED,
    "absolute.pt@input=absolute": "return self.ours((x > 0) + 2.0 * (x < 0))"
    " * (1 + 2 * x.sum(1, keepdim=True))",
    "planes.pt@input=stones": WEIGHED.format("", "1.0, -1.0") + PLAYS_SIGNED,
    "flat.pt@input=stones": "x = x.mm(torch.cat([torch.eye(9), -torch.eye(9)])); " + PLAYS_SIGNED,
    "last.pt@input=stones-last": WEIGHED.format(LAST, "1.0, -1.0") + PLAYS_SIGNED,
    "flat_last.pt@input=stones-last": "x = x.view(-1, 9, 2); x = x[:, :, 0] - x[:, :, 1]; "
    + PLAYS_SIGNED,
    "three.pt@input=mover-opponent-empty": WEIGHED.format("", "2.0, 0.0, 1.0")
    + "x = x - 1; "
    + PLAYS_SIGNED,
    "three_last.pt@input=empty-mover-opponent-last": WEIGHED.format(LAST, "0.0, 1.0, 2.0")
    + "return self.ours(x)",
    "side.pt@input=mover-opponent-xturn": "m, o, t = x.view(-1, 3, 9).unbind(1); "
    "return self.ours(m * (2 - t) + o * (1 + t))",
    "pass.pt": "y = self.ours(x); return torch.cat([y, 0 * y[:, :1]], 1)",
    "image.pt": "return self.ours(torch.conv2d(x, torch.ones(1, 1, 1, 1)).flatten(1))"
    + ".view(-1, 3, 3)",
    "pair.pt": "return self.ours(x), x.sum(1)",
    "value_first.pt": "return x.sum(1, keepdim=True), self.ours(x)",
    "one.pt": "return self.ours(x.view(1, 9)).squeeze()",
    "doubles.pt": "return self.ours(x.mm(torch.eye(9, dtype=torch.float64))).double()",
    "close.pt": "return 1 + 1e-10 * self.ours(x).double()",
    "masks.pt": "return self.ours(x).log()",
}
OTHERS = {
    "logits.pt": "return self.ours(x) - 8.0 + 5.0 * x",
    "nan.pt": "return self.ours(x) / (x[:, 4:5] - 2.0).abs() * (x[:, 4:5] - 2.0).abs()",
    "narrow.pt": "return x[:, :1].flatten(1)[:, :1], x.sum()",
    "passes.pt": "y = self.ours(x); return torch.cat([y, 2 + y[:, :1]], 1)",
    "four.pt": "return self.ours(torch.conv2d(x, torch.arange(4.0).view(1, 4, 1, 1)).flatten(1))",
    "wide.pt": "return x.mm(torch.ones(42, 7))",
}


@pytest.fixture(scope="module")
def modules(tmp_path_factory):
    made = tmp_path_factory.mktemp("modules")
    torch = need_module("torch")
    for name, body in {**PERFECT, **OTHERS}.items():
        holder = torch.nn.Module()
        holder.ours = torch.jit.load(str(EXAMPLES / "models/perfect.pt"))
        module = torch.jit.script(holder)
        module.define("\n    ".join(["def forward(self, x):", *body.split("; ")]) + "\n")
        module.save(str(made / name.split("@")[0]))
    return made


def test_each_way_to_write_a_perfect_module_is_perfect(noughts, modules):
    done = noughts("grade --require perfect --json", *PERFECT, cwd=modules)
    grades = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(grade["quickest"], grade["masked"]) for grade in grades] == [(4520, 0)] * len(PERFECT)
    for words in [
        "planes.pt is fed float32 [N, 2, 3, 3] with input=stones",
        "one.pt is fed float32 [1, 9]",
        "doubles.pt is fed float64 [N, 9]",
    ]:
        assert words in done.stderr


def test_a_module_for_another_input_is_stopped_and_that_input_is_named(noughts, modules):
    files = [player.split("@")[0] for player in PERFECT if "@" in player]
    grades = noughts.json_lines("grade", *files, cwd=modules, status=2)
    advised = [re.search(r"\S+@input=\S+", grade["error"])[0] for grade in grades]
    assert advised == [player for player in PERFECT if "@" in player]


@pytest.mark.parametrize(
    "command",
    [
        "infer signed.pt x........",
        "arena signed.pt random",
        "export signed.pt -o /dev/null --format csv",
    ],
)
def test_every_command_stops_it(noughts, modules, command):
    assert "signed.pt@input=signed" in noughts.error(command, cwd=modules)


def test_an_input_that_is_given_always_gets_a_grade(noughts, modules):
    players = ["signed.pt@input=raw", "flat_last.pt@input=stones", "four.pt@input=empty-x-o-xturn"]
    grades = noughts.json_lines("grade", *players, cwd=modules)
    assert [grade["verdict"] for grade in grades] == ["can be beaten"] * 3
    assert "@input=stones-last" in noughts.error("grade last.pt@input=stones", cwd=modules)
    assert "mover-opponent-empty" in noughts.error("grade last.pt@input=three", cwd=modules)


def test_a_model_that_is_merely_weak_gets_a_grade(noughts):
    torch = need_module("torch")
    torch.manual_seed(1)
    for number in range(4):
        layers = [torch.nn.Linear(9, 32), torch.nn.ReLU(), torch.nn.Linear(32, 9)]
        torch.jit.script(torch.nn.Sequential(*layers)).save(f"{number}.pt")
    grades = noughts.json_lines("grade", *(f"{number}.pt" for number in range(4)))
    assert [grade["verdict"] for grade in grades] == ["can be beaten"] * 4


def test_a_half_trained_model_is_stopped_only_if_it_learned_on_another_input(noughts, games):
    # On signed boards, the one that learned on raw boards plays better than on its own.
    torch = need_module("torch")
    rows = noughts("records --labels backup", games).stdout.split()
    raw, labels = torch.tensor([list(map(float, row.split(","))) for row in rows]).split(9, 1)
    absolute = torch.where(raw == 2, -1.0, raw)
    signed = absolute * (1 - 2 * absolute.sum(1, keepdim=True))
    for name, boards in [("raw.pt", raw), ("signed.pt", signed)]:
        torch.manual_seed(1)
        model = torch.nn.Sequential(torch.nn.Linear(9, 64), torch.nn.ReLU(), torch.nn.Linear(64, 9))
        optimizer = torch.optim.Adam(model.parameters(), 0.01)
        for batch in torch.randint(len(boards), (150, 256)):
            optimizer.zero_grad()
            (-(model(boards[batch]).softmax(1) * labels[batch]).sum(1).log().mean()).backward()
            optimizer.step()
        torch.jit.script(model).save(name)
    own, lucky, other = noughts.json_lines("grade raw.pt raw.pt@input=signed signed.pt", status=2)
    assert own["quickest"] < lucky["quickest"] and "signed.pt@input=signed" in other["error"]


def test_a_pass_is_never_played_and_counts_as_masked(noughts, modules):
    grade = noughts.json("grade", modules / "passes.pt")
    assert (grade["quickest"], grade["masked"]) == (4520, 4520)


def test_logits_are_shown_as_scores_and_masked_choices_are_counted(noughts, modules):
    text = noughts("infer", modules / "logits.pt", "xx..o....").stdout
    assert "%" not in text and "-8.00" in text
    answer = noughts.json("infer", modules / "masks.pt", "xx..o....")
    assert answer["probabilities"] is None and answer["scores"][0] is None
    grade = noughts.json("grade", modules / "logits.pt")
    assert (grade["quickest"], grade["masked"]) == (4520, 4519)  # All but the empty board.


def test_a_failure_says_what_went_in_and_what_came_out(noughts, modules):
    grades = noughts.json_lines("grade nan.pt narrow.pt wide.pt", cwd=modules, status=2)
    nan, narrow, wide = (grade["error"] for grade in grades)
    assert "NaN" in nan and "on the board '" in nan
    assert "given float32 [2, 9]" in narrow and "returned [2, 1] and []" in narrow
    assert "2x9 and 42x7" in wide and "--rules" in wide and "[N, 9]" in wide


def test_only_a_foreign_module_takes_an_input(noughts, perfect):
    Path("ours.json").symlink_to(perfect)
    assert "takes no input=" in noughts.error("grade ours.json@input=signed")
