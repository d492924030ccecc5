/// What earlier trips did to common memory is what an unknown function could do, so the header and
/// the back edge are each a call that both sides must make. The comparison of traces then shows
/// that memory refines there, and the first call leaves arbitrary contents. Local variables are
/// carried like phis instead, since the other side may have promoted them.

#include "encoders/semantics/loops/carried_memory.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {

using Passing = Footprint::Passing;

CarriedMemory::CarriedMemory(Activation& activation, Trip& trip)
    : activation_(activation), memory_(activation.memory()), trip_(trip),
      planned_(trip.footprint()) {
  if (const Footprint* other = trip.partnersFootprint()) {
    for (bool Footprint::* flag :
         {&Footprint::hasEffects, &Footprint::writesAnywhere, &Footprint::frees})
      planned_.*flag |= other->*flag;
    if (memory_.execution().side() == Side::Source)
      planned_.undef = other->undef;
  }

  std::vector<Block*> blocks;
  for (Block& block : memory_.blocks().all())
    if (!block.name.empty())
      blocks.push_back(&block);
  for (Block* block : blocks)
    if (planned_.captured.contains(block->name) ||
        (planned_.blocks.contains(block->name) && isCaptured(*block)))
      memory_.capture(*block, memory_.world().graph().boolean(true));
  llvm::for_each(blocks, [&](Block* block) { prepare(*block); });
  // The sides may meet their globals in any order.
  std::multimap<std::string, Block*> ordered;
  for (Block* block : std::exchange(inCommon_, {}))
    ordered.emplace(block->kind == Block::Kind::Global ? block->name : "", block);
  llvm::append_range(inCommon_, llvm::make_second_range(ordered));

  trip.loop().isSilent =
      !planned_.hasEffects && !planned_.writesAnywhere && !planned_.frees && inCommon_.empty();
  synchronise("the start of");
  allowUndef();
  finder_.emplace(memory_);
}

bool CarriedMemory::isCaptured(const Block& block) const {
  return captureOf(listOf(memory_.state().captures), block) != nullptr;
}

void CarriedMemory::prepare(Block& block) {
  met_.insert(block.name);
  const auto found = planned_.blocks.find(block.name);
  if (found == planned_.blocks.end() ||
      (planned_.writesAnywhere && (!block.isSeparate || isCaptured(block))))
    return;
  const Footprint::Written& written = found->second;
  if (written.passing == Passing::InCommon || !block.isKnown() || isCaptured(block)) {
    inCommon_.push_back(&block);
  } else if (written.passing == Passing::InCells) {
    carryCells(block, written);
  } else {
    const Term epoch = memory_.world().graph().variable("earlier trips", epochWidth);
    trip_.loop().forgotten.push_back(epoch);
    memory_.add({.kind = Write::Kind::Unknown,
                 .guard = ~trip_.loop().isFirstTrip,
                 .place = {&block, block.start, 1, block.space},
                 .epoch = epoch});
  }
}

void CarriedMemory::carryCells(Block& block, const Footprint::Written& written) {
  for (const auto [offset, width, isPointer] : written.cells) {
    const Place place = Place{&block, block.start, block.alignment, block.space} + offset;
    const Reader::Query query{memory_.state().time, place,
                              isPointer ? Reader::Form::Pointer : Reader::Form::Integer, width};
    cells_.push_back({&block, query, trip_.loop().lanes.size()});
    const Value later = trip_.carry(
        fmt::format("{}+{}", block.name, offset),
        {isPointer ? Type::pointer(width) : Type::integer(width), {memory_.read(query).lane}});
    for (Write& write : memory_.writesOf(place, later)) {
      write.guard = ~trip_.loop().isFirstTrip;
      memory_.add(std::move(write));
    }
  }
}

void CarriedMemory::synchronise(const char* occasion) {
  if (trip_.loop().isSilent)
    return;
  noteUndef();
  const std::string name = fmt::format("{} loop {}", occasion, trip_.commonName());
  Call point{name, name, name, {}, Type(), {}};
  Conduct conduct{.memory = planned_.writesAnywhere ? Permission() : probing,
                  .frees = planned_.frees,
                  .unwinds = false,
                  .diverges = false};
  for (const Block* block : inCommon_) {
    const Footprint::Written& written = planned_.blocks.at(block->name);
    const Type type = Type::pointer(written.addressWidth, written.space);
    const Term address =
        block->isKnown() ? block->start : memory_.world().graph().constant(written.addressWidth, 0);
    point.key += " " + type.toString();
    point.arguments.push_back({type, {definedLane(makePointer(block->provenance, address))}});
    conduct.arguments.push_back({.captures = false});
  }
  point.conduct = ConductRange::only(conduct);
  activation_.call(point);
}

void CarriedMemory::repeat() {
  for (Cell& cell : cells_) {
    cell.query.time = memory_.state().time;
    const Reader::Answer next = memory_.read(cell.query);
    trip_.setNext(cell.lane, next.lane);
    trip_.loop().lanes[cell.lane].isInexact |= !next.isWhole;
  }
  captureHandedOn();
  Footprint footprint = trip_.footprint();
  finder_->addTo(footprint);
  // A global that the function first names inside the loop cannot be listed at its header.
  for (const std::string& name : llvm::make_first_range(footprint.blocks))
    footprint.writesAnywhere |= !met_.contains(name);
  trip_.widen(std::move(footprint));
  markStrayPointers();
  synchronise("the end of");
  activation_.stop();
}

/// Later trips take these blocks to come from outside: those that arbitrary memory points to, and
/// the new ones that carried pointers do.
void CarriedMemory::captureHandedOn() {
  const Term always = memory_.world().graph().boolean(true);
  for (const Block* block : inCommon_)
    for (Block* held : block->holds.getArrayRef().vec())
      memory_.capture(*held, always);
  for (const CarriedLane& lane : trip_.loop().lanes)
    if (lane.type.isPointer())
      for (const Target& target : memory_.blocks().targetsOf(lane.next.bits))
        if (target.block->kind != Block::Kind::Stack && finder_->isNew(*target.block))
          memory_.capture(*target.block, always);
}

/// A pointer whose provenance changes from trip to trip is taken to come from outside.
void CarriedMemory::markStrayPointers() {
  for (CarriedLane& lane : trip_.loop().lanes)
    if (lane.type.isPointer())
      for (Term pointer : {lane.initial.bits, lane.next.bits})
        for (const Target& target : memory_.blocks().targetsOf(pointer))
          lane.isInexact |= !mayPassAsForeign(*target.block);
}

bool CarriedMemory::mayPassAsForeign(const Block& block) const {
  if (block.isSeparate && !isCaptured(block))
    return false;
  const Permission own = memory_.permissionFor(block);
  return (memory_.permissionFor(Block()) & own) == own && own.reads && !block.use.isStricter &&
         !block.use.isExclusive;
}

/// The source's memory allows all that the target's does, so both may start from the target's.
void CarriedMemory::noteUndef() {
  if (memory_.execution().side() == Side::Source)
    return;
  const MemoryState state = memory_.state();
  History& history = memory_.history();
  Footprint footprint = trip_.footprint();
  const auto look = [&](Block& block) {
    bool mayHoldUndef = false;
    history.visit(state.time, block, [&](const Write& write) {
      mayHoldUndef |= write.kind == Write::Kind::Undefined || write.kind == Write::Kind::Copy ||
                      (write.epoch && history.undefSelector(write.epoch, block)) ||
                      (write.lane.bits && mentions(write.lane, Role::Read));
    });
    // To later trips, a block that is new in this one comes from outside.
    if (mayHoldUndef && block.isLocal() && !(finder_ && finder_->isNew(block)))
      footprint.undef.locals.insert(block.provenance.value().getZExtValue());
    else
      footprint.undef.isShared |= mayHoldUndef;
  };
  llvm::for_each(inCommon_, [&](Block* block) { look(*block); });
  if (planned_.writesAnywhere) {
    look(memory_.blocks().anywhere());
    for (const Capture& capture : listOf(state.captures))
      look(*capture.block);
  }
  trip_.widen(std::move(footprint));
}

void CarriedMemory::allowUndef() {
  if (trip_.loop().isSilent || planned_.undef == UndefHolders())
    return;
  World& world = memory_.world();
  const Type type = Type::integer(selectorWidth);
  const InputLane lane{world.variable("selector of memory", type.width()),
                       world.graph().boolean(false), world.variable("memory holds undef", 1)};
  const Input& input = trip_.loop().undefInMemory.emplace("memory", type, std::vector{lane});
  memory_.history().allowUndef(memory_.state().lastEffect, planned_.undef,
                               memory_.execution().receive(input).lanes[0].bits);
}

} // namespace assay
