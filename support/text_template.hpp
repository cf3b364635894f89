#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace noughts {

/// Fills in a template of source code. Each `@NAME@` becomes its value, and the lines between
/// `@if name` (or `@if !name`) and `@end` stay only if `name` is (or is not) among `features`.
/// Values are never scanned again.
[[nodiscard]] std::string fill_template(std::string_view text,
                                        const std::map<std::string, std::string>& values,
                                        const std::set<std::string>& features);

}  // namespace noughts
