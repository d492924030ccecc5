#pragma once

/// Reads the real or the imaginary part of a value as a sum, in each way that its flags permit.

#include "rules/complex/recipe.h"

namespace llvm {
class Value;
} // namespace llvm

namespace assay::complex {

struct Addend {
  llvm::Value* value;
  bool negated = false;
  /// Whether other code sees the value, which must then stay as it is.
  bool isShared = false;
  /// Two if the value is a product that may be fused into this sum, else none.
  llvm::SmallVector<llvm::Value*, 2> factors = {};
  /// Whether the addend is minus the product of the factors, from which signs have been taken out.
  bool negatedProduct = false;
};

using Addends = llvm::SmallVector<Addend, 4>;

/// The two operands of an add or subtract; none for other values.
Addends operandsOfSum(llvm::Value* sum, const Recipe& recipe);

/// Each reading as `(rest + product) + product`, in this order, that moves nothing.
std::vector<Addends> chainsOf(llvm::Value* sum, const Recipe& recipe);

/// The addends of the sum and of the sums below it, which may be added in any order; none if the
/// flags do not allow that.
Addends movableAddends(llvm::Value* sum, const Recipe& recipe);

} // namespace assay::complex
