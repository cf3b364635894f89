noughts_library(datagen
  datagen_command.cpp game_guess.cpp game_reading.cpp game_table.cpp generator.cpp heading.cpp
  line_tidying.cpp plain_game.cpp random_game.cpp record_format.cpp record_reader.cpp
  records_command.cpp row.cpp table_candidates.cpp table_guess.cpp table_reading.cpp)
target_link_libraries(noughts_datagen PUBLIC noughts_game)

noughts_command(datagen datagen)
noughts_command(records datagen)
