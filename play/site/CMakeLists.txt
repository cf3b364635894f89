# engine.js and engine.wasm, which assemble.mjs puts into the page.
add_executable(engine engine.cpp)
target_link_libraries(engine PRIVATE noughts_play noughts_model_kernel)
target_link_options(engine PRIVATE
  -O1  # The optimiser that conda-forge pairs with this Emscripten is too old for more.
  --no-entry -sMODULARIZE -sEXPORT_NAME=loadEngine -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=2MB -sEXPORTED_FUNCTIONS=_noughts_answer,_free
  -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString
  --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js
  --embed-file=${PROJECT_SOURCE_DIR}/model/bundled@/bundled
  --embed-file=${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/wasm@/wasm)
file(GLOB bundled ${PROJECT_SOURCE_DIR}/model/bundled/* ${PROJECT_SOURCE_DIR}/export/engine/*.h)
set_target_properties(engine PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/imports.js;${bundled}")
