#pragma once

#include "encoders/llvm/library/functions.h"
#include "encoders/semantics/calls/searches.h"

namespace assay {

/// A call of a string function, with the steps that those are made of. C leaves it
/// undefined to pass one of them an indeterminate value, so each argument that is asked for must be
/// well defined.
class LibraryCall {
public:
  explicit LibraryCall(const IntrinsicCall& call);

  const IntrinsicCall& site() const { return call_; }
  World& world() const { return memoryOf(call_.frame).world(); }
  StringCall strings() const;

  Term integer(unsigned index) const;
  Term character(unsigned index) const;
  Term size(unsigned index) const;
  Pointer pointer(unsigned index) const;
  /// Only if the argument is a known string.
  std::optional<std::string> text(unsigned index) const;

  /// As wide as an address.
  Term count(std::uint64_t bytes) const;
  Term lengthOf(Pointer text, Term limit = {}) const;

  /// The two ranges must not overlap, unless `mayOverlap` says so.
  void copy(Pointer to, Pointer from, Term bytes, bool mayOverlap = false) const;
  /// For a call that writes and reads more than it copies, such as the zero after a string.
  void forbidOverlap(Pointer to, Term written, Pointer from, Term read) const;
  void requireWritable(Pointer byte) const;
  void fill(Pointer to, Term byte, Term bytes) const;
  void store(Pointer to, const Value& value, Term when) const;

  Value result(Term integer) const;
  Value result(Pointer pointer) const;
  /// Null unless it is found.
  Value result(Pointer text, const Found& found) const;
  /// The call as one of an unknown function, where its arguments leave it no meaning here.
  Value unknown() const { return encodeUnknownCall(call_); }

private:
  MemoryAccess access(Pointer pointer, Term bytes, Permission kind, Term when = {}) const;

  const IntrinsicCall& call_;
  unsigned addressWidth_;
};

Pointer operator+(Pointer pointer, Term offset);
Term lesserOf(Term left, Term right);

struct LibraryFunction {
  std::initializer_list<llvm::LibFunc> names;
  IntrinsicRow row;
  /// Whether it may abort, which a caller's attributes could rule out.
  bool mayAbort = false;
};

/// The row of a function that is written for a LibraryCall.
template <Value (*Encode)(const LibraryCall&)> constexpr IntrinsicRow rowOf() noexcept {
  return {llvm::Intrinsic::not_intrinsic,
          [](const IntrinsicCall& call) { return Encode(LibraryCall(call)); }};
}

llvm::ArrayRef<LibraryFunction> searchFunctions();
llvm::ArrayRef<LibraryFunction> copyFunctions();
llvm::ArrayRef<LibraryFunction> printFunctions();
llvm::ArrayRef<LibraryFunction> numberFunctions();

/// Null if none of those families has it.
const LibraryFunction* entryFor(llvm::LibFunc function);

} // namespace assay
