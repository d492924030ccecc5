#pragma once

#include "encoders/llvm/aliasing/labelled_accesses.h"

namespace assay {

/// Gives the metadata about aliasing of both sides its meaning.
void compareLabels(const LabelledAccesses& source, const LabelledAccesses& target);

} // namespace assay
