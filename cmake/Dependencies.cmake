find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(hwy REQUIRED)
find_package(cereal REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)

# Debian's CMake files for libzip insist on its command-line tools, and cpp-httplib has none there.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

if(NOUGHTS_REQUIRE_ALL)
  set(optional REQUIRED)
else()
  set(optional QUIET)
endif()

find_package(httplib QUIET)
if(NOT httplib_FOUND)
  pkg_check_modules(httplib ${optional} IMPORTED_TARGET GLOBAL cpp-httplib)
  if(httplib_FOUND)
    add_library(httplib::httplib ALIAS PkgConfig::httplib)
  endif()
endif()

find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf ${optional})
endif()
if(Protobuf_FOUND)
  find_package(ONNX ${optional})
endif()

if(NOUGHTS_PYTHON_MODULE)
  find_package(Python 3.9 ${optional} COMPONENTS Interpreter Development.Module)
  if(Python_FOUND)
    find_package(pybind11 CONFIG ${optional})
  endif()
endif()
if(SKBUILD AND NOT pybind11_FOUND)
  message(FATAL_ERROR "The Python module needs Python's headers and pybind11.")
endif()

# Some of pytorch.org's archives compile, and then fail to link with no hint of the cause.
function(noughts_require_linkable_torch)
  set(other_ways "use Debian's or conda-forge's LibTorch (see docs/install.md), "
                 "or build without LibTorch: -DNOUGHTS_TORCH=OFF.")
  if(TORCH_CXX_FLAGS MATCHES "_GLIBCXX_USE_CXX11_ABI=0")
    message(FATAL_ERROR
      "The LibTorch in ${Torch_DIR} uses the old C++ ABI (_GLIBCXX_USE_CXX11_ABI=0), so it cannot "
      "link with the other libraries. Download its cxx11-abi archive, " ${other_ways})
  endif()

  # The compiler searches LibTorch's headers before the system's, so a copy of fmt among them hides
  # ours. Each major version of fmt has symbols of its own.
  foreach(folder IN LISTS TORCH_INCLUDE_DIRS)
    if(folder IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
      continue()
    endif()
    file(GLOB headers "${folder}/fmt/base.h" "${folder}/fmt/core.h")  # fmt 11 moved the version.
    foreach(header IN LISTS headers)
      file(STRINGS "${header}" definition REGEX "^#define FMT_VERSION ")
      if(definition MATCHES "([0-9]+)[0-9][0-9][0-9][0-9]"
         AND NOT CMAKE_MATCH_1 EQUAL fmt_VERSION_MAJOR)
        message(FATAL_ERROR
          "LibTorch has the headers of fmt ${CMAKE_MATCH_1} in ${folder}/fmt, and code that is "
          "compiled with them cannot link with the installed fmt ${fmt_VERSION}. "
          "Rename that folder, " ${other_ways})
      endif()
    endforeach()
  endforeach()
endfunction()

if(NOUGHTS_TORCH)
  # pip's builder adds Python's packages to the search. A torch among them is made for Python, and
  # seldom links with the system's libraries. One that is named by its own folder is still taken.
  block(SCOPE_FOR VARIABLES PROPAGATE CMAKE_IGNORE_PREFIX_PATH)
    list(FILTER CMAKE_PREFIX_PATH INCLUDE REGEX "(site|dist)-packages/?$")
    list(APPEND CMAKE_IGNORE_PREFIX_PATH ${CMAKE_PREFIX_PATH})
  endblock()
  find_package(Torch REQUIRED)
  noughts_require_linkable_torch()
endif()
