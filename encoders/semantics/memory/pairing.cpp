/// The source may put a local block anywhere, so it may put it where the target has one. That is
/// the witness for its choice, and all that is left is to guess which block goes with which. A
/// wrong guess costs a proof but cannot give one. See coexistence.h for when there is no room
/// there.

#include "encoders/semantics/memory/layout.h"

#include <llvm/ADT/STLExtras.h>

#include <numeric>

namespace assay {
namespace {

using Partners = std::vector<std::pair<unsigned, unsigned>>;

std::vector<unsigned> candidatesOf(Blocks& blocks, bool byShowing) {
  // While guessing, a block whose address is merely used gets a partner too; later it is a choice.
  const bool guesses = blocks.world().isGuessing();
  std::vector<unsigned> indices;
  for (auto [index, block] : llvm::enumerate(blocks.locals()))
    if (!block->showings.empty() || block->kind == Block::Kind::Heap ||
        (guesses && block->isAddressUsed))
      indices.push_back(index);
  if (byShowing)
    llvm::sort(indices, [&](unsigned left, unsigned right) {
      return std::pair(blocks.locals()[left]->firstShowing, left) <
             std::pair(blocks.locals()[right]->firstShowing, right);
    });
  return indices;
}

std::size_t showingsOf(const Block& block) {
  return std::accumulate(block.showings.begin(), block.showings.end(), std::size_t{0});
}

/// The first free block that passes the strictest test is taken.
Partners findPartners(Blocks& source, Blocks& target, bool byShowing) {
  World& world = source.world();
  const auto sameSize = [&](const Block& left, const Block& right) {
    return left.size.width() == right.size.width() && world.areSame(left.size, right.size);
  };
  const auto bothShown = [](const Block& left, const Block& right) {
    return !left.showings.empty() && !right.showings.empty();
  };
  const std::function<bool(const Block&, const Block&)> tests[] = {
      [&](const Block& left, const Block& right) {
        return sameSize(left, right) && showingsOf(left) == showingsOf(right);
      },
      [&](const Block& left, const Block& right) {
        return bothShown(left, right) && showingsOf(left) == showingsOf(right);
      },
      sameSize, bothShown,
      [](const Block& left, const Block&) { return left.kind == Block::Kind::Heap; }};

  Partners partners;
  std::vector<unsigned> sources = candidatesOf(source, byShowing);
  std::vector<unsigned> targets = candidatesOf(target, byShowing);
  for (const auto& test : tests)
    std::erase_if(sources, [&](unsigned index) {
      const Block& left = *source.locals()[index];
      const auto found = llvm::find_if(targets, [&](unsigned other) {
        const Block& right = *target.locals()[other];
        return left.kind == right.kind && left.space == right.space && test(left, right);
      });
      if (found == targets.end())
        return false;
      partners.emplace_back(index, *found);
      targets.erase(found);
      return true;
    });
  llvm::sort(partners);
  return partners;
}

std::vector<Placement> placementsOf(Blocks& blocks) {
  std::vector<Placement> placements;
  for (const Block* block : blocks.locals())
    placements.push_back({Blocks::numberOf(*block)});
  return placements;
}

} // namespace

std::optional<BlockPairing> pairLocals(Blocks& source, Blocks& target) {
  World& world = source.world();
  // Allocations keep their order better than branches do, but what is shown is what must agree.
  const bool byShowing = !world.isGuessing();
  const Partners partners = findPartners(source, target, byShowing);
  BlockPairing pairing{placementsOf(source), placementsOf(target)};
  bool isNeeded = !partners.empty();
  for (const auto [left, right] : partners) {
    pairing.source[left].isPaired = pairing.target[right].isPaired = true;
    pairing.source[left].isPinned = !source.locals()[left]->showings.empty();
    pairing.target[right].number = pairing.source[left].number;
    pairing.source[left].alignment = target.locals()[right]->alignment;
    // A capture that one side lacks was never seen, or else it shows as a difference of its own.
    if (source.locals()[left]->isEverCaptured != target.locals()[right]->isEverCaptured &&
        world.narrows())
      pairing.source[left].isOutOfReach = pairing.target[right].isOutOfReach = true;
  }
  for (auto [blocks, placements] :
       {std::pair{&source, &pairing.source}, {&target, &pairing.target}})
    for (auto [block, placement] : llvm::zip_equal(blocks->locals(), *placements))
      if (!placement.isPaired && block->isEverCaptured && world.narrows())
        isNeeded = placement.isOutOfReach = true;
  pairing.isAmbiguous = byShowing && partners != findPartners(source, target, false);
  return isNeeded ? std::optional(std::move(pairing)) : std::nullopt;
}

} // namespace assay
