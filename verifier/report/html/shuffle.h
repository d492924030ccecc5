#pragma once

#include "verifier/refine/outcome.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>

namespace assay {

/// If this line of IR is a shuffle of modest size, a drawing with an arrow from each lane that it
/// reads to the lane that it fills. `valueOf` gives null for a name that has no single value.
std::string shuffleHtml(llvm::StringRef line, const ShownValue& result,
                        const std::vector<bool>& wrong,
                        llvm::function_ref<const ShownValue*(llvm::StringRef)> valueOf);

} // namespace assay
