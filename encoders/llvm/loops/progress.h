#pragma once

/// What it takes for a loop to run forever, and what that means.

#include "encoders/llvm/loops/loop_nest.h"

#include <llvm/ADT/SmallBitVector.h>

namespace assay {

/// Whether running forever in the loop without any effect is UB.
bool mustProgress(const Loop& loop);

/// Whether some trip may call `llvm.sideeffect`, which does nothing but counts as progress.
bool mayClaimProgress(const Loop& loop);
/// Whether each trip plainly does.
bool alwaysClaimsProgress(const Loop& loop);

/// Whether the loop changes nothing but its own values.
bool isSilent(const Loop& loop);

/// Whether an instruction gives a value that depends on its operands alone, and is never UB.
bool isPure(const llvm::Instruction& instruction);

/// Which of the header's phis can bear on a branch or on UB in the loop. When these repeat in a
/// silent loop, so can everything that matters.
llvm::SmallBitVector steeringPhis(const Loop& loop);

} // namespace assay
