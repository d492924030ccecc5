#pragma once

#include "encoders/term/graph.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/SmallVectorExtras.h>

namespace assay {

/// Replaces each term at or below `root` by what `rewrite` makes of it once its operands have been
/// replaced; it may take the original term too. `results` holds the replacements, and may come from
/// an earlier call.
template <class Rewrite>
Term rewriteBottomUp(Term root, llvm::DenseMap<Term, Term>& results, Rewrite rewrite) {
  const auto resultOf = [&](Term term) { return results.lookup(term); };
  visitBottomUp(
      root, [&](Term term) { return results.contains(term); },
      [&](Term term) {
        const auto operands = llvm::map_to_vector<3>(term.operands(), resultOf);
        Term result = term.graph().withOperands(term, operands);
        if constexpr (std::is_invocable_v<Rewrite, Term, Term>)
          result = rewrite(result, term);
        else
          result = rewrite(result);
        results.try_emplace(term, result);
      });
  return resultOf(root);
}

} // namespace assay
