/// Ops of the `llvm` dialect among those of other dialects, as a partial lowering leaves them. Each
/// is translated to LLVM IR by itself, and means what the LLVM encoder says.

#include "encoders/mlir/llvm/llvm_ops.h"

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/frame.h"
#include "encoders/llvm/instructions.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/mlir/llvm/aggregates.h"
#include "encoders/mlir/llvm/translator.h"
#include "encoders/mlir/llvm/values.h"

#include <fmt/format.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

bool isLlvmOp(mlir::Operation& op) {
  return op.isRegistered() && op.getName().getDialectNamespace() == "llvm";
}

bool isCast(mlir::Operation& op) {
  return op.getName().getStringRef() == "builtin.unrealized_conversion_cast";
}

/// The other dialects have no undef, and their ops would give all uses of one the same value.
void requireUndefContained(Site& site, llvm::ArrayRef<Lane> lanes) {
  const mlir::Value result = site.op().getResult(0);
  const auto takesUndef = [&](mlir::Operation* user) {
    // A cast to the same type hands its operand on without this check.
    if (isCast(*user))
      return result.hasOneUse() && !llvm::is_contained(user->getResultTypes(), result.getType());
    if (user->getName().getStringRef() == "func.return")
      return result.hasOneUse() && site.context().nesting == 1;
    return isLlvmOp(*user) && user->getNumSuccessors() == 0;
  };
  if (!llvm::all_of(result.getUsers(), takesUndef) && mayBeUndef(lanes))
    site.refuse("whose result may be undef, and leaves the `llvm` dialect");
}

bool standsAlone(mlir::Operation& op) {
  const mlir::WalkResult symbols = op.getAttrDictionary().walk(
      [](mlir::SymbolRefAttr) { return mlir::WalkResult::interrupt(); });
  return op.getNumRegions() == 0 && op.getNumResults() <= 1 && !symbols.wasInterrupted();
}

Tensors encodeCast(Site& site) {
  mlir::Operation& op = site.op();
  if (op.getNumOperands() != 1 || op.getNumResults() != 1)
    site.refuse("of several values");
  const mlir::Type from = op.getOperand(0).getType();
  const mlir::Type to = op.getResult(0).getType();
  if (from == to)
    return {site.operand(0)};
  Context& context = site.context();
  const Value value = lower(context, site.operand(0), from);
  const Type type = llvmTypeOf(context, to);
  // Lowerings also let a scalar stand for a vector of one lane.
  const bool isOneLane = type.laneCount() == 1 && value.lanes.size() == 1 &&
                         type.laneType(0) == value.type.laneType(0);
  if (type != value.type && !isOneLane)
    site.refuse(fmt::format("from `{}` to `{}`", context.spellingOf(from), context.spellingOf(to)));
  requireUndefContained(site, value.lanes);
  return {raise(context, value.lanes, to)};
}

/// Nothing for an op without a result.
std::optional<Value> translateAndEncode(Site& site) {
  mlir::Operation& op = site.op();
  Context& context = site.context();
  llvm::Function& wrapper = context.translator().operation(op);
  requireOnlyValues(wrapper);
  Frame frame(site.run().execution(), wrapper, site.run().options());
  NoSurroundings surroundings(frame);
  for (auto [argument, operand] : llvm::zip_equal(wrapper.args(), op.getOperands()))
    frame.bind(argument, lower(context, site.scope()[operand], operand.getType()));

  if (wrapper.size() != 1)
    site.refuse("outside an `llvm.func`");
  llvm::Value* result = llvm::cast<llvm::ReturnInst>(wrapper.front().back()).getReturnValue();
  if (llvm::isa_and_present<llvm::Instruction>(result))
    result->setName(llvm::StringRef(site.name()).drop_front());
  for (const llvm::Instruction& instruction : llvm::drop_end(wrapper.front())) {
    frame.bind(instruction, encodeInstruction(frame, instruction));
    checkAnnotations(instruction);
  }
  if (result == nullptr)
    return std::nullopt;
  return frame.use(*result);
}

Tensors encodeLlvmOp(Site& site) {
  if (!standsAlone(site.op()))
    site.refuse("outside an `llvm.func`");
  site.acceptAllAttributes();
  std::optional<Value> value = accessAggregate(site);
  if (!value)
    value = translateAndEncode(site);
  if (!value)
    return {};
  requireUndefContained(site, value->lanes);
  return {raise(site.context(), value->lanes, site.op().getResult(0).getType())};
}

} // namespace

Encode llvmEncoderOf(mlir::Operation& operation) {
  if (isCast(operation))
    return encodeCast;
  return isLlvmOp(operation) ? encodeLlvmOp : nullptr;
}

std::uint64_t mostLlvmLanes(const Context& context, mlir::Operation& function) {
  llvm::DenseSet<mlir::Type> types;
  function.walk([&](mlir::Operation* op) {
    if (llvmEncoderOf(*op) != nullptr)
      types.insert_range(op->getResultTypes());
  });
  return mostLanes(context, llvm::to_vector(types));
}

} // namespace assay
