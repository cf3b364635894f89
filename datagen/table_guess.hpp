#pragma once

#include <optional>
#include <span>

#include "datagen/reading_options.hpp"
#include "datagen/table_reading.hpp"

namespace noughts {

/// The reading under which most of `sample`, and more than half, are good rows of a table of
/// positions. Among equals it takes the one whose moves least often let the opponent win at
/// once, which is what shows who is to move when nothing else does.
[[nodiscard]] std::optional<TableReading> guess_table_reading(const Rules& rules,
                                                              std::span<const Row> sample,
                                                              const ReadingOptions& options);

}  // namespace noughts
