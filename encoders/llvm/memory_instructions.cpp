#include "encoders/llvm/attributes.h"
#include "encoders/llvm/events.h"
#include "encoders/llvm/instructions.h"
#include "encoders/llvm/memory_layout.h"
#include "encoders/term/build.h"

#include <llvm/IR/DataLayout.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

using llvm::Instruction;

bool hasMarker(const Instruction& allocation, llvm::Intrinsic::ID id) {
  return llvm::any_of(allocation.users(), [&](const llvm::User* user) {
    const auto* marker = llvm::dyn_cast<llvm::IntrinsicInst>(user);
    return marker != nullptr && marker->getIntrinsicID() == id;
  });
}

template <class Site> bool targetHasFewer(const Frame& frame) {
  const auto count = [](const llvm::Function& function) {
    return llvm::count_if(llvm::instructions(function), llvm::IsaPred<Site>);
  };
  const Surroundings& surroundings = frame.surroundings();
  return surroundings.isSource() && count(surroundings.other()) < count(frame.function());
}

bool isPlainLoad(const llvm::User* user) {
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(user);
  return load != nullptr && !load->isVolatile();
}

Value encodeAlloca(Frame& frame, const Instruction& instruction) {
  const auto& site = llvm::cast<llvm::AllocaInst>(instruction);
  Execution& execution = frame.execution();
  const Type type = frame.typeOf(site);
  const std::string name = frame.nameOf(site);
  const unsigned width = type.width() - Type::provenanceWidth;
  const Term given = execution
                         .requireWellDefined(frame.operand(site, 0).lanes[0],
                                             name + " has an undef or poison size")
                         .bits;
  const Term count = zeroExtendOrTruncate(given, width);
  const Term stride = constantLike(
      count, frame.bytesIn(site.getDataLayout().getTypeAllocSize(site.getAllocatedType())));
  const Term size = count * stride;
  execution.undefinedIf(umulOverflows(count, stride) | signBit(size), name + " is too large");
  if (size.isZero() && targetHasFewer<llvm::AllocaInst>(frame))
    execution.approximate(Approximation::Kind::Fewer, "an `alloca` of no bytes may not be unique");
  const bool hasStart = hasMarker(site, llvm::Intrinsic::lifetime_start);
  const Block& block = memoryOf(frame).allocate(
      {.kind = Block::Kind::Stack,
       .name = name,
       .size = size,
       .alignment = site.getAlign().value(),
       .space = type.space(),
       .canDie = hasStart || hasMarker(site, llvm::Intrinsic::lifetime_end),
       .startsDead = hasStart});
  return {type, {pointerTo(block)}};
}

template <class Site>
MemoryAccess accessOf(Frame& frame, const Site& site, const Value& address, llvm::Type& type,
                      Permission kind) {
  const Pointer pointer = pointerIn(address);
  return memoryOf(frame).access(
      {.pointer = pointer,
       .size = bytesAt(pointer, frame.bytesIn(site.getDataLayout().getTypeStoreSize(&type))),
       .alignment = site.getAlign().value(),
       .kind = kind,
       .what = frame.nameOf(site),
       .mayBeDevice = site.isVolatile()});
}

Value encodeLoad(Frame& frame, const Instruction& instruction) {
  const auto& site = llvm::cast<llvm::LoadInst>(instruction);
  if (site.isAtomic())
    return applyValueMetadata(frame, site, encodeOpaque(frame, site));
  const Value address = frame.operand(site, 0);
  const MemoryAccess access = accessOf(frame, site, address, *site.getType(), reading);
  const Value stored = loadValue(frame, access, *site.getType());
  if (const llvm::Value& pointer = *site.getPointerOperand();
      site.isVolatile() && pointer.hasUseList() && llvm::any_of(pointer.users(), isPlainLoad) &&
      targetHasFewer<llvm::LoadInst>(frame))
    frame.execution().approximate(Approximation::Kind::Opaque,
                                  "whether a plain load agrees with a volatile one");
  // A volatile load may give what was stored, so the two sides must agree on that.
  return applyValueMetadata(
      frame, site, site.isVolatile() ? encodeVolatile(frame, site, access, {stored}) : stored);
}

Value encodeStore(Frame& frame, const Instruction& instruction) {
  const auto& site = llvm::cast<llvm::StoreInst>(instruction);
  if (site.isAtomic())
    return encodeOpaque(frame, site);
  llvm::Type& type = *site.getValueOperand()->getType();
  const Value value = frame.operand(site, 0);
  const MemoryAccess access = accessOf(frame, site, frame.operand(site, 1), type, writing);
  if (site.isVolatile())
    encodeVolatile(frame, site, access, {frame.operand(site, 0)});
  storeValue(frame, access, type, value);
  return {};
}

constexpr InstructionRow rows[] = {
    {Instruction::Alloca, encodeAlloca},        {Instruction::Load, encodeLoad},
    {Instruction::Store, encodeStore},          {Instruction::AtomicRMW, encodeOpaque},
    {Instruction::AtomicCmpXchg, encodeOpaque}, {Instruction::Fence, encodeOpaque},
    {Instruction::VAArg, encodeOpaque},         {Instruction::LandingPad, encodeLandingPad},
};

} // namespace

llvm::ArrayRef<InstructionRow> memoryInstructions() { return rows; }

} // namespace assay
