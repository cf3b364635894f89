noughts_library(game
  board.cpp board_drawing.cpp board_layout.cpp board_parser.cpp board_surroundings.cpp game.cpp
  position.cpp rules.cpp symmetry.cpp)
target_link_libraries(noughts_game PUBLIC noughts_support)
