// Which blocks the outside can see at one point, and that they are alive and large enough.

#include "encoders/semantics/memory/compare_memory.h"

#include "encoders/semantics/memory/compare_bytes.h"
#include "encoders/term/build.h"

namespace assay {

void observe(World& world, Observation seen, std::vector<Observation>& observations) {
  if (seen.when.isZero() || seen.source == seen.target)
    return;
  // Nothing can be accessed at null, whatever the provenance.
  if (seen.type.isPointer() && seen.type.space() == 0 && addressOf(seen.source.bits).width() > 8 &&
      !world.guesses()) {
    const Term address = addressOf(seen.source.bits);
    seen.source.bits =
        ite(eq(address, zeroLike(address)), zeroLike(seen.source.bits), seen.source.bits);
  }
  observations.push_back(std::move(seen));
}

void compareMemory(const MemoryView& source, const MemoryView& target, const Sight& sight,
                   Term when, const std::string& occasion, std::vector<Observation>& observations) {
  World& world = source.memory->world();
  const auto demand = [&](const std::string& what, Term given, Term holds) {
    observe(world,
            {what + " " + occasion, Type(), when & given, definedLane(world.graph().boolean(true)),
             definedLane(holds)},
            observations);
  };
  std::vector<Origin> compared;
  std::vector<Target> blocks = sight.blocks;
  if (sight.seesShared) {
    compared.push_back({when, {}});
    for (const Capture& capture : listOf(source.state.captures))
      if (const Block* twin = target.memory->blocks().find(capture.block->provenance);
          twin != nullptr && captureOf(listOf(target.state.captures), *twin) != nullptr)
        blocks.push_back({capture.when, capture.block, capture.block->provenance});
    for (const MemoryView* view : {&source, &target})
      for (const Target& freed : view->memory->released()) {
        const auto isFreed = [&](const MemoryView& side) {
          return side.memory->isReleased(targetOf(side.memory->blocks().of(freed.provenance)),
                                         side.state.time);
        };
        observe(world,
                {"only one side has freed a block " + occasion, Type(), when & freed.when,
                 definedLane(isFreed(source)), definedLane(isFreed(target))},
                observations);
      }
  }
  for (const Target& seen : blocks) {
    Block& block = *seen.block;
    if (block.kind == Block::Kind::Constant ||
        (block.kind == Block::Kind::Stack && !sight.seesStack) ||
        (sight.seesShared && !block.isSeparate))
      continue;
    if (block.isLocal()) {
      // Without a counterpart, the pointer that brings it into sight differs already.
      Block* twin = target.memory->blocks().find(block.provenance);
      if (twin == nullptr || !twin->isLocal())
        continue;
      if (!world.areSame(block.size, twin->size))
        demand(block.name + " is smaller in the target", seen.when, ule(block.size, twin->size));
      demand(block.name + " is dead only in the target",
             seen.when & ~source.memory->isReleased(targetOf(block), source.state.time),
             ~target.memory->isReleased(targetOf(*twin), target.state.time));
    }
    compared.push_back({when & seen.when, block.provenance});
  }
  compareBytesIn(source, target, compared, occasion, observations);
}

} // namespace assay
