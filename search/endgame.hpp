#pragma once

#include "search/alpha_beta.hpp"

namespace noughts {

/// Where the margin counts, a search that is limited by nodes or time hands over to the solver once
/// the end is likely to be within that limit. The solver is many times faster there, since it needs
/// no evaluation. It gets most of the budget and, if it does not finish, the search gets the rest.
[[nodiscard]] std::unique_ptr<AlphaBeta> with_exact_endings(const BitboardRules& rules,
                                                            std::unique_ptr<AlphaBeta> search);

}  // namespace noughts
