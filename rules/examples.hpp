#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace noughts {

// The rules files of this folder, which `noughts rules --new` writes.

[[nodiscard]] std::vector<std::string> example_names();

/// Its text. Throws Error if there is none of that name.
[[nodiscard]] std::string example_named(std::string_view name);

}  // namespace noughts
