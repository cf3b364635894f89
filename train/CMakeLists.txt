noughts_library(train
  batches.cpp checkpoint.cpp curve.cpp engine.cpp measurement.cpp provenance.cpp
  recipe_settings.cpp restarts.cpp resuming.cpp rounding_check.cpp run_files.cpp selfplay_verb.cpp
  train_options.cpp train_report.cpp train_verb.cpp trainer.cpp
  fused/fused_engine.cpp fused/fused_kernel.cpp
  labels/data_checks.cpp labels/holdout.cpp labels/labeller.cpp labels/move_graph.cpp
  labels/move_sample.cpp labels/value_targets.cpp
  playout/matches.cpp playout/pattern_choice.cpp playout/pattern_classes.cpp
  playout/playout_trainer.cpp playout/playouts.cpp playout/row_table.cpp playout/start_positions.cpp
  playout/window_choice.cpp
  tabular/selfplay.cpp)
target_link_libraries(noughts_train PUBLIC noughts_datagen noughts_model PRIVATE cereal::cereal hwy::hwy)
noughts_vector_kernel(fused/fused_kernel.cpp)

if(NOUGHTS_TORCH)
  noughts_module(train_torch torch/autograd_engine.cpp torch/value_engine.cpp)
  target_link_libraries(noughts_train_torch PRIVATE noughts_train torch ${CMAKE_DL_LIBS})
endif()

noughts_command(train USES train)
noughts_command(selfplay USES train)
