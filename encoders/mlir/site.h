#pragma once

#include "encoders/mlir/scope.h"
#include "encoders/semantics/float/float_ops.h"
#include "encoders/semantics/tensor/compute.h"

#include <mlir/IR/BuiltinAttributes.h>
#include <mlir/IR/BuiltinTypes.h>

namespace assay {

/// One operation as it is being encoded. Code that computes elements runs later, so it must not
/// hold on to the site.
class Site {
public:
  Site(Scope& scope, mlir::Operation& op) : scope_(scope), op_(op) {}

  mlir::Operation& op() const { return op_; }
  bool is(llvm::StringRef name) const { return op_.getName().getStringRef() == name; }
  Scope& scope() const { return scope_; }
  Context& context() const { return *scope_.context; }
  TensorRun& run() const { return context().run(); }
  Graph& graph() const { return run().graph(); }
  Term constant(std::int64_t value) const { return indexConstant(graph(), value); }

  /// The name of the first result, or else of the operation, for messages.
  std::string name() const;
  /// `what` continues the name, as in "is out of bounds".
  void undefinedIf(Term condition, llvm::StringRef what) const;
  /// Throws NotModelled; `what` continues the operation's name.
  [[noreturn]] void refuse(llvm::StringRef what) const;

  /// For an operation that splits or joins elements, and whose docs state no order of the parts.
  void requireLittleEndian() const;

  const Tensor& operand(unsigned number) const { return scope_[op_.getOperand(number)]; }
  /// A group of operands, for an operation with `operandSegmentSizes`.
  mlir::ValueRange segment(unsigned number);
  /// The bits of a scalar, for which poison is UB.
  Term definedBits(mlir::Value value) const;
  /// The same as sizes or coordinates.
  Shape indices(mlir::ValueRange values) const;
  /// The numbers in an attribute, with `dynamic` values in the gaps.
  Shape indices(llvm::StringRef attribute, mlir::ValueRange dynamic);
  /// The operands of a `return` or `yield`.
  Tensors yielded() const;

  Type resultElement() const { return context().elementOf(op_.getResult(0).getType()); }
  /// The result's sizes, with `dynamic` values for those that its type leaves open.
  Shape resultShape(mlir::ValueRange dynamic = {}) const;
  /// For an operation that no execution gets past.
  Tensors poisonResults() const;

  /// It is UB if two sizes differ. Returns the one to go on with.
  Term sameSize(Term first, Term second) const;
  Shape sameShape(ShapeRef first, ShapeRef second) const;
  void requireSizes(ShapeRef sizes) const;

  /// Null if absent. Reading an attribute says that its meaning is dealt with.
  mlir::Attribute attribute(llvm::StringRef name);
  template <class Kind> Kind attribute(llvm::StringRef name) {
    return mlir::cast_if_present<Kind>(attribute(name));
  }
  std::int64_t integer(llvm::StringRef name);
  /// An array of integers in either form; empty if absent.
  llvm::SmallVector<std::int64_t> integers(llvm::StringRef name);
  bool hasKeyword(llvm::StringRef attribute, llvm::StringRef keyword);
  /// For an operation whose attributes have had their effect in another way.
  void acceptAllAttributes();
  /// Throws NotModelled if the operation has an attribute of its own that nothing has read.
  void requireAttributesRead() const;

  FastMath fastMath();
  /// The float operations, under this operation's flags, on a float or complex element.
  FloatOps floats(const Type& element);
  FloatOps floats() { return floats(operand(0).element()); }

  /// Applies a function to the operands' elements. For several results it returns a struct.
  Tensors elementwise(std::function<Value(llvm::ArrayRef<Value>)> function) const;
  /// The same on the lanes of all operands in order, for a result of scalars.
  Tensors lanewise(std::function<Lane(llvm::ArrayRef<Lane>)> function) const;

private:
  Scope& scope_;
  mlir::Operation& op_;
  llvm::SmallVector<llvm::StringRef, 4> read_;
};

/// Gives an operation's results, or none if no execution gets past it.
using Encode = Tensors (*)(Site&);

struct OpRow {
  llvm::StringLiteral name;
  Encode encode;
};

using OpTable = llvm::ArrayRef<OpRow>;

// Each is in the file of its name.
OpTable constantOps();
OpTable integerOps();
OpTable floatOps();
OpTable mathOps();
OpTable complexOps();
OpTable controlOps();
OpTable affineOps();
OpTable tensorOps();
OpTable sliceOps();
OpTable reshapeOps();
OpTable vectorOps();
OpTable maskOps();
OpTable transferOps();
OpTable vectorReductionOps();
OpTable relayoutOps();

/// Throws NotModelled unless this is a `func.func` with no attribute that adds meaning.
void requirePlainFunction(mlir::Operation& function);

/// For `linalg.generic`, all that can be written as one, and `linalg.index`; else null.
Encode structuredEncoderOf(mlir::Operation& operation);

} // namespace assay
