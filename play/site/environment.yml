# What scripts/site builds with. Of the libraries it uses only the headers.
name: noughts-site
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten =4.0.9
  - cmake
  - ninja
  - esbuild
  - fmt
  - nlohmann_json
  - fast_float
  - libhwy
  - cereal
  - eigen
  - icu
