#include "records/row_tally.hpp"

#include "support/error.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace noughts {

void RowCounts::operator+=(const RowCounts& more) {
  for (const auto kind :
       {&RowCounts::data, &RowCounts::header, &RowCounts::comment, &RowCounts::empty,
        &RowCounts::skipped, &RowCounts::unfinished, &RowCounts::unused})
    this->*kind += more.*kind;
}

void RowTally::ignore(std::uint64_t RowCounts::*kind, std::size_t bytes) {
  ++(counts_.*kind);
  bytes_without_data_ += bytes + 1;
  if (bytes_without_data_ > limits::kBytesWithoutData)
    fail("{}: more than the limit of {} MiB in a row holds no data.", place(),
         limits::kBytesWithoutData >> 20);
}

void RowTally::leave_unfinished(const GameRecord& game) {
  ++counts_.unfinished;
  if (take_unfinished) take_unfinished(game);
}

void RowTally::leave_unused(const std::string& cause) {
  if (++counts_.unused == 1) first_unused_ = place() + ": " + cause;
}

void RowTally::reject(const std::string& cause) {
  constexpr std::uint64_t kFaultsShown = 5;
  if (!skip_bad) fail("{}: {}", place(), trim(cause + ' ' + advice));
  if (++counts_.skipped <= kFaultsShown) notes_(fmt::format("skipping {}: {}", place(), cause));
}

void RowTally::finish() const {
  if (counts_.unused > 0 && counts_.data + counts_.unfinished == 0)
    fail("{} Nothing else in the file can be used either.", first_unused_);
  if (counts_.unused > 0)
    notes_(fmt::format("left out {}, such as {}", count_of(counts_.unused, "row"), first_unused_));
  if (counts_.unfinished > 0 && !take_unfinished)
    notes_(fmt::format("{}: left out {}.", name_, count_of(counts_.unfinished, "unfinished game")));
  if (counts_.skipped > 0)
    notes_(fmt::format("{}: skipped {}.", name_, count_of(counts_.skipped, "bad row")));
}

}  // namespace noughts
