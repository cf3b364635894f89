# The dependencies of scripts/site, which compiles the libraries to WebAssembly. It takes only
# headers from its environment, and builds no command and no module but the value kernel.

foreach(library fmt::fmt nlohmann_json::nlohmann_json hwy::hwy Threads::Threads CLI11::CLI11
                cereal::cereal Eigen3::Eigen PkgConfig::libzip)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

target_include_directories(Eigen3::Eigen SYSTEM INTERFACE $ENV{CONDA_PREFIX}/include/eigen3)

add_compile_definitions(FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC)
add_compile_options(-idirafter$ENV{CONDA_PREFIX}/include -fexperimental-library -fwasm-exceptions
                    -msimd128)
add_link_options(-fwasm-exceptions)
