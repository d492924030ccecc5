#pragma once

#include "encoders/arm/complex.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/NoFolder.h>

namespace assay::complex {

/// No folder is asked, as it would be part of the rule.
using Builder = llvm::IRBuilder<llvm::NoFolder>;
using Registers = llvm::SmallVector<llvm::Value*, 4>;

/// The instructions that a function may use on one type of complex vector.
class Target {
public:
  /// By the module's triple, and by the function's `target-features` if it has any.
  static std::optional<Target> find(const llvm::Function& function, llvm::VectorType* whole);

  bool multiplies() const { return set_ == Set::Sve || isFloat(); }

  /// Cuts a vector into registers. The last may have spare lanes, which are poison.
  Registers cut(Builder& builder, llvm::Value* whole) const;
  llvm::Value* join(Builder& builder, const Registers& registers) const;

  llvm::Value* rotatedAdd(Builder& builder, llvm::Value* left, llvm::Value* right,
                          arm::Rotation rotation) const;
  /// Without an `addend`, a target that has no plain multiply starts from a zero of the given sign.
  llvm::Value* halfProduct(Builder& builder, llvm::Value* addend, llvm::Value* left,
                           llvm::Value* right, arm::Rotation rotation, bool startsNegative) const;

private:
  enum class Set : std::uint8_t { Mve, Neon, Sve };

  Target(Set set, llvm::VectorType* whole, llvm::VectorType* part)
      : set_(set), whole_(whole), register_(part) {}

  bool isFloat() const { return whole_->isFPOrFPVectorTy(); }
  llvm::Value* call(Builder& builder, llvm::Intrinsic::ID intrinsic,
                    llvm::ArrayRef<llvm::Value*> arguments) const;
  llvm::Value* allLanes(Builder& builder) const;

  Set set_;
  llvm::VectorType* whole_;
  llvm::VectorType* register_;
};

} // namespace assay::complex
