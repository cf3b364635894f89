cmake_minimum_required(VERSION 3.25)
project(noughts VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "Learn board-game moves from random game records")

option(NOUGHTS_TORCH "Build the LibTorch modules, without which there are no .pt files" ON)
option(NOUGHTS_PYTHON_MODULE "Build `import noughts`, if Python and pybind11 are there" ON)
option(NOUGHTS_TESTS "Build the tests" OFF)
option(NOUGHTS_FUZZERS "Build the libFuzzer programs, with Clang" OFF)
option(NOUGHTS_WHOLE_FOLDERS "Compile each folder as one file, which is quickest from scratch" ON)
option(NOUGHTS_REQUIRE_ALL "Fail if an optional library is missing" OFF)
set(NOUGHTS_SANITIZERS "" CACHE STRING "A value for -fsanitize=, such as address,undefined")
set(NOUGHTS_UNSANITIZED "" CACHE STRING "Folders to leave out of that, which halves their compile time")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD ${NOUGHTS_WHOLE_FOLDERS})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(EMSCRIPTEN)
  include(cmake/Browser.cmake)
else()
  include(cmake/Dependencies.cmake)
endif()
include(cmake/Targets.cmake)
include(cmake/BuiltInRules.cmake)

foreach(folder support game cli rules records datagen model train search infer grade export play)
  add_subdirectory(${folder})
endforeach()
if(EMSCRIPTEN)
  return()
endif()
add_subdirectory(api)

foreach(target noughts noughts_cli noughts_model_archive)
  noughts_reuse_headers(${target} noughts_headers)
endforeach()
noughts_optimize_lightly(noughts noughts_cli noughts_export noughts_export_onnx noughts_play
  noughts_model_archive noughts_model_torch noughts_train_torch noughts_python
  noughts-datagen noughts-records noughts-train noughts-selfplay noughts-grade noughts-arena
  noughts-export noughts-play noughts-gtp noughts-rules noughts-review)

if(NOUGHTS_UNSANITIZED)
  noughts_leave_unsanitized(${NOUGHTS_UNSANITIZED})
endif()

# What the README and scripts/quickstart run.
get_property(modules GLOBAL PROPERTY NOUGHTS_MODULES)
add_custom_target(quickstart)
add_dependencies(quickstart noughts noughts-datagen noughts-train noughts-infer noughts-grade
  noughts-export ${modules})
# A wheel has neither of these.
if(TARGET noughts-rules)
  add_dependencies(quickstart noughts-rules)
endif()
if(TARGET noughts-play)
  add_dependencies(quickstart noughts-play)
endif()

if(NOUGHTS_TESTS OR NOUGHTS_FUZZERS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/Manual.cmake)
include(cmake/Packaging.cmake)
