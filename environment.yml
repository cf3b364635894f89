# The build against LibTorch 2.x: scripts/quickstart --conda makes this environment.
name: noughts
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - c-compiler
  - cmake
  - ninja
  - pkg-config
  - libtorch=2.*=cpu_generic*
  - fmt
  - nlohmann_json
  - cli11
  - zlib
  - libzip
  - libhwy
  - libonnx
  - cpp-httplib
  - gtest
  - benchmark
  - rapidcheck
