#include "rules/mlir/nd_vector/transform.h"

#include "encoders/mlir/llvm/lowered_type.h"
#include "encoders/term/graph.h"
#include "rules/mlir/nd_vector/table.h"
#include "rules/mlir/replace.h"

#include <mlir/Conversion/ArithCommon/AttrToLLVMConverter.h>
#include <mlir/IR/TypeUtilities.h>
#include <mlir/Interfaces/DataLayoutInterfaces.h>

namespace assay::nd_vectors {
namespace {

namespace LLVM = mlir::LLVM;

bool canLower(mlir::VectorType type) {
  std::uint64_t rows = 1;
  for (std::uint64_t size : type.getShape().drop_back())
    rows = llvm::SaturatingMultiply(rows, size);
  const mlir::Type element = type.getElementType();
  return rows <= maxRows && !llvm::is_contained(type.getScalableDims().drop_back(), true) &&
         (element.isSignlessIntOrIndex() || LLVM::isCompatibleFloatingPointType(element));
}

bool canLower(mlir::Operation& op) {
  const auto result = llvm::dyn_cast<mlir::VectorType>(op.getResult(0).getType());
  const auto hasRows = [](mlir::Type type) {
    const auto vector = llvm::dyn_cast<mlir::VectorType>(type);
    return !vector || canLower(vector);
  };
  // LLVM's plain ops round to nearest.
  return result && result.getRank() > 1 && canLower(result) &&
         llvm::all_of(op.getOperandTypes(), hasRows) && !op.hasAttr("roundingmode");
}

/// A cast to or from `index` has an entry for each way that the width can go.
bool suits(const Lowering& lowering, mlir::Operation& op) {
  if (lowering.from != std::string_view(op.getName().getStringRef()))
    return false;
  if (!lowering.from.starts_with("arith.index_cast"))
    return true;
  const auto widthOf = [layout =
                            mlir::DataLayout::closest(&op)](mlir::Value value) -> std::uint64_t {
    return layout.getTypeSizeInBits(mlir::getElementTypeOrSelf(value));
  };
  const std::uint64_t from = widthOf(op.getOperand(0));
  const std::uint64_t to = widthOf(op.getResult(0));
  return from < to ? lowering.to.ends_with("ext")
                   : lowering.to == (from == to ? "llvm.bitcast" : "llvm.trunc");
}

/// Builds the code that replaces one op.
class RowBuilder {
public:
  RowBuilder(mlir::Operation& op, const Lowering& lowering, Flaw flaw)
      : op_(op), lowering_(lowering), flaw_(flaw), builder_(op.getLoc(), &op),
        type_(llvm::cast<mlir::VectorType>(op.getResult(0).getType())),
        indexWidth_(mlir::DataLayout::closest(&op).getTypeSizeInBits(builder_.getIndexType())) {}

  mlir::Value build() {
    const auto operands =
        llvm::map_to_vector(op_.getOperands(), [&](mlir::Value value) { return toArray(value); });
    mlir::Value array = LLVM::PoisonOp::create(builder_, arrayType(type_));
    Graph graph;
    const Position sizes = llvm::map_to_vector(
        type_.getShape().drop_back(), [&](std::int64_t size) { return graph.constant(64, size); });
    for (Position position(sizes.size(), graph.constant(64, 0));;) {
      Step step = stepAt(position, sizes, flaw_);
      const mlir::Value row = computeRow(operands, indicesOf(step.read));
      array = LLVM::InsertValueOp::create(builder_, array, row, indicesOf(position));
      if (step.isLast.isAllOnes())
        return cast(array, type_);
      position = std::move(step.next);
    }
  }

private:
  mlir::Type arrayType(mlir::VectorType type) const { return loweredType(type, indexWidth_); }
  mlir::Type rowType() const {
    return arrayType(mlir::VectorType::get(type_.getShape().back(), type_.getElementType(),
                                           type_.getScalableDims().back()));
  }

  static llvm::SmallVector<std::int64_t> indicesOf(const Position& position) {
    return llvm::map_to_vector(position, [](Term index) { return index.value().getSExtValue(); });
  }

  mlir::Value cast(mlir::Value value, mlir::Type type) {
    return mlir::UnrealizedConversionCastOp::create(builder_, type, value).getResult(0);
  }

  /// Each operand has its own element type. The condition of a select may be a scalar, and stays
  /// so.
  mlir::Value toArray(mlir::Value operand) {
    const auto vector = llvm::dyn_cast<mlir::VectorType>(operand.getType());
    if (!vector)
      return operand;
    const mlir::Type array = arrayType(vector);
    auto earlier = operand.getDefiningOp<mlir::UnrealizedConversionCastOp>();
    if (earlier && earlier->getNumResults() == 1 &&
        llvm::equal(earlier.getOperandTypes(), std::array{array}))
      return earlier.getOperand(0);
    return cast(operand, array);
  }

  mlir::Value computeRow(llvm::ArrayRef<mlir::Value> operands, llvm::ArrayRef<std::int64_t> read) {
    mlir::OperationState state(op_.getLoc(), lowering_.to);
    for (mlir::Value operand : operands)
      state.addOperands(llvm::isa<LLVM::LLVMArrayType>(operand.getType())
                            ? LLVM::ExtractValueOp::create(builder_, operand, read)
                            : operand);
    state.addTypes(rowType());
    // The two dialects number their predicates alike.
    for (llvm::StringRef name : {"predicate", "isExact"})
      if (const std::optional<mlir::Attribute> value = op_.getInherentAttr(name); value && *value)
        state.addAttribute(name, *value);
    if (!lowering_.poisonSwitch.empty())
      state.addAttribute(lowering_.poisonSwitch, builder_.getBoolAttr(false));
    mlir::Operation* row = static_cast<mlir::OpBuilder&>(builder_).create(state);
    copyFlagsTo(*row);
    return row->getResult(0);
  }

  void copyFlagsTo(mlir::Operation& row) const {
    namespace arith = mlir::arith;
    if (auto from = llvm::dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op_))
      if (auto to = llvm::dyn_cast<LLVM::IntegerOverflowFlagsInterface>(row))
        to.setOverflowFlags(
            arith::convertArithOverflowFlagsToLLVM(from.getOverflowAttr().getValue()));
    if (auto from = llvm::dyn_cast<arith::ArithFastMathInterface>(op_);
        from && from.getFastMathFlagsAttr())
      if (auto to = llvm::dyn_cast<LLVM::FastmathFlagsInterface>(row))
        row.setAttr(to.getFastmathAttrName(),
                    arith::convertArithFastMathAttrToLLVM(from.getFastMathFlagsAttr()));
  }

  mlir::Operation& op_;
  const Lowering& lowering_;
  Flaw flaw_;
  mlir::ImplicitLocOpBuilder builder_;
  mlir::VectorType type_;
  unsigned indexWidth_;
};

} // namespace

bool lowerToRows(mlir::Operation& function, Flaw flaw) {
  function.getContext()->loadDialect<LLVM::LLVMDialect>();
  const std::vector<Lowering> table = lowerings(flaw);
  return replaceEach(function, [&](mlir::Operation& op) -> Replacements {
    const auto lowering =
        llvm::find_if(table, [&](const Lowering& entry) { return suits(entry, op); });
    if (lowering == table.end() || !canLower(op))
      return {};
    return {{&op, RowBuilder(op, *lowering, flaw).build()}};
  });
}

} // namespace assay::nd_vectors
