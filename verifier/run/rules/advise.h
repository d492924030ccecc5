#pragma once

#include "verifier/run/task.h"
#include "verifier/solve/deadline.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace assay {

/// Decides a rewrite with the proposals of these indices carried out.
using Trial = llvm::function_ref<Outcome(llvm::ArrayRef<size_t> chosen, Deadline deadline)>;

/// Whether there may be more to say about a result that has just been decided.
bool wantsAdvice(const Task& task, const Result& result);

/// Fixes for a refuted rewrite; warnings or improvements for a proved one.
Advice advise(llvm::ArrayRef<Proposal> proposals, Trial decide, Verdict verdict,
              const CheckOptions& options);

/// The same for two functions, inside a worker. The result holds nothing but the advice.
Result adviseOnPair(const Variations& variations, Verdict verdict, const CheckOptions& options);

/// Decides a claim by a deadline, inside a worker.
Outcome decideBy(Deadline deadline, const ObligationEncoder& forward,
                 const ObligationEncoder& reverse, const CheckOptions& options);

/// Whether a proof holds only because the source is always UB or poison.
inline bool isVacuous(const Outcome& outcome) {
  return outcome.verdict == Verdict::Proved && !outcome.reason.empty();
}

} // namespace assay
