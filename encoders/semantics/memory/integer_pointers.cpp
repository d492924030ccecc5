// The part of Memory that turns pointers into integers and back, by a cast or through memory.

#include "encoders/semantics/memory/memory.h"
#include "encoders/term/build.h"

namespace assay {
namespace {

constexpr std::string_view blockAtAddress = "block at";

} // namespace

void Memory::expose(Term pointer, Term when) {
  exposed_.try_emplace(addressOf(pointer), pointer);
  for (const Target& target : blocks_.targetsOf(pointer)) {
    target.block->isAddressCompared = true;
    // Only a block that was shown has a counterpart to be compared with.
    if (target.block->isLocal() && target.block->showings.empty())
      blocks_.show(pointerTo(*target.block).bits, 0, /*tellsAddress=*/false);
  }
  capture(pointer, when);
}

void Memory::exposePointersIn(const Target& holder, const Place& place, std::uint64_t size) {
  for (std::uint64_t byte = 0; byte < size; ++byte)
    expose(read({state_.time, place + byte, Reader::Form::Pointer, 8}).lane.bits, holder.when);
}

Term Memory::conjure(Term address, unsigned space) {
  if (address.isZero())
    return withoutProvenance(address);
  const Term provenance = world_.apply(blockAtAddress, Type::provenanceWidth,
                                       {address, world_.graph().constant(32, space)});
  blocks_.expect(provenance, state_.captures);
  return makePointer(ite(eq(address, zeroLike(address)), zeroLike(provenance), provenance),
                     address);
}

bool Memory::isConjured(Term provenance) {
  return provenance.is(Op::Apply) && provenance.symbol().name == blockAtAddress;
}

Term Memory::withConjuredProvenance(Term pointer, unsigned space) {
  // The block at an address may be any, so a counterexample does without it.
  if (world_.narrows())
    return pointer;
  const Term address = addressOf(pointer);
  Term provenance = provenanceOf(pointer);
  if (const Term original = exposed_.lookup(address); original && provenance.isZero())
    return original;
  const Term conjured = provenanceOf(conjure(address, space));
  for (const auto [index, origin] : llvm::enumerate(originsOf(pointer))) {
    const Term own = origin.provenance.isZero() ? conjured : origin.provenance;
    provenance = index == 0 ? own : ite(origin.when, own, provenance);
  }
  return makePointer(provenance, address);
}

} // namespace assay
