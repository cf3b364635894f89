noughts_library(game
  bitboard_rules.cpp game.cpp game_counts.cpp k_in_a_row.cpp othello.cpp rules.cpp symmetry.cpp
  file/built_in.cpp file/definition.cpp file/file_symmetry.cpp file/fingerprint.cpp file/rules_file.cpp
  text/board_drawing.cpp text/board_layout.cpp text/board_parser.cpp text/board_surroundings.cpp
  text/board_text.cpp text/disc_board.cpp text/game_text.cpp text/move_list.cpp
  text/named_moves.cpp text/piece_drawing.cpp text/transcript.cpp)
target_link_libraries(noughts_game PUBLIC noughts_support)
noughts_compile_rules_into(noughts_game)

if(EMSCRIPTEN)
  target_sources(noughts_game PRIVATE file/in_a_browser.cpp)
  return()
endif()
target_sources(noughts_game PRIVATE file/call_guard.cpp file/check.cpp file/loader.cpp file/workshop.cpp)
target_link_libraries(noughts_game PRIVATE ${CMAKE_DL_LIBS} rt)
# The user's compiler builds these, together with a rules file.
noughts_embed(file/checker.c file/compiled_rules.h file/trail.h file/wrapper.c.in)
noughts_lint_only(game file/checker.c file/in_a_browser.cpp)
