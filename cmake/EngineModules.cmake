# The exported engine as WebAssembly, for each kind of built-in game. These lie beside the libraries,
# so that an export needs no compiler.

find_program(NOUGHTS_CLANG clang)
if(NOUGHTS_CLANG)
  execute_process(COMMAND ${NOUGHTS_CLANG} -print-prog-name=wasm-ld OUTPUT_VARIABLE wasm_ld
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(NOT EXISTS "${wasm_ld}")
  set(lack "Without clang and lld, no opponent can be exported as JavaScript or as a page.")
  if(NOUGHTS_REQUIRE_ALL OR EMSCRIPTEN)
    message(FATAL_ERROR ${lack})
  endif()
  message(WARNING ${lack})
  return()
endif()

set(engine ${PROJECT_SOURCE_DIR}/export/engine)
file(GLOB_RECURSE engine_files ${engine}/*)
file(MAKE_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/wasm)
set(macros_of_rules -include ${PROJECT_SOURCE_DIR}/game/file/compiled_rules.h)
foreach(kind k_in_a_row othello ${NOUGHTS_BUILT_IN_RULES})
  string(TOUPPER -DNOUGHTS_${kind} flags)
  set(rules "")
  if(kind IN_LIST NOUGHTS_BUILT_IN_RULES)
    set(rules ${PROJECT_SOURCE_DIR}/rules/${kind}.c)
    set(flags -DNOUGHTS_RULES="${rules}" ${macros_of_rules})
  endif()
  set(module ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/wasm/${kind}.wasm)
  add_custom_command(OUTPUT ${module} DEPENDS ${engine_files} ${rules} WORKING_DIRECTORY ${engine}/wasm
    COMMAND ${NOUGHTS_CLANG} @flags.txt ${flags} module.c -o ${module} VERBATIM)
  add_custom_target(${kind}_module DEPENDS ${module})
  add_dependencies(noughts_export ${kind}_module)
  install(FILES ${module} DESTINATION ${NOUGHTS_LIBRARY_DIR}/wasm COMPONENT libraries)
endforeach()

# For clang-tidy, each of the three kinds gets a compile command. The rules file is an example's.
if(CMAKE_C_COMPILER_ID STREQUAL "Clang" AND NOT EMSCRIPTEN)
  set(example NOUGHTS_RULES="${PROJECT_SOURCE_DIR}/rules/tictactoe.c")
  set(k_in_a_row NOUGHTS_K_IN_A_ROW)
  set(othello NOUGHTS_OTHELLO)
  foreach(kind k_in_a_row othello example)
    add_library(${kind}_engine_for_lint OBJECT EXCLUDE_FROM_ALL ${engine}/wasm/module.c)
    target_compile_definitions(${kind}_engine_for_lint PRIVATE ${${kind}})
    set_property(TARGET ${kind}_engine_for_lint PROPERTY COMPILE_OPTIONS -Wall -Wextra --target=wasm32 -msimd128 -nostdlibinc
      -Wno-unused-command-line-argument -Wno-unused-function -I${engine}/wasm/include
      ${macros_of_rules})
    set_target_properties(${kind}_engine_for_lint PROPERTIES UNITY_BUILD OFF)
  endforeach()
endif()
