#pragma once

#include <llvm/ADT/StringRef.h>

#include <cstdint>
#include <string>

namespace assay::fuzz {

/// Repeats a piece or a line of the input, perhaps with a digit counting up. Mutation alone makes
/// nothing so long or deep that it shows recursion, or more than linear time.
std::string stretched(llvm::StringRef input, std::uint64_t seed);

} // namespace assay::fuzz
