noughts_library(api batch.cpp bot.cpp bytes.cpp game.cpp games.cpp grade.cpp measuring.cpp options.cpp
  player.cpp process.cpp train.cpp)
target_include_directories(noughts_api PUBLIC include)
target_link_libraries(noughts_api PRIVATE noughts_export noughts_records_verb cereal::cereal)
add_library(noughts::noughts ALIAS noughts_api)
install(DIRECTORY include/ TYPE INCLUDE)

if(pybind11_FOUND)
  add_subdirectory(python)
endif()
