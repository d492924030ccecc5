// What the source guarantees to the code generator, to callers or to other threads.

#include "encoders/llvm/changes/unseen_changes.h"
#include "encoders/llvm/surroundings.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using llvm::CallBase;
using llvm::Function;
using llvm::Instruction;

template <class Test> std::size_t countIn(const Function& function, Test test) {
  return llvm::count_if(llvm::instructions(function), test);
}

bool isConvergentCall(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<CallBase>(&instruction);
  return call != nullptr && call->isConvergent();
}

bool isRequiredTailCall(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<CallBase>(&instruction);
  return call != nullptr && call->isMustTailCall();
}

/// A call that had to be a tail call may go, but may not stay as another kind.
bool losesTailCall(const Function& source, const Function& target) {
  const auto calleeOf = [](const Instruction& call) {
    const Function* callee = llvm::cast<CallBase>(call).getCalledFunction();
    return callee != nullptr ? callee->getName() : "";
  };
  if (countIn(target, isRequiredTailCall) >= countIn(source, isRequiredTailCall))
    return false;
  for (const Instruction& required :
       llvm::make_filter_range(llvm::instructions(source), isRequiredTailCall))
    for (const Instruction& call : llvm::instructions(target))
      if (llvm::isa<CallBase>(call) && !isRequiredTailCall(call) &&
          (calleeOf(required).empty() || calleeOf(required) == calleeOf(call)))
        return true;
  return false;
}

bool castsNonIntegralPointer(const Instruction& instruction) {
  const llvm::DataLayout& layout = instruction.getDataLayout();
  return llvm::isa<llvm::PtrToIntInst, llvm::IntToPtrInst>(instruction) &&
         (layout.isNonIntegralPointerType(instruction.getType()->getScalarType()) ||
          layout.isNonIntegralPointerType(instruction.getOperand(0)->getType()->getScalarType()));
}

llvm::StringRef personalityOf(const Function& function) {
  return function.hasPersonalityFn() ? function.getPersonalityFn()->getName() : "";
}

} // namespace

void checkLostGuarantees(const Frame& target) {
  const Function& function = target.function();
  const Function& source = target.surroundings().source();
  if (source.isConvergent() && !function.isConvergent() && countIn(function, isConvergentCall) != 0)
    ruleOutProof(target, "the target drops `convergent` but makes a convergent call");
  if (losesTailCall(source, function))
    ruleOutProof(target, "the target drops `musttail`");
  if (source.hasPersonalityFn() && personalityOf(source) != personalityOf(function) &&
      countIn(function, llvm::IsaPred<llvm::LandingPadInst>) != 0)
    ruleOutProof(target, "a change of personality");
  if (countIn(function, llvm::IsaPred<llvm::PtrToAddrInst>) != 0 &&
      countIn(source, llvm::IsaPred<llvm::PtrToIntInst>) != 0)
    ruleOutProof(target, "`ptrtoaddr` may take the place of a `ptrtoint`, which exposes a block");
  if (countIn(function, castsNonIntegralPointer) > countIn(source, castsNonIntegralPointer))
    ruleOutProof(target, "a new cast of a non-integral pointer");
}

} // namespace assay
