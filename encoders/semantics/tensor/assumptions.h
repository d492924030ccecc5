#pragma once

#include <string_view>

namespace assay {

/// Unlike other assumptions, this one is about the target, which can make it rule out every input.
inline constexpr std::string_view targetDoesNotOverflow =
    "no size or affine expression in the target overflows";

} // namespace assay
