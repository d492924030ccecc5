// What one call needs of memory, and does to it.

#include "encoders/semantics/calls/call_encoder.h"

#include <fmt/format.h>

namespace assay {

/// The callee finds the pointers in what it reads, and may use them during this very call.
void Activation::CallEncoder::captureHeld() {
  for (const Handed& handed : handed_)
    if (most_.arguments[handed.argument].permission.reads)
      for (Block* held : handed.target.block->holds.getArrayRef().vec()) {
        if (held->isKnown() && held->showings.empty())
          memory_.blocks().show(pointerTo(*held).bits, 0);
        memory_.blocks().tellAddress(*held, handed.target.when);
        memory_.capture(*held, handed.target.when);
      }
}

/// What an effect reads is compared with the other side's. Any other block that the callee may
/// touch must still be alive and large enough.
void Activation::CallEncoder::requireBlocks() {
  if (call_.isSpeculatable)
    return;
  const auto isUncompared = [&](Permission use) {
    return use != probing && (call_.isFunctional || !use.reads);
  };
  for (const Handed& handed : handed_)
    if (const Permission use = most_.arguments[handed.argument].permission; isUncompared(use))
      requireBlock(handed.target, use);
  if (!isUncompared(most_.memory))
    return;
  const MemoryState state = memory_.state();
  for (const Capture& capture : listOf(state.captures))
    requireBlock({capture.when, capture.block, capture.block->provenance}, most_.memory);
  for (const Target& freed : memory_.released())
    requireBlock(targetOf(*freed.block), most_.memory);
}

void Activation::CallEncoder::requireBlock(const Target& target, Permission use) {
  const Block& block = *target.block;
  Term fails = ~yes_;
  if (use.writes || block.kind != Block::Kind::Stack)
    fails = memory_.isReleased(target, memory_.state().time);
  if (block.isLocal())
    fails |= ult(block.size,
                 world_.apply("bytes needed", block.size.width(), {epoch_, target.provenance}));
  if (!fails.isZero())
    execution_.undefinedIf(target.when & fails &
                               world_.apply("needs block", 1, {epoch_, target.provenance}),
                           call_.name + " uses a block that is dead or too small");
}

/// The promises of the function itself hold for its callees too.
void Activation::CallEncoder::checkPromises(const Handed& handed) {
  const Conduct::Argument& possible = most_.arguments[handed.argument];
  const Block& block = *handed.target.block;
  const auto provided = [&](const char* what) {
    Target target = handed.target;
    target.when &= flag(fmt::format("{} argument {}", what, handed.argument + 1));
    return target;
  };
  const Permission allowed = memory_.permissionFor(block);
  if (possible.permission.reads && !allowed.reads)
    memory_.checkPermission(provided("reads"), reading, call_.name);
  if (possible.permission.reads && allowed == writing && block.use.isStricter)
    execution_.approximate(Approximation::Kind::Fewer,
                           call_.callee + " may read " + block.name + " despite `writeonly`");
  if (possible.permission.writes && !allowed.writes)
    memory_.checkPermission(provided("writes"), writing, call_.name);
  if (possible.captures && !block.use.mayCapture)
    execution_.undefinedIf(provided("captures").when,
                           call_.name + " captures " + block.name + " despite `captures`");
}

void Activation::CallEncoder::touchMemory() {
  const Term reads =
      does("reads memory", [](const Conduct& conduct) { return conduct.memory.reads; });
  does("reads hidden state", [](const Conduct& conduct) { return conduct.hidden.reads; });
  does("writes hidden state", [](const Conduct& conduct) { return conduct.hidden.writes; });
  const Term writes =
      does("writes memory", [](const Conduct& conduct) { return conduct.memory.writes; });
  const Term frees = does("frees memory", [](const Conduct& conduct) { return conduct.frees; });
  memory_.noteCalleeTouch(nullptr, reads, writes);

  const Captures earlier = memory_.state().captures;
  std::vector<Write> clobbers{
      {.guard = writes, .touches = earlier, .maySkipBytes = !most_.memory.reads}};
  Term seesStack = ~yes_;
  for (const Capture& capture : listOf(earlier))
    if (capture.block->kind == Block::Kind::Stack && most_.memory != probing)
      seesStack |= capture.when;
  for (const Handed& handed : handed_) {
    clobbers.push_back(handOver(handed, writes));
    if (call_.isTail && most_.arguments[handed.argument].permission != probing)
      seesStack |= handed.target.when & memory_.blocks().isOnStack(handed.target);
  }
  if (call_.isTail && !seesStack.isZero())
    execution_.undefinedIf(seesStack & flag("uses the caller's stack"),
                           call_.name + " uses the caller's stack despite `tail`");

  MemoryState state = memory_.state();
  if (!call_.isFunctional)
    state.lastFree = ite(frees, epoch_, state.lastFree);
  memory_.setState(state);
  freeArguments(frees);
  for (Write& write : clobbers) {
    write.kind = Write::Kind::Unknown;
    write.epoch = epoch_;
    write.reaches = state.captures;
    write.isEffect = !call_.isFunctional;
    memory_.add(std::move(write));
  }
}

/// `lastFree` covers the blocks that an effect reaches, but for those that stay private.
void Activation::CallEncoder::freeArguments(Term frees) {
  for (Handed handed : handed_) {
    const Block& block = *handed.target.block;
    if (!call_.isFunctional && (block.kind != Block::Kind::Heap || block.isEverCaptured))
      continue;
    if (block.use.staysAlive || !most_.arguments[handed.argument].permission.writes ||
        (block.kind != Block::Kind::Foreign && block.kind != Block::Kind::Heap))
      continue;
    // Passes drop a call that only writes what is dead, though it might have freed it.
    if (block.use.isDeadOnReturn && world_.narrows())
      continue;
    handed.target.when &= frees & flag(fmt::format("frees argument {}", handed.argument + 1));
    memory_.markReleased(handed.target);
  }
}

/// Gives the write that the callee may make through the argument.
Write Activation::CallEncoder::handOver(const Handed& handed, Term writesShared) {
  const auto doesTo = [&](const char* what, auto allows) {
    return handed.target.when &
           does(fmt::format("{} argument {}", what, handed.argument + 1),
                [&](const Conduct& conduct) { return allows(conduct.arguments[handed.argument]); });
  };
  using Argument = Conduct::Argument;
  const Term reads = doesTo("reads", [](const Argument& use) { return use.permission.reads; });
  Term writes = doesTo("writes", [](const Argument& use) { return use.permission.writes; });
  const Term captures = doesTo("captures", [](const Argument& use) { return use.captures; });
  checkPromises(handed);

  Block& block = *handed.target.block;
  memory_.noteCalleeTouch(&block, reads, writes);
  if (!reads.isZero() || !writes.isZero())
    memory_.lend(block, reads | writes);
  memory_.capture(block, captures);
  if (block.kind == Block::Kind::Constant || (!block.isSeparate && writesShared.isAllOnes()))
    writes = ~yes_;
  return {.guard = writes,
          .place = handed.place,
          .maySkipBytes = !most_.arguments[handed.argument].permission.reads};
}

} // namespace assay
