#include "encoders/semantics/memory/layout.h"

#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Birth = Memory::Birth;
using Kind = Block::Kind;

/// The facts grow with the square of this. Leaving some out keeps proofs, but not refutations.
constexpr std::size_t maxBirths = 96;

unsigned addressWidthOf(const Birth& birth) {
  return birth.pointerType.width() - Type::provenanceWidth;
}

class Facts {
public:
  explicit Facts(Memory& memory)
      : memory_(memory), blocks_(memory.blocks()), world_(memory.world()),
        isSource_(memory.execution().side() == Side::Source) {}

  std::vector<Term> collect() && {
    std::vector<const Birth*> births;
    // A global is there from the start, wherever the function first names it.
    for (const bool named : {true, false})
      for (const Birth& birth : memory_.births())
        if ((birth.block->isKnown() && !birth.block->isLocal()) == named && matters(*birth.block))
          births.push_back(&birth);
    if (world_.isGuessing()) {
      for (const Birth* birth : births)
        if (birth->block->isAddressUsed)
          addAlone(*birth);
      return std::move(facts_);
    }
    if (births.size() > maxBirths) {
      births.resize(maxBirths);
      memory_.execution().approximate(Approximation::Kind::Opaque, "so many blocks may overlap");
    }
    for (auto [index, birth] : llvm::enumerate(births)) {
      addAlone(*birth);
      for (const Birth* earlier : llvm::ArrayRef(births).take_front(index))
        if (earlier->block != birth->block && earlier->pointerType == birth->pointerType)
          addPair(*earlier, *birth);
    }
    for (const Block& block : blocks_.all())
      if (block.comparedStart)
        addPin(block);
    return std::move(facts_);
  }

private:
  static bool matters(const Block& block) { return !block.isLocal() || block.isAddressUsed; }

  /// A block that comparisons see elsewhere is at its start after all, if anything else can tell.
  void addPin(const Block& block) {
    Term isPinned = block.isAddressTold ? block.isAddressTold : world_.graph().boolean(false);
    if ((block.isAddressInspected || block.isEverCaptured) && !isPinned.isAllOnes()) {
      if (world_.narrows())
        memory_.execution().approximate(Approximation::Kind::More,
                                        "where the source may place " + block.name);
      else
        isPinned = allOnesLike(isPinned);
    }
    facts_.push_back(implies(isPinned, eq(block.comparedStart, block.start)));
  }

  std::pair<Term, Term> boundsOf(const Birth& birth) {
    if (const Term start = birth.block->comparedStart)
      return {start, start + birth.block->size};
    return blocks_.boundsOf(*birth.block, birth.block->provenance, addressWidthOf(birth));
  }

  void addAlone(const Birth& birth) {
    const auto [start, end] = boundsOf(birth);
    Term fact = ule(start, end);
    if (!birth.block->isKnown() || (!birth.block->isLocal() && !birth.block->size.isConstant()))
      fact &= ~signBit(end - start);
    // LangRef lets a global compare unequal to null even in a function where null is valid.
    const unsigned space = birth.pointerType.space();
    if (birth.block->isKnown() &&
        (birth.block->isLocal() ? !blocks_.nullIsValid(space) : space == 0))
      fact &= ne(start, zeroLike(start));
    facts_.push_back(implies(birth.when, fact));
  }

  void addPair(const Birth& earlier, const Birth& later) {
    Block& first = *earlier.block;
    Block& second = *later.block;
    if (first.kind == Kind::Constant && second.kind == Kind::Constant &&
        (first.mayBeMerged || second.mayBeMerged))
      return;
    const Term both = earlier.when & later.when;
    const auto [firstStart, firstEnd] = boundsOf(earlier);
    const auto [secondStart, secondEnd] = boundsOf(later);
    const Term isSame = eq(first.provenance, second.provenance);
    const Term areAlive = memory_.isAlive(targetOf(first), later.state) &
                          memory_.isAlive(targetOf(second), later.state);
    const Term areApart = ule(firstEnd, secondStart) | ule(secondEnd, firstStart);
    facts_.push_back(implies(both & areAlive & ~isSame, areApart));
    if (first.isKnown() != second.isKnown())
      facts_.push_back(implies(both & isSame, first.isKnown() ? pointsInto(later, earlier)
                                                              : pointsInto(earlier, later)));
    // A conflict over an exclusive argument is UB that the terms leave out.
    if (isSource_ && (first.use.isExclusive || second.use.isExclusive) &&
        !mayOverlap(first, second) && !first.isLocal() && !second.isLocal() && world_.narrows())
      facts_.push_back(implies(both, ~isSame));
  }

  /// What follows if a pointer from outside has the provenance of a known block.
  Term pointsInto(const Birth& foreign, const Birth& known) {
    Block& block = *known.block;
    const Term no = world_.graph().boolean(false);
    const auto [start, end] = boundsOf(foreign);
    const Term hasBounds = eq(start, block.start) & eq(end, block.start + block.size);
    const Target target = targetOf(*foreign.block);
    Term fact =
        eq(blocks_.isReadOnly(target), world_.graph().boolean(block.kind == Kind::Constant));
    if (block.kind != Kind::Heap)
      fact &= world_.apply("block is not on the heap", 1, target.provenance) &
              eq(world_.apply("end of life", epochWidth, target.provenance),
                 world_.graph().constant(epochWidth, 0));
    // Reads through such a pointer do not see the contents of a separate global.
    if (block.isSeparate && !block.isLocal() && world_.narrows())
      return no;
    if (!block.isLocal())
      return fact & hasBounds;
    const Capture* capture = captureOf(listOf(foreign.state.captures), block);
    if (capture == nullptr || !mayReach(*foreign.block, block))
      return no;
    // A pair of local blocks may differ in size, and the outside may use only the source's.
    return capture->when & (isSource_ ? fact & hasBounds : fact);
  }

  Memory& memory_;
  Blocks& blocks_;
  World& world_;
  bool isSource_;
  std::vector<Term> facts_;
};

} // namespace

std::vector<Term> layoutFacts(Memory& memory) { return Facts(memory).collect(); }

Term leavesRoom(Memory& memory) {
  Graph& graph = memory.world().graph();
  Term isFree = graph.boolean(true);
  for (const Birth& birth : memory.births()) {
    const unsigned width = addressWidthOf(birth);
    // The part is an input, so no program can name it.
    const Term first =
        concat(memory.world().variable("room among " + std::to_string(width), width - (width / 2)),
               graph.constant(width / 2, 0));
    const Term last = first | graph.constant(llvm::APInt::getLowBitsSet(width, width / 2));
    const auto [start, end] =
        memory.blocks().boundsOf(*birth.block, birth.block->provenance, width);
    isFree &= ne(first, zeroLike(first));
    if (!birth.block->isLocal() || birth.block->isAddressUsed)
      isFree &= ule(end, first) | ult(last, start);
  }
  return isFree;
}

std::vector<NamedBlock> namedBlocks(Memory& memory) {
  std::vector<NamedBlock> named;
  for (const Block& block : memory.blocks().all())
    if (block.isKnown())
      named.push_back({block.name, block.provenance, block.start, block.size});
  for (const Birth& birth : memory.births())
    if (const Block& block = *birth.block; !block.isKnown()) {
      const auto [start, end] =
          memory.blocks().boundsOf(block, block.provenance, addressWidthOf(birth));
      named.push_back({{}, block.provenance, start, end - start});
    }
  return named;
}

} // namespace assay
