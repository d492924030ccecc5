#pragma once

#include "encoders/semantics/encoding_options.h"
#include "encoders/semantics/execution.h"

namespace assay {

/// Runs code whose UB needs a value not to be poison. Induction starts the source's trip from the
/// target's values, which may be numbers where the source has poison, so it cannot count on that
/// UB.
inline void undefinedUnlessPoison(Execution& execution, const EncodingOptions& options, Term poison,
                                  llvm::function_ref<void()> code) {
  if (options.induction != nullptr && execution.side() == Side::Source && !poison.isZero())
    execution.withdrawUndefined(code);
  else
    code();
}

} // namespace assay
