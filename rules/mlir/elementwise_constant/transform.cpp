/// The op's region is interpreted with the folders of the ops in it, so no kind needs code of its
/// own. The inputs are first laid out like the result, and each op then folds whole tensors at
/// once: folding element by element would intern an attribute for every scalar, and keep it
/// forever.

#include "rules/mlir/elementwise_constant/transform.h"

#include "rules/mlir/elementwise_constant/gather.h"
#include "rules/mlir/replace.h"

#include <llvm/ADT/StringSwitch.h>
#include <mlir/Dialect/Linalg/IR/LinalgInterfaces.h>
#include <mlir/IR/Matchers.h>

namespace assay::elementwise_constants {
namespace {

llvm::StringRef signedNameFor(llvm::StringRef name) {
  return llvm::StringSwitch<llvm::StringRef>(name)
      .Case("arith.divui", "arith.divsi")
      .Case("arith.maxui", "arith.maxsi")
      .Case("arith.minui", "arith.minsi")
      .Default(name);
}

/// Gives each scalar of a region the tensor of its values at all positions of the result.
class Interpreter {
public:
  Interpreter(llvm::ArrayRef<std::int64_t> shape, Flaw flaw) : shape_(shape), flaw_(flaw) {}

  /// Each returns false if the values are not all constants.
  bool bind(mlir::Value scalar, mlir::Attribute values) {
    const auto dense = llvm::dyn_cast_if_present<mlir::DenseElementsAttr>(values);
    values_[scalar] = dense;
    return dense && dense.getType() == tensorOf(scalar.getType());
  }
  bool run(mlir::Operation& op) {
    if (mlir::Attribute constant; mlir::matchPattern(&op, mlir::m_Constant(&constant)))
      return llvm::isa<mlir::IntegerAttr, mlir::FloatAttr>(constant) &&
             bind(op.getResult(0),
                  mlir::DenseElementsAttr::get(tensorOf(op.getResult(0).getType()), constant));
    return mlir::OpTrait::hasElementwiseMappableTraits(&op) && fold(op);
  }

  /// Null if the scalar has none.
  mlir::DenseElementsAttr valuesOf(mlir::Value scalar) const { return values_.lookup(scalar); }

private:
  mlir::RankedTensorType tensorOf(mlir::Type element) const {
    return mlir::RankedTensorType::get(shape_, element);
  }

  bool fold(mlir::Operation& op) {
    const llvm::StringRef name = op.getName().getStringRef();
    mlir::OperationState state(op.getLoc(),
                               flaw_ == Flaw::SignedForUnsigned ? signedNameFor(name) : name);
    mlir::Block scratch;
    llvm::SmallVector<mlir::Attribute> operands;
    for (mlir::Value operand : op.getOperands()) {
      if (!operands.emplace_back(valuesOf(operand)))
        return false;
      state.addOperands(scratch.addArgument(tensorOf(operand.getType()), op.getLoc()));
    }
    for (mlir::Type type : op.getResultTypes())
      state.addTypes(tensorOf(type));
    state.addAttributes(op.getAttrDictionary().getValue());
    scratch.push_back(mlir::Operation::create(state));

    // A folder that only changes its op in place succeeds with no results.
    llvm::SmallVector<mlir::OpFoldResult> results;
    if (mlir::failed(scratch.front().fold(operands, results)) ||
        results.size() != op.getNumResults())
      return false;
    return llvm::all_of(llvm::zip_equal(op.getResults(), results), [&](auto pair) {
      auto [scalar, result] = pair;
      const auto operand =
          llvm::dyn_cast_if_present<mlir::BlockArgument>(llvm::dyn_cast<mlir::Value>(result));
      return bind(scalar, operand ? operands[operand.getArgNumber()]
                                  : llvm::dyn_cast<mlir::Attribute>(result));
    });
  }

  llvm::ArrayRef<std::int64_t> shape_;
  Flaw flaw_;
  llvm::DenseMap<mlir::Value, mlir::DenseElementsAttr> values_;
};

mlir::DenseElementsAttr evaluate(mlir::linalg::LinalgOp op, Flaw flaw) {
  const auto type = llvm::cast<mlir::RankedTensorType>(op->getResult(0).getType());
  const mlir::AffineMap resultMap = op.getMatchingIndexingMap(op.getDpsInitOperand(0));
  if (!type.hasStaticShape() || type.getEncoding() || !resultMap.isPermutation())
    return {};
  Interpreter interpreter(type.getShape(), flaw);
  for (mlir::OpOperand* input : op.getDpsInputOperands()) {
    mlir::DenseElementsAttr constant;
    if (!mlir::matchPattern(input->get(), mlir::m_Constant(&constant)))
      return {};
    const mlir::AffineMap map =
        op.getMatchingIndexingMap(input).compose(mlir::inversePermutation(resultMap));
    if (!interpreter.bind(op.getMatchingBlockArgument(input),
                          gather(constant, map, type.getShape(), flaw)))
      return {};
  }
  for (mlir::Operation& step : op.getBlock()->without_terminator())
    if (!interpreter.run(step))
      return {};
  return interpreter.valuesOf(op.getBlock()->getTerminator()->getOperand(0));
}

} // namespace

bool foldConstants(mlir::Operation& function, Flaw flaw) {
  return replaceEach(function, [&](mlir::Operation& op) -> Replacements {
    if (op.getName().getStringRef() != "linalg.elementwise")
      return {};
    const mlir::DenseElementsAttr values = evaluate(llvm::cast<mlir::linalg::LinalgOp>(op), flaw);
    if (!values)
      return {};
    mlir::OpBuilder builder(&op);
    return {{&op, op.getDialect()
                      ->materializeConstant(builder, values, values.getType(), op.getLoc())
                      ->getResult(0)}};
  });
}

} // namespace assay::elementwise_constants
