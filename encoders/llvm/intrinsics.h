#pragma once

/// Dispatch on intrinsics, which calls.cpp does. Each family is a file with one table.

#include "encoders/llvm/frame.h"

#include <llvm/IR/Intrinsics.h>

namespace llvm {
class CallBase;
enum LibFunc : unsigned;
} // namespace llvm

namespace assay {

struct Call;
struct MemoryAccess;
struct Pointer;

/// A call whose arguments have been read and have had their attributes applied.
struct IntrinsicCall {
  Frame& frame;
  const llvm::CallBase& instruction;
  std::string name; ///< Of the result.
  Type type;        ///< Of the result.
  llvm::SmallVector<Value, 3> arguments;
  llvm::Intrinsic::ID id; ///< What it means, also if it names a library function.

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
llvm::ArrayRef<IntrinsicRow> memoryIntrinsics();
llvm::ArrayRef<IntrinsicRow> markedMemoryIntrinsics();
llvm::ArrayRef<IntrinsicRow> queryIntrinsics();
llvm::ArrayRef<IntrinsicRow> mathIntrinsics();
llvm::ArrayRef<IntrinsicRow> constrainedIntrinsics();

/// Under `strictfp`, only constrained operations may round or raise an exception.
void checkStrictness(const Frame& target);

/// UB if the two ranges of a copy overlap and are not the same.
void requireApart(const IntrinsicCall& call, const MemoryAccess& to, const MemoryAccess& from);

/// Null if no family has a row.
const IntrinsicRow* findIntrinsic(llvm::Intrinsic::ID id);

/// An argument that counts bytes, as wide as the address in `like`. Poison is UB.
Term sizeArgument(const IntrinsicCall& call, unsigned index, Pointer like);

// In library_calls.cpp. A function has a row of its own, or means an intrinsic, or neither.
const IntrinsicRow* findLibraryFunction(llvm::LibFunc function);
llvm::Intrinsic::ID intrinsicFor(llvm::LibFunc function, const llvm::CallBase& call);

// In unknown_calls.cpp.
Call describeCall(const IntrinsicCall& read);
Value encodeUnknownCall(const IntrinsicCall& read);

} // namespace assay
