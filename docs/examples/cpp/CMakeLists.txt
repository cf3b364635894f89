cmake_minimum_required(VERSION 3.16)
project(ask LANGUAGES CXX)

find_package(noughts 1.0 REQUIRED)
add_executable(ask ask.cpp)
target_link_libraries(ask PRIVATE noughts::noughts)
