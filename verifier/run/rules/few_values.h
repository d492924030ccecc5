#pragma once

#include "encoders/semantics/obligation.h"

namespace assay {

/// An input to which a precondition seems to leave few values, as `isPowerOf2` does. With each of
/// them in its place, a product or a quotient is as easy as a shift.
struct FewValues {
  unsigned input;
  std::vector<llvm::APInt> values; ///< Only a guess, so the others need a proof too.
};

std::optional<FewValues> guessFewValues(const ObligationEncoder& encode,
                                        const EncodingOptions& options);

/// The same claim, but only where the input has none of those values.
ObligationEncoder withoutValues(ObligationEncoder encode, FewValues few);

} // namespace assay
