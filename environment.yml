# The build against LibTorch 2.x: scripts/quickstart --conda makes this environment.
name: noughts
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - c-compiler
  # For the WebAssembly in exported opponents.
  - clang
  - lld
  - cmake
  - ninja
  - ccache
  - pkg-config
  # 2.13 is the newest that is tested. Keep pytorch, below, the same.
  - libtorch >=2,<2.14 cpu_generic*
  - fmt
  - nlohmann_json
  - cli11
  - zlib
  - icu
  - libzip
  - libhwy
  - cereal
  - eigen
  - libonnx
  - cpp-httplib
  # For `import noughts`, and `pip install --no-build-isolation .`
  - python
  - numpy
  - pybind11
  - pip
  - scikit-build-core
  # For scripts/test --conda.
  - gtest
  - benchmark
  - rapidcheck
  - nodejs
  - pytest
  - pytest-xdist
  - pexpect
  - pyte
  - nbclient
  - ipykernel
  - matplotlib-base
  - pandas
  - pytorch >=2,<2.14 cpu_generic*
  - onnxruntime
