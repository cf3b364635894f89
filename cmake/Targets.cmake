# How each folder becomes a library, a module or a command.

include(GNUInstallDirs)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(SKBUILD)  # A wheel keeps the libraries inside its package.
  set(NOUGHTS_LIBRARY_DIR noughts/lib)
elseif(CMAKE_LIBRARY_ARCHITECTURE AND CMAKE_INSTALL_LIBDIR STREQUAL lib)  # As Debian has it.
  set(NOUGHTS_LIBRARY_DIR lib/${CMAKE_LIBRARY_ARCHITECTURE}/noughts)
else()
  set(NOUGHTS_LIBRARY_DIR ${CMAKE_INSTALL_LIBDIR}/noughts)
endif()

# An installed tree finds its own libraries wherever it is moved to. A prefix that the build took
# libraries from, such as a conda environment, must come before the system's: its LibTorch needs
# its newer libstdc++.
file(RELATIVE_PATH bin_to_lib /${CMAKE_INSTALL_BINDIR} /${NOUGHTS_LIBRARY_DIR})
set(CMAKE_INSTALL_RPATH "$ORIGIN" "$ORIGIN/${bin_to_lib}")
foreach(prefix IN LISTS CMAKE_PREFIX_PATH)
  if(IS_DIRECTORY ${prefix}/lib AND NOT prefix IN_LIST CMAKE_IGNORE_PREFIX_PATH)
    list(APPEND CMAKE_BUILD_RPATH ${prefix}/lib)
    list(APPEND CMAKE_INSTALL_RPATH ${prefix}/lib)
    link_directories(${prefix}/lib)
  endif()
endforeach()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  add_compile_options(-mpopcnt)  # Bitboards count their bits all the time; it dates from 2008.
endif()
if(NOT EMSCRIPTEN)
  # Programs too, so that they can share the libraries' precompiled headers.
  add_compile_options(-fPIC -fno-semantic-interposition)
  # A library calls its own copy of a template, and not one that was optimised less.
  add_link_options(LINKER:--as-needed LINKER:-Bsymbolic-functions)
endif()
if(NOUGHTS_SANITIZERS)
  add_compile_options(-fsanitize=${NOUGHTS_SANITIZERS} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${NOUGHTS_SANITIZERS})
endif()

add_compile_definitions(NOUGHTS_VERSION="${PROJECT_VERSION}" NOUGHTS_TORCH_VERSION="${Torch_VERSION}")
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)

include(${CMAKE_CURRENT_LIST_DIR}/CompileTime.cmake)
noughts_precompile(noughts_headers)

# With -z defs, a call into a folder that this one may not use fails to link.
function(noughts_shared_object target type)
  if(EMSCRIPTEN)
    add_library(${target} STATIC ${ARGN})
    return()
  endif()
  add_library(${target} ${type} ${ARGN})
  set_target_properties(${target} PROPERTIES DEFINE_SYMBOL "")
  if(NOT NOUGHTS_SANITIZERS)  # Clang leaves a sanitizer's symbols to the executable.
    target_link_options(${target} PRIVATE LINKER:-z,defs)
  endif()
  install(TARGETS ${target} LIBRARY DESTINATION ${NOUGHTS_LIBRARY_DIR} COMPONENT libraries)
endfunction()

function(noughts_library name)
  noughts_shared_object(noughts_${name} SHARED ${ARGN})
  target_compile_definitions(noughts_${name} PRIVATE NOUGHTS_INSIDE)  # See noughts.hpp.
  noughts_reuse_headers(noughts_${name} noughts_headers)
endfunction()

# A module is opened on first use, by support/module.cpp.
function(noughts_module name)
  noughts_shared_object(noughts_${name} MODULE ${ARGN})
  set_property(GLOBAL APPEND PROPERTY NOUGHTS_MODULES noughts_${name})
endfunction()

# A verb's program: VERB_main.cpp and any SOURCES, on top of the libraries that it USES.
function(noughts_command verb)
  cmake_parse_arguments(arg "" "" "USES;SOURCES" ${ARGN})
  list(TRANSFORM arg_USES PREPEND noughts_)
  add_executable(noughts-${verb} ${verb}_main.cpp ${arg_SOURCES})
  target_link_libraries(noughts-${verb} PRIVATE noughts_cli ${arg_USES})
  noughts_reuse_headers(noughts-${verb} noughts_headers)
  install(TARGETS noughts-${verb})
  set_property(GLOBAL APPEND PROPERTY NOUGHTS_COMMANDS noughts-${verb})
endfunction()

# Files of the build for browsers. Here they only get compile commands, for clang-tidy.
function(noughts_lint_only name)
  add_library(noughts_${name}_for_browsers OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(noughts_${name}_for_browsers PRIVATE noughts_${name})
endfunction()

# A file that Highway compiles once for each instruction set. Its small loops must be unrolled, for
# its vectors to stay in registers.
function(noughts_vector_kernel source)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
  if(NOT NOUGHTS_SANITIZERS)
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -O3)
  endif()
endfunction()

# Lets `#include "FOLDER/FILE.inc"` stand for the text of FILE, as a string literal.
function(noughts_embed)
  foreach(name IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH name NORMALIZE OUTPUT_VARIABLE source)
    file(RELATIVE_PATH relative ${PROJECT_SOURCE_DIR} ${source})
    file(READ ${source} text)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${relative}.inc
         CONTENT "R\"embedded(@text@)embedded\"" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  endforeach()
endfunction()

# Lets `#include "THIS_FOLDER/LIST.inc"` stand for a pair for each file in FOLDER: its path there,
# and its text.
function(noughts_embed_folder folder list)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
  file(RELATIVE_PATH here ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  noughts_embed(${files})
  list(TRANSFORM files REPLACE "^${folder}/(.*)" "{\"\\1\",\n#include \"${here}/${folder}/\\1.inc\"\n},\n")
  list(JOIN files "" files)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${here}/${list}.inc CONTENT "${files}")
endfunction()
