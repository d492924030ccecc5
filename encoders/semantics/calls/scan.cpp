#include "encoders/semantics/calls/scan.h"

#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

namespace assay {
namespace {

constexpr unsigned leastBytes = 2;
constexpr unsigned leastBytesToRefute = 9;
constexpr unsigned mostBytes = 512;
constexpr unsigned mostUnknownBytes = 32;

} // namespace

Scan::Scan(const StringCall& call, std::vector<Pointer> pointers)
    : call_(call), memory_(call.activation.memory()), execution_(memory_.execution()),
      world_(memory_.world()), pointers_(std::move(pointers)),
      goesOn_(world_.graph().boolean(true)) {}

bool Scan::reaches(unsigned offset, bool isBounded) {
  const Term goesOn = world_.simplified(goesOn_);
  if (goesOn.isZero() || offset == mostBytes)
    return false;
  return goesOn.isAllOnes() || (isBounded && offset < mostUnknownBytes) || offset < leastBytes ||
         (offset < leastBytesToRefute && world_.options().precision == Precision::Narrowed);
}

Lane Scan::byteOf(unsigned which, unsigned offset) {
  Pointer pointer = pointers_[which];
  const Term address = displaced(addressOf(pointer.lane.bits), offset);
  pointer.lane = execution_.useAfresh(
      {makePointer(provenanceOf(pointer.lane.bits), address), pointer.lane.poison});
  const MemoryAccess access = memory_.access({.pointer = pointer,
                                              .size = constantLike(address, 1),
                                              .kind = reading,
                                              .what = call_.name,
                                              .when = goesOn_});
  return memory_.load(access, 0, Type::integer(8)).lanes[0];
}

Lane Scan::characterOf(unsigned which, unsigned offset) {
  return execution_.requireWellDefined(byteOf(which, offset), call_.name + " reads undef or poison",
                                       goesOn_);
}

void Scan::limitTo(Term limit, unsigned offset) {
  if (limit)
    goesOn_ &= ult(constantLike(limit, offset), limit);
}

Term Scan::rest(const std::string& key, unsigned offset, Term limit, std::vector<Term> details) {
  if (world_.simplified(goesOn_).isZero())
    return {};
  if (world_.narrows()) {
    // Runs that go further count as UB of the source, and are left out of the target.
    if (execution_.side() == Side::Source)
      execution_.undefinedIf(goesOn_, call_.name + " reads further than is followed");
    else
      execution_.assume(~goesOn_);
    return {};
  }
  Sight sight;
  std::vector<Value> arguments;
  for (const Pointer& pointer : pointers_) {
    const Term bits = withDefaults(pointer.lane.bits, Role::Read);
    llvm::append_range(sight.blocks, memory_.blocks().targetsOf(bits));
    memory_.blocks().show(bits, 2, /*tellsAddress=*/false);
    arguments.push_back({Type::pointer(addressOf(bits).width()), {definedLane(bits)}});
  }
  if (limit)
    details.push_back(limit);
  const Term epoch =
      call_.activation.summarise(key + " " + std::to_string(offset), arguments, sight, details);
  execution_.undefinedIf(goesOn_ & world_.apply("has UB", 1, epoch), call_.name + " reads too far");
  // Promises such as `noalias` are about these bytes too.
  for (auto [pointer, argument] : llvm::zip_equal(pointers_, arguments)) {
    const Term bits = argument.lanes[0].bits;
    const Term address = displaced(addressOf(bits), offset);
    const MemoryAccess access = memory_.access(
        {.pointer = {definedLane(makePointer(provenanceOf(bits), address)), pointer.space},
         .size = world_.apply("bytes read", address.width(), epoch),
         .kind = reading,
         .what = call_.name,
         .when = goesOn_});
    for (const Target& target : access.targets)
      if (target.block->use.isStricter && memory_.permissionFor(*target.block) == writing)
        execution_.approximate(Approximation::Kind::Fewer,
                               call_.name + " reads memory that may only be written");
  }
  return epoch;
}

bool isConstantText(Memory& memory, Pointer pointer) {
  return llvm::all_of(memory.blocks().targetsOf(pointer.lane.bits), [](const Target& target) {
    return target.block->kind == Block::Kind::Constant && target.block->size.isConstant();
  });
}

} // namespace assay
