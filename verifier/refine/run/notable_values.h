#pragma once

#include "encoders/term/float_format.h"
#include "encoders/term/term.h"

#include <llvm/ADT/SmallVector.h>

#include <vector>

namespace assay {

/// The values at which a formula is most likely to change its mind.
class NotableValues {
public:
  /// `terms` are all the terms of the formula.
  explicit NotableValues(llvm::ArrayRef<Term> terms);

  /// Integer edges, the formula's constants with their neighbours, and the edges and small whole
  /// numbers of each float format of this width that it uses.
  std::vector<llvm::APInt> ofWidth(unsigned width) const;

  /// Just the smallest whole numbers of those formats, on which arithmetic is exact.
  std::vector<llvm::APInt> wholeFloats(unsigned width) const;

private:
  std::vector<Term> constants_;
  llvm::SmallVector<FloatFormat> formats_;
};

} // namespace assay
