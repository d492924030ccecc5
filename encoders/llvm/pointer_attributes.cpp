#include "encoders/llvm/pointer_attributes.h"

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/memory_layout.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/IR/Function.h>

namespace assay {
namespace {

using llvm::Attribute;

llvm::AttributeSet attributesOf(const llvm::Function& function, const llvm::Argument& argument) {
  return function.getAttributes().getParamAttrs(argument.getArgNo());
}

Permission permissionOf(const llvm::Function& function, const llvm::Argument& argument) {
  return assay::permissionOf(attributesOf(function, argument)) &
         assay::permissionOf(function.getMemoryEffects().getModRef(llvm::IRMemLocation::ArgMem));
}

ArgumentUse useOf(Frame& frame, const llvm::Argument& argument) {
  const llvm::Function& source = frame.surroundings().source();
  const llvm::AttributeSet own = argument.getAttributes();
  const llvm::AttributeSet original = attributesOf(source, argument);
  const llvm::CaptureInfo captures = own.getCaptureInfo();
  const llvm::CaptureInfo allowed = original.getCaptureInfo();
  // Whether a partial capture stays partial is up to others, who know only the source's promise.
  const auto letsOut = [](llvm::CaptureComponents now, llvm::CaptureComponents then) {
    return llvm::capturesAnything(now) && (now & then) == then;
  };
  ArgumentUse use{
      .permission = permissionOf(frame.function(), argument),
      .mayCapture = letsOut(captures.getOtherComponents(), allowed.getOtherComponents()),
      .mayCaptureInResult = letsOut(captures.getRetComponents(), allowed.getRetComponents()),
      .isExclusive = own.hasAttribute(Attribute::NoAlias),
      .staysAlive = original.hasAttribute(Attribute::Dereferenceable) ||
                    original.hasAttribute(Attribute::DereferenceableOrNull) ||
                    original.hasAttribute(Attribute::StructRet) ||
                    original.hasAttribute(Attribute::NoFree),
      .isDeadOnReturn = own.hasAttribute(Attribute::DeadOnReturn),
      .isDeadOnUnwind = own.hasAttribute(Attribute::DeadOnUnwind)};
  const Permission before = permissionOf(source, argument);
  const bool capturesLess = (allowed & captures) != allowed;
  use.isStricter = (before & use.permission) != before || capturesLess ||
                   (use.isExclusive && !original.hasAttribute(Attribute::NoAlias));
  use.hidesAddress =
      capturesLess && (captures.getOtherComponents() & llvm::CaptureComponents::Address) !=
                          llvm::CaptureComponents::Address;
  if ((use.isDeadOnReturn || use.isDeadOnUnwind) &&
      !original.hasAttribute(Attribute::DeadOnReturn) &&
      (use.isDeadOnReturn || !original.hasAttribute(Attribute::DeadOnUnwind)))
    frame.execution().approximate(
        Approximation::Kind::Fewer,
        "what callees write to an argument that only the target calls dead");
  if (own.hasAttribute(Attribute::NoFree) && !original.hasAttribute(Attribute::NoFree) &&
      !frame.function().doesNotFreeMemory())
    throw NotModelled("attribute `nofree` on the target alone");
  return use;
}

/// `writable` says that the bytes which can be read are loaded and stored back.
void rewriteOnEntry(Frame& frame, const llvm::Argument& argument, Pointer pointer,
                    std::uint64_t sureBytes) {
  Memory& memory = memoryOf(frame);
  const std::uint64_t bytes = std::max(sureBytes, argument.getDereferenceableOrNullBytes());
  const std::string name = frame.nameOf(argument);
  const MemoryAccess access =
      memory.access({.pointer = pointer,
                     .size = bytesAt(pointer, bytes),
                     .kind = probing,
                     .what = "`writable` on " + name,
                     .when = bytes != sureBytes ? ~memory.blocks().isNull(pointer) : Term()});
  for (const Target& target : access.targets)
    frame.execution().undefinedIf(target.when & memory.blocks().isReadOnly(target),
                                  name + " is read-only despite `writable`");
  memory.noteRewrite(access);
}

} // namespace

Value requireNonNull(Frame& frame, Value pointers) {
  for (auto [index, lane] : llvm::enumerate(pointers.lanes))
    lane.poison |= memoryOf(frame).blocks().isNull(pointerIn(pointers, index));
  return pointers;
}

Value requireAligned(Frame& frame, Value pointers, std::uint64_t alignment) {
  for (auto [index, lane] : llvm::enumerate(pointers.lanes))
    lane.poison |= ~memoryOf(frame).blocks().isAligned(pointerIn(pointers, index), alignment);
  return pointers;
}

Value requireDereferenceable(Frame& frame, Value pointer, Term bytes, bool orNull,
                             const std::string& what) {
  pointer = frame.execution().requireWellDefined(
      pointer, what + " is undef or poison despite `dereferenceable`");
  for (std::uint64_t lane = 0; lane < pointer.lanes.size(); ++lane)
    memoryOf(frame).access(
        {.pointer = pointerIn(pointer, lane),
         .size = bytes,
         .kind = probing,
         .what = "`dereferenceable` on " + what,
         .when = orNull ? ~memoryOf(frame).blocks().isNull(pointerIn(pointer, lane)) : Term()});
  return pointer;
}

Value receivePointer(Frame& frame, const llvm::Argument& argument, const Input& input,
                     Value value) {
  Memory& memory = memoryOf(frame);
  const std::string name = frame.nameOf(argument);
  if (llvm::Type* copied = argument.getParamByValType()) {
    const std::uint64_t size = fixedSize(frame.function().getDataLayout().getTypeAllocSize(copied));
    Block made;
    made.kind = Block::Kind::Stack;
    made.name = name;
    made.size = bytesAt(pointerIn(value), size);
    made.leastSize = size;
    made.alignment = argument.getParamAlign()
                         .value_or(frame.function().getDataLayout().getABITypeAlign(copied))
                         .value();
    made.space = value.type.space();
    made.isSeparate = made.isArgument = true;
    made.use.permission = permissionOf(frame.function(), argument);
    const Permission before = permissionOf(frame.surroundings().source(), argument);
    made.use.isStricter = (before & made.use.permission) != before;
    const unsigned width = made.size.width();
    Block& block = memory.blocks().addNamed(fmt::format("argument {}", argument.getArgNo()),
                                            std::move(made), width);
    memory.noteGlobal(block, value.type);
    return {value.type, {pointerTo(block)}};
  }

  for (auto [index, lane] : llvm::enumerate(input.lanes)) {
    const Type& type = input.type.laneType(index);
    if (!type.isPointer())
      continue;
    const Term provenance = provenanceOf(lane.bits);
    memory.blocks().expect(provenance, nullptr);
    Block& block = memory.blocks().of(provenance);
    memory.noteBirth(block, frame.graph().boolean(true), type);
    // Attributes, and `argmem`, are not about the pointers in an aggregate.
    if (argument.getType()->isAggregateType())
      continue;
    block.name = name;
    block.isArgument = true;
    block.use = useOf(frame, argument);
    block.isSeparate =
        attributesOf(frame.surroundings().source(), argument).hasAttribute(Attribute::NoAlias);
  }
  return value;
}

void checkPointee(Frame& frame, const llvm::Argument& argument, const Value& pointer) {
  const Pointee pointee = pointeeOf(argument.getAttributes(), frame.function().getDataLayout());
  const std::uint64_t bytes = std::max(argument.getDereferenceableBytes(), pointee.bytes);
  const std::string name = frame.nameOf(argument);
  if (pointee.bytes != 0) {
    requireDereferenceable(frame, frame.execution().use(pointer),
                           bytesAt(pointerIn(pointer), bytes), /*orNull=*/false, name);
    if (pointee.alignment > 1)
      frame.execution().undefinedIf(
          ~memoryOf(frame).blocks().isAligned(pointerIn(frame.execution().use(pointer)),
                                              pointee.alignment),
          name + " is misaligned despite `sret`");
  }
  if (bytes != 0 && !pointer.lanes[0].bits.mentions(Role::Read)) {
    Block& block = memoryOf(frame).blocks().of(provenanceOf(pointer.lanes[0].bits));
    block.sureAddress = addressOf(pointer.lanes[0].bits);
    block.sureSize = std::min(bytes, llvm::maxUIntN(block.sureAddress.width() - 1));
  }
  if (argument.hasAttribute(Attribute::Writable))
    rewriteOnEntry(frame, argument, pointerIn(frame.execution().use(pointer)), bytes);
}

void revealAddress(const Frame& frame, Term pointer) {
  for (const Target& target : memoryOf(frame).blocks().targetsOf(pointer))
    if (target.block->use.hidesAddress)
      frame.execution().approximate(Approximation::Kind::Fewer,
                                    "the address of " + target.block->name + " may be captured");
}

} // namespace assay
