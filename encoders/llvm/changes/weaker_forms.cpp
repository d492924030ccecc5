// On both sides a weaker form is UB if an unknown function of its place says so. So a proof shows
// that the source has the form wherever the target does. That UB is not real, and the closer
// encoding, which is for refuting, leaves it out.

#include "encoders/llvm/changes/weaker_forms.h"

#include "encoders/llvm/changes/unseen_changes.h"
#include "encoders/llvm/events.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

using llvm::CallBase;
using llvm::Instruction;
using Form = WeakerForms::Form;
using Place = WeakerForms::Place;

/// Empty for a pointer or assembly.
llvm::StringRef calleeOf(const CallBase& call) {
  const llvm::Function* callee = call.getCalledFunction();
  return callee != nullptr ? callee->getName() : "";
}

/// Where such a call stands decides which threads make it together.
bool isTiedToItsPlace(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<CallBase>(&instruction);
  return call != nullptr && (call->isConvergent() || call->cannotDuplicate());
}

/// A pass may drop `convergent` where the callee's body or declaration shows that it is not.
bool staysConvergent(const CallBase& call) {
  const llvm::Function* callee = call.getCalledFunction();
  return callee == nullptr ? call.isConvergent()
                           : callee->isDeclaration() && callee->isConvergent();
}

/// Under `tailcc`, `tail` in tail position guarantees as much as `musttail`.
bool isSureTailCall(const CallBase& call) {
  const auto isTailConvention = [](llvm::CallingConv::ID id) {
    return id == llvm::CallingConv::Tail || id == llvm::CallingConv::SwiftTail;
  };
  const auto* exit = llvm::dyn_cast_if_present<llvm::ReturnInst>(call.getNextNode());
  return call.isMustTailCall() ||
         (call.isTailCall() && isTailConvention(call.getCallingConv()) &&
          call.getCallingConv() == call.getFunction()->getCallingConv() && exit != nullptr &&
          (exit->getReturnValue() == nullptr || exit->getReturnValue() == &call));
}

bool isInlineOnly(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::MemIntrinsic>(&instruction);
  return call != nullptr && call->isForceInlined();
}

bool mayCopyByLibrary(const CallSites& sites, const CallBase& call) {
  if (llvm::isa<llvm::MemIntrinsic>(call))
    return !isInlineOnly(call);
  const std::optional<llvm::LibFunc> function = sites.libraryFunctionOf(call);
  return function &&
         llvm::is_contained({llvm::LibFunc_memcpy, llvm::LibFunc_memmove, llvm::LibFunc_memset},
                            *function);
}

/// The terms show it when a tail call may use a list that is on the stack.
bool startsListElsewhere(const Instruction& instruction) {
  const auto* start = llvm::dyn_cast<llvm::VAStartInst>(&instruction);
  return start != nullptr &&
         !llvm::isa<llvm::AllocaInst>(start->getArgList()->stripInBoundsConstantOffsets());
}

bool accessesOutside(const Instruction& instruction) {
  const llvm::Value* pointer = llvm::getLoadStorePointerOperand(&instruction);
  return pointer != nullptr && !llvm::isa<llvm::AllocaInst>(pointer->stripInBoundsOffsets());
}

/// What in a function bears on which forms are weaker.
struct Survey {
  explicit Survey(const llvm::Function& function) {
    for (const Instruction& instruction : llvm::instructions(function)) {
      tiedCalls += isTiedToItsPlace(instruction) ? 1 : 0;
      copiesInline |= isInlineOnly(instruction);
      hasCatchAll |= catchesAll(instruction);
      hasListElsewhere |= startsListElsewhere(instruction);
      loadsBytes |= llvm::isa<llvm::LoadInst>(instruction) && oddBitsOf(instruction) == 0 &&
                    instruction.getType()->isIntOrIntVectorTy() && accessesOutside(instruction);
      if (const auto* call = llvm::dyn_cast<CallBase>(&instruction)) {
        if (isSureTailCall(*call))
          tailCallees.insert(calleeOf(*call));
        if (staysConvergent(*call))
          convergentCallees.insert(calleeOf(*call));
      }
    }
  }

  llvm::StringSet<> tailCallees;
  llvm::StringSet<> convergentCallees;
  unsigned tiedCalls = 0;
  bool copiesInline = false;
  bool hasCatchAll = false;
  bool hasListElsewhere = false;
  bool loadsBytes = false;
};

void addFormsOfCall(const CallSites& sites, const Survey& source, const Survey& target,
                    const CallBase& call, llvm::function_ref<void(Form)> add) {
  const llvm::StringRef callee = calleeOf(call);
  if (!isSureTailCall(call) &&
      (source.tailCallees.contains(callee) ||
       (source.tailCallees.contains("") && !llvm::isa<llvm::IntrinsicInst>(call))))
    add({"the target may drop `musttail`", Place::TimeAndArguments, callee.str()});
  if (!call.isConvergent() && source.convergentCallees.contains(callee))
    add({"the target may drop `convergent` from a call", Place::TimeAndArguments, callee.str()});
  if (call.isTailCall() && target.hasListElsewhere)
    add({"a new tail call may use the variable arguments", Place::TimeAndArguments, callee.str()});
  if (source.copiesInline && mayCopyByLibrary(sites, call))
    add({"a copy or fill that had to be inline may call the library", Place::Operand});
}

} // namespace

WeakerForms::WeakerForms(Frame& frame) : frame_(frame) {
  const Surroundings& surroundings = frame.surroundings();
  const Survey source(surroundings.source());
  const Survey target(surroundings.isSource() ? surroundings.other() : frame.function());
  unsigned tiedCalls = 0;
  llvm::DenseMap<const llvm::Value*, unsigned> casts; // Two of one pointer may differ.
  for (const Instruction& instruction : llvm::instructions(frame.function())) {
    const auto add = [&](Form form) { forms_[&instruction].push_back(std::move(form)); };
    if (const auto* call = llvm::dyn_cast<CallBase>(&instruction))
      addFormsOfCall(surroundings.sites(), source, target, *call, add);
    // Threads meet at one instruction, so the n-th of the target must be the n-th of the source.
    if (std::max(source.tiedCalls, target.tiedCalls) > 1 && isTiedToItsPlace(instruction))
      add({"calls that are `convergent` or `noduplicate` may be merged or copied", Place::Time,
           std::to_string(tiedCalls++)});
    if (source.hasCatchAll && cleansUp(instruction))
      add({"a landing pad that caught everything may only clean up", Place::Time});
    if (castsNonIntegralPointer(instruction))
      add({"a new cast of a non-integral pointer", Place::Operand,
           instruction.getOpcodeName() + std::to_string(casts[instruction.getOperand(0)]++)});
    if (source.loadsBytes && oddBitsOf(instruction) != 0 && accessesOutside(instruction) &&
        (surroundings.isSource() || llvm::isa<llvm::LoadInst>(instruction)))
      add({"a part of a byte is read with another type", Place::Address,
           std::to_string(oddBitsOf(instruction))});
  }
}

std::vector<Term> WeakerForms::placeOf(const Instruction& instruction, Place place) const {
  std::vector<Term> terms;
  const auto add = [&](const llvm::Value* operand) {
    if (operand->getType()->isMetadataTy())
      return;
    const Value value = frame_.use(*operand);
    for (auto [index, lane] : llvm::enumerate(value.lanes)) {
      const Term bits = value.type.laneType(index).isPointer() ? addressOf(lane.bits) : lane.bits;
      // Passes resize the integer that becomes a pointer.
      terms.push_back(zeroExtend(withDefaults(bits, Role::Read), std::max(bits.width(), 64U)));
    }
  };
  if (place == Place::Operand)
    add(instruction.getOperand(0));
  else if (place == Place::Address)
    add(llvm::getLoadStorePointerOperand(&instruction));
  else
    terms.push_back(memoryOf(frame_).state().lastEffect);
  if (place == Place::TimeAndArguments)
    llvm::for_each(llvm::cast<CallBase>(instruction).args(), add);
  return terms;
}

void WeakerForms::note(const Instruction& instruction) {
  const auto found = forms_.find(&instruction);
  if (found == forms_.end())
    return;
  Execution& execution = frame_.execution();
  const bool marks = frame_.options().shortcuts;
  for (const Form& form : found->second) {
    if (!frame_.surroundings().isSource())
      execution.approximate(marks ? Approximation::Kind::More : Approximation::Kind::Fewer,
                            form.loss);
    if (marks)
      execution.undefinedIf(memoryOf(frame_).world().apply(form.loss + (" " + form.detail), 1,
                                                           placeOf(instruction, form.place)),
                            form.loss);
  }
}

} // namespace assay
