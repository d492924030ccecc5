// The part of Activation that says how the function ends, and what its caller then finds.

#include "encoders/semantics/calls/activation.h"
#include "encoders/semantics/memory/promises.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

void handBack(Memory& memory, Term pointer, Term when) {
  memory.blocks().show(pointer, 1);
  for (const Target& target : memory.blocks().targetsOf(pointer)) {
    if (!target.block->use.mayCaptureInResult)
      memory.execution().undefinedIf(when & target.when,
                                     target.block->name + " is handed back despite `captures`");
    if (target.block->kind != Block::Kind::Stack && !target.block->isArgument)
      memory.capture(*target.block, withDefaults(target.when, Role::Read));
  }
}

/// There is no result if the function unwinds.
std::optional<MemoryState> settle(Memory& memory, llvm::ArrayRef<StateArm> arms, Term when,
                                  const Value* result) {
  if (arms.empty())
    return std::nullopt;
  const Term always = when.graph().boolean(true);
  MemoryState state = memory.merge(arms);
  state.running = always;
  memory.setState(std::move(state));
  memory.execution().setReached(when);
  memory.checkNothingKept(always);
  discardDeadArguments(memory, /*unwinds=*/result == nullptr);
  for (Block* argument : exclusiveArgumentsOf(memory))
    for (Block* held : argument->holds.getArrayRef().vec())
      if (!held->isArgument)
        handBack(memory,
                 makePointer(held->provenance,
                             held->isKnown() ? held->start : zeroLike(held->provenance)),
                 always);
  if (result == nullptr)
    handBack(memory, memory.state().thrown, always);
  else
    for (auto [index, lane] : llvm::enumerate(result->lanes))
      if (result->type.laneType(index).isPointer())
        handBack(memory, lane.bits, ~lane.poison);
  return memory.state();
}

} // namespace

void Activation::leave() { returns_.emplace_back(execution_.reached(), memory_.state()); }

void Activation::stop() { stopsInEffect_ |= execution_.reached(); }

void Activation::unwind(Term exception, Term when, const std::string& what) {
  if (!mayUnwind_)
    execution_.undefinedIf(when, what + " unwinds out of a `nounwind` function");
  else if (const Term leaves = execution_.reached() & when; !leaves.isZero())
    unwindings_.emplace_back(leaves, memory_.state()).second.thrown = exception;
}

void Activation::raise(const Call& call, Term exception, Term when) {
  const Term running = execution_.running();
  const Term escapes = call.catches ? when & ~call.catches(exception) : when;
  unwind(exception, escapes, call.name);
  if (call.catches) {
    MemoryState& state = handlerEntry_.emplace(when, memory_.state()).second;
    state.thrown = exception;
    state.running = running & ~escapes;
  }
  execution_.setRunning(running & ~when);
}

void Activation::throwFrom(const Call& call, Term when) {
  const Term exception = withoutProvenance(
      world_.variable("exception of " + call.key, call.exceptionWidth - Type::provenanceWidth));
  if (call.conduct.own.unwinds)
    raise(call, exception, when);
  else
    execution_.undefinedIf(when, call.name + " unwinds despite `nounwind`");
}

StateArm Activation::takeHandlerEntry() {
  if (!handlerEntry_)
    return {world_.graph().boolean(false), memory_.state()};
  StateArm entry = *std::exchange(handlerEntry_, std::nullopt);
  execution_.setRunning(entry.second.running);
  return entry;
}

void Activation::end(const Value& result) {
  // An order that does not depend on that of the blocks makes both sides build one term.
  std::vector<std::pair<std::uint32_t, std::size_t>> order;
  for (auto [index, arm] : llvm::enumerate(unwindings_))
    order.emplace_back(world_.simplified(arm.first).id(), index);
  llvm::sort(order);
  std::vector<StateArm> unwindings;
  ending_.unwinds = world_.graph().boolean(false);
  for (std::size_t index : llvm::make_second_range(order))
    ending_.unwinds |= unwindings.emplace_back(unwindings_[index]).first;

  ending_.returns = ~(ending_.unwinds | stopsInEffect_ | stopsElsewhere_);
  std::ranges::reverse(returns_);
  ending_.onReturn = settle(memory_, returns_, ending_.returns, &result);
  ending_.onUnwind = settle(memory_, unwindings, ending_.unwinds, nullptr);
  // What is checked from here on is about the run as a whole.
  execution_.setReached(world_.graph().boolean(true));
  execution_.setRunning(execution_.reached());
}

} // namespace assay
