// Intrinsics that speak to the optimiser and compute nothing.

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/intrinsics.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;

void assumeBundle(const IntrinsicCall& call, const llvm::OperandBundleUse& bundle) {
  const llvm::StringRef tag = bundle.getTagName();
  if (tag == "ignore" || tag == "cold")
    return;
  if (tag != "noundef" || bundle.Inputs.size() != 1)
    rejectBundle(bundle);
  const llvm::Value& value = *bundle.Inputs[0];
  call.frame.execution().requireWellDefined(call.frame.use(value),
                                            call.frame.nameOf(value) +
                                                " is undef or poison despite `llvm.assume`");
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
    {id::assume, encodeAssume},       {id::is_constant, encodeIsConstant},
    {id::expect, encodeCopy},         {id::expect_with_probability, encodeCopy},
    {id::ssa_copy, encodeCopy},       {id::donothing, encodeNothing},
    {id::sideeffect, encodeNothing},  {id::fake_use, encodeNothing},
    {id::pseudoprobe, encodeNothing},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> hintIntrinsics() { return rows; }

} // namespace assay
