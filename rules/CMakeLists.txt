if(EMSCRIPTEN OR SKBUILD)
  return()
endif()

set(examples amazons.c breakthrough.c connect4.c othello.c pentago.c squava.c tictactoe.c)
noughts_embed(${examples})
noughts_library(rules description.cpp examples.cpp rules_verb.cpp)
target_link_libraries(noughts_rules PUBLIC noughts_game)
noughts_command(rules USES rules)

# These only give the examples compile commands, for clang-tidy.
list(TRANSFORM NOUGHTS_BUILT_IN_RULES APPEND .c OUTPUT_VARIABLE built_in)
add_library(noughts_examples_for_lint OBJECT EXCLUDE_FROM_ALL ${examples} ${built_in})
set_target_properties(noughts_examples_for_lint PROPERTIES UNITY_BUILD OFF)
target_compile_options(noughts_examples_for_lint PRIVATE -include game/file/compiled_rules.h)
