import pytest
from any_game import Opponents


@pytest.fixture(scope="session")
def opponents(noughts, tmp_path_factory):
    return Opponents(noughts, tmp_path_factory.mktemp("opponents"))
