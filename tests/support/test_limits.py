"""Input past a limit is refused by name, within 1 GB of memory and 5 seconds of processor time."""

import gzip
import json
import re
import resource
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.unsanitized  # The address sanitizer reserves terabytes.


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


@pytest.fixture
def refusal(noughts):
    return lambda *words, **options: noughts.error(*words, preexec_fn=cap, **options)


@pytest.mark.parametrize("filler", [b"4,", b"\n", b"\0", b" ", b"# a comment\n"])
def test_a_small_gzip_that_unpacks_to_gigabytes(refusal, filler):
    Path("bomb.gz").write_bytes(gzip.compress(filler * ((8 << 20) // len(filler))) * 1000)
    for command in ["records", "records --skip-bad", "train -o model.json", "export"]:
        cause = "binary" if filler == b"\0" and command != "export" else "limit"
        assert cause in refusal(command, "bomb.gz")


def test_an_endless_input(refusal):
    assert "binary" in refusal("records /dev/zero")
    assert "limit" in refusal("infer /dev/zero x........")


def test_a_small_model_archive_that_unpacks_to_a_huge_one(refusal):
    with zipfile.ZipFile("bomb.pt", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("model/constants.pkl", b"")
        archive.writestr("model/data/0", bytes(200 << 20))
    assert "unpacks to more than 64 MiB" in refusal("infer bomb.pt x........")


@pytest.mark.parametrize("inside", ["[" * 1_000_000, "[" + "0," * 20_000_000], ids=["deep", "long"])
def test_json_that_is_too_deep_or_too_long(refusal, inside):
    Path("model.json").write_text('{"kind":' + inside)
    assert "limit" in refusal("export model.json")


def test_a_model_that_claims_huge_layers(refusal, perfect):
    model = json.loads(perfect.read_text())
    model["layers"][0]["outputs"] = 10**9
    Path("model.json").write_text(json.dumps(model))
    assert "4096" in refusal("export model.json").replace(",", "")


def test_eight_hidden_layers_are_the_most(noughts, refusal, second_wins):
    train = f"train {second_wins} -o model.json --steps 1 --hidden"
    noughts(train, ",".join(["5"] * 8))
    assert len(json.loads(Path("model.json").read_text())["layers"]) == 8 + 1
    message = refusal(train, ",".join(["5"] * 9))
    assert "hidden layers" in message and {"8", "9"} <= set(re.findall(r"\b\d+\b", message))


def test_sizes_and_counts_on_the_command_line(refusal, games):
    train = f"train {games} -o model.json --hidden"
    assert "4,096" in refusal(train, "1000000000")
    assert "2,000,000" in refusal(train, "4096,4096")
    assert "1,000,000,000,000" in refusal("datagen --games 1e30")
    assert "256" in refusal("datagen --games 1 --threads 100000")
    assert "64 cells" in refusal("datagen --games 1 --rules 1000x1000k5")


@pytest.mark.parametrize("symmetry, count", [("on", 10_000), ("off", 50_000)])
def test_a_graph_of_moves_with_too_many_positions(noughts, refusal, symmetry, count):
    noughts(f"datagen --rules 8x8k8 --games {count} --keep all --seed 1 -o games.csv")
    train = "train games.csv --rules 8x8k8 --recipe retrograde -o model.json --symmetry"
    assert "limit of 2,000,000" in refusal(train, symmetry)
