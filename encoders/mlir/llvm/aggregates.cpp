/// A lowered n-D vector is an array that is read and written row by row. Through the LLVM encoder,
/// each row would cost a translation and a lasting copy of the whole array.

#include "encoders/mlir/llvm/aggregates.h"

#include "encoders/mlir/llvm/values.h"
#include "encoders/semantics/lanes.h"

namespace assay {
namespace {

/// Up to this many lanes, a counterexample shows what each insertion gives.
constexpr std::uint64_t shownLanes = 64;

bool isInsertion(mlir::Operation& op) { return op.getName().getStringRef() == "llvm.insertvalue"; }

std::uint64_t firstLaneAt(const Type& aggregate, mlir::Operation& op) {
  const Type* type = &aggregate;
  std::uint64_t lane = 0;
  for (std::int64_t index : op.getAttrOfType<mlir::DenseI64ArrayAttr>("position").asArrayRef()) {
    lane += type->firstLaneOf(index);
    type = &type->member(index);
  }
  return lane;
}

Value insertAll(Site& site) {
  const Context& context = site.context();
  const auto use = [&](mlir::Value value) {
    return site.run().execution().use(lower(context, site.scope()[value], value.getType()));
  };
  std::vector<mlir::Operation*> chain{&site.op()};
  while (mlir::Operation* earlier = chain.back()->getOperand(0).getDefiningOp()) {
    if (!isLeftToNextInsertion(context, *earlier))
      break;
    chain.push_back(earlier);
  }
  Value whole = use(chain.back()->getOperand(0));
  for (mlir::Operation* op : llvm::reverse(chain)) {
    const std::uint64_t first = firstLaneAt(whole.type, *op);
    whole = insertLanes(std::move(whole), first, use(op->getOperand(1)));
  }
  return whole;
}

std::optional<Value> extract(Site& site) {
  const Value whole = site.operand(0).scalar();
  Value part = extractLanes(whole, firstLaneAt(whole.type, site.op()),
                            llvmTypeOf(site.context(), site.op().getResult(0).getType()));
  // Which reads of undef must be renewed depends on the uses of the whole.
  if (mayBeUndef(part.lanes))
    return std::nullopt;
  return part;
}

} // namespace

bool isLeftToNextInsertion(const Context& context, mlir::Operation& op) {
  if (!isInsertion(op) || !op.hasOneUse())
    return false;
  mlir::OpOperand& use = *op.use_begin();
  return isInsertion(*use.getOwner()) && use.getOperandNumber() == 0 &&
         use.getOwner()->getBlock() == op.getBlock() &&
         llvmTypeOf(context, op.getResult(0).getType()).laneCount() > shownLanes;
}

std::optional<Value> accessAggregate(Site& site) {
  if (isInsertion(site.op()))
    return insertAll(site);
  return site.is("llvm.extractvalue") ? extract(site) : std::nullopt;
}

} // namespace assay
