#pragma once

#include "encoders/term/float_format.h"
#include "encoders/term/term.h"

#include <llvm/ADT/DenseMap.h>

#include <map>
#include <unordered_map>
#include <vector>

namespace assay {

/// Equal, as a rule, for floats that are equal in exact algebra, on either side and in any encoding
/// of a pair. It suggests matches; no equality of values rests on it.
using Fingerprint = std::uint64_t;

/// Finds the target's terms that are algebraically like a term of the source.
class TargetIndex {
public:
  TargetIndex() = default;
  explicit TargetIndex(llvm::ArrayRef<Term> roots);

  Fingerprint fingerprintOf(FloatFormat format, Term term);

  /// Terms like `term`, the last computed first. One that is like its negation comes negated.
  std::vector<Term> like(FloatFormat format, Term term);

private:
  struct Table {
    llvm::DenseMap<Term, Fingerprint> fingerprints;
    std::unordered_map<Fingerprint, std::vector<Term>> terms;
  };

  std::vector<Term> terms_;
  std::map<FloatFormat, Table> tables_;
};

} // namespace assay
