# shellcheck shell=bash
# What the scripts share: where the project is, installing what is missing, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=$root/build
use_conda=false

build_packages=(g++ clang lld cmake ninja-build ccache pkg-config libtorch-dev libopenblas0-pthread libfmt-dev
  nlohmann-json3-dev libcli11-dev zlib1g-dev libicu-dev libzip-dev libhwy-dev libonnx-dev libprotobuf-dev
  libcereal-dev libeigen3-dev libcpp-httplib-dev python3-dev pybind11-dev python3-numpy)
test_packages=(libgtest-dev libgmock-dev libbenchmark-dev librapidcheck-dev python3-pytest
  python3-pytest-xdist python3-pexpect python3-pandas python3-torch python3-opencv python3-onnx
  chromium firefox-esr gcc-avr avr-libc simavr arduino-core-avr dpkg-dev file lintian grhino
  python3-nbclient python3-ipykernel python3-matplotlib python3-pyte zsh man-db mono-mcs)
# shellcheck disable=SC2034 # For scripts/lint and .ci/run.
lint_packages=(git clang-format clang-22 clang-tidy-22 shellcheck black flake8 mypy)

die() {
  echo "${0##*/}: $*" >&2
  exit 2
}

# Prints the comment at the top of the script.
usage() { sed -n '2,/^[^#]/s/^# \?//p' "$0"; }

# Shows a command, and runs it.
show() {
  printf '\n$ %s\n' "$*"
  "$@"
}

# Takes --conda and --help, and leaves the other arguments in `rest`.
read_options() {
  rest=()
  for word in "$@"; do
    case $word in
      --conda) use_conda=true build_dir=$root/build-conda ;;
      -h | --help) usage && exit ;;
      *) rest+=("$word") ;;
    esac
  done
}

require_linux() {
  [[ $(uname -s) == Linux ]] || die "noughts builds only on Linux. On a Mac, use a Debian 12 container:
  docker run -it -v \"$root:/noughts\" -w /noughts debian:12
and run the scripts there. To play without building, open docs/examples/models/opponent.html."
}

install_packages() {
  local missing=() as_root=() package
  require_linux
  command -v apt-get >/dev/null || die "this system has no apt. Use --conda, or see docs/install.md."
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *" installed" ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "These packages are missing, and will now be installed with apt: ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "there is no sudo. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  if [[ " ${missing[*]} " == *" libtorch-dev "* ]] && ! apt-cache show libtorch-dev &>/dev/null; then
    die "this system has no LibTorch package. Use --conda."
  fi
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

install_node_tools() {
  local tests=$root/tests
  command -v npm >/dev/null || install_packages nodejs npm
  if ! cmp -s "$tests/package-lock.json" "$tests/node_modules/installed-lock.json"; then
    echo "Installing the tools of tests/package.json into tests/node_modules/."
    (cd "$tests" && npm ci --ignore-scripts --no-audit --no-fund --loglevel error)
    cp "$tests/package-lock.json" "$tests/node_modules/installed-lock.json"
  fi
}

# enter_conda FILE: makes the environment that FILE describes, unless it is there, and activates it.
enter_conda() {
  local prefix=$build_dir/env tool script
  require_linux
  if ! cmp -s "$root/$1" "$prefix/installed.yml"; then
    tool=$(type -P micromamba mamba conda | head -n 1) || true
    [[ $tool ]] || die "this needs micromamba, mamba or conda. Miniforge has the last two."
    echo "Installing the packages of $1 from conda-forge into $prefix."
    rm -rf "$prefix"
    "$tool" env create --yes --quiet --prefix "$prefix" --file "$root/$1"
    cp "$root/$1" "$prefix/installed.yml"
  fi
  export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH
  set +eu # Conda's scripts are not written for these options.
  for script in "$prefix"/etc/conda/activate.d/*.sh; do
    # shellcheck source=/dev/null
    [[ -f $script ]] && source "$script" >/dev/null
  done
  set -eu
}

# build PRESET [CMAKE_OPTION...]: builds `target`.
target=all
build() {
  # A file that includes LibTorch takes up to 2 GB to compile.
  local jobs
  jobs=$(awk -v cores="$(nproc)" '/MemTotal/ { n = int($2 / 1800000) }
    END { print (n < 1 ? 1 : n < cores ? n : cores) }' /proc/meminfo)
  (cd "$root" && cmake --preset "$@" --log-level=WARNING -Wno-dev >/dev/null &&
    cmake --build --preset "$1" --target "$target" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$jobs}")
}

cmake_options=()

# Installs what is missing, builds the commands, and puts them on PATH.
build_commands() {
  if $use_conda; then
    enter_conda environment.yml
    build conda "${cmake_options[@]}"
  else
    install_packages "${build_packages[@]}"
    build release "${cmake_options[@]}"
  fi
  PATH=$build_dir/bin:$PATH
}

# build_tests PRESET: the same with the tests.
build_tests() {
  if $use_conda; then
    enter_conda environment.yml
    build conda -DNOUGHTS_TESTS=ON -DNOUGHTS_REQUIRE_ALL=ON
  else
    install_packages "${build_packages[@]}" "${test_packages[@]}"
    build "$1"
  fi
}

# For scripts that only use the commands: builds them if they are not there. The quick start builds
# only some, and the manual is made from them all.
find_commands() {
  [[ -f $build_dir/share/man/man1/noughts.1 ]] || build_commands >&2
  PATH=$build_dir/bin:$PATH
}
