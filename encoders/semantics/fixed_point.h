#pragma once

#include "encoders/semantics/integer_arithmetic.h"

namespace assay {

struct FixedPointFormat {
  Signedness signedness;
  unsigned scale; ///< The number of fraction bits.
  bool saturates; ///< Otherwise a result that does not fit is UB.
};

/// An inexact product is rounded up or down, as the execution chooses.
Lane fixedPointProduct(Execution& execution, FixedPointFormat format, Lane left, Lane right,
                       const std::string& name);

} // namespace assay
