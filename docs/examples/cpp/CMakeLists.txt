cmake_minimum_required(VERSION 3.16)
project(ask LANGUAGES CXX)

find_package(noughts 1.0 REQUIRED)
foreach(program ask tour)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE noughts::noughts)
  install(TARGETS ${program})
endforeach()
