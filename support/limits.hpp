#pragma once

#include <cstddef>
#include <cstdint>

/// Bounds on what is read. Each is far above real use, and small enough that refusing is quick.
namespace noughts::limits {

/// It holds the longest game of a rules file, with the longest names.
inline constexpr std::size_t kLineBytes = 32 << 10;
inline constexpr std::size_t kRulesFileBytes = 1 << 20;
inline constexpr std::size_t kRowFields = 512;
/// Of empty rows and comments, or of one overlong line. A spreadsheet's million empty rows fit.
inline constexpr std::size_t kBytesWithoutData = 16 << 20;
inline constexpr std::size_t kGameBytes = 256 << 10;  ///< One game in PGN or GGF.
/// A JSON record or episode, or an object around the records.
inline constexpr std::size_t kJsonRecordBytes = 16 << 20;

inline constexpr std::size_t kModelBytes = 64 << 20;  ///< A model or table file, also unpacked.
inline constexpr std::size_t kCheckpointBytes = 1 << 30;
inline constexpr std::size_t kArchiveEntries = 4096;
inline constexpr int kJsonDepth = 32;
inline constexpr std::size_t kJsonValues = 3'000'000;
inline constexpr std::size_t kJsonKeys = 10'000;

inline constexpr int kHiddenLayers = 8;
inline constexpr int kLayerUnits = 4096;
inline constexpr std::size_t kParameters = 2'000'000;

inline constexpr std::uint64_t kCount = 1'000'000'000'000;  ///< Games, steps, episodes.
inline constexpr std::size_t kDistinctPositions = 10'000'000;
/// In a graph of moves, with each orientation that training will see counted apart.
inline constexpr std::size_t kGraphPositions = 2'000'000;
inline constexpr std::size_t kListedPositions = 1'000'000;  ///< To grade on.
inline constexpr int kThreads = 256;

}  // namespace noughts::limits
