#pragma once

#include <optional>
#include <string>

#include "game/rules.hpp"
#include "records/layout.hpp"
#include "records/record.hpp"
#include "records/split/field.hpp"

namespace noughts {

/// The game or the position in `row`. Nothing unless the rules allow it and it agrees with its
/// result, if it has one. The cause then goes to `why`, where given.
[[nodiscard]] std::optional<Record> read_row(const Rules& rules, const Layout& layout,
                                             const Row& row, std::string* why = nullptr);

}  // namespace noughts
