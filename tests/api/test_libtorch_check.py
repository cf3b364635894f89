"""CMake stops at a LibTorch that cannot link with our libraries. Each one here is an imitation."""

import re
from pathlib import Path

import pytest
from commands import ROOT, run

pytestmark = pytest.mark.unsanitized


def tools_of(build):
    cache = (build / "CMakeCache.txt").read_text()
    return re.findall(r"^CMAKE_(?:PREFIX_PATH|C_COMPILER|CXX_COMPILER):.*", cache, re.MULTILINE)


@pytest.fixture(scope="module")
def configure(build, tmp_path_factory):
    """Finds our dependencies as the build under test did, but with the LibTorch in a folder."""
    project = tmp_path_factory.mktemp("project")
    (project / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.25)\n"
        "project(check LANGUAGES C CXX)\n"
        f'include("{ROOT}/cmake/Dependencies.cmake")\n'
        'message(STATUS "fmt ${fmt_VERSION_MAJOR}")\n'
    )
    kept = tools_of(build)

    def with_libtorch(folder, *more, status=0):
        options = [
            f"-D{entry}" for entry in (*kept, "NOUGHTS_TORCH=ON", f"Torch_DIR={folder}", *more)
        ]
        done = run(
            "cmake", "-GNinja", "-S", project, "-B", project / "build", *options, status=status
        )
        return " ".join((done.stderr if status else done.stdout).split())

    return with_libtorch


def libtorch(abi=1, fmt_header=None, fmt_version=None):
    folder = Path("libtorch").resolve()
    (folder / "include").mkdir(parents=True, exist_ok=True)
    (folder / "TorchConfig.cmake").write_text(
        f'set(TORCH_INCLUDE_DIRS "{folder}/include")\n'
        f'set(TORCH_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI={abi}")\n'
    )
    if fmt_header:
        (folder / "include/fmt").mkdir()
        (folder / "include/fmt" / fmt_header).write_text(f"#define FMT_VERSION {fmt_version}\n")
    return folder


def test_a_torch_among_pythons_packages_is_not_picked_up(configure, build):
    """pip's builder puts that folder first. This torch would be refused, if it were found."""
    folder = Path("site-packages/torch/share/cmake/Torch").resolve()
    folder.parent.mkdir(parents=True)
    libtorch(abi=0).rename(folder)
    own = (
        re.search(r"^CMAKE_PREFIX_PATH:.*=(.*)|\Z", (build / "CMakeCache.txt").read_text(), re.M)[1]
        or ""
    )
    assert "old C++ ABI" in configure("", f"CMAKE_PREFIX_PATH={folder.parent}", status=1)
    configure("", f"CMAKE_PREFIX_PATH={folder.parents[3]};{own}")


def test_the_project_configures_as_pip_asks_for_it(build):
    """A wheel leaves out some folders, so nothing else may depend on those."""
    options = [f"-D{entry}" for entry in (*tools_of(build), "SKBUILD=2", "NOUGHTS_TORCH=OFF")]
    run("cmake", "-GNinja", "-S", ROOT, "-B", "wheel", *options)
    assert "noughts_python" in Path("wheel/build.ninja").read_text()


def test_the_old_abi_is_refused(configure):
    folder = libtorch(abi=0)
    message = configure(folder, status=1)
    assert str(folder) in message and "_GLIBCXX_USE_CXX11_ABI=0" in message


@pytest.mark.parametrize("header, major", [("core.h", 7), ("base.h", 99)])
def test_headers_of_another_fmt_are_refused_until_they_are_renamed(configure, header, major):
    folder = libtorch(fmt_header=header, fmt_version=major * 10000 + 100)
    message = configure(folder, status=1)
    assert f"{folder}/include/fmt" in message and f"fmt {major}" in message
    (folder / "include/fmt").rename(folder / "include/fmt.unused")
    configure(folder)


def test_headers_of_our_own_fmt_are_accepted(configure):
    major = int(re.search(r"-- fmt (\d+)", configure(libtorch()))[1])
    configure(libtorch(fmt_header="base.h", fmt_version=major * 10000))
