#pragma once

#include "search/alpha_beta.hpp"

namespace noughts {

/// Where a piece may be put on any of very many cells, a search that is limited only by nodes or
/// time goes best first. Alpha-beta would judge those cells again at each depth. `evaluator` must
/// outlive it.
[[nodiscard]] std::unique_ptr<AlphaBeta> best_first_on_wide_boards(
    const RulesFile& rules, Evaluator<RulesFile::Position>& evaluator,
    std::unique_ptr<AlphaBeta> search);

}  // namespace noughts
