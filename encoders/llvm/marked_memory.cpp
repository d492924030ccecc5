// Intrinsics on memory that mean more than one thread and plain bytes can show.

#include "encoders/llvm/atomics.h"
#include "encoders/llvm/library/functions.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;

/// In one thread it is the plain intrinsic, on whole elements.
template <id::ID Plain> Value encodeByElement(const IntrinsicCall& call) {
  if (!keepsAtomicity(call.frame))
    throw NotModelled("a change in which accesses are atomic");
  const Lane size = call.arguments[2].lanes[0];
  call.frame.execution().undefinedIf(
      ne(size.bits & constantLike(size.bits, call.immediate(3) - 1), zeroLike(size.bits)),
      call.name + " gets a size that is not whole elements");
  return findIntrinsic(Plain)->encode(call);
}

/// Both sides must mark the same memory, with the same contents. Nothing follows from the marks.
template <bool Starts> Value encodeInvariant(const IntrinsicCall& call) {
  call.frame.execution().approximate(Approximation::Kind::Opaque, "`llvm.invariant.start`");
  affectIf(
      call, call.frame.graph().boolean(true),
      Starts ? "the start of an invariant" : "the end of an invariant",
      {call.arguments.end()[-2], call.arguments.back()},
      {.memory = probing, .diverges = false, .arguments = {{probing, false}, {reading, false}}});
  if (!Starts)
    return {};
  return {call.type, {definedLane(call.frame.graph().constant(call.type.width(), 0))}};
}

/// The pointer differs only for accesses with `!invariant.group`.
Value encodeNewGroup(const IntrinsicCall& call) {
  const Surroundings& surroundings = call.frame.surroundings();
  const auto isGrouped = [](const llvm::Instruction& instruction) {
    return instruction.hasMetadata(llvm::LLVMContext::MD_invariant_group);
  };
  if (llvm::any_of(llvm::instructions(surroundings.other()), isGrouped))
    throw NotModelled("`!invariant.group` beside a pointer to a new group");
  call.frame.execution().leanOn("no other function relies on `!invariant.group`");
  return call.arguments[0];
}

constexpr IntrinsicRow rows[] = {
    {id::memcpy_element_unordered_atomic, encodeByElement<id::memcpy>},
    {id::memmove_element_unordered_atomic, encodeByElement<id::memmove>},
    {id::memset_element_unordered_atomic, encodeByElement<id::memset>},
    {id::invariant_start, encodeInvariant<true>},
    {id::invariant_end, encodeInvariant<false>},
    {id::launder_invariant_group, encodeNewGroup},
    {id::strip_invariant_group, encodeNewGroup},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> markedMemoryIntrinsics() { return rows; }

} // namespace assay
