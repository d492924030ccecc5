/// An atomic instruction is first an event that both sides must have. If that shows a difference,
/// an update is described by what it stores.

#include "encoders/llvm/atomics.h"

#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/integer_arithmetic.h"
#include "encoders/term/build.h"

#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using Update = llvm::AtomicRMWInst;

std::optional<IntegerOp> operationOf(const Update& update) {
  switch (update.getOperation()) {
  case Update::Add:
  case Update::Sub: return IntegerOp::Add;
  case Update::And: return IntegerOp::And;
  case Update::Or: return IntegerOp::Or;
  case Update::Xor: return IntegerOp::Xor;
  case Update::Max: return IntegerOp::SMax;
  case Update::Min: return IntegerOp::SMin;
  case Update::UMax: return IntegerOp::UMax;
  case Update::UMin: return IntegerOp::UMin;
  default: return std::nullopt;
  }
}

} // namespace

bool isComparedByValue(const Frame& frame, const Update& update) {
  return update.getType()->isIntegerTy() && !update.isVolatile() &&
         (update.getOperation() == Update::Xchg || operationOf(update)) &&
         frame.surroundings().looksCloser();
}

Value storedBy(const Frame& frame, const Update& update, const Value& operand) {
  const std::optional<IntegerOp> operation = operationOf(update);
  if (!operation)
    return operand;
  Lane lane = operand.lanes[0];
  if (update.getOperation() == Update::Sub)
    lane.bits = -lane.bits;
  Memory& memory = memoryOf(frame);
  const Term epoch = memory.state().lastEffect;
  const Lane old{memory.world().apply("old value", lane.bits.width(), epoch),
                 memory.world().apply("old value is poison", 1, epoch)};
  return {operand.type, {reduce(*operation, {old, lane})}};
}

} // namespace assay
