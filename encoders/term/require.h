#pragma once

#include <llvm/Support/ErrorHandling.h>

namespace assay {

/// An invariant that a verdict may rest on, so it is checked in every build.
inline void require(bool condition, const char* invariant) {
  if (!condition) [[unlikely]]
    llvm::reportFatalInternalError(invariant);
}

} // namespace assay
