/// A function that keeps the promise of `initializes` is the same function without it. So the
/// target may break it only as the source does, and a counterexample is a run in which the source
/// keeps it.

#include "encoders/llvm/initializes.h"

#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <llvm/IR/Function.h>

namespace assay {
namespace {

using Touch = Memory::Touch;

/// The ways to break the promise for one byte. Once it is lent, a callee may have written it.
enum Breach : std::uint8_t { Read, Lent, ReadOnceLent, Unwritten };
using Breaches = std::array<Term, 4>;

Breaches breachesOf(const Frame& frame, const llvm::Argument& argument, const Input& input,
                    Term offset) {
  const Term no = frame.graph().boolean(false);
  Breaches breaches{no, no, no, no};
  if (!argument.hasAttribute(llvm::Attribute::Initializes))
    return breaches;
  Term isPromised = no;
  for (const llvm::ConstantRange& range :
       argument.getAttribute(llvm::Attribute::Initializes).getInitializes()) {
    const auto bound = [&](const llvm::APInt& value) {
      if (!value.isSignedIntN(offset.width()))
        throw NotModelled("a range of `initializes` that does not fit in an address");
      return frame.graph().constant(value.sextOrTrunc(offset.width()));
    };
    isPromised |= sle(bound(range.getLower()), offset) & slt(offset, bound(range.getUpper()));
  }

  const Term pointer = input.lanes[0].bits;
  Memory& memory = memoryOf(frame);
  const Block& block = memory.blocks().of(provenanceOf(pointer));
  Term isOpen = isPromised;
  for (const Touch& touch : memory.log()) {
    if (touch.place.block != &block)
      continue;
    if (touch.kind == Touch::Kind::Loan) {
      breaches[Lent] |= isOpen & touch.when;
      continue;
    }
    const Term hits =
        touch.when & ult(offset - (touch.place.address - addressOf(pointer)), touch.size);
    if (touch.isWrite) {
      isOpen &= ~hits;
      continue;
    }
    breaches[Read] |= isOpen & hits & ~breaches[Lent];
    breaches[ReadOnceLent] |= isOpen & hits & breaches[Lent];
  }
  breaches[Unwritten] = isOpen & frame.surroundings().activation().returns();
  return breaches;
}

void compareArgument(const Frame& source, const Frame& target, unsigned index, const Input& input) {
  const llvm::Argument& before = *source.function().getArg(index);
  const llvm::Argument& after = *target.function().getArg(index);
  const std::string what = "`initializes` on " + source.nameOf(before);
  World& world = memoryOf(source).world();
  const unsigned width = input.type.width() - Type::provenanceWidth;
  if (before.hasByValAttr()) {
    ignorePromise(source, what);
    if (after.getAttribute(llvm::Attribute::Initializes).isValid())
      target.execution().approximate(Approximation::Kind::Fewer, what + ", which is a copy");
    return;
  }
  if (world.narrows()) {
    const Term offset = source.execution().choose("uninitialised byte", width, {});
    avoidInRefutations(source, what + " may be broken",
                       anyOf(world.graph(), breachesOf(source, before, input, offset)));
    if (after.hasAttribute(llvm::Attribute::Initializes))
      target.execution().approximate(Approximation::Kind::Fewer, what + " may be broken");
    return;
  }
  const Term offset = world.variable("uninitialised offset", width);
  // One trip does not show whether the source breaks the promise.
  const bool isExcused = world.options().induction == nullptr;
  Breaches excuses = breachesOf(source, before, input, offset);
  // Such a read gives poison, which the terms leave out. The source may have no use for it.
  excuses[Read] = world.graph().boolean(false);
  for (auto [excuse, breach] : llvm::zip_equal(excuses, breachesOf(target, after, input, offset)))
    target.execution().undefinedIf(isExcused ? breach & ~excuse : breach, what + " is broken");
}

} // namespace

void compareInitialised(const Frame& source, const Frame& target, llvm::ArrayRef<Input> inputs) {
  for (auto [index, input] : llvm::enumerate(inputs))
    if (llvm::any_of(std::array{&source, &target}, [&](const Frame* frame) {
          return frame->function().hasParamAttribute(index, llvm::Attribute::Initializes);
        }))
      compareArgument(source, target, index, input);
}

} // namespace assay
