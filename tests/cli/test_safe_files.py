"""No command runs a file that looks like data, or replaces a file of another kind."""

import gzip
import os
from pathlib import Path

import pytest
from commands import EXAMPLES

TORCHSCRIPT = (EXAMPLES / "models/perfect.pt").read_bytes()


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("name", ["x.json", "x", "x.pt.json", "x.pt.gz"])
def test_torchscript_runs_only_under_a_name_that_ends_in_pt(noughts, games, name, pack):
    Path(name).write_bytes(pack(TORCHSCRIPT))
    for command in [
        f"grade {name}",
        f"infer {name} x........",
        f"arena {name} random",
        f"export {name} -o out.h",
        f"play {name}",
        f"gtp {name}",
        f"train {games} --from {name} -o out.json",
    ]:
        assert "ends in .pt" in noughts.error(command)
