# The dependencies of scripts/site, which compiles the libraries to WebAssembly. It takes only
# headers from its environment, and builds no command and no module but the value kernel.

foreach(library fmt::fmt nlohmann_json::nlohmann_json hwy::hwy Threads::Threads CLI11::CLI11
                cereal::cereal PkgConfig::libzip)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

add_compile_definitions(FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC)
add_compile_options(-idirafter$ENV{CONDA_PREFIX}/include -fexperimental-library -fwasm-exceptions
                    -msimd128)
add_link_options(-fwasm-exceptions)
