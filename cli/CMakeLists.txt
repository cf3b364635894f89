# Object files that go into each program, so that no library holds CLI11.
add_library(noughts_cli OBJECT command.cpp console.cpp signals.cpp usage.cpp)
target_link_libraries(noughts_cli PUBLIC noughts_game PRIVATE CLI11::CLI11)

add_executable(noughts noughts_main.cpp)
target_link_libraries(noughts PRIVATE fmt::fmt)
install(TARGETS noughts)

