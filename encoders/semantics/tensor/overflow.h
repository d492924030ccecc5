#pragma once

/// Overflow of a size or an index is UB on both sides, but the engine refutes nothing by it; see
/// verifier/refine/overflow.h. It knows that UB by these descriptions.

#include <string_view>

namespace assay {

/// The terms say nothing of what follows it.
inline constexpr std::string_view largeIndexOverflows = "a size or a large index overflows";
/// The terms go on with the wrapped value.
inline constexpr std::string_view smallIndexOverflows = "arithmetic on small indices overflows";

} // namespace assay
