#include "rules/mlir/involution/application.h"

#include <mlir/Dialect/Linalg/IR/LinalgInterfaces.h>
#include <mlir/IR/Matchers.h>

namespace assay::involutions {
namespace {

bool isNamed(mlir::Operation* op, llvm::StringRef name) {
  return op != nullptr && op->getName().getStringRef() == name;
}

mlir::Attribute constantOf(mlir::Value value, Flaw flaw) {
  mlir::Attribute constant;
  if (!mlir::matchPattern(value, mlir::m_Constant(&constant)))
    return {};
  if (const auto splat = llvm::dyn_cast<mlir::SplatElementsAttr>(constant))
    return splat.getSplatValue<mlir::Attribute>();
  const bool isScalar = llvm::isa<mlir::IntegerAttr, mlir::FloatAttr>(constant);
  return isScalar || flaw == Flaw::NonSplat ? constant : nullptr;
}

/// `outside` gives the value that stands behind an operand.
std::optional<Application> matchEntry(mlir::Operation& op, const Folding& folding,
                                      llvm::function_ref<mlir::Value(mlir::Value)> outside) {
  for (const Function& function : folding.functions) {
    if (!isNamed(&op, function.op))
      continue;
    if (function.constantPlaces.empty())
      return Application{op.getOperand(0), &op};
    for (unsigned place : function.constantPlaces)
      if (mlir::Attribute constant = constantOf(outside(op.getOperand(place)), folding.flaw))
        return Application{op.getOperand(1 - place), &op, constant};
  }
  return std::nullopt;
}

/// The op that a body yields, if constants are all else that it holds.
mlir::Operation* onlyComputation(mlir::Block& body) {
  mlir::Operation* yielded = body.getTerminator()->getOperand(0).getDefiningOp();
  for (mlir::Operation& op : body.without_terminator())
    if (&op != yielded && !op.hasTrait<mlir::OpTrait::ConstantLike>())
      return nullptr;
  return yielded;
}

std::optional<Application> matchLinalg(mlir::linalg::LinalgOp op, const Folding& folding) {
  const mlir::AffineMap resultMap = op.getMatchingIndexingMap(op.getDpsInitOperand(0));
  mlir::Operation* core = onlyComputation(*op.getBlock());
  if (core == nullptr || op.getNumDpsInits() != 1 || !resultMap.isPermutation())
    return std::nullopt;
  const auto inputBehind = [&](mlir::Value value) -> mlir::OpOperand* {
    for (mlir::OpOperand* input : op.getDpsInputOperands())
      if (op.getMatchingBlockArgument(input) == value)
        return input;
    return nullptr;
  };
  std::optional<Application> application = matchEntry(*core, folding, [&](mlir::Value value) {
    mlir::OpOperand* input = inputBehind(value);
    return input != nullptr ? input->get() : value;
  });
  mlir::OpOperand* input = application ? inputBehind(application->input) : nullptr;
  if (input == nullptr || op.getMatchingIndexingMap(input) != resultMap)
    return std::nullopt;
  application->input = input->get();
  return application;
}

bool isReversal(mlir::Operation* op) {
  const llvm::ArrayRef<std::int64_t> mask = maskOf(op);
  return !mask.empty() && llvm::equal(llvm::reverse(mask), llvm::seq<std::int64_t>(mask.size()));
}

/// Matches `shuffle(min(x, s), max(x, s), [0, 3])`, where `s` is `x` reversed.
std::optional<Application> matchSort(mlir::Operation& op) {
  if (!llvm::equal(maskOf(&op), std::array{0, 3}))
    return std::nullopt;
  mlir::Operation* low = op.getOperand(0).getDefiningOp();
  mlir::Operation* high = op.getOperand(1).getDefiningOp();
  if (!isNamed(low, "arith.minsi") || !isNamed(high, "arith.maxsi") ||
      !llvm::equal(low->getOperands(), high->getOperands()))
    return std::nullopt;
  mlir::Operation* swap = low->getOperand(1).getDefiningOp();
  if (!isReversal(swap) || swap->getOperand(0) != low->getOperand(0))
    return std::nullopt;
  return Application{low->getOperand(0), &op};
}

std::optional<Application> matchAnyForm(mlir::Operation& op, const Folding& folding) {
  if (folding.flaw == Flaw::Reverse && isReversal(&op))
    return Application{op.getOperand(0), &op};
  if (folding.flaw == Flaw::Sort && !maskOf(&op).empty())
    return matchSort(op);
  if (auto linalg = llvm::dyn_cast<mlir::linalg::LinalgOp>(op))
    return matchLinalg(linalg, folding);
  return matchEntry(op, folding, [](mlir::Value value) { return value; });
}

} // namespace

std::optional<Application> matchApplication(mlir::Operation& op, const Folding& folding) {
  if (op.getNumResults() != 1)
    return std::nullopt;
  std::optional<Application> application = matchAnyForm(op, folding);
  if (application && application->input.getType() != op.getResult(0).getType())
    return std::nullopt;
  return application;
}

bool applySameFunction(const Application& first, const Application& second, Flaw flaw) {
  return first.core->getName() == second.core->getName() &&
         first.core->getAttrDictionary() == second.core->getAttrDictionary() &&
         (first.constant == second.constant || flaw == Flaw::IgnoresConstants);
}

llvm::ArrayRef<std::int64_t> maskOf(mlir::Operation* op) {
  if (!isNamed(op, "vector.shuffle"))
    return {};
  return op->getAttrOfType<mlir::DenseI64ArrayAttr>("mask").asArrayRef();
}

} // namespace assay::involutions
