file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} templates/*)
noughts_embed(${embedded})
noughts_embed_folder(web web_files)
noughts_embed_folder(engine engine_files)

noughts_library(export board_look.cpp export_verb.cpp formats.cpp player_export.cpp source_export.cpp
  web_page.cpp source/c_declarations.cpp source/c_tokens.cpp
  source/constants.cpp source/draft.cpp source/engine_part.cpp
  source/game_constants.cpp source/move_network_part.cpp source/network_constants.cpp
  source/private_rules.cpp)
target_link_libraries(noughts_export PUBLIC noughts_grade PRIVATE cereal::cereal)
if(EMSCRIPTEN)
  target_sources(noughts_export PRIVATE source/compiling_in_a_browser.cpp)
else()
  target_sources(noughts_export PRIVATE source/compiling.cpp)
  noughts_lint_only(export source/compiling_in_a_browser.cpp)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/EngineModules.cmake)

if(ONNX_FOUND)
  noughts_module(export_onnx onnx/move_graph.cpp onnx/onnx_graph.cpp onnx/onnx_writer.cpp
    onnx/observation_graph.cpp onnx/value_graph.cpp)
  target_link_libraries(noughts_export_onnx PRIVATE noughts_model
    $<IF:$<TARGET_EXISTS:ONNX::onnx>,ONNX::onnx,onnx> protobuf::libprotobuf)
endif()

noughts_command(export USES export)
