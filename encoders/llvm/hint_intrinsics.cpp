// Intrinsics that speak to the optimiser and compute nothing.

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/intrinsics.h"
#include "encoders/llvm/pointer_attributes.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

bool fitsIn(Term number, unsigned width) {
  return number.width() <= width || (number.isConstant() && number.value().isIntN(width));
}

namespace id = llvm::Intrinsic;

/// `["align"(pointer, alignment, offset)]`: the pointer less the offset is aligned.
void assumeAligned(const IntrinsicCall& call, Pointer pointer, llvm::ArrayRef<Term> numbers) {
  Blocks& blocks = memoryOf(call.frame).blocks();
  Term address = addressOf(pointer.lane.bits);
  const Term alignment = zeroExtendOrTruncate(numbers[0], address.width());
  if (numbers.size() > 1)
    address = address - signExtendOrTruncate(numbers[1], address.width());
  blocks.useAddress(pointer.lane.bits);
  const Term below = alignment - constantLike(alignment, 1);
  const Term mask = ite(eq(alignment & below, zeroLike(below)), below, allOnesLike(below));
  call.frame.execution().undefinedIf(ne(address & mask, zeroLike(address)),
                                     "a pointer is misaligned despite `llvm.assume`");
}

void assumeBundle(const IntrinsicCall& call, const llvm::OperandBundleUse& bundle) {
  const llvm::StringRef tag = bundle.getTagName();
  if (tag == "ignore" || tag == "cold")
    return;
  if (bundle.Inputs.empty() ||
      !llvm::is_contained(
          {"noundef", "nonnull", "align", "dereferenceable", "dereferenceable_or_null"}, tag) ||
      (tag != "noundef" && !bundle.Inputs[0]->getType()->isPointerTy()))
    rejectBundle(bundle);
  Frame& frame = call.frame;
  const std::string name = frame.nameOf(*bundle.Inputs[0]);
  const auto defined = [&](const llvm::Value& value) {
    return frame.execution().requireWellDefined(
        frame.use(value), frame.nameOf(value) + " is undef or poison despite `llvm.assume`");
  };
  const Value value = defined(*bundle.Inputs[0]);
  llvm::SmallVector<Term, 2> numbers;
  for (const llvm::Use& number : bundle.Inputs.drop_front())
    numbers.push_back(defined(*number).lanes[0].bits);
  if (tag != "noundef" && !numbers.empty() &&
      !fitsIn(numbers[0], addressOf(value.lanes[0].bits).width()))
    throw NotModelled("a number in a bundle of `llvm.assume` that may not fit in an address");
  if (tag == "nonnull")
    frame.execution().undefinedIf(memoryOf(frame).blocks().isNull(pointerIn(value)),
                                  name + " is null despite `llvm.assume`");
  else if (tag != "noundef" && numbers.empty())
    rejectBundle(bundle);
  else if (tag == "align")
    assumeAligned(call, pointerIn(value), numbers);
  else if (tag != "noundef")
    requireDereferenceable(frame, value,
                           zeroExtendOrTruncate(numbers[0], addressOf(value.lanes[0].bits).width()),
                           tag != "dereferenceable", name);
}

Value encodeAssume(const IntrinsicCall& call) {
  const Lane condition = call.arguments[0].lanes[0];
  Execution& execution = call.frame.execution();
  const std::string assumes =
      "`llvm.assume` of " + call.frame.nameOf(*call.instruction.getOperand(0));
  execution.undefinedIf(condition.poison, assumes + " gets poison");
  execution.undefinedIf(~condition.bits, assumes + " gets false");
  for (unsigned index = 0; index < call.instruction.getNumOperandBundles(); ++index)
    assumeBundle(call, call.instruction.getOperandBundleAt(index));
  return {};
}

/// For anything but a literal, the answer depends on what later passes find out.
Value encodeIsConstant(const IntrinsicCall& call) {
  if (!llvm::isa<llvm::ConstantInt, llvm::ConstantFP, llvm::ConstantDataSequential,
                 llvm::ConstantAggregateZero>(call.instruction.getOperand(0)))
    throw NotModelled("`llvm.is.constant` of a value that is not a literal");
  return {call.type, {definedLane(call.frame.graph().boolean(true))}};
}

Value encodeCopy(const IntrinsicCall& call) { return call.arguments[0]; }

Value encodeNothing(const IntrinsicCall&) { return {}; }

constexpr IntrinsicRow rows[] = {
    {id::assume, encodeAssume},
    {id::is_constant, encodeIsConstant},
    {id::expect, encodeCopy},
    {id::expect_with_probability, encodeCopy},
    {id::ssa_copy, encodeCopy},
    {id::annotation, encodeCopy},
    {id::ptr_annotation, encodeCopy},
    {id::var_annotation, encodeNothing},
    {id::codeview_annotation, encodeNothing},
    {id::donothing, encodeNothing},
    {id::sideeffect, encodeNothing},
    {id::fake_use, encodeNothing},
    {id::pseudoprobe, encodeNothing},
    {id::prefetch, encodeNothing},
    {id::experimental_noalias_scope_decl, encodeNothing},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> hintIntrinsics() { return rows; }

} // namespace assay
