# The rules files that are compiled in, so that their games need no compiler. A new one needs only its
# name here, rules/NAME.c and model/bundled/NAME.json.

set(NOUGHTS_BUILT_IN_RULES gomoku hex ultimate checkers)

# Each gets the wrapper that a user's file gets, and names of its own. game/file/built_in.cpp includes
# the two lists.
function(noughts_compile_rules_into target)
  set(generated ${PROJECT_BINARY_DIR}/generated/built_in)
  foreach(name IN LISTS NOUGHTS_BUILT_IN_RULES)
    noughts_embed(../rules/${name}.c)
    configure_file(${PROJECT_SOURCE_DIR}/rules/${name}.c ${generated}/${name}/rules.c COPYONLY)
    configure_file(${PROJECT_SOURCE_DIR}/game/file/wrapper.c.in ${generated}/${name}/wrapper.c COPYONLY)
    set(names noughts_compiled_rules game_start game_moves game_play game_features)
    list(TRANSFORM names REPLACE "(.+)" "\\1=\\1_of_${name}")
    target_sources(${target} PRIVATE ${generated}/${name}/wrapper.c)
    set_source_files_properties(${generated}/${name}/wrapper.c PROPERTIES
      COMPILE_DEFINITIONS "${names}" COMPILE_OPTIONS "-O3;-Wno-unused-parameter"
      INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/game/file
      SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
    string(APPEND declarations "extern \"C\" const noughts_rules noughts_compiled_rules_of_${name};\n")
    string(APPEND rows "{\"${name}\", &noughts_compiled_rules_of_${name},\n#include \"rules/${name}.c.inc\"\n},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${generated}/declarations.inc CONTENT "${declarations}")
  file(CONFIGURE OUTPUT ${generated}/rows.inc CONTENT "${rows}")
endfunction()
