noughts_library(infer
  answer.cpp arena.cpp arena_command.cpp bot.cpp command_player.cpp exact_odds.cpp exam.cpp
  export_command.cpp grade.cpp grade_command.cpp grade_report.cpp infer_command.cpp load_player.cpp
  minimax_player.cpp model_players.cpp player.cpp simple_players.cpp solver.cpp)
target_include_directories(noughts_infer PUBLIC include)
target_link_libraries(noughts_infer PUBLIC noughts_datagen noughts_model)
add_library(noughts::noughts ALIAS noughts_infer)
install(DIRECTORY include/ TYPE INCLUDE)

noughts_command(infer infer)
noughts_command(grade infer)
noughts_command(arena infer)
noughts_command(export infer)
