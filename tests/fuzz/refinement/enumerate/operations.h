#pragma once

#include "lanes.h"

namespace llvm {
class Constant;
class Instruction;
class Type;
} // namespace llvm

namespace assay::fuzz {

unsigned laneCountOf(const llvm::Type& type);

/// An integer or a vector of integers.
Lanes valueOf(const llvm::Constant& constant);

/// The value of an instruction that makes no fixed choice and touches no memory. Empty for UB.
std::optional<Lanes> apply(const llvm::Instruction& instruction,
                           llvm::ArrayRef<const Lanes*> operands);

} // namespace assay::fuzz
