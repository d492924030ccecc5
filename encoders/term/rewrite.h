#pragma once

#include "encoders/term/term.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

namespace assay {

/// Rewrites `root` from the bottom up, on an explicit stack, and rewrites each result in turn.
///
/// `step(term)` is called once the operands have results. It gives a term that is nearer to the
/// result, or `term` at the end. `record(term, result)` keeps what `resultOf(term)` then gives,
/// which is null before. While it waits a term is its own result, which ends any cycle of steps.
template <class ResultOf, class Record, class Step>
Term rewriteUntilStable(Term root, ResultOf resultOf, Record record, Step step) {
  if (const Term known = resultOf(root))
    return known;
  struct Frame {
    Term term;
    Term next; ///< The term whose result this one waits for.
  };
  llvm::SmallVector<Frame, 32> stack{{root, {}}};
  while (!stack.empty()) {
    const auto [current, awaited] = stack.back();
    if (awaited) {
      record(current, resultOf(awaited));
      stack.pop_back();
      continue;
    }
    const auto* open =
        llvm::find_if(current.operands(), [&](Term part) { return !resultOf(part); });
    if (open != current.operands().end()) {
      stack.push_back({*open, {}});
      continue;
    }
    record(current, current);
    const Term next = stack.back().next = step(current);
    if (!resultOf(next))
      stack.push_back({next, {}});
  }
  return resultOf(root);
}

} // namespace assay
