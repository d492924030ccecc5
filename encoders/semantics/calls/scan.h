#pragma once

/// The first bytes are read one by one, and further for as long as constants say how far to go.
/// What lies beyond is an unknown function of the memory. That proves a rewrite which keeps the
/// call or needs only those bytes, for every length; a counterexample must end among them.

#include "encoders/semantics/calls/strings.h"

namespace assay {

/// A walk along one or two texts, byte by byte.
class Scan {
public:
  Scan(const StringCall& call, std::vector<Pointer> pointers);

  Term& goesOn() { return goesOn_; }

  /// Whether to read the bytes at `offset` too. `isBounded` says that a constant ends the scan.
  bool reaches(unsigned offset, bool isBounded);
  Lane byteOf(unsigned which, unsigned offset);
  /// A byte that decides whether the scan goes on, as a branch would.
  Lane characterOf(unsigned which, unsigned offset);
  void limitTo(Term limit, unsigned offset);
  /// The epoch of the rest of the scan, or null if there is no rest.
  Term rest(const std::string& key, unsigned offset, Term limit, std::vector<Term> details = {});

private:
  const StringCall& call_;
  Memory& memory_;
  Execution& execution_;
  World& world_;
  std::vector<Pointer> pointers_;
  Term goesOn_;
};

bool isConstantText(Memory& memory, Pointer pointer);

} // namespace assay
