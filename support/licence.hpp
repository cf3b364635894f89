#pragma once

#include <string_view>

namespace noughts {

/// What each export says of itself.
inline constexpr std::string_view kTermsOfUse =
    "You may use, change and sell this file freely, on the terms of the MIT licence.";
inline constexpr std::string_view kCopyright = "Copyright (c) 2026 The noughts developers";

}  // namespace noughts
