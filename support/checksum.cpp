#include "support/checksum.hpp"

#include <fmt/core.h>
#include <zlib.h>

namespace noughts {

std::string crc32_text(std::string_view bytes) {
  return fmt::format("{:08x}",
                     crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace noughts
