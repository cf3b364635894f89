"""TorchScript that other people made."""

import json
from pathlib import Path

import pytest
from commands import EXAMPLES, need_module

pytestmark = pytest.mark.torch

# Each is the body of a forward(self, x), in which self.ours(x) is perfect on [N, 9] of 0, 1 and 2.
FROM_SIGNED = (
    "second = x.sum(1, keepdim=True) < 0; "
    "x = torch.where(second, (x < 0) + 2.0 * (x > 0), (x > 0) + 2.0 * (x < 0)); "
)
PERFECT = {
    "signed.pt@input=signed": FROM_SIGNED + "return self.ours(x)",
    "planes.pt@input=stones": "x = torch.conv2d(x, torch.tensor([1.0, -1.0]).view(1, 2, 1, 1))"
    ".flatten(1); " + FROM_SIGNED + "return self.ours(x)",
    "flat.pt@input=stones": "x = x.mm(torch.cat([torch.eye(9), -torch.eye(9)])); "
    + FROM_SIGNED
    + "return self.ours(x)",
    "image.pt": "return self.ours(torch.conv2d(x, torch.ones(1, 1, 1, 1)).flatten(1))"
    + ".view(-1, 3, 3)",
    "pair.pt": "return self.ours(x), x.sum(1)",
    "value_first.pt": "return x.sum(1, keepdim=True), self.ours(x)",
    "one.pt": "return self.ours(x.view(1, 9)).squeeze()",
    "doubles.pt": "return self.ours(x.mm(torch.eye(9, dtype=torch.float64))).double()",
    "masks.pt": "return self.ours(x).log()",
}
OTHERS = {
    "logits.pt": "return self.ours(x) - 8.0 + 5.0 * x",
    "nan.pt": "return self.ours(x) / (x[:, 4:5] - 2.0).abs() * (x[:, 4:5] - 2.0).abs()",
    "narrow.pt": "return x[:, :1].flatten(1)[:, :1], x.sum()",
    "wide.pt": "return x.mm(torch.ones(42, 7))",
}


@pytest.fixture(scope="module")
def modules(made):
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


def test_the_wrong_input_grades_weak_and_the_note_says_what_was_fed(noughts, modules):
    done = noughts("grade --require perfect", modules / "signed.pt", status=1)
    assert "1 the player who started, 2 the other" in done.stderr and "@input=" in done.stderr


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
