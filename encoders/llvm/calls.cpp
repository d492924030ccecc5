#include "encoders/llvm/attributes.h"
#include "encoders/llvm/call_flags.h"
#include "encoders/llvm/instructions.h"
#include "encoders/llvm/library/functions.h"
#include "encoders/llvm/library/promises.h"
#include "encoders/llvm/pointer_attributes.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using llvm::CallBase;

/// Null for a function that is left unknown.
const IntrinsicRow* meaningOf(const Frame& frame, const CallBase& call) {
  const auto* callee = llvm::dyn_cast<llvm::Function>(call.getCalledOperand());
  if (callee == nullptr)
    return nullptr;
  const std::string_view name = callee->getName();
  if (!callee->isIntrinsic()) {
    const std::optional<llvm::LibFunc> function =
        frame.surroundings().sites().libraryFunctionOf(call);
    if (!function || call.getCallingConv() != callee->getCallingConv())
      return nullptr;
    if (const IntrinsicRow* row = findLibraryFunction(*function))
      return row;
    if (const IntrinsicRow* row = findMathFunction(frame, call))
      return row;
    if (const IntrinsicRow* row = findIntrinsic(intrinsicFor(*function, call)))
      return row;
    return findStringFunction(frame, call, *function);
  }
  if (call.getFunctionType() != callee->getFunctionType() ||
      call.getCallingConv() != callee->getCallingConv())
    throw NotModelled(fmt::format("a call to `{}` with another type or calling convention", name));
  const IntrinsicRow* row = findIntrinsic(callee->getIntrinsicID());
  if (row == nullptr && !mayBeOpaque(*callee))
    throw NotModelled(fmt::format("intrinsic `{}`", name));
  return row;
}

/// Where a table gives the meaning, a site's promises about conduct must follow from the callee's.
void checkKnownCall(const IntrinsicRow& row, const CallBase& site) {
  const llvm::AttributeList attributes = site.getAttributes();
  const llvm::Function& callee = *site.getCalledFunction();
  if (row.id != llvm::Intrinsic::ssa_copy &&
      (callee.isIntrinsic()
           ? attributes.hasAttrSomewhere(llvm::Attribute::Returned)
           : !site.getType()->isPointerTy() && site.getReturnedArgOperand() != nullptr))
    throw NotModelled("attribute `returned` on a call");
  if (llvm::is_contained(llvm::make_pointer_range(memoryIntrinsics()), &row) &&
      callee.isIntrinsic() &&
      (attributes.getMemoryEffects() & callee.getMemoryEffects()) != callee.getMemoryEffects())
    throw NotModelled("attribute `memory` on a call to an intrinsic");
}

/// `firstTouch` is where the accesses of the call start in the log.
void forbidStackAccess(const IntrinsicCall& call, std::size_t firstTouch) {
  Memory& memory = memoryOf(call.frame);
  for (const Memory::Touch& touch : memory.log().drop_front(firstTouch))
    if (touch.kind == Memory::Touch::Kind::Access)
      call.frame.execution().undefinedIf(
          touch.when & memory.blocks().isOnStack(targetOf(*touch.place.block)),
          call.name + " uses the caller's stack despite `tail`");
}

Value readArgument(Frame& frame, const CallBase& site, unsigned index, const std::string& name) {
  if (site.getArgOperand(index)->getType()->isMetadataTy())
    return {};
  Value value = frame.operand(site, index);
  const auto sets = parameterAttributesOf(site, index);
  for (const llvm::AttributeSet attributes : sets)
    if (attributes.hasAttributes())
      value = applyValueAttributes(frame, attributes, std::move(value),
                                   fmt::format("argument {} of {}", index + 1, name));
  const auto [bytes, alignment] = pointeeOf(sets, site.getDataLayout());
  if (bytes == 0)
    return value;
  if (alignment > 1)
    value = requireAligned(frame, value, alignment);
  return requireDereferenceable(frame, value, bytesAt(pointerIn(value), bytes), /*orNull=*/false,
                                fmt::format("argument {} of {}", index + 1, name));
}

Value encodeCall(Frame& frame, const llvm::Instruction& instruction) {
  const auto& site = llvm::cast<CallBase>(instruction);
  const IntrinsicRow* row = meaningOf(frame, site);
  const llvm::AttributeList attributes = site.getAttributes();
  checkFunctionAttributes(attributes.getFnAttrs());
  if (site.hasOperandBundles() && site.getIntrinsicID() != llvm::Intrinsic::assume)
    rejectBundle(site.getOperandBundleAt(0));
  if (row != nullptr)
    checkKnownCall(*row, site);

  IntrinsicCall call{frame,
                     site,
                     frame.nameOf(site),
                     frame.typeOf(site),
                     {},
                     row != nullptr ? row->id : llvm::Intrinsic::not_intrinsic};
  for (unsigned index = 0; index < site.arg_size(); ++index)
    call.arguments.push_back(readArgument(frame, site, index, call.name));
  if (row != nullptr)
    checkPromises(call);
  const std::size_t firstTouch = memoryOf(frame).log().size();
  Value result = applyValueMetadata(frame, site, encodeUnderFlags(row, call));
  if (row != nullptr && site.isTailCall() && !site.hasByValArgument())
    forbidStackAccess(call, firstTouch);
  if (row != nullptr && site.doesNotReturn())
    frame.execution().undefinedIf(frame.graph().boolean(true),
                                  call.name + " returns despite `noreturn`");
  for (const llvm::AttributeSet promised : resultAttributesOf(site))
    result = applyValueAttributes(frame, promised, std::move(result), call.name);
  return result;
}

constexpr InstructionRow rows[] = {{llvm::Instruction::Call, encodeCall},
                                   {llvm::Instruction::Invoke, encodeCall}};

} // namespace

const IntrinsicRow* findIntrinsic(llvm::Intrinsic::ID id) {
  if (id == llvm::Intrinsic::not_intrinsic)
    return nullptr;
  for (const auto family : {integerIntrinsics, floatIntrinsics, mathIntrinsics, vectorIntrinsics,
                            predicatedIntrinsics, armIntrinsics, hintIntrinsics, memoryIntrinsics,
                            markedMemoryIntrinsics, queryIntrinsics, constrainedIntrinsics})
    for (const IntrinsicRow& row : family())
      if (row.id == id)
        return &row;
  return nullptr;
}

llvm::ArrayRef<InstructionRow> callInstructions() { return rows; }

} // namespace assay
