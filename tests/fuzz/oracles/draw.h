#pragma once

#include "oracles/place.h"

#include <random>

namespace assay::oracles {

/// Edge and random values for arguments of these types, none of them poison.
Row drawRow(const Row& types, llvm::StringRef names, std::mt19937_64& random);

/// The number in a lane's type.
llvm::APInt bitsOf(unsigned number, const Scalar& lane);

} // namespace assay::oracles
