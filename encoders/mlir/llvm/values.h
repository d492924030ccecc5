#pragma once

/// Carries values between MLIR's types and the LLVM types that stand for them.

#include "encoders/mlir/context.h"

namespace llvm {
class Function;
} // namespace llvm

namespace assay {

/// The LLVM type that stands for an MLIR type. Throws NotModelled if there is none.
Type llvmTypeOf(const Context& context, mlir::Type type);

/// The most lanes in a vector of one of these types.
std::uint64_t mostLanes(const Context& context, llvm::ArrayRef<mlir::Type> types);

Value lower(const Context& context, const Tensor& tensor, mlir::Type type);
/// `lanes` are as many as `type` has.
Tensor raise(const Context& context, llvm::ArrayRef<Lane> lanes, mlir::Type type);

/// Throws NotModelled if a function does more than compute values, since nothing else is carried.
void requireOnlyValues(const llvm::Function& function);

bool mayBeUndef(llvm::ArrayRef<Lane> lanes);

} // namespace assay
