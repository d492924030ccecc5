// Intrinsics on memory that mean more than plain bytes can show.

#include "encoders/llvm/library/functions.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <llvm/Analysis/CFG.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;

bool mayWriteAfter(const llvm::Instruction& start) {
  return llvm::any_of(llvm::instructions(start.getFunction()), [&](const llvm::Instruction& later) {
    const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&later);
    const bool isMark =
        call != nullptr &&
        llvm::is_contained({id::invariant_start, id::invariant_end}, call->getIntrinsicID());
    return !isMark && later.mayWriteToMemory() && llvm::isPotentiallyReachable(&start, &later);
  });
}

/// Both sides must mark the same memory, with the same contents. Nothing follows from the marks.
void markInvariant(const IntrinsicCall& call, const std::string& name, std::vector<Value> more) {
  call.frame.execution().approximate(Approximation::Kind::Opaque, "`llvm.invariant.start`");
  more.insert(more.begin(), call.arguments.end() - 2, call.arguments.end());
  affectIf(
      call, call.frame.graph().boolean(true), name, std::move(more),
      {.memory = probing, .diverges = false, .arguments = {{probing, false}, {reading, false}}});
}

Value encodeInvariantStart(const IntrinsicCall& call) {
  if (!call.frame.surroundings().isSource() && mayWriteAfter(call.instruction))
    call.frame.execution().approximate(Approximation::Kind::Fewer,
                                       "a write after `llvm.invariant.start`");
  markInvariant(call, "the start of an invariant", {});
  Memory& memory = memoryOf(call.frame);
  const Term token =
      memory.world().apply("token of an invariant", call.type.width() - Type::provenanceWidth,
                           memory.state().lastEffect);
  return {call.type,
          {definedLane(makePointer(call.frame.graph().constant(Type::provenanceWidth, 0), token))}};
}

Value encodeInvariantEnd(const IntrinsicCall& call) {
  const auto [bits, poison] = call.arguments[0].lanes[0];
  const Term token = addressOf(bits);
  markInvariant(call, "the end of an invariant",
                {Value{Type::integer(token.width()), {Lane{token, poison}}}});
  return {};
}

/// False if the pointer is only compared and accessed here.
bool mayReachOthers(const llvm::Instruction& pointer) {
  llvm::SmallSetVector<const llvm::Value*, 8> derived;
  derived.insert(&pointer);
  for (unsigned next = 0; next < derived.size(); ++next)
    for (const llvm::Use& use : derived[next]->uses()) {
      const auto* user = llvm::cast<llvm::Instruction>(use.getUser());
      if (llvm::isa<llvm::GetElementPtrInst, llvm::PHINode, llvm::SelectInst>(user) ||
          user->isLaunderOrStripInvariantGroup())
        derived.insert(user);
      else if (llvm::isa<llvm::StoreInst>(user) ? use.getOperandNo() == 0
                                                : !llvm::isa<llvm::LoadInst, llvm::ICmpInst>(user))
        return true;
    }
  return false;
}

/// The pointer differs only for accesses with `!invariant.group`.
Value encodeNewGroup(const IntrinsicCall& call) {
  const Surroundings& surroundings = call.frame.surroundings();
  const auto isGrouped = [](const llvm::Instruction& instruction) {
    return instruction.hasMetadata(llvm::LLVMContext::MD_invariant_group);
  };
  if (llvm::any_of(llvm::instructions(surroundings.other()), isGrouped))
    throw NotModelled("`!invariant.group` beside a pointer to a new group");
  // The terms do not show whether the target hands on the old pointer instead.
  if (surroundings.isSource() && mayReachOthers(call.instruction))
    call.frame.execution().approximate(Approximation::Kind::More,
                                       "another function may rely on a new invariant group");
  return call.arguments[0];
}

constexpr IntrinsicRow rows[] = {
    {id::invariant_start, encodeInvariantStart},
    {id::invariant_end, encodeInvariantEnd},
    {id::launder_invariant_group, encodeNewGroup},
    {id::strip_invariant_group, encodeNewGroup},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> markedMemoryIntrinsics() { return rows; }

} // namespace assay
