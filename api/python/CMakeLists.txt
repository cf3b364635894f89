# The package noughts: its Python files, and _core, which binds the installed header.

set(package ${PROJECT_BINARY_DIR}/python/noughts)
pybind11_add_module(noughts_python NO_EXTRAS core.cpp)
target_link_libraries(noughts_python PRIVATE noughts::noughts)
get_property(modules GLOBAL PROPERTY NOUGHTS_MODULES)
add_dependencies(noughts_python ${modules})

set(files __init__.py _batch.py _core.pyi _drawing.py _env.py _functions.py _games.py _grading.py
  _matches.py _options.py _pickling.py _players.py _positions.py py.typed)
list(TRANSFORM files PREPEND noughts/)
foreach(file IN LISTS files)
  configure_file(${file} ${PROJECT_BINARY_DIR}/python/${file} COPYONLY)
endforeach()

set(python python${Python_VERSION_MAJOR}.${Python_VERSION_MINOR})
if(SKBUILD)
  set(destination noughts)
elseif(Python_SITEARCH MATCHES dist-packages)
  # Debian's Python looks in lib/python3 under /usr, and in lib/python3.N under /usr/local. The
  # prefix is only known when it is installed.
  install(CODE "set(python ${python})
                if(CMAKE_INSTALL_PREFIX MATCHES \"(^|/)usr$\")
                  set(python python3)
                endif()" COMPONENT libraries)
  set(destination "lib/\${python}/dist-packages/noughts")
else()
  set(destination lib/${python}/site-packages/noughts)
endif()

file(RELATIVE_PATH to_libraries /${destination} /${NOUGHTS_LIBRARY_DIR})
set_target_properties(noughts_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
  INSTALL_RPATH "$ORIGIN/${to_libraries};${CMAKE_INSTALL_RPATH}")
install(TARGETS noughts_python LIBRARY DESTINATION "${destination}" COMPONENT libraries)
install(FILES ${files} DESTINATION "${destination}" COMPONENT libraries)
