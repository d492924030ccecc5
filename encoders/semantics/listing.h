#pragma once

#include "encoders/semantics/value.h"

#include <memory>
#include <string>
#include <vector>

namespace assay {

/// How a counterexample shows a value that has a shape: by the elements that were looked at.
struct Listing {
  struct Element {
    llvm::SmallVector<Term, 4> index;
    Value value;
  };

  std::string type;                 ///< As its IR spells it.
  llvm::SmallVector<Term, 4> shape; ///< Empty for a scalar.
  /// Shared with the tensor, which adds to it while the program is encoded.
  std::shared_ptr<const std::vector<Element>> elements;
};

} // namespace assay
