# Man pages and completion for bash and zsh, which the programs write from their own options.

get_property(commands GLOBAL PROPERTY NOUGHTS_COMMANDS)
set(share ${PROJECT_BINARY_DIR}/share)
file(GLOB templates ${PROJECT_SOURCE_DIR}/cli/manual/*)
add_custom_command(OUTPUT ${share}/man/man1/noughts.1
  COMMAND ${CMAKE_COMMAND} -Dbin=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} -Dshare=${share}
          -Dversion=${PROJECT_VERSION} -P ${PROJECT_SOURCE_DIR}/cli/manual/write.cmake
  DEPENDS noughts ${commands} ${templates})
add_custom_target(manual ALL DEPENDS ${share}/man/man1/noughts.1)
install(DIRECTORY ${share}/man ${share}/bash-completion TYPE DATA)
# Debian's zsh looks in the first under /usr, and in the second under /usr/local.
install(FILES ${share}/zsh/_noughts DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES ${share}/zsh/_noughts DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
