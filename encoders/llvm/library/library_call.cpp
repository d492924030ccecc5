#include "encoders/llvm/library/library_call.h"

#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

/// Whether no attribute limits what the call does, apart from unwinding and freeing.
bool isUnrestricted(const llvm::CallBase& call) {
  using llvm::Attribute;
  const llvm::Function& caller = *call.getFunction();
  return !call.hasFnAttr(Attribute::WillReturn) &&
         llvm::none_of(
             std::array{Attribute::Memory, Attribute::NoSync, Attribute::NoCallback},
             [&](auto kind) { return call.hasFnAttr(kind) || caller.hasFnAttribute(kind); });
}

Term wellDefined(const IntrinsicCall& call, unsigned index) {
  return call.frame.execution()
      .requireWellDefined(call.arguments[index].lanes[0],
                          fmt::format("argument {} of {} is undef or poison", index + 1, call.name))
      .bits;
}

} // namespace

const LibraryFunction* entryFor(llvm::LibFunc function) {
  for (const auto family : {searchFunctions, copyFunctions, printFunctions, numberFunctions})
    for (const LibraryFunction& entry : family())
      if (llvm::is_contained(entry.names, function))
        return &entry;
  return nullptr;
}

const IntrinsicRow* findStringFunction(const Frame& frame, const llvm::CallBase& call,
                                       llvm::LibFunc function) {
  const auto isElsewhere = [](const llvm::Type* type) {
    return type->isPointerTy() && type->getPointerAddressSpace() != 0;
  };
  if (isElsewhere(call.getType()) || llvm::any_of(call.args(), [&](const llvm::Value* argument) {
        return isElsewhere(argument->getType());
      }))
    return nullptr;
  const LibraryFunction* entry = entryFor(function);
  if (entry == nullptr || (entry->mayAbort && !isUnrestricted(call)))
    return nullptr;
  return frame.surroundings().looksCloser() ? &entry->row : nullptr;
}

LibraryCall::LibraryCall(const IntrinsicCall& call)
    : call_(call), addressWidth_(call.instruction.getDataLayout().getPointerSizeInBits()) {}

StringCall LibraryCall::strings() const {
  return {call_.frame.surroundings().activation(), call_.name, Type::integer(addressWidth_)};
}

Term LibraryCall::integer(unsigned index) const { return wellDefined(call_, index); }

Term LibraryCall::character(unsigned index) const {
  return zeroExtendOrTruncate(integer(index), 8);
}

Term LibraryCall::size(unsigned index) const {
  return sizeArgument(call_, index, {definedLane(withoutProvenance(count(0)))});
}

Pointer LibraryCall::pointer(unsigned index) const {
  return {definedLane(wellDefined(call_, index))};
}

std::optional<std::string> LibraryCall::text(unsigned index) const {
  return knownText(strings(), pointer(index));
}

Term LibraryCall::count(std::uint64_t bytes) const {
  return call_.frame.graph().constant(addressWidth_, bytes);
}

Term LibraryCall::lengthOf(Pointer text, Term limit) const {
  const Term length = stringLength(strings(), text, limit).lanes[0].bits;
  const Term simplified = world().simplified(length);
  return simplified.isConstant() ? simplified : length;
}

MemoryAccess LibraryCall::access(Pointer pointer, Term bytes, Permission kind, Term when) const {
  return memoryOf(call_.frame)
      .access({.pointer = pointer, .size = bytes, .kind = kind, .what = call_.name, .when = when});
}

void LibraryCall::copy(Pointer to, Pointer from, Term bytes, bool mayOverlap) const {
  const MemoryAccess read = access(from, bytes, reading);
  const MemoryAccess written = access(to, bytes, writing);
  if (!mayOverlap)
    forbidOverlap(to, bytes, from, bytes);
  memoryOf(call_.frame).copy(written, read);
}

void LibraryCall::forbidOverlap(Pointer to, Term written, Pointer from, Term read) const {
  const Term none = zeroLike(read);
  if (written != read) {
    written = ite(eq(read, none), none, written);
    read = ite(eq(written, none), none, read);
  }
  requireApart(call_, access(to, written, probing), access(from, read, probing));
  // Only `llvm.memcpy` allows that.
  call_.frame.execution().undefinedIf(ne(read, none) & eq(to.lane.bits, from.lane.bits),
                                      call_.name + " copies a range onto itself");
}

void LibraryCall::requireWritable(Pointer byte) const { access(byte, count(1), writing); }

void LibraryCall::fill(Pointer to, Term byte, Term bytes) const {
  memoryOf(call_.frame).fill(access(to, bytes, writing), definedLane(byte));
}

void LibraryCall::store(Pointer to, const Value& value, Term when) const {
  const unsigned width = value.type.isPointer() ? addressWidth_ : value.type.width();
  if (!when.isZero())
    memoryOf(call_.frame).store(access(to, count(width / 8), writing, when), 0, value);
}

Value LibraryCall::result(Term integer) const {
  return {call_.type, {definedLane(zeroExtendOrTruncate(integer, call_.type.width()))}};
}

Value LibraryCall::result(Pointer pointer) const {
  return call_.type.laneCount() == 0 ? Value() : Value{call_.type, {pointer.lane}};
}

Value LibraryCall::result(Pointer text, const Found& found) const {
  const Term there = (text + found.offset).lane.bits;
  return {call_.type, {{ite(found.isFound, there, zeroLike(there)), found.poison}}};
}

Pointer operator+(Pointer pointer, Term offset) {
  const Term address = addressOf(pointer.lane.bits);
  pointer.lane.bits = makePointer(
      provenanceOf(pointer.lane.bits),
      offset.isConstant() ? displaced(address, offset.value().getSExtValue()) : address + offset);
  return pointer;
}

Term lesserOf(Term left, Term right) { return ite(ult(left, right), left, right); }

} // namespace assay
