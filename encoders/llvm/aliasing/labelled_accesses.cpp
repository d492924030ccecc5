#include "encoders/llvm/aliasing/labelled_accesses.h"

#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/IR/Instruction.h>

namespace assay {
namespace {

using Access = LabelledAccesses::Access;

/// The pairs grow with the square of this.
constexpr std::size_t maxAccesses = 1000;

bool mayMeet(const Access& first, const Access& second) {
  return first.place.block != nullptr && second.place.block != nullptr &&
         mayOverlap(*first.place.block, *second.place.block) &&
         first.place.space == second.place.space && first.mayShareBytes(second);
}

} // namespace

std::uint64_t Access::constantSize() const {
  return size && size.isConstant() ? size.value().getLimitedValue() : 0;
}

bool Access::mayShareBytes(const Access& other) const {
  const std::optional<std::int64_t> distance = anchor.distanceTo(other.anchor);
  if (!distance)
    return true;
  const std::uint64_t bytes = (*distance >= 0 ? *this : other).constantSize();
  return bytes == 0 || llvm::AbsoluteValue(*distance) < bytes;
}

Term Access::provenance() const { return place.block ? place.block->provenance : Term(); }

LabelledAccesses::LabelledAccesses(const Frame& frame) : frame_(frame) {
  Memory& memory = memoryOf(frame);
  LabelReader reader;
  for (const auto [instruction, first, end, loopDepth] : frame.surroundings().annotated()) {
    reader.declare(*instruction, loopDepth);
    for (const Memory::Touch& touch : memory.log().slice(first, end - first)) {
      if (touch.kind == Memory::Touch::Kind::Loan)
        continue;
      const Access whole{touch, {}, {}, instruction};
      for (LabelReader::Field& field : reader.fieldsOf(*instruction, whole.constantSize())) {
        Access& access = accesses_.emplace_back(whole);
        access.label = std::move(field.label);
        if (field.size != 0) {
          access.place = access.place + field.offset;
          access.size = constantLike(access.size, field.size);
        }
        access.anchor = anchorOf(memory.world(), access.place.address);
      }
    }
  }
  findContestedLocals();
}

/// Such a block needs a counterpart, whose accesses can vouch for its own.
void LabelledAccesses::findContestedLocals() {
  llvm::DenseMap<const Block*, std::vector<const Access*>> distinct;
  for (const Access& access : accesses_) {
    Block* block = access.place.block;
    if (block == nullptr || !block->isLocal() || contested_.contains(block))
      continue;
    std::vector<const Access*>& earlier = distinct[block];
    if (llvm::any_of(earlier, [&](const Access* other) {
          return other->anchor.distanceTo(access.anchor) == 0 && other->size == access.size &&
                 other->label == access.label;
        }))
      continue;
    earlier.push_back(&access);
    // In a loop, an address that is not constant stands for many.
    const auto isConstant = [&](const Access& each) {
      return each.anchor.base == memoryOf(frame_).world().simplified(block->start);
    };
    if ((access.label.marks & ~AliasLabel::Padding) != 0 || earlier.size() > maxAccesses ||
        llvm::any_of(earlier, [&](const Access* other) {
          return (mayMeet(*other, access) || !isConstant(access)) &&
                 conflict(other->label, access.label, /*inAnyInstance=*/true);
        })) {
      contested_.insert(block);
      block->isAddressUsed = true;
    }
  }
}

bool LabelledAccesses::isHarmless(const Access& access) const {
  const Block* block = access.place.block;
  return block != nullptr && block->isLocal() && !block->isEverCaptured &&
         block->showings.empty() && !contested_.contains(block);
}

void LabelledAccesses::addConflicts(Conflicts which) const {
  if (accesses_.size() > maxAccesses) {
    if (which == Conflicts::Possible)
      avoidInRefutations(frame_, "so many accesses with metadata about aliasing");
    return;
  }
  const auto counts = [&](const Access& first, const Access& second) {
    if (which == Conflicts::Possible)
      return true;
    // C lets a store change the type of memory, which should not make a proof vacuous.
    return (first.isWrite || second.isWrite) &&
           (which == Conflicts::Certain || !first.anchor.distanceTo(second.anchor));
  };
  for (const auto [index, second] : llvm::enumerate(accesses_))
    for (const Access& first : all().take_front(index)) {
      if (!mayMeet(first, second) || !counts(first, second) ||
          !conflict(first.label, second.label, which == Conflicts::Possible))
        continue;
      const Term distance = second.place.address - first.place.address;
      frame_.execution().undefinedIf(
          first.when & second.when & eq(first.provenance(), second.provenance()) &
              (ult(distance, first.size) | ult(-distance, second.size)),
          fmt::format("{} overlaps {} despite their metadata", frame_.nameOf(*second.instruction),
                      frame_.nameOf(*first.instruction)));
    }
}

} // namespace assay
