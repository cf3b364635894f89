noughts_library(train
  batches.cpp curve.cpp engine.cpp fused_engine.cpp fused_kernel.cpp initial_weights.cpp
  move_graph.cpp move_sample.cpp provenance.cpp run_files.cpp selfplay.cpp selfplay_command.cpp settings.cpp train_command.cpp
  trainer.cpp training_data.cpp)
target_link_libraries(noughts_train PUBLIC noughts_datagen noughts_model PRIVATE hwy::hwy)
set_source_files_properties(fused_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT NOUGHTS_SANITIZERS)
  # The kernel's small loops must be unrolled, for its vectors to stay in registers.
  set_source_files_properties(fused_kernel.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()

if(NOUGHTS_TORCH)
  noughts_module(train_torch torch/autograd_engine.cpp)
  target_link_libraries(noughts_train_torch PRIVATE noughts_model torch ${CMAKE_DL_LIBS})
endif()

noughts_command(train train)
noughts_command(selfplay train)
