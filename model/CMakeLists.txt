noughts_library(model
  board_input.cpp encoding.cpp file_evaluator.cpp file_network_json.cpp file_patterns.cpp
  forward_pass.cpp libtorch_loader.cpp model_file.cpp network.cpp
  network_json.cpp patterns.cpp provenance.cpp rounded_network.cpp rules_json.cpp
  value_evaluator.cpp value_network.cpp value_network_json.cpp value_table.cpp
  value_weights.cpp)
target_link_libraries(noughts_model PUBLIC noughts_game)

# Highway measures the clock when it is loaded, which takes longer than a move does.
noughts_module(model_kernel value_kernel.cpp)
target_link_libraries(noughts_model_kernel PRIVATE noughts_model hwy::hwy)
noughts_vector_kernel(value_kernel.cpp)

# The player `bundled` is found beside the libraries.
foreach(game tictactoe connect4 othello ${NOUGHTS_BUILT_IN_RULES})
  configure_file(bundled/${game}.json ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/bundled/${game}.json COPYONLY)
  install(FILES bundled/${game}.json DESTINATION ${NOUGHTS_LIBRARY_DIR}/bundled COMPONENT libraries)
endforeach()

# libzip brings OpenSSL along, which takes longer to load than a move takes to find.
noughts_module(model_archive archive.cpp)
target_link_libraries(noughts_model_archive PRIVATE noughts_support PkgConfig::libzip)

if(NOUGHTS_TORCH)
  noughts_embed(torch/forward.py.in torch/k_in_a_row_values.py.in torch/observation_values.py.in
    torch/othello_values.py.in)
  noughts_module(model_torch torch/script_module.cpp)
  target_link_libraries(noughts_model_torch PRIVATE noughts_model torch)
endif()
