#pragma once

#include "encoders/term/model.h"

namespace assay {

/// New values for variables, or for functions where some terms apply them.
using Change = std::vector<std::pair<Term, llvm::APInt>>;

/// A model after a change. Each of `applications`, which are listed operands first, keeps its value
/// even if its arguments change: an element of a tensor moves with its index.
Model changed(const Model& model, const Change& change, llvm::ArrayRef<Term> applications);

} // namespace assay
