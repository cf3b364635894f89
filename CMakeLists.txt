cmake_minimum_required(VERSION 3.25)
project(noughts VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "Learn board-game moves from random game records")

option(NOUGHTS_TORCH "Build the LibTorch modules, without which there are no .pt files" ON)
option(NOUGHTS_PYTHON_MODULE "Build `import noughts`, if Python and pybind11 are there" ON)
option(NOUGHTS_TESTS "Build the tests" OFF)
option(NOUGHTS_FUZZERS "Build the libFuzzer programs, with Clang" OFF)
option(NOUGHTS_PRECOMPILE "Share precompiled headers, which is faster but hides missing includes" ON)
option(NOUGHTS_REQUIRE_ALL "Fail if an optional library is missing" OFF)
set(NOUGHTS_SANITIZERS "" CACHE STRING "A value for -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

foreach(folder support game cli records datagen model train search infer grade export play api)
  add_subdirectory(${folder})
endforeach()

if(NOUGHTS_TESTS OR NOUGHTS_FUZZERS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/Manual.cmake)
include(cmake/Packaging.cmake)
