#pragma once

#include "encoders/term/term.h"
#include "verifier/solve/bits/arithmetic.h"

namespace assay {

/// Builds the circuits of terms. Each variable and each application gets inputs of its own.
class Blaster {
public:
  explicit Blaster(Circuit& circuit) : circuit_(circuit) {}

  /// Valid until the next call. Throws CircuitTooLarge.
  circuits::BusRef operator()(Term term);

  /// The wires of a term that has been blasted.
  circuits::BusRef wiresOf(Term term) const { return buses_.at(term); }

  /// The variables and applications met so far.
  llvm::ArrayRef<Term> symbols() const { return symbols_; }

private:
  circuits::Bus blast(Term term);
  circuits::Bus blastOperation(Term term);

  Circuit& circuit_;
  llvm::DenseMap<Term, circuits::Bus> buses_;
  std::vector<Term> symbols_;
};

} // namespace assay
