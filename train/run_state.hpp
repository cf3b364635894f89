#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/vector.hpp>
#include <span>
#include <type_traits>

#include "train/checkpoint.hpp"

namespace cereal {

/// A span is stored without its size, which the run's settings fix. So no file can change a shape.
template <typename Archive, typename T>
void serialize(Archive& archive, std::span<T>& items) {
  static_assert(std::is_trivially_copyable_v<T>);
  archive(binary_data(items.data(), items.size_bytes()));
}

}  // namespace cereal

namespace noughts {

/// `run` has cereal's function `serialize`, and counts its `steps`.
template <typename Run>
[[nodiscard]] RunState state_of(Run& run, const std::uint64_t& steps) {
  return {[&](std::ostream& stream) { cereal::BinaryOutputArchive{stream}(run); },
          [&](std::istream& stream) {
            cereal::BinaryInputArchive{stream}(run);
            return steps;
          }};
}

}  // namespace noughts
