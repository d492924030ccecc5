#pragma once

/// Circuits for the operations of op.h. Operands have equal widths.

#include "verifier/solve/bits/circuit.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallVector.h>

namespace assay::circuits {

/// The wires of a bit vector, lowest first.
using Bus = llvm::SmallVector<Wire, 4>;
using BusRef = llvm::ArrayRef<Wire>;

Bus inverted(BusRef value);
Bus reversed(BusRef value);
/// Cuts `value` to the width, or extends it with `fill`.
Bus resized(BusRef value, unsigned width, Wire fill = wireOff);
Bus choose(Circuit& circuit, Wire condition, BusRef ifTrue, BusRef ifFalse);

Wire equal(Circuit& circuit, BusRef left, BusRef right);
Wire lessUnsigned(Circuit& circuit, BusRef left, BusRef right);
Wire lessSigned(Circuit& circuit, BusRef left, BusRef right);

Bus add(Circuit& circuit, BusRef left, BusRef right, Wire carry = wireOff);
Bus subtract(Circuit& circuit, BusRef left, BusRef right);
Bus multiply(Circuit& circuit, BusRef left, BusRef right);
Wire productOverflows(Circuit& circuit, BusRef left, BusRef right, bool isSigned);

struct Division {
  Bus quotient;
  Bus remainder;
};
Division divide(Circuit& circuit, BusRef dividend, BusRef divisor);

Bus shiftRight(Circuit& circuit, BusRef value, BusRef amount, Wire fill);
Bus countOnes(Circuit& circuit, BusRef value);
Bus countTrailingZeros(Circuit& circuit, BusRef value);

} // namespace assay::circuits
