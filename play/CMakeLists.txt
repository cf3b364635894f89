if(SKBUILD)  # A wheel has only what the Python module needs.
  return()
endif()

noughts_library(play
  page/grader.cpp page/methods.cpp page/network_view.cpp page/opened_file.cpp
  page/pattern_view.cpp page/position_view.cpp page/room.cpp page/roster.cpp page/web_api.cpp)
target_link_libraries(noughts_play PUBLIC noughts_train noughts_export)

if(EMSCRIPTEN)
  add_subdirectory(site)
  return()
endif()
noughts_lint_only(play site/engine.cpp)

noughts_command(play USES play SOURCES hints.cpp terminal_game.cpp terminal_screen.cpp)

if(TARGET httplib::httplib)
  noughts_embed_folder(web page_files)

  target_sources(noughts-play PRIVATE server/jobs.cpp server/web_server.cpp)
  target_link_libraries(noughts-play PRIVATE httplib::httplib)
  set_source_files_properties(play_main.cpp PROPERTIES COMPILE_DEFINITIONS NOUGHTS_HAS_WEB)
  if(httplib_VERSION VERSION_LESS 0.12)
    set_source_files_properties(server/web_server.cpp PROPERTIES COMPILE_DEFINITIONS NOUGHTS_OLD_HTTPLIB)
  endif()
endif()
