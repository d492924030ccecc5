#pragma once

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/ArrayRef.h>

#include <optional>

namespace llvm {
class Instruction;
} // namespace llvm

namespace assay::fuzz {

/// One lane of an integer operator, cast, comparison or intrinsic, on operands that are numbers and
/// do not make it UB. Empty for poison. Throws Unclear on other instructions.
std::optional<std::uint64_t> compute(const llvm::Instruction& instruction,
                                     llvm::ArrayRef<std::uint64_t> operands);

/// The number that these bits are in two's complement.
std::int64_t signedOf(std::uint64_t bits, unsigned width);

} // namespace assay::fuzz
