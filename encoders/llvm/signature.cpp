#include "encoders/llvm/signature.h"

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/changes/machine.h"
#include "encoders/llvm/pointer_attributes.h"
#include "encoders/llvm/types.h"
#include "encoders/semantics/loops/monotony.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/IR/Function.h>

namespace assay {
namespace {

void requireSame(bool same, std::string_view what) {
  if (!same)
    throw NotModelled(fmt::format("a change of {}", what));
}

/// Compares structure, because two modules give one struct type two names.
bool haveSameType(const llvm::Function& source, const llvm::Function& target) {
  const auto same = [&](const llvm::Type* first, const llvm::Type* second) {
    return first == second || translateType(*first, 0, &source.getDataLayout()) ==
                                  translateType(*second, 0, &target.getDataLayout());
  };
  return source.isVarArg() == target.isVarArg() &&
         std::ranges::equal(source.getFunctionType()->subtypes(),
                            target.getFunctionType()->subtypes(), same);
}

void requireSameAbi(const llvm::Function& source, const llvm::Function& target, unsigned slot) {
  const std::string before = abiOf(source, slot);
  const std::string after = abiOf(target, slot);
  requireSame(before == after, fmt::format("ABI attribute `{}`", before.empty() ? after : before));
  const auto isNoUndef = [&](const llvm::Function& function) {
    return function.getAttributes().hasAttributeAtIndex(slot, llvm::Attribute::NoUndef);
  };
  requireSame(!countsNoUndefAsAbi(source) || isNoUndef(source) == isNoUndef(target),
              "`noundef`, an ABI attribute under `sanitize_memory`");
}

/// Callers may take a `returned` argument in place of the result, so it is UB if that is wrong.
void checkReturned(Frame& frame, const llvm::Argument& argument, const Value& result) {
  Execution& execution = frame.execution();
  const Value passed = frame.use(argument);
  if (mentions(passed.lanes, Role::Read)) {
    // One read of each cannot compare two sets of values, so err on the side that keeps proofs.
    const bool isSource = execution.side() == Side::Source;
    execution.approximate(isSource ? Approximation::Kind::Fewer : Approximation::Kind::More,
                          "attribute `returned` on an argument that may be undef");
    if (isSource)
      return;
  }
  const Value expected =
      passed.type == result.type ? passed : bitcast(passed, result.type, frame.byteOrder());
  for (auto [actual, promised] : llvm::zip_equal(result.lanes, expected.lanes))
    undefinedUnlessPoison(execution, frame.options(), actual.poison, [&] {
      execution.undefinedIf(~refines(actual, promised),
                            "the result is not the `returned` argument " + frame.nameOf(argument));
    });
}

} // namespace

void checkInterchangeable(const llvm::Function& source, const llvm::Function& target) {
  requireSame(haveSameType(source, target), "signature");
  requireSame(source.getCallingConv() == target.getCallingConv(), "calling convention");
  requireSameMachine(source, target);
  const auto usesSoftFloat = [](const llvm::Function& function) {
    return function.getFnAttribute("use-soft-float").getValueAsString() == "true";
  };
  requireSame(usesSoftFloat(source) == usesSoftFloat(target), "ABI attribute `use-soft-float`");
  requireSameAbi(source, target, llvm::AttributeList::ReturnIndex);
  for (unsigned index = 0; index < source.arg_size(); ++index)
    requireSameAbi(source, target, llvm::AttributeList::FirstArgIndex + index);
  if (target.returnDoesNotAlias() && !source.returnDoesNotAlias())
    throw NotModelled("attribute `noalias` on the target's result alone");
  // It lets callers run the target where they never ran the source.
  if (target.isSpeculatable() && !source.isSpeculatable())
    throw NotModelled("attribute `speculatable` on the target alone");
}

std::vector<Input> makeArguments(const Frame& source) {
  std::vector<Input> inputs;
  for (const llvm::Argument& argument : source.function().args()) {
    // Where the source is UB there is nothing to check.
    EncodingOptions options = source.options();
    if (isWellDefined(argument.getAttributes()))
      options.undefInputs = options.poisonInputs = false;
    inputs.push_back(
        makeInput(source.graph(), source.nameOf(argument), source.typeOf(argument), options));
  }
  return inputs;
}

void receiveArguments(Frame& frame, llvm::ArrayRef<Input> inputs) {
  Execution& execution = frame.execution();
  for (auto [argument, input] : llvm::zip_equal(frame.function().args(), inputs)) {
    const llvm::AttributeSet attributes = argument.getAttributes();
    Value value = receivePointer(frame, argument, input, execution.receive(input));
    if (isWellDefined(attributes))
      value = execution.use(value);
    value = applyValueAttributes(frame, attributes, std::move(value), frame.nameOf(argument));
    checkPointee(frame, argument, value);
    frame.bind(argument, std::move(value));
  }
}

Value returnValue(Frame& frame, const llvm::Value* operand) {
  const llvm::Function& function = frame.function();
  if (function.doesNotReturn())
    frame.execution().undefinedIf(frame.graph().boolean(true),
                                  "the function returns despite `noreturn`");
  if (!operand)
    return {};
  Value result = applyValueAttributes(frame, function.getAttributes().getRetAttrs(),
                                      frame.use(*operand), "the result");
  if (function.getAttributes().getRetDereferenceableBytes() != 0 ||
      function.getAttributes().getRetDereferenceableOrNullBytes() != 0)
    for (const Target& target : memoryOf(frame).blocks().targetsOf(result.lanes[0].bits))
      if (target.block->kind == Block::Kind::Stack)
        frame.execution().undefinedIf(target.when,
                                      "the result is a dead local despite `dereferenceable`");
  for (const llvm::Argument& argument : function.args())
    if (argument.hasReturnedAttr() && &argument != operand)
      checkReturned(frame, argument, result);
  return result;
}

} // namespace assay
