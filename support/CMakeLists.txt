noughts_library(support
  chart.cpp child_process.cpp cleanup.cpp columns.cpp descriptor.cpp escaping.cpp file_lock.cpp
  input_file.cpp interruption.cpp json.cpp line_reader.cpp machine.cpp numbers.cpp option_table.cpp
  output_file.cpp random.cpp text.cpp text_template.cpp unicode.cpp)
target_link_libraries(noughts_support PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)

set(in_a_browser browser/gzip.cpp browser/module.cpp browser/text.cpp)
if(EMSCRIPTEN)
  target_sources(noughts_support PRIVATE ${in_a_browser})
else()
  target_sources(noughts_support PRIVATE gzip.cpp icu.cpp module.cpp)
  target_link_libraries(noughts_support PRIVATE ICU::uc ICU::i18n ZLIB::ZLIB ${CMAKE_DL_LIBS})
  noughts_lint_only(support ${in_a_browser})
endif()
