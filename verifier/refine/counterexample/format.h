#pragma once

#include "encoders/semantics/type.h"

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/ArrayRef.h>

#include <map>

namespace assay {

/// A scalar as a person would write it: small integers signed and in decimal, large ones with their
/// bits, floats in decimal with their bits where those say more.
std::string formatScalar(const Type& type, const llvm::APInt& bits);

/// Puts the texts of the lanes into the brackets of their type.
std::string formatLanes(const Type& type, llvm::ArrayRef<std::string> lanes);

using ShownElements = std::map<std::vector<std::uint64_t>, std::string>; ///< By index.

/// A small tensor as nested lists, with `_` for an element that plays no part; a large one as its
/// sizes and some elements. Elements outside the shape are left out.
std::string formatElements(llvm::ArrayRef<std::uint64_t> shape, const ShownElements& elements);

/// Reads the texts of a vector's lanes as real and imaginary parts in turn.
std::string formatComplex(llvm::ArrayRef<std::string> lanes);

} // namespace assay
