#pragma once

#include "encoders/llvm/intrinsics.h"
#include "encoders/semantics/float/float_ops.h"

namespace assay {

/// A function's name without the suffix that gives its type. Empty if it has no meaning here.
llvm::StringRef plainMathName(llvm::StringRef name);

/// Such as "sin", for a call of `llvm.sin.*` or `sinf`. Empty for any other value.
llvm::StringRef mathFunctionOf(const Frame& frame, const llvm::Value& value);

/// The functions that `mathFunctionOf` names, on lanes of one type under one set of flags.
class MathOps {
public:
  MathOps(const IntrinsicCall& call, const Type& type, FastMath flags);

  const FloatOps& floats() const { return ops_; }
  Lane compute(llvm::StringRef name, llvm::ArrayRef<Lane> in) const;

private:
  LibraryModel model() const;
  Lane anyProduct(Lane base, std::int64_t count) const;
  Lane anyPower(Lane base, Lane power) const;
  Lane integerPower(Lane base, Lane power) const;
  Lane withOneError(llvm::StringRef name, llvm::ArrayRef<Lane> in, Lane result) const;

  const IntrinsicCall& call_;
  const Frame& frame_;
  Type type_;
  FloatOps ops_;
  FastMath flags_;
};

/// The same real function in another form, where a flag of the source licenses that and the target
/// does not compute `result`. Else `result`.
Value rewriteMath(const IntrinsicCall& call, llvm::StringRef name, Value result);

} // namespace assay
