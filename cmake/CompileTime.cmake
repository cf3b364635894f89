# What keeps a build from scratch short, and a second one shorter.

find_program(NOUGHTS_CCACHE ccache)
if(NOUGHTS_CCACHE AND NOT EMSCRIPTEN AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # The first setting spares a miss the preprocessor. Precompiled headers need the second.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${NOUGHTS_CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # It would spend a tenth of its time on freeing memory that it is about to need again.
  add_compile_options(--param=ggc-min-heapsize=600000 -Wno-error=invalid-pch)
  set(NOUGHTS_LIGHT_OPTIMIZATION -Og)
endif()

# For a target with no hot loop of its own, which then compiles in about half the time.
function(noughts_optimize_lightly)
  foreach(target IN LISTS ARGN)
    if(TARGET ${target})
      target_compile_options(${target} PRIVATE ${NOUGHTS_LIGHT_OPTIMIZATION})
    endif()
  endforeach()
endfunction()

# A target that only parses those headers, once for all that name it in noughts_reuse_headers().
function(noughts_precompile target)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${target}.cpp CONTENT "")
  add_library(${target} OBJECT ${PROJECT_BINARY_DIR}/generated/${target}.cpp)
  target_link_libraries(${target} PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <cmath> <filesystem> <functional> <future> <map> <optional> <set> <span> <variant>
    <fmt/format.h> <nlohmann/json.hpp> ${ARGN})
endfunction()

function(noughts_reuse_headers target headers)
  target_precompile_headers(${target} REUSE_FROM ${headers})
  target_link_libraries(${target} PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
endfunction()

# The targets of these folders then need precompiled headers that are not sanitized either.
function(noughts_leave_unsanitized)
  noughts_precompile(unsanitized_headers)
  target_compile_options(unsanitized_headers PRIVATE -fno-sanitize=all)
  foreach(folder IN LISTS ARGN)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
      set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=all)
      get_target_property(headers ${target} PRECOMPILE_HEADERS_REUSE_FROM)
      if(headers)
        noughts_reuse_headers(${target} unsanitized_headers)
      endif()
    endforeach()
  endforeach()
endfunction()
