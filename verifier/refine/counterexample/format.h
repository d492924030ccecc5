#pragma once

#include "encoders/semantics/type.h"

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/ArrayRef.h>

namespace assay {

/// A scalar as a person would write it: small integers signed and in decimal, large ones with their
/// bits, floats in decimal with their bits where those say more.
std::string formatScalar(const Type& type, const llvm::APInt& bits);

/// Puts the texts of the lanes into the brackets of their type.
std::string formatLanes(const Type& type, llvm::ArrayRef<std::string> lanes);

} // namespace assay
