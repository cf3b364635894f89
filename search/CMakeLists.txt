noughts_library(search
  alpha_beta.cpp endgame.cpp k_in_a_row_solver.cpp mcts.cpp othello_solver.cpp skill.cpp solver.cpp
  wide_boards.cpp)
target_link_libraries(noughts_search PUBLIC noughts_model)
