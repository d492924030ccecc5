// A pass that sees every call of a function may fit it to those calls, and the terms allow any.

#include "encoders/llvm/changes/unseen_changes.h"
#include "encoders/llvm/surroundings.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

bool dropsResult(const llvm::Function& function) {
  const auto givesNothing = [](const llvm::BasicBlock& block) {
    const auto* exit = llvm::dyn_cast<llvm::ReturnInst>(block.getTerminator());
    return exit == nullptr || llvm::isa_and_present<llvm::UndefValue>(exit->getReturnValue());
  };
  return !function.getReturnType()->isVoidTy() && llvm::all_of(function, givesNothing) &&
         llvm::all_of(function.users(), [](const llvm::User* call) { return call->use_empty(); });
}

/// Whether a parameter has lost its uses, although every caller passes a constant for it.
bool foldsParameter(const llvm::Function& source, const llvm::Function& target) {
  return llvm::any_of(source.args(), [&](const llvm::Argument& parameter) {
    const unsigned index = parameter.getArgNo();
    return !parameter.use_empty() && target.getArg(index)->use_empty() &&
           llvm::all_of(target.users(), [&](const llvm::User* user) {
             const auto* call = llvm::dyn_cast<llvm::CallBase>(user);
             return call != nullptr && index < call->arg_size() &&
                    (call->getFunction() == &target ||
                     llvm::isa<llvm::Constant>(call->getArgOperand(index)));
           });
  });
}

} // namespace

void noteKnownCallers(const Frame& target) {
  const llvm::Function& function = target.function();
  const llvm::Function& source = target.surroundings().source();
  if (!source.hasLocalLinkage() || source.use_empty() || source.hasAddressTaken())
    return;
  if (function.getAttributes() != source.getAttributes() || dropsResult(function) ||
      foldsParameter(source, function))
    target.execution().approximate(Approximation::Kind::Opaque,
                                   "what the callers of a local function pass and use");
}

} // namespace assay
