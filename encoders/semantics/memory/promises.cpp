/// Reads take an exclusive argument of the source to overlap nothing, on both sides. That is right
/// wherever no accesses conflict, so it remains to show that the target has a conflict only where
/// the source has one. A conflict is about one byte, so one symbolic address does for all.

#include "encoders/semantics/memory/promises.h"

#include "encoders/term/build.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Touch = Memory::Touch;

/// Larger accesses are matched as a whole.
constexpr std::uint64_t maxSplitSize = 1024;

/// Whether the source plainly touches each byte that the target touches, however the bytes are
/// grouped into accesses.
bool coversAll(Memory& source, Memory& target) {
  World& world = source.world();
  using Key = std::tuple<Term, Term, std::int64_t, Term, Term, int>;
  const auto keysOf = [&](const Touch& touch, bool isWrite) {
    const Anchor anchor = anchorOf(world, touch.place.address);
    const Term size = world.simplified(touch.size);
    const bool isSplit = size.isConstant() && size.value().ule(maxSplitSize);
    llvm::SmallVector<Key, 8> keys;
    for (std::uint64_t byte = 0; byte < (isSplit ? size.value().getZExtValue() : 1); ++byte)
      keys.emplace_back(world.simplified(touch.place.block->provenance), anchor.base,
                        anchor.offset + byte, isSplit ? constantLike(size, 1) : size,
                        world.simplified(touch.when), isWrite ? 1 : 0);
    return keys;
  };
  llvm::DenseSet<Key> made;
  for (const Touch& touch : source.touches())
    for (const bool isWrite : {false, touch.isWrite})
      made.insert_range(keysOf(touch, isWrite));
  return llvm::all_of(target.touches(), [&](const Touch& touch) {
    return llvm::all_of(keysOf(touch, touch.isWrite),
                        [&](const Key& key) { return made.contains(key); });
  });
}

Term hitsContested(World& world, const Touch& touch) {
  const Term address = world.variable("contested address", touch.place.address.width());
  return touch.when & ult(address - touch.place.address, touch.size);
}

/// When the contested byte is touched through the argument, otherwise, and to write it.
using Contest = std::array<Term, 3>;

Contest calleesAround(Memory& memory, const Block& argument) {
  const Term no = memory.world().graph().boolean(false);
  auto [own, others, isModified] = Contest{no, no, no};
  for (const Memory::CalleeTouch& touch : memory.calleeTouches()) {
    (touch.block == &argument ? own : others) |= touch.when;
    if (touch.isWrite)
      isModified |= touch.when;
  }
  const Term contests = memory.world().variable("a callee contests an address", 1);
  return {contests & own, contests & others, contests & isModified};
}

/// Of the function's own accesses.
Contest touchesAround(Memory& memory, Block& argument) {
  World& world = memory.world();
  const Term no = world.graph().boolean(false);
  auto [own, others, isModified] = Contest{no, no, no};
  for (const Touch& touch : memory.touches()) {
    Block& block = *touch.place.block;
    if (&block != &argument && argument.isSeparate && mayReach(block, argument))
      continue;
    const Term hits = hitsContested(world, touch);
    (&block == &argument ? own : others) |= hits;
    if (touch.isWrite)
      isModified |= hits;
  }
  return {own, others, isModified};
}

/// An induction sees no two trips at once. So there the target may touch only what the source does.
void forbidNewTouches(Memory& source, Memory& target, Block& argument) {
  for (auto [before, after] :
       llvm::zip_equal(touchesAround(source, source.blocks().of(argument.provenance)),
                       touchesAround(target, argument)))
    target.execution().undefinedIf(after & ~before, "a new access may conflict in another trip");
}

/// When one side writes the contested byte through the argument.
Term writesThrough(Memory& memory, const Block& argument) {
  Term writes = memory.world().graph().boolean(false);
  for (const Touch& touch : memory.touches())
    if (touch.isWrite && touch.place.block == &argument)
      writes |= hitsContested(memory.world(), touch);
  return writes;
}

void addConflicts(Memory& memory, Block& argument, bool countsCallees) {
  Contest contest = touchesAround(memory, argument);
  if (countsCallees)
    for (auto [part, more] : llvm::zip_equal(contest, calleesAround(memory, argument)))
      part |= more;
  const auto [own, others, isModified] = contest;
  memory.execution().undefinedIf(own & others & isModified,
                                 "accesses conflict although " + argument.name + " is `noalias`");
}

} // namespace

std::vector<Block*> exclusiveArgumentsOf(Memory& memory) {
  std::vector<Block*> arguments;
  for (Block& block : memory.blocks().all())
    if (block.kind == Block::Kind::Foreign && block.isSeparate && block.isArgument)
      arguments.push_back(&block);
  return arguments;
}

void checkExclusiveArguments(Memory& source, Memory& target) {
  World& world = source.world();
  std::optional<bool> isCovered;
  for (Block& argument : target.blocks().all()) {
    if (!argument.isArgument || argument.isKnown() ||
        (!argument.use.isExclusive && !argument.isSeparate))
      continue;
    if (!argument.isSeparate) {
      addConflicts(target, argument, /*countsCallees=*/true);
      continue;
    }
    if (!isCovered)
      isCovered = coversAll(source, target);
    if (*isCovered)
      continue;
    if (world.options().induction != nullptr) {
      forbidNewTouches(source, target, argument);
      continue;
    }
    Block& original = source.blocks().of(argument.provenance);
    addConflicts(source, original, /*countsCallees=*/false);
    addConflicts(target, argument, /*countsCallees=*/false);
    // By another pointer, a callee may read a byte that the source leaves as it is.
    target.execution().undefinedIf(
        calleesAround(target, argument)[1] & writesThrough(target, argument) &
            ~writesThrough(source, original),
        "a callee may read a byte of " + argument.name + " that only the target writes");
  }
}

void discardDeadArguments(Memory& memory, bool unwinds) {
  World& world = memory.world();
  const auto isDead = [&](const Block* block) {
    return block != nullptr &&
           (block->use.isDeadOnReturn || (unwinds && block->use.isDeadOnUnwind));
  };
  const auto discard = [&](const Place& place, Term size, Term when) {
    memory.add({.kind = Write::Kind::Fill,
                .guard = when,
                .place = place,
                .size = size,
                .lane = poisonLane(world.graph(), 8)});
  };
  for (const Touch& touch : memory.touches())
    if (touch.isWrite && isDead(touch.place.block))
      discard(touch.place, touch.size, touch.when);
  // Which bytes a callee writes is not known. For a counterexample, the source's writes them all.
  if (memory.execution().side() == Side::Source)
    for (const Memory::CalleeTouch& touch : memory.calleeTouches())
      if (touch.isWrite && isDead(touch.block) && world.narrows())
        discard({&memory.blocks().of(touch.block->provenance)}, {}, touch.when);
}

} // namespace assay
