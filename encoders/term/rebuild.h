#pragma once

#include "encoders/term/traverse.h"

namespace assay {

/// Replaces each term at or below `root` that mentions one of the roles by what `make` gives for it
/// and its replaced operands. `results` holds the replacements, and may come from an earlier call.
template <class Make>
Term rebuildMentioning(Term root, Role roles, llvm::DenseMap<Term, Term>& results, Make make) {
  const auto resultOf = [&](Term term) {
    return term.mentions(roles) ? results.lookup(term) : term;
  };
  visitBottomUp(
      root, [&](Term term) { return static_cast<bool>(resultOf(term)); },
      [&](Term term) {
        llvm::SmallVector<Term, 3> operands;
        for (Term operand : term.operands())
          operands.push_back(resultOf(operand));
        const Term result = make(term, operands);
        results.try_emplace(term, result);
      });
  return resultOf(root);
}

} // namespace assay
