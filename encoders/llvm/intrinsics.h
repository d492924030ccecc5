#pragma once

/// Dispatch on intrinsics, which calls.cpp does. Each family is a file with one table.

#include "encoders/llvm/frame.h"

#include <llvm/IR/Intrinsics.h>

namespace llvm {
class CallBase;
} // namespace llvm

namespace assay {

/// A call whose arguments have been read and have had their attributes applied.
struct IntrinsicCall {
  Frame& frame;
  const llvm::CallBase& instruction;
  std::string name; ///< Of the result.
  Type type;        ///< Of the result.
  llvm::SmallVector<Value, 3> arguments;

  /// An argument that the verifier has checked to be an integer constant.
  std::uint64_t immediate(unsigned index) const {
    return arguments[index].lanes[0].bits.value().getLimitedValue();
  }
};

struct IntrinsicRow {
  llvm::Intrinsic::ID id;
  Value (*encode)(const IntrinsicCall&);
};

llvm::ArrayRef<IntrinsicRow> integerIntrinsics();
llvm::ArrayRef<IntrinsicRow> floatIntrinsics();
llvm::ArrayRef<IntrinsicRow> vectorIntrinsics();
llvm::ArrayRef<IntrinsicRow> predicatedIntrinsics();
llvm::ArrayRef<IntrinsicRow> armIntrinsics();
llvm::ArrayRef<IntrinsicRow> hintIntrinsics();

} // namespace assay
