noughts_library(infer
  answer.cpp bot_process.cpp command_player.cpp foreign_module_player.cpp function_player.cpp infer_verb.cpp
  input_fit.cpp load_player.cpp minimax_player.cpp model_players.cpp module_call.cpp player.cpp
  player_spec.cpp search_player.cpp gtp/gtp_clock.cpp gtp/gtp_engine.cpp gtp/gtp_player.cpp)
target_link_libraries(noughts_infer PUBLIC noughts_records noughts_search)

noughts_command(infer USES infer)
noughts_command(gtp USES infer)
