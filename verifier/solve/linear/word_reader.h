#pragma once

#include "encoders/term/term.h"
#include "verifier/solve/linear/constraints.h"

#include <llvm/ADT/DenseMap.h>

namespace assay::linear {

/// States a formula as constraints on integers, which every model of it meets.
class WordReader {
public:
  WordReader(Term formula, Constraints& constraints);

  /// The variables and applications.
  llvm::ArrayRef<Term> symbols() const { return symbols_; }
  /// For a term of one bit.
  Wire wireOf(Term term) const { return wires_.at(term); }
  /// For a wider term: its value without a sign.
  const Form& formOf(Term term) const { return forms_.at(term); }

private:
  Wire readCondition(Term term);
  Form readWord(Term term);
  Form readBitwise(Term term);
  Form readDivision(Term term);
  Form opaque(Term term);
  void requireCongruence(Term first, Term second);

  Form natural(Term term);
  Form withSign(Term term);
  Form slice(const Form& word, unsigned low, unsigned width);
  Wire isNegative(const Form& word, unsigned width);
  Wire areEqual(Term left, Term right);

  Constraints& constraints_;
  Circuit& circuit_;
  llvm::DenseMap<Term, Wire> wires_;
  llvm::DenseMap<Term, Form> forms_;
  llvm::DenseMap<Term, llvm::SmallVector<unsigned, 4>> cuts_; ///< Where slices begin or end.
  std::vector<Term> symbols_;
  std::vector<Term> opaque_; ///< Operations with no linear reading.
};

} // namespace assay::linear
