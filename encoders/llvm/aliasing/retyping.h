#pragma once

#include "encoders/llvm/aliasing/labelled_accesses.h"

namespace assay {

/// C lets a store change the type of memory, so a source may use two types at one place, and then
/// their order matters. Gives such accesses of the source, and whether the target keeps that order.
llvm::DenseMap<const LabelledAccesses::Access*, bool> findRetyped(const LabelledAccesses& source,
                                                                  const LabelledAccesses& target);

} // namespace assay
