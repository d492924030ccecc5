#pragma once

#include "encoders/semantics/float/fast_math.h"
#include "encoders/semantics/float/target_index.h"
#include "encoders/semantics/value.h"

#include <optional>

namespace assay {

/// Performs one operation of a rewritten expression.
using Perform = llvm::function_ref<Lane(Op, FastMath, llvm::ArrayRef<Lane>)>;

/// What `reassoc` licenses. Takes the operations below `root` that all have the flag, and computes
/// their value again from the same leaves, in the shape of an expression of the target that is
/// equal in exact algebra. Nothing if there is none that the flags allow.
std::optional<Lane> regroupLikeTarget(FloatFormat format, Term root, TargetIndex& target,
                                      Perform perform);

} // namespace assay
