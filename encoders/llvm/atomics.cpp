/// An atomic instruction is first an event that both sides must have. If that shows a difference,
/// those that order nothing are read as the plain accesses that they are to their own thread.

#include "encoders/llvm/atomics.h"

#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/integer_arithmetic.h"
#include "encoders/term/build.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

using Update = llvm::AtomicRMWInst;

struct Accesses {
  unsigned plain = 0;
  unsigned atomicReads = 0;
};

Accesses accessesOf(const llvm::Function& function) {
  Accesses count;
  for (const llvm::Instruction& instruction : llvm::instructions(function)) {
    if (llvm::isa<llvm::LoadInst, llvm::StoreInst, llvm::MemIntrinsic>(instruction) &&
        !instruction.isAtomic())
      ++count.plain;
    else if (llvm::isa<llvm::LoadInst, llvm::AnyMemTransferInst>(instruction))
      ++count.atomicReads;
  }
  return count;
}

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

bool keepsAtomicity(const Frame& frame) {
  const Surroundings& surroundings = frame.surroundings();
  const Accesses before = accessesOf(surroundings.source());
  const Accesses after =
      accessesOf(surroundings.isSource() ? surroundings.other() : frame.function());
  // A plain access must not stand in for an atomic read, and one read must not become two.
  if (after.plain > before.plain || after.atomicReads > before.atomicReads ||
      (after.atomicReads < before.atomicReads && after.plain != 0))
    return false;
  frame.execution().leanOn("no other thread writes what `unordered` atomics access");
  return true;
}

bool actsAsPlain(const Frame& frame, const llvm::Instruction& access) {
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(&access);
  const bool isUnordered =
      load != nullptr ? load->isUnordered() : llvm::cast<llvm::StoreInst>(access).isUnordered();
  return isUnordered && frame.surroundings().looksCloser() && keepsAtomicity(frame);
}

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
  const unsigned width = lane.bits.width();
  const Term old = memoryOf(frame).world().variable("old i" + std::to_string(width), width);
  return {operand.type, {reduce(*operation, {definedLane(old), lane})}};
}

} // namespace assay
