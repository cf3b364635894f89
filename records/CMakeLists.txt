noughts_library(records
  layout.cpp move_file.cpp plain_game.cpp record_reader.cpp record_writer.cpp row_tally.cpp
  table_reader.cpp
  choose/board_layouts.cpp choose/choice.cpp choose/explanation.cpp choose/game_layouts.cpp
  choose/header.cpp choose/left_over.cpp choose/position_layouts.cpp choose/sample.cpp
  choose/sides.cpp choose/styles.cpp
  formats/ggf.cpp formats/kaggle.cpp formats/named_games.cpp formats/pgn.cpp formats/wthor.cpp
  read/boards.cpp read/moves.cpp read/obf.cpp read/positions.cpp read/read_row.cpp
  split/csv.cpp split/field.cpp split/json_rows.cpp split/json_values.cpp split/row_source.cpp)
target_link_libraries(noughts_records PUBLIC noughts_game)

# The verb writes train/'s labels too, and train/ reads records. So it is a library of its own.
noughts_library(records_verb records_verb.cpp)
target_link_libraries(noughts_records_verb PUBLIC noughts_train)
noughts_command(records USES records_verb)
