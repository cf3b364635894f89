noughts_library(support
  chart.cpp child_process.cpp cleanup.cpp columns.cpp descriptor.cpp escaping.cpp gzip.cpp
  input_file.cpp interruption.cpp json.cpp line_reader.cpp machine.cpp module.cpp numbers.cpp
  output_file.cpp random.cpp text.cpp text_template.cpp unicode.cpp)
target_link_libraries(noughts_support
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE ICU::uc ICU::i18n ZLIB::ZLIB ${CMAKE_DL_LIBS})
