#include "encoders/llvm/frame.h"
#include "encoders/llvm/instructions.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/limits.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/graph.h"

#include <fmt/format.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instruction.h>
#include <llvm/Support/SaveAndRestore.h>

namespace assay {

// The limits on types and on expressions bound the recursion.
Value Frame::constant(const llvm::Constant& constant) {
  const Type type = typeOf(constant);
  const auto splat = [&](const llvm::APInt& bits) {
    return mapLanes(type, [lane = definedLane(graph().constant(bits))] { return lane; });
  };
  if (type.laneCount() == 0 || llvm::isa<llvm::PoisonValue>(constant))
    return poisonValue(graph(), type);
  if (llvm::isa<llvm::UndefValue>(constant))
    return execution_.undef(type);
  if (const auto* integer = llvm::dyn_cast<llvm::ConstantInt>(&constant))
    return splat(integer->getValue());
  if (const auto* floating = llvm::dyn_cast<llvm::ConstantFP>(&constant))
    return splat(floating->getValue().bitcastToAPInt());
  if (llvm::isa<llvm::ConstantPointerNull>(constant))
    return splat(llvm::APInt(type.laneType(0).width(), 0));
  if (const auto* global = llvm::dyn_cast<llvm::GlobalValue>(&constant))
    return {type, {surroundings().addressOf(*global)}};
  if (const auto* expression = llvm::dyn_cast<llvm::ConstantExpr>(&constant))
    return constantExpression(*expression);
  if (!llvm::isa<llvm::ConstantAggregate, llvm::ConstantAggregateZero,
                 llvm::ConstantDataSequential>(constant))
    throw NotModelled(fmt::format("a constant of type `{}`", type.toString()));

  if (llvm::isa<llvm::ScalableVectorType>(constant.getType()))
    return mapLanes(type,
                    [lane = this->constant(*constant.getSplatValue()).lanes[0]] { return lane; });
  Value value{type, {}};
  for (unsigned index = 0; index < type.memberCount(); ++index)
    value.lanes.append(this->constant(*constant.getAggregateElement(index)).lanes);
  return value;
}

Value Frame::constantExpression(const llvm::ConstantExpr& expression) {
  const llvm::SaveAndRestore nested(expressionDepth_, expressionDepth_ + 1);
  if (expressionDepth_ > limits::constantExpressionDepth)
    throw NotModelled(fmt::format("a constant expression nested more than {} deep",
                                  limits::constantExpressionDepth));
  const llvm::unique_value instruction(expression.getAsInstruction());
  return encodeInstruction(*this, llvm::cast<llvm::Instruction>(*instruction));
}

} // namespace assay
