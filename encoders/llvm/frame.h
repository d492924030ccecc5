#pragma once

#include "encoders/semantics/lanes.h"

namespace llvm {
class Constant;
class ConstantExpr;
class Function;
class Type;
class TypeSize;
class User;
class Value;
} // namespace llvm

namespace assay {

class Surroundings;

/// One run of an LLVM function: what each of its values means so far, and what each is called.
class Frame {
public:
  Frame(Execution& execution, const llvm::Function& function, const EncodingOptions& options);

  Execution& execution() const { return execution_; }
  Graph& graph() const { return execution_.graph(); }
  const llvm::Function& function() const { return function_; }
  const EncodingOptions& options() const { return options_; }
  ByteOrder byteOrder() const;

  /// Memory and the other functions. They are there from `attach` on.
  Surroundings& surroundings() const { return *surroundings_; }
  void attach(Surroundings& surroundings) { surroundings_ = &surroundings; }

  /// The value of vscale in this run. Asking makes the obligation depend on it.
  unsigned vscale() const;

  Type typeOf(const llvm::Value& value) const;
  Type typeOf(const llvm::Type& type) const;
  std::uint64_t bytesIn(llvm::TypeSize size) const;
  /// As LLVM prints an argument, block or result; an instruction without a result is described.
  std::string nameOf(const llvm::Value& value) const;

  /// Gives an argument or an instruction its meaning.
  void bind(const llvm::Value& value, Value meaning) { meanings_[&value] = std::move(meaning); }
  /// Binds an instruction's result, if it has one, and lists it in counterexamples.
  void define(const llvm::Value& value, Value meaning);

  bool isBound(const llvm::Value& value) const { return meanings_.contains(&value); }

  /// The trip that each enclosing loop is in, outermost first. It is part of each name.
  llvm::SmallVector<unsigned, 4>& trips() { return trips_; }

  /// One use of a value. Two uses may differ, so read each operand once and keep the result.
  Value use(const llvm::Value& value);
  Value operand(const llvm::User& user, unsigned index);
  /// A use that looks at only these lanes, so the others may be anything. Numbers that name no lane
  /// are ignored.
  Value useLanes(const llvm::Value& value, llvm::ArrayRef<std::int64_t> lanes);

private:
  std::string plainNameOf(const llvm::Value& value) const;

  // In constants.cpp.
  Value constant(const llvm::Constant& constant);
  Value constantExpression(const llvm::ConstantExpr& expression);

  Execution& execution_;
  const llvm::Function& function_;
  const EncodingOptions& options_;
  Surroundings* surroundings_ = nullptr;
  llvm::DenseMap<const llvm::Value*, Value> meanings_;
  llvm::DenseMap<const llvm::Value*, unsigned> numbers_; ///< Of the values that have no name.
  llvm::SmallVector<unsigned, 4> trips_;
  unsigned expressionDepth_ = 0;
};

} // namespace assay
