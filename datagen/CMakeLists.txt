noughts_library(datagen datagen_verb.cpp generator.cpp shard.cpp tictactoe_lookup.cpp)
target_link_libraries(noughts_datagen PUBLIC noughts_records)

noughts_command(datagen USES datagen)
