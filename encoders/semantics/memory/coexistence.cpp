#include "encoders/semantics/memory/coexistence.h"

#include "encoders/term/build.h"

namespace assay {
namespace {

/// When the two are alive at once. A block from outside is there from the start.
Term coexist(Memory& memory, Block& local, Block& other) {
  const Term no = memory.world().graph().boolean(false);
  const std::array blocks{&local, &other};
  std::array isBorn{no, other.isLocal() ? no : ~no};
  Term both = no;
  for (const Memory::Birth& birth : memory.births())
    for (const unsigned own : {0, 1})
      if (birth.block == blocks[own] && birth.block->isLocal()) {
        both |= birth.when & isBorn[1 - own] &
                ~memory.isReleased(targetOf(*blocks[1 - own]), birth.state.time);
        isBorn[own] |= birth.when;
      }
  return both;
}

} // namespace

void requireRoomAsInTarget(Memory& source, Memory& target, std::vector<Observation>& observations) {
  World& world = source.world();
  const auto twinOf = [&](const Block& block) {
    Block* twin = block.isAddressUsed ? target.blocks().find(block.provenance) : nullptr;
    return twin != nullptr && twin->kind == block.kind && twin->isAddressUsed ? twin : nullptr;
  };
  // Where this fails the result need not differ, so it is no counterexample.
  const auto require = [&](const std::string& otherwise, Term when, Term holds) {
    if (world.areSame(when, holds) || world.simplified(when & ~holds).isZero())
      return;
    if (world.narrows())
      target.execution().approximate(Approximation::Kind::Fewer, otherwise);
    else
      observe(world, {otherwise, Type(), when, definedLane(allOnesLike(when)), definedLane(holds)},
              observations);
  };
  for (Block* local : source.blocks().locals()) {
    Block* twin = local->isAddressCompared ? twinOf(*local) : nullptr;
    if (twin == nullptr)
      continue;
    if (!world.areSame(local->size, twin->size))
      require("another block may lie within " + local->name + " in the target",
              world.graph().boolean(true), ule(local->size, twin->size));
    for (Block& other : source.blocks().all())
      if (Block* otherTwin = &other != local ? twinOf(other) : nullptr;
          otherTwin != nullptr && (twin->ledger != nullptr || otherTwin->ledger != nullptr))
        require(local->name + " may share its address with another block in the target",
                coexist(source, *local, other), coexist(target, *twin, *otherTwin));
  }
}

} // namespace assay
