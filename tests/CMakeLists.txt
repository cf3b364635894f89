# With libFuzzer each of these explores. Without it, each replays the inputs kept in fuzz/inputs.
foreach(parser board moves records wthor pgn ggf kaggle model)
  add_executable(fuzz_${parser} fuzz/${parser}_fuzzer.cpp)
  target_link_libraries(fuzz_${parser} PRIVATE noughts_export)
  set_target_properties(fuzz_${parser} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  noughts_reuse_headers(fuzz_${parser} noughts_headers)
  noughts_optimize_lightly(fuzz_${parser})
  if(NOUGHTS_FUZZERS)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${parser} PRIVATE $<TARGET_OBJECTS:fuzz_replay>)
    add_test(NAME fuzz_${parser}_inputs COMMAND fuzz_${parser} ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/inputs/${parser})
  endif()
endforeach()
add_dependencies(fuzz_model noughts_model_archive noughts_model_kernel)
if(NOUGHTS_FUZZERS)
  return()
endif()

add_library(fuzz_replay OBJECT fuzz/replay.cpp)
noughts_reuse_headers(fuzz_replay noughts_headers)

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

# The tests' time goes into the libraries, so they are not optimised themselves.
add_library(test_tools INTERFACE)
target_link_libraries(test_tools INTERFACE GTest::gmock GTest::gtest_main rapidcheck hwy::hwy)
target_compile_options(test_tools INTERFACE -O0)
noughts_precompile(test_headers <gmock/gmock.h> <gtest/gtest.h> <rapidcheck.h>)
target_link_libraries(test_headers PRIVATE test_tools)

# The C++ tests of a folder's library. scripts/test runs these, and then the Python tests.
function(noughts_tests folder)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  add_executable(${folder}_tests ${ARGN})
  target_link_libraries(${folder}_tests PRIVATE ${libraries} test_tools)
  noughts_reuse_headers(${folder}_tests test_headers)
  target_compile_definitions(${folder}_tests PRIVATE
    NOUGHTS_TORCH=$<BOOL:${NOUGHTS_TORCH}> NOUGHTS_SOURCE="${PROJECT_SOURCE_DIR}")
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME ${folder}_library COMMAND ${folder}_tests)
  set_tests_properties(${folder}_library PROPERTIES ENVIRONMENT
    "RC_PARAMS=seed=1 max_success=200;XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache")
endfunction()

set(libraries noughts_datagen)
noughts_tests(support files_test.cpp machine_test.cpp text_test.cpp)
noughts_tests(game board_test.cpp every_game_test.cpp k_in_a_row_test.cpp othello_test.cpp)
noughts_tests(records positions_test.cpp reader_test.cpp)
noughts_tests(datagen generator_test.cpp)
set(libraries noughts_play)
noughts_tests(model network_test.cpp value_network_test.cpp)
noughts_tests(train engine_test.cpp labels_test.cpp playout_test.cpp selfplay_test.cpp)
noughts_tests(search alpha_beta_test.cpp best_first_test.cpp file_search_test.cpp othello_solver_test.cpp solver_test.cpp)
noughts_tests(grade grade_test.cpp ratings_test.cpp)
noughts_tests(play jobs_test.cpp ../../play/server/jobs.cpp)
set(libraries noughts_api)
noughts_tests(api player_test.cpp)

if(NOUGHTS_SANITIZERS)
  # The usual build runs these in full. Here the same few paths would take minutes.
  set_tests_properties(records_library PROPERTIES ENVIRONMENT
    "RC_PARAMS=seed=1 max_success=20;GTEST_FILTER=-Tables.CellsMay*:Tables.BoardsMay*:Tables.SeveralBest*")
else()
  # A library with train/'s rights that calls the solver. Building it must fail at the link.
  add_library(calls_the_solver SHARED EXCLUDE_FROM_ALL train/calls_the_solver.cpp)
  target_link_libraries(calls_the_solver PRIVATE noughts_train)
  target_link_options(calls_the_solver PRIVATE $<TARGET_PROPERTY:noughts_train,LINK_OPTIONS>)
  add_test(NAME train_cannot_link_search
           COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target calls_the_solver)
  set_tests_properties(train_cannot_link_search PROPERTIES
    PASS_REGULAR_EXPRESSION "undefined (reference|symbol).*Solver" RUN_SERIAL ON)

  add_executable(engine_bench bench/engine_bench.cpp)
  target_link_libraries(engine_bench PRIVATE noughts_train benchmark::benchmark)
  noughts_reuse_headers(engine_bench noughts_headers)
  add_executable(move_paths_bench bench/move_paths_bench.cpp)
  target_link_libraries(move_paths_bench PRIVATE noughts_game)
  # The benchmarks compile these themselves. Here they get compile commands, for clang-tidy.
  add_library(textbook_bots OBJECT EXCLUDE_FROM_ALL bench/textbook_connect4.c bench/textbook_gomoku.c)
  set_target_properties(textbook_bots PROPERTIES UNITY_BUILD OFF)
  set_target_properties(engine_bench move_paths_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

if(NOUGHTS_TORCH)
  add_executable(classic_recipe ${PROJECT_SOURCE_DIR}/docs/examples/classic_recipe.cpp)
  target_link_libraries(classic_recipe PRIVATE torch)
  # Clang, and so clang-tidy, compiles LibTorch 1.13's headers as C++20 only after this one.
  target_compile_options(classic_recipe PRIVATE -O0 -include ATen/core/ivalue.h)
  set_target_properties(classic_recipe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()
