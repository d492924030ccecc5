#pragma once

#include "verifier/run/rules/advise.h"

namespace assay {

/// The smallest sets of proposals with which a refuted rewrite is proved, and not vacuously.
Advice findFixes(llvm::ArrayRef<Proposal> proposals, Trial trial, Deadline deadline);

} // namespace assay
