#pragma once

#include "rules/repair/proposal.h"

namespace llvm {
class Function;
} // namespace llvm

namespace assay {

/// The proposals for two functions of LLVM IR, which must outlive the result. Preconditions come up
/// only if the pair states a rule. The functions' modules hold the edited copies while in use.
Variations variationsOf(llvm::Function& source, llvm::Function& target, bool statesRule);

} // namespace assay
