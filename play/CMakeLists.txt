if(SKBUILD)  # A wheel has only what the Python module needs.
  return()
endif()

noughts_library(play position_view.cpp quick_training.cpp roster.cpp web_api.cpp)
target_link_libraries(noughts_play PUBLIC noughts_train noughts_export)

noughts_command(play USES play SOURCES terminal_game.cpp terminal_screen.cpp)

if(TARGET httplib::httplib)
  noughts_embed(web/index.html web/page.css web/page.js web/api.js web/game.js
                web/network_view.js web/training.js)
  target_sources(noughts-play PRIVATE web_server.cpp)
  target_link_libraries(noughts-play PRIVATE httplib::httplib)
  set_source_files_properties(play_main.cpp PROPERTIES COMPILE_DEFINITIONS NOUGHTS_HAS_WEB)
  set_source_files_properties(web_server.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
