#include "encoders/semantics/loops/footprint_finder.h"

#include "encoders/semantics/not_modelled.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Passing = Footprint::Passing;

/// An array that is filled piece by piece is no set of variables.
constexpr std::size_t maxCells = 32;

bool overlap(Footprint::Cell first, Footprint::Cell second) {
  const auto endOf = [](Footprint::Cell cell) { return cell.offset + (cell.width + 7) / 8; };
  return first.offset < endOf(second) && second.offset < endOf(first);
}

/// A variable that a pass may promote or drop is written at constant places, by the function
/// itself.
Passing passingFor(const Write& write, World& world, std::set<Footprint::Cell>& cells) {
  const Block& block = *write.place.block;
  if (block.kind != Block::Kind::Stack || write.isEffect)
    return Passing::InCommon;
  if (!write.size)
    return Passing::Forgotten;
  const std::optional<std::int64_t> offset = anchorOf(world, block.start).distanceTo(write.anchor);
  if (!offset || !write.size.isConstant())
    return Passing::InCommon;
  if (write.kind != Write::Kind::Scalar)
    return Passing::Forgotten;
  const Footprint::Cell cell{
      *offset, write.lane.bits.width() - (write.isPointer ? Type::provenanceWidth : 0),
      write.isPointer};
  if (!cells.contains(cell) &&
      (cells.size() == maxCells ||
       llvm::any_of(cells, [&](Footprint::Cell other) { return overlap(cell, other); })))
    return Passing::Forgotten;
  cells.insert(cell);
  return Passing::InCells;
}

/// Earlier trips count as a callee, which spares some arguments that the function itself may free.
void checkLastingArguments(Memory& memory) {
  for (Block& block : memory.blocks().all())
    for (const Target& freed : memory.released())
      if (block.use.staysAlive && mayOverlap(block, *freed.block))
        throw NotModelled("induction over a loop that may free " + block.name);
}

} // namespace

FootprintFinder::FootprintFinder(Memory& memory) : memory_(memory), start_(memory.state()) {
  for (const Block& block : memory.blocks().all())
    if (block.isSeparate)
      separateBefore_.insert(&block);
}

void FootprintFinder::addTo(Footprint& footprint) {
  const MemoryState now = memory_.state();
  footprint.hasEffects |= now.lastEffect != start_.lastEffect;
  footprint.frees |= now.lastFree != start_.lastFree;
  addCaptures(now, footprint);
  llvm::SetVector<Time> times;
  times.insert(now.time);
  for (std::size_t next = 0; next < times.size(); ++next) {
    if (times[next] == start_.time)
      continue;
    const History::Moment& moment = memory_.history()[times[next]];
    times.insert(moment.before);
    for (const History::Arm& arm : moment.arms)
      times.insert(arm.time);
    if (moment.write)
      addWrite(*moment.write, footprint);
  }
}

/// To later trips, a new block that is captured is one from outside. One on the stack has rules of
/// its own, such as that a `tail` call must leave it alone.
void FootprintFinder::addCaptures(const MemoryState& now, Footprint& footprint) const {
  for (const Capture& capture : listOf(now.captures)) {
    const Capture* before = captureOf(listOf(start_.captures), *capture.block);
    if (isNew(*capture.block) && capture.block->kind == Block::Kind::Stack)
      throw NotModelled("induction over a loop whose " + capture.block->name + " escapes");
    if (isNew(*capture.block))
      footprint.writesAnywhere = true;
    else if (before == nullptr || before->when != capture.when)
      footprint.captured.insert(capture.block->name);
  }
}

void FootprintFinder::addWrite(const Write& write, Footprint& footprint) const {
  Block* block = write.place.block;
  if (block != nullptr && block->kind == Block::Kind::Ledger)
    return addLedgerEntry(*block, footprint);
  if (block == nullptr || (!block->isSeparate && block->name.empty())) {
    footprint.writesAnywhere = true;
    return;
  }
  if (isNew(*block) || isDeadBetweenTrips(*block))
    return;
  Footprint::Written& written = footprint.blocks[block->name];
  written.passing = std::max(written.passing, passingFor(write, memory_.world(), written.cells));
  written.addressWidth = write.place.address.width();
  written.space = write.place.space;
}

void FootprintFinder::addLedgerEntry(const Block& ledger, Footprint& footprint) const {
  const llvm::ArrayRef<Block*> locals = memory_.blocks().locals();
  const auto* owner = std::ranges::find(locals, &ledger, &Block::ledger);
  if (owner == locals.end()) {
    checkLastingArguments(memory_);
    footprint.writesAnywhere = footprint.frees = true;
  } else if (!isNew(**owner) && !isDeadBetweenTrips(**owner)) {
    throw NotModelled("induction over a loop that changes the lifetime of " + (*owner)->name);
  }
}

bool FootprintFinder::isDeadBetweenTrips(Block& block) const {
  return block.ledger != nullptr &&
         llvm::all_of(std::array{start_.time, memory_.state().time}, [&](Time time) {
           return memory_.isReleased(targetOf(block), time).isAllOnes();
         });
}

} // namespace assay
