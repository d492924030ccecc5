// The IR does not say which vectors hold complex numbers, so their types are guessed from how they
// are used. That only affects how a counterexample is shown.

#include "encoders/llvm/complex_values.h"

#include "encoders/llvm/intrinsics.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

using Types = llvm::SmallPtrSet<const llvm::Type*, 4>;

/// Whether two computed vectors are interleaved.
bool joinsParts(const llvm::Instruction& instruction, llvm::Intrinsic::ID intrinsic) {
  const auto* shuffle = llvm::dyn_cast<llvm::ShuffleVectorInst>(&instruction);
  const auto isComputed = [&](unsigned index) {
    return llvm::isa<llvm::BinaryOperator, llvm::UnaryOperator>(instruction.getOperand(index));
  };
  if (intrinsic != llvm::Intrinsic::vector_interleave2 && !(shuffle && shuffle->increasesLength()))
    return false;
  const unsigned lanes = shuffle ? shuffle->getShuffleMask().size() : 0;
  return isComputed(0) && isComputed(1) &&
         (!shuffle ||
          llvm::ShuffleVectorInst::isInterleaveMask(shuffle->getShuffleMask(), 2, lanes));
}

/// Adds the types that hold whole numbers to `whole`, and returns those that hold one part.
Types findTypes(const llvm::Function& function, Types& whole) {
  Types parts;
  for (const llvm::Instruction& instruction : llvm::instructions(function)) {
    const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    const llvm::Intrinsic::ID intrinsic = call ? call->getIntrinsicID() : 0;
    if (call && llvm::any_of(armIntrinsics(), [&](auto row) { return row.id == intrinsic; })) {
      // The last vector is complex in each of them.
      const auto* last = std::prev(call->arg_end());
      whole.insert(
          (last->get()->getType()->isVectorTy() ? last : std::prev(last))->get()->getType());
    } else if (joinsParts(instruction, intrinsic)) {
      whole.insert(instruction.getType());
      parts.insert(instruction.getOperand(0)->getType());
    }
  }
  return parts;
}

/// A vector that is cut into complex registers is complex too.
void addWholesOfRegisters(const llvm::Function& function, Types& whole) {
  for (const llvm::Instruction& instruction : llvm::instructions(function))
    if (const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction))
      if (call->getIntrinsicID() == llvm::Intrinsic::vector_extract &&
          whole.contains(call->getType()))
        whole.insert(call->getArgOperand(0)->getType());
}

void mark(Behaviour& behaviour, const Frame& frame, const Types& whole, const Types& parts) {
  const auto markAs = [&](const llvm::Type* type, auto name) {
    if (whole.contains(type) && !parts.contains(type))
      behaviour.complexNames.push_back(name());
  };
  for (const llvm::Argument& argument : frame.function().args())
    markAs(argument.getType(), [&] { return frame.nameOf(argument); });
  for (const llvm::Instruction& instruction : llvm::instructions(frame.function()))
    markAs(instruction.getType(), [&] { return frame.nameOf(instruction); });
  markAs(frame.function().getReturnType(), [] { return "result"; });
}

} // namespace

void markComplexValues(Obligation& obligation, const Frame& source, const Frame& target) {
  Types whole;
  const Types sourceParts = findTypes(source.function(), whole);
  const Types targetParts = findTypes(target.function(), whole);
  if (whole.empty())
    return;
  addWholesOfRegisters(target.function(), whole);
  mark(obligation.source, source, whole, sourceParts);
  mark(obligation.target, target, whole, targetParts);
}

} // namespace assay
