// The part of Memory that makes blocks and ends them. Whether a block is dead is a byte in a
// ledger, which is stored and read like any other, at an address that is the provenance.

#include "encoders/semantics/memory/memory.h"
#include "encoders/term/build.h"

namespace assay {

Term Memory::isMarked(Block* ledger, Term provenance, Time time) {
  if (ledger == nullptr)
    return world_.graph().boolean(false);
  const Term byte = reader_.read({time, {ledger, provenance}, Reader::Form::Integer, 8}).lane.bits;
  return world_.simplified(truncate(byte, 1));
}

void Memory::mark(Block& ledger, Term provenance, bool value, Term when) {
  add({.guard = when,
       .place = {&ledger, provenance},
       .size = constantLike(provenance, 1),
       .lane = definedLane(world_.graph().constant(8, value ? 1 : 0))});
}

void Memory::noteBirth(Block& block, Term when, const Type& pointerType) {
  if (!world_.isGuessing() || block.isKnown())
    births_.push_back({&block, execution_.reached() & when, state_, pointerType});
}

void Memory::noteGlobal(Block& block, const Type& pointerType) {
  births_.push_back({&block, world_.graph().boolean(true), entry_, pointerType});
}

Term Memory::chooseSuccess() {
  const Placement placement = blocks_.nextPlacement();
  // The source may count on success where the allocation is removed, but never on failure: that
  // would let an unchecked use excuse everything.
  if (placement.isPaired || execution_.side() == Side::Target)
    return ~world_.variable("allocation " + std::to_string(placement.number) + " fails", 1);
  return world_.graph().boolean(true);
}

Block& Memory::allocate(Allocation allocation) {
  const Term always = world_.graph().boolean(true);
  const unsigned width = allocation.size.width();
  Block made;
  made.kind = allocation.kind;
  made.name = std::move(allocation.name);
  made.size = allocation.size;
  made.leastSize = made.size.isConstant() ? made.size.value().getLimitedValue() : 0;
  made.alignment = allocation.alignment;
  made.space = allocation.space;
  made.isSeparate = true;
  Block& block = blocks_.addLocal(std::move(made), width);
  if (allocation.canDie)
    block.ledger = &blocks_.addLedger();
  if (allocation.startsDead) {
    setAlive(block, false, always);
    return block;
  }
  add({.kind = Write::Kind::Undefined,
       .guard = always,
       .place = {&block, block.start, 1, block.space}});
  noteBirth(block, allocation.succeeds ? allocation.succeeds : always,
            Type::pointer(width, block.space));
  return block;
}

void Memory::setAlive(Block& block, bool isAlive, Term when) {
  mark(*block.ledger, block.provenance, !isAlive, when);
  add({.kind = isAlive ? Write::Kind::Undefined : Write::Kind::Fill,
       .guard = when,
       .place = {&block, block.start, 1, block.space},
       .lane = isAlive ? Lane() : poisonLane(world_.graph(), 8)});
  if (isAlive)
    noteBirth(block, when, Type::pointer(block.start.width(), block.space));
}

void Memory::release(Pointer pointer, Term when, const std::string& what) {
  pointer.lane =
      execution_.requireWellDefined(pointer.lane, what + " gets an undef or poison pointer", when);
  const Term address = addressOf(pointer.lane.bits);
  for (Target target : blocks_.targetsOf(pointer.lane.bits)) {
    Block& block = *target.block;
    if (!block.isKnown() || address != block.start)
      target.when &= ~blocks_.isNull(pointer);
    target.when &= when;
    Term isValid = world_.graph().boolean(block.kind == Block::Kind::Heap);
    if (block.kind == Block::Kind::Foreign)
      isValid = ~world_.apply("block is not on the heap", 1, target.provenance) &
                ~blocks_.isReadOnly(target) & ne(target.provenance, zeroLike(target.provenance));
    if (!isValid.isZero())
      isValid &= isAlive(target, state_) &
                 eq(address, blocks_.boundsOf(block, target.provenance, address.width()).first);
    execution_.undefinedIf(target.when & ~isValid,
                           what + " frees what is not the start of a live heap block");
    if (isValid.isZero())
      continue;
    checkPermission(target, writing, what);
    markReleased(target);
    const auto [start, end] = blocks_.boundsOf(block, target.provenance, address.width());
    noteTouch({&block, address, 1, pointer.space}, block.isKnown() ? block.size : end - start,
              target.when, /*isWrite=*/true);
    add({.kind = Write::Kind::Fill,
         .guard = target.when,
         .place = {&block, address, 1, pointer.space},
         .lane = poisonLane(world_.graph(), 8)});
  }
}

void Memory::markReleased(const Target& target) {
  Block& block = *target.block;
  if (target.when.isZero())
    return;
  if (!block.isKnown() && foreignLedger_ == nullptr)
    foreignLedger_ = &blocks_.addLedger();
  mark(block.isKnown() ? *block.ledger : *foreignLedger_, target.provenance, true, target.when);
  if (!block.isKnown())
    released_.push_back({execution_.reached() & target.when, &block, target.provenance});
}

Term Memory::isReleased(const Target& target, Time time) {
  Block& block = *target.block;
  Term released = isMarked(block.ledger, target.provenance, time);
  if (!block.isKnown() || (block.kind == Block::Kind::Heap && block.isEverCaptured))
    released |= isMarked(foreignLedger_, target.provenance, time);
  for (Block* captured : blocks_.captured())
    if (captured->ledger != nullptr && mayReach(block, *captured))
      released |= eq(target.provenance, captured->provenance) &
                  isMarked(captured->ledger, captured->provenance, time);
  return released;
}

Term Memory::isAlive(const Target& target, const MemoryState& state) {
  const Block& block = *target.block;
  const Term alive = ~isReleased(target, state.time);
  const Capture* capture = captureOf(listOf(state.captures), block);
  if (block.isKnown() && (block.kind != Block::Kind::Heap || capture == nullptr))
    return alive;
  const auto isDeadAt = [&](Term epoch) {
    if (world_.guesses())
      return world_.apply("block is dead", 1, {epoch, target.provenance});
    // Epochs count calls here, so a block stays dead. Small values give a long life.
    return ule(~world_.apply("end of life", epochWidth, target.provenance), epoch);
  };
  if (block.isKnown())
    return alive & ~(capture->when & ne(state.lastFree, zeroLike(state.lastFree)) &
                     isDeadAt(state.lastFree));
  return alive & ~isDeadAt(block.use.staysAlive ? zeroLike(state.lastFree) : state.lastFree);
}

} // namespace assay
