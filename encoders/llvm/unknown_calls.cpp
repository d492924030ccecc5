// Calls of functions whose bodies are not looked at.

#include "encoders/llvm/events.h"
#include "encoders/llvm/instructions.h"
#include "encoders/llvm/intrinsics.h"
#include "encoders/llvm/io/functions.h"
#include "encoders/llvm/io/output.h"
#include "encoders/llvm/memory_layout.h"
#include "encoders/llvm/pass_knowledge.h"
#include "encoders/semantics/lanes.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

using llvm::CallBase;

constexpr std::uint64_t maxCopiedBytes = 4096;

/// What the callee gets of a `byval` argument.
Value copiedBytes(const IntrinsicCall& call, unsigned index) {
  const CallBase& site = call.instruction;
  const std::uint64_t size =
      fixedSize(site.getDataLayout().getTypeAllocSize(site.getParamByValType(index)));
  if (size > maxCopiedBytes)
    throw NotModelled(fmt::format("a `byval` argument of more than {} bytes", maxCopiedBytes));
  const Pointer pointer = pointerIn(call.arguments[index]);
  Memory& memory = memoryOf(call.frame);
  const MemoryAccess access =
      memory.access({.pointer = pointer,
                     .size = bytesAt(pointer, size),
                     .alignment = site.getParamAlign(index).valueOrOne().value(),
                     .kind = reading,
                     .what = fmt::format("argument {} of {}", index + 1, call.name)});
  Value bytes = memory.loadBytes(access, size);
  // The callee may use the pointers among them during this very call.
  for (Lane byte : bytes.lanes)
    memory.capture(withDefaults(byte.bits, Role::Read), call.frame.graph().boolean(true));
  return bytes;
}

/// For a callee that may capture the address of a pointer, but not its provenance.
void tellAddresses(Frame& frame, const Value& pointers) {
  addressesOf(frame, pointers);
  Blocks& blocks = memoryOf(frame).blocks();
  for (Lane lane : pointers.lanes)
    for (const Target& target : blocks.targetsOf(lane.bits))
      blocks.tellAddress(*target.block, target.when);
}

/// Whether `stackrestore` has anything to end: an allocation that a `stacksave` may precede.
bool allocatesAfterSave(const llvm::Function& function) {
  bool isSaved = false;
  for (const llvm::Instruction& instruction : llvm::instructions(function))
    if (const auto* call = llvm::dyn_cast<CallBase>(&instruction))
      isSaved |= call->getIntrinsicID() == llvm::Intrinsic::stacksave;
    else if (llvm::isa<llvm::AllocaInst>(instruction) &&
             (isSaved || !instruction.getParent()->isEntryBlock()))
      return true;
  return false;
}

/// `!callees` lists all that a pointer may call.
void checkCallees(const IntrinsicCall& call, Term address) {
  const llvm::MDNode* callees = call.instruction.getMetadata(llvm::LLVMContext::MD_callees);
  if (callees == nullptr)
    return;
  Term isListed = call.frame.graph().boolean(false);
  for (const llvm::MDOperand& entry : callees->operands())
    if (const auto* listed = llvm::mdconst::dyn_extract_or_null<llvm::Function>(entry))
      isListed |= eq(address, addressOf(call.frame.use(*listed).lanes[0].bits));
  call.frame.execution().undefinedIf(~isListed,
                                     call.name + " calls a function that `!callees` does not list");
}

} // namespace

Call describeCall(const IntrinsicCall& read) {
  Frame& frame = read.frame;
  const CallBase& site = read.instruction;
  const CallSites::Site& known = frame.surroundings().sites()[site];
  const CallSites::Group& group = *known.group;
  const llvm::Value& callee = *site.getCalledOperand();
  Call call{.key = group.key,
            .callee = site.isInlineAsm()                  ? "inline assembly"
                      : llvm::isa<llvm::Function>(callee) ? frame.nameOf(callee)
                                                          : "a function pointer",
            .name = read.name,
            .arguments = {read.arguments.begin(), read.arguments.end()},
            .resultType = read.type,
            .conduct = {known.own, group.most, group.least},
            .exceptionWidth = Type::provenanceWidth + site.getDataLayout().getPointerSizeInBits()};
  if (const auto* invoke = llvm::dyn_cast<llvm::InvokeInst>(&site)) {
    const llvm::LandingPadInst* pad = invoke->getUnwindDest()->getLandingPadInst();
    if (pad == nullptr)
      throw NotModelled("exception handling with funclets");
    call.catches = [&frame, pad](Term exception) { return catches(frame, *pad, exception); };
  }
  return call;
}

namespace {

Value encodeAsDescribed(const IntrinsicCall& read) {
  Frame& frame = read.frame;
  const CallBase& site = read.instruction;
  Execution& execution = frame.execution();
  const CallSites::Site& known = frame.surroundings().sites()[site];
  const CallSites::Group& group = *known.group;
  const llvm::Function* callee = site.getCalledFunction();
  if (site.hasFnAttr(llvm::Attribute::ReturnsTwice))
    throw NotModelled("attribute `returns_twice`");
  if (callee != nullptr && callee->getCallingConv() != site.getCallingConv())
    execution.undefinedIf(frame.graph().boolean(true),
                          read.name + " has the wrong calling convention");
  if (callee != nullptr && callee->hasExternalWeakLinkage())
    execution.undefinedIf(memoryOf(frame).blocks().isNull(pointerIn(frame.use(*callee))),
                          read.name + " calls a weak function that is absent");

  Call call = describeCall(read);
  for (unsigned index = 0; index < site.arg_size(); ++index)
    if (site.isByValArgument(index))
      call.arguments[index] = copiedBytes(read, index);
    else if (site.getArgOperand(index)->getType()->isPtrOrPtrVectorTy() &&
             llvm::capturesAddress(site.getCaptureInfo(index)) &&
             !known.own.arguments[index].captures &&
             !known.own.promises.contains(noCaptureOf(index)))
      tellAddresses(frame, read.arguments[index]);
  if (site.getIntrinsicID() == llvm::Intrinsic::stackrestore &&
      allocatesAfterSave(frame.function()))
    execution.approximate(Approximation::Kind::Fewer, "the blocks that `stackrestore` ends");
  if (known.passesCallee) {
    Value code = execution.requireWellDefined(frame.use(*site.getCalledOperand()),
                                              read.name + " calls undef or poison");
    if (!memoryOf(frame).blocks().nullIsValid(pointerIn(code).space))
      execution.undefinedIf(memoryOf(frame).blocks().isNull(pointerIn(code)),
                            read.name + " calls null");
    const Value address = addressesOf(frame, code);
    checkCallees(read, address.lanes[0].bits);
    call.arguments.push_back(address);
  }
  // One that only writes through its arguments may be dropped or moved, but seldom is.
  const bool onlyWritesArguments = !group.most.memory.writes && !group.most.hidden.writes;
  const bool mayMove =
      onlyWritesArguments && (group.counts[0] != group.counts[1] ||
                              (group.most.hasEffects() && !memoryOf(frame).world().guesses()));
  call.isFunctional = (!group.most.hasEffects() || mayMove) && !site.isConvergent() &&
                      !(site.isInlineAsm() &&
                        llvm::cast<llvm::InlineAsm>(site.getCalledOperand())->hasSideEffects());
  call.isSpeculatable = callee != nullptr && callee->isSpeculatable();
  call.isTail = site.isTailCall();
  call.allocates = site.getType()->isPointerTy() && group.most.promises.contains(freshResult);
  noteWhatPassesKnow(read, call, group);

  Value result = frame.surroundings().activation().call(call);
  for (unsigned index = 0; index < site.arg_size(); ++index)
    if (site.paramHasAttr(index, llvm::Attribute::Returned)) {
      Value passed = read.arguments[index];
      for (Lane& lane : passed.lanes)
        lane = execution.useAfresh(lane);
      if (passed.type == result.type)
        result = passed;
      else if (site.getType()->isVectorTy() && !site.getType()->isPtrOrPtrVectorTy())
        result = bitcast(passed, result.type, frame.byteOrder());
    }
  return result;
}

} // namespace

Value encodeUnknownCall(const IntrinsicCall& read) {
  const CallSites& sites = read.frame.surroundings().sites();
  const CallBase& site = read.instruction;
  const std::optional<llvm::LibFunc> library = sites.libraryFunctionOf(site);
  if (!library || !isIoFunction(*library))
    return encodeAsDescribed(read);
  IntrinsicCall checked = read;
  checkIoArguments(*library, checked);
  if (isOutputFunction(*library) &&
      (sites.rewritesOutput() || read.frame.surroundings().looksCloser())) {
    noteRegroupedOutput(read.frame);
    if (!sites[site].passesCallee &&
        site.getCallingConv() == site.getCalledFunction()->getCallingConv())
      if (std::optional<Value> result = encodeOutput(*library, checked))
        return std::move(*result);
  }
  Value result = encodeAsDescribed(checked);
  for (Lane& lane : result.lanes)
    lane = definedLane(lane.bits);
  return result;
}

} // namespace assay
