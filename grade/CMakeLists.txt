noughts_library(grade
  arena.cpp arena_report.cpp arena_verb.cpp data_lines.cpp distinct_counter.cpp exact_odds.cpp
  game_spool.cpp grade.cpp grade_json.cpp grade_report.cpp grade_verb.cpp ladder.cpp
  ladder_report.cpp openings.cpp pair_scores.cpp player_copies.cpp position_graph.cpp ratings.cpp
  review.cpp review_report.cpp review_verb.cpp solved_boards.cpp test_set.cpp tournament.cpp)
target_link_libraries(noughts_grade PUBLIC noughts_infer noughts_datagen PRIVATE Eigen3::Eigen)
# Its matrices are small, and optimising Eigen takes long.
set_source_files_properties(ratings.cpp PROPERTIES
  COMPILE_OPTIONS "${NOUGHTS_LIGHT_OPTIMIZATION}" COMPILE_DEFINITIONS EIGEN_DONT_VECTORIZE)

noughts_command(grade USES grade)
noughts_command(arena USES grade)
noughts_command(review USES grade)
