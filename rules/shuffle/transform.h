#pragma once

/// The rewrites on LLVM IR. Each returns whether it changed the function. An instruction that has
/// other users stays for them.

#include "rules/shuffle/mask.h"

namespace llvm {
class Function;
} // namespace llvm

namespace assay::shuffles {

/// `bitcast(shuffle x, y)` to wider lanes becomes `shuffle(bitcast x, bitcast y)`.
bool widenShuffles(llvm::Function& function, GroupTest accepts);

/// Flawed: `shuffle x, y` becomes `bitcast(shuffle(bitcast x, bitcast y))` on wider lanes.
bool widenPlainShuffles(llvm::Function& function);

/// Moves a shuffle to the narrow side of a bitcast. `bitcast(shuffle x, y)` to narrower lanes
/// becomes `shuffle(bitcast x, bitcast y)`, and what `widenShuffles` makes is turned back.
bool narrowShuffles(llvm::Function& function);

} // namespace assay::shuffles
