#pragma once

#include <optional>
#include <string>

#include "infer/module_call.hpp"

namespace noughts {

/// The call for the `given` input or, with none, for the game's usual one. Throws Error, naming the
/// input to give, if the module cannot take that one, or if none was given and it plays clearly
/// better with another. It never switches to another by itself, since how well the module plays is
/// what its user wants to find out.
[[nodiscard]] ModuleCall checked_call(const std::string& name, ScriptModule& module,
                                      const BitboardRules& rules,
                                      const std::optional<InputLayout>& given);

}  // namespace noughts
