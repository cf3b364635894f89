foreach(part player k_in_a_row othello move_network value_network value_weights search)
  noughts_embed(templates/c/${part}.h.in templates/js/${part}.js.in)
endforeach()
noughts_embed(templates/js/types.d.ts.in web/board.css web/board.js web/dom.js web/keys.js
  web/solo_game.css web/solo_game.html.in web/solo_game.js web/theme.css)
noughts_library(export export_verb.cpp formats.cpp player_export.cpp source_export.cpp web_page.cpp
  source/move_network_part.cpp source/rules_part.cpp source/search_part.cpp)
target_link_libraries(noughts_export PUBLIC noughts_grade)

if(ONNX_FOUND)
  noughts_module(export_onnx onnx/move_graph.cpp onnx/onnx_graph.cpp onnx/onnx_writer.cpp
    onnx/value_graph.cpp)
  target_link_libraries(noughts_export_onnx PRIVATE noughts_model
    $<IF:$<TARGET_EXISTS:ONNX::onnx>,ONNX::onnx,onnx> protobuf::libprotobuf)
endif()

noughts_command(export USES export)
