#pragma once

#include <string>
#include <string_view>

namespace noughts {

/// The CRC-32 of `bytes`, as eight hexadecimal digits.
[[nodiscard]] std::string crc32_text(std::string_view bytes);

}  // namespace noughts
