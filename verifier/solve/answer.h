#pragma once

#include "encoders/term/model.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace assay {

/// Whether a one-bit term can be true.
enum class Satisfiable : std::uint8_t { Yes, No, Unknown };

struct Answer {
  Satisfiable satisfiable = Satisfiable::Unknown;
  Model model; ///< With Yes: makes the formula true.

  bool isKnown() const { return satisfiable != Satisfiable::Unknown; }
};

/// The model in which these variables and applications, and the arguments, have a solver's values.
Model modelOf(llvm::ArrayRef<Term> symbols, llvm::function_ref<llvm::APInt(Term)> valueOf);

} // namespace assay
