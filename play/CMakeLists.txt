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
  # The server's list of files: for each, its address and its text.
  file(GLOB page_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} web/*)
  noughts_embed(${page_files})
  list(TRANSFORM page_files REPLACE "web(/.*)" "{\"\\1\",\n#include \"play/web\\1.inc\"\n},\n")
  foreach(name board.css board.js dom.js keys.js theme.css)
    list(APPEND page_files "{\"/export/web/${name}\",\n#include \"export/web/${name}.inc\"\n},\n")
  endforeach()
  list(JOIN page_files "" page_files)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/play/page_files.inc CONTENT "${page_files}")

  target_sources(noughts-play PRIVATE server/jobs.cpp server/web_server.cpp)
  target_link_libraries(noughts-play PRIVATE httplib::httplib)
  set_source_files_properties(play_main.cpp PROPERTIES COMPILE_DEFINITIONS NOUGHTS_HAS_WEB)
  if(httplib_VERSION VERSION_LESS 0.12)
    set_source_files_properties(server/web_server.cpp PROPERTIES COMPILE_DEFINITIONS NOUGHTS_OLD_HTTPLIB)
  endif()
endif()
