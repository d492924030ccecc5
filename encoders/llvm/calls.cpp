#include "encoders/llvm/attributes.h"
#include "encoders/llvm/float_context.h"
#include "encoders/llvm/instructions.h"
#include "encoders/llvm/intrinsics.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/graph.h"

#include <fmt/format.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

const IntrinsicRow& findIntrinsic(const llvm::CallBase& call) {
  const auto* callee = llvm::dyn_cast<llvm::Function>(call.getCalledOperand());
  if (!callee)
    throw NotModelled(call.isInlineAsm() ? "inline assembly" : "an indirect call");
  const std::string_view name = callee->getName();
  if (!callee->isIntrinsic())
    throw NotModelled(fmt::format("a call to `@{}`", name));
  if (call.getFunctionType() != callee->getFunctionType() ||
      call.getCallingConv() != callee->getCallingConv())
    throw NotModelled(fmt::format("a call to `{}` with another type or calling convention", name));
  for (const auto family : {integerIntrinsics, floatIntrinsics, vectorIntrinsics,
                            predicatedIntrinsics, armIntrinsics, hintIntrinsics})
    for (const IntrinsicRow& row : family())
      if (row.id == callee->getIntrinsicID())
        return row;
  throw NotModelled(fmt::format("intrinsic `{}`", name));
}

/// The float family reads its own fast-math flags; for the rest they bear on what goes in and out.
Value encodeUnderFlags(const IntrinsicRow& row, IntrinsicCall& call) {
  if (llvm::is_contained(llvm::make_pointer_range(floatIntrinsics()), &row))
    return row.encode(call);
  for (Value& argument : call.arguments)
    argument = applyFastMathFlags(call.frame, call.instruction, std::move(argument));
  return applyFastMathFlags(call.frame, call.instruction, row.encode(call));
}

/// Only the call site's attributes are read: an intrinsic's own follow from its meaning.
Value encodeCall(Frame& frame, const llvm::Instruction& instruction) {
  const auto& site = llvm::cast<llvm::CallBase>(instruction);
  const IntrinsicRow& row = findIntrinsic(site);
  const llvm::AttributeList attributes = site.getAttributes();
  Execution& execution = frame.execution();
  checkFunctionAttributes(attributes.getFnAttrs());
  if (site.hasOperandBundles() && row.id != llvm::Intrinsic::assume)
    rejectBundle(site.getOperandBundleAt(0));
  if (row.id != llvm::Intrinsic::ssa_copy && attributes.hasAttrSomewhere(llvm::Attribute::Returned))
    throw NotModelled("attribute `returned` on a call");

  IntrinsicCall call{frame, site, frame.nameOf(site), frame.typeOf(site), {}};
  for (unsigned index = 0; index < site.arg_size(); ++index)
    call.arguments.push_back(
        applyValueAttributes(execution, attributes.getParamAttrs(index), frame.operand(site, index),
                             fmt::format("argument {} of {}", index + 1, call.name)));
  Value result = encodeUnderFlags(row, call);
  if (attributes.hasFnAttr(llvm::Attribute::NoReturn))
    execution.undefinedIf(frame.graph().boolean(true), call.name + " returns despite `noreturn`");
  return applyValueAttributes(execution, attributes.getRetAttrs(),
                              applyRangeMetadata(site, std::move(result)), call.name);
}

constexpr InstructionRow rows[] = {{llvm::Instruction::Call, encodeCall}};

} // namespace

llvm::ArrayRef<InstructionRow> callInstructions() { return rows; }

} // namespace assay
