#pragma once

/// The conditions that LLVM IR and MLIR state alike. Each finds its operation and flags in the
/// text.

#include "oracles/place.h"

namespace assay::oracles {

bool fitsSigned(const llvm::APSInt& number, unsigned width);
bool fitsUnsigned(const llvm::APSInt& number, unsigned width);
/// Whether a steering number, read as signed, lies outside `least` to `most`.
bool isOutside(const Scalar& number, std::int64_t least, std::int64_t most);
bool anyPoison(const Scalars& lanes);

/// Of `add`, `sub` and `mul` under `nsw` and `nuw`.
bool wraps(const Place& at);
bool shiftsTooFar(const Place& at);
/// That, or a shift breaks `nsw`, `nuw` or `exact`.
bool shiftsBadly(const Place& at);
bool truncatesBadly(const Place& at);
bool dividesBadly(const Place& at);
bool dividesBadlySigned(const Place& at);
bool leavesRemainder(const Place& at);
/// MLIR lowers some divisions that round up by negating the dividend or adding 1 to it, which fails
/// at the ends.
bool roundsUpAtEnd(const Place& at);

bool breaksFastMath(const Place& at);
/// Of `fptosi` and `fptoui`.
bool leavesIntegers(const Place& at);
bool readsSignallingNan(const Place& at);
bool readsBothZeros(const Place& at);
/// Under a mode that flushes, a zero may stand for a subnormal result.
bool mayBeFlushed(const Place& at);
/// Arm also flushes a result that would round up to the smallest normal number; LangRef does not.
bool mayRoundUpToNormal(const Place& at);

} // namespace assay::oracles
