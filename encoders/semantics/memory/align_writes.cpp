/// Most passes leave most stores alone. To read each of them back, past all later ones that may
/// overlap it, would take the square of their number and leave the solver to find that both sides
/// agree. The search goes from the last write back, since passes remove the earlier of two stores.

#include "encoders/semantics/memory/align_writes.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// The kind and form of a write, then its provenance, base or epoch, offset and size.
using Key = std::tuple<std::uint64_t, Term, Term, std::int64_t, Term>;

class Alignment {
public:
  Alignment(World& world, const Writes& writes, bool mayGuess)
      : world_(world), writes_(writes), mayGuess_(mayGuess) {
    for (auto [made, bases] : llvm::zip_equal(writes, bases_))
      for (const Write* write : made)
        if (write->size)
          bases.insert(write->anchor.base);
    for (auto [index, write] : llvm::enumerate(writes[0])) {
      Group& group = groups_[keyOf(*write)];
      group.sources.push_back(index);
      ++group.surplus;
    }
    for (const Write* write : writes[1])
      --groups_[keyOf(*write)].surplus;
  }

  std::vector<WritePair> run() && {
    std::vector<WritePair> pairs;
    std::size_t end = writes_[0].size();
    for (const Write* target : llvm::reverse(writes_[1])) {
      Group& group = groups_[keyOf(*target)];
      while (!group.sources.empty() && group.sources.back() >= end)
        group.sources.pop_back();
      if (group.sources.empty())
        continue;
      const Write* source = writes_[0][group.sources.back()];
      const bool isPlain = arePlainlyEqual(*source, *target);
      if (isPlain || (mayGuess_ && group.surplus == 0 && source->kind != Write::Kind::Unknown)) {
        pairs.push_back({source, target, isPlain});
        end = group.sources.back();
      }
    }
    return pairs;
  }

private:
  /// A base or a size that the other side may have in another form is left out.
  Key keyOf(const Write& write) const {
    const Term none = world_.graph().boolean(false);
    const std::uint64_t form = std::uint64_t{write.place.space} << 32 |
                               (write.lane.bits ? write.lane.bits.width() : 0) << 8 |
                               static_cast<unsigned>(write.kind) << 4 | (write.size ? 8 : 0) |
                               (write.isPointer ? 4 : 0) | (write.maySkipBytes ? 2 : 0) |
                               (write.isEffect ? 1 : 0);
    const Term provenance =
        write.place.block ? world_.simplified(write.place.block->provenance) : none;
    if (!write.size)
      return {form, provenance, write.epoch ? world_.simplified(write.epoch) : none, 0, none};
    const Term base = write.anchor.base;
    const Term size = world_.simplified(write.size);
    const bool isCommon = bases_[0].contains(base) && bases_[1].contains(base);
    return {form, isCommon || provenance.isConstant() ? provenance : none, isCommon ? base : none,
            write.anchor.offset, size.isConstant() ? size : none};
  }

  bool arePlainlyEqual(const Write& source, const Write& target) const {
    const auto agree = [&](Term left, Term right) { return !left || world_.areSame(left, right); };
    // While guessing, an epoch names one call, and the traces show that both sides make it.
    if (source.isEffect)
      return world_.isGuessing() || agree(source.happens, target.happens);
    return source.kind != Write::Kind::Copy && !source.touches && !target.touches &&
           source.anchor.base == target.anchor.base && agree(source.happens, target.happens) &&
           (!source.place.block ||
            agree(source.place.block->provenance, target.place.block->provenance)) &&
           agree(source.size, target.size) && agree(source.epoch, target.epoch) &&
           agree(source.lane.bits, target.lane.bits) &&
           agree(source.lane.poison, target.lane.poison);
  }

  struct Group {
    llvm::SmallVector<std::size_t, 1> sources;
    int surplus = 0; ///< Of the source's writes over the target's.
  };

  World& world_;
  const Writes& writes_;
  bool mayGuess_;
  std::array<llvm::DenseSet<Term>, 2> bases_;
  llvm::DenseMap<Key, Group> groups_;
};

} // namespace

std::vector<WritePair> alignWrites(World& world, Writes& writes, bool mayGuess) {
  std::vector<WritePair> pairs = Alignment(world, writes, mayGuess).run();
  llvm::DenseSet<const Write*> paired;
  for (const WritePair& pair : pairs)
    paired.insert_range(std::array{pair.source, pair.target});
  for (const std::vector<const Write*>& made : writes)
    if (llvm::any_of(made,
                     [&](const Write* write) { return !write->size && !paired.contains(write); }))
      return {};
  for (std::vector<const Write*>& made : writes)
    std::erase_if(made, [&](const Write* write) { return paired.contains(write); });
  return pairs;
}

} // namespace assay
