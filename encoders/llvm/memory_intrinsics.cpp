#include "encoders/llvm/events.h"
#include "encoders/llvm/intrinsics.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;

constexpr std::uint64_t maxVolatileBytes = 1024;

MemoryAccess rangeOf(const IntrinsicCall& call, unsigned argument, Term size, Permission kind) {
  return memoryOf(call.frame)
      .access({.pointer = pointerIn(call.arguments[argument]),
               .size = size,
               .alignment = call.instruction.getParamAlign(argument).valueOrOne().value(),
               .kind = kind,
               .what = call.name,
               .mayBeDevice = call.instruction.isVolatile()});
}

Value destinationOf(const IntrinsicCall& call) {
  return call.type.laneCount() == 0 ? Value() : call.frame.use(*call.instruction.getArgOperand(0));
}

/// As with a volatile load, what was stored must refine, and what arrives is arbitrary.
void copyVolatile(const IntrinsicCall& call, const MemoryAccess& to, const MemoryAccess& from) {
  Memory& memory = memoryOf(call.frame);
  avoidInRefutations(call.frame, "a volatile copy");
  const Term count = memory.world().simplified(to.size);
  if (!count.isConstant() || count.value().ugt(maxVolatileBytes))
    throw NotModelled("a volatile copy of a large or unknown size");
  const Value bytes = memory.loadBytes(from, count.value().getZExtValue());
  for (const MemoryAccess* part : {&from, &to})
    encodeVolatile(call.frame, call.instruction, *part, {bytes});
  const MemoryState state = memory.state();
  for (const Target& target : to.targets)
    memory.add({.kind = Write::Kind::Unknown,
                .guard = target.when,
                .place = to.in(target),
                .size = count,
                .epoch = state.lastEffect,
                .reaches = state.captures});
}

template <bool MayOverlap> Value encodeCopy(const IntrinsicCall& call) {
  if (call.arguments[0].type.width() != call.arguments[1].type.width())
    throw NotModelled("a copy between pointers of two sizes");
  const Term size = sizeArgument(call, 2, pointerIn(call.arguments[0]));
  // The log keeps this order, and `initializes` depends on it.
  const MemoryAccess from = rangeOf(call, 1, size, reading);
  const MemoryAccess to = rangeOf(call, 0, size, writing);
  if (!MayOverlap)
    requireApart(call, to, from);
  if (call.instruction.isVolatile())
    copyVolatile(call, to, from);
  else
    memoryOf(call.frame).copy(to, from);
  return destinationOf(call);
}

Value encodeFill(const IntrinsicCall& call) {
  const Term size = sizeArgument(call, 2, pointerIn(call.arguments[0]));
  const MemoryAccess to = rangeOf(call, 0, size, writing);
  const Lane byte{truncate(call.arguments[1].lanes[0].bits, 8), call.arguments[1].lanes[0].poison};
  if (call.instruction.isVolatile())
    encodeVolatile(
        call.frame, call.instruction, to,
        {{Type::integer(size.width()), {definedLane(size)}}, {Type::integer(8), {byte}}});
  memoryOf(call.frame).fill(to, byte);
  return destinationOf(call);
}

template <bool Starts> Value encodeLifetime(const IntrinsicCall& call) {
  if (llvm::isa<llvm::AllocaInst>(call.instruction.getArgOperand(0)))
    for (const Target& target :
         memoryOf(call.frame).blocks().targetsOf(call.arguments[0].lanes[0].bits))
      memoryOf(call.frame).setAlive(*target.block, Starts, target.when);
  return {};
}

/// How the lanes of a masked access lie in memory.
enum class Spread : std::uint8_t { InPlace, Packed, ByPointer };

/// Calls `touch` with the access of each lane. The mask is the argument after the pointer.
template <class Touch>
void forEachLane(const IntrinsicCall& call, unsigned argument, Spread spread, const Type& element,
                 Permission kind, Touch touch) {
  const unsigned width = element.width() - (element.isPointer() ? Type::provenanceWidth : 0);
  if (width % 8 != 0)
    throw NotModelled("a masked access to lanes that are not whole bytes");
  Execution& execution = call.frame.execution();
  const Value mask = execution.requireWellDefined(call.arguments[argument + 1],
                                                  call.name + " has an undef or poison mask");
  const std::uint64_t alignment = call.instruction.getParamAlign(argument).valueOrOne().value();
  const Term size = bytesAt(pointerIn(call.arguments[argument]), width / 8);
  Term offset = zeroLike(size);
  for (auto [index, enabled] : llvm::enumerate(mask.lanes)) {
    Pointer pointer = pointerIn(call.arguments[argument], spread == Spread::ByPointer ? index : 0);
    const Term address = addressOf(pointer.lane.bits);
    if (!offset.isZero())
      pointer.lane.bits =
          makePointer(provenanceOf(pointer.lane.bits),
                      offset.isConstant() ? displaced(address, offset.value().getSExtValue())
                                          : address + offset);
    touch(index, enabled.bits,
          memoryOf(call.frame)
              .access(
                  {.pointer = pointer,
                   .size = size,
                   .alignment = offset.isZero() ? alignment : llvm::MinAlign(alignment, width / 8),
                   .kind = kind,
                   .what = call.name,
                   .when = enabled.bits}));
    if (spread != Spread::ByPointer)
      offset =
          offset + (spread == Spread::InPlace ? size : ite(enabled.bits, size, zeroLike(size)));
  }
}

template <Spread How> Value encodeMaskedLoad(const IntrinsicCall& call) {
  Value result = call.arguments[2];
  const Type& element = call.type.member(0);
  forEachLane(call, 0, How, element, reading,
              [&](std::size_t lane, Term enabled, const MemoryAccess& access) {
                result.lanes[lane] =
                    ite(enabled, memoryOf(call.frame).load(access, 0, element).lanes[0],
                        result.lanes[lane]);
              });
  return result;
}

template <Spread How> Value encodeMaskedStore(const IntrinsicCall& call) {
  const Value& value = call.arguments[0];
  const Type& element = value.type.member(0);
  forEachLane(call, 1, How, element, writing,
              [&](std::size_t lane, Term, const MemoryAccess& access) {
                memoryOf(call.frame).store(access, 0, {element, {value.lanes[lane]}});
              });
  return {};
}

Value encodeMask(const IntrinsicCall& call) {
  const auto apply = [&](Lane pointer, Lane mask) {
    memoryOf(call.frame).blocks().useAddress(pointer.bits);
    return Lane{makePointer(provenanceOf(pointer.bits), addressOf(pointer.bits) & mask.bits),
                pointer.poison | mask.poison};
  };
  return mapLanes(call.type, apply, call.arguments[0], call.arguments[1]);
}

Value encodeSamePointer(const IntrinsicCall& call) { return call.arguments[0]; }

constexpr IntrinsicRow rows[] = {
    {id::memcpy, encodeCopy<false>},
    {id::memcpy_inline, encodeCopy<false>},
    {id::memmove, encodeCopy<true>},
    {id::memset, encodeFill},
    {id::memset_inline, encodeFill},
    {id::lifetime_start, encodeLifetime<true>},
    {id::lifetime_end, encodeLifetime<false>},
    {id::masked_load, encodeMaskedLoad<Spread::InPlace>},
    {id::masked_expandload, encodeMaskedLoad<Spread::Packed>},
    {id::masked_gather, encodeMaskedLoad<Spread::ByPointer>},
    {id::masked_store, encodeMaskedStore<Spread::InPlace>},
    {id::masked_compressstore, encodeMaskedStore<Spread::Packed>},
    {id::masked_scatter, encodeMaskedStore<Spread::ByPointer>},
    {id::ptrmask, encodeMask},
    {id::threadlocal_address, encodeSamePointer},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> memoryIntrinsics() { return rows; }

void requireApart(const IntrinsicCall& call, const MemoryAccess& to, const MemoryAccess& from) {
  const Term distance = to.place.address - from.place.address;
  Term overlap =
      ne(distance, zeroLike(distance)) & (ult(distance, from.size) | ult(-distance, to.size));
  // How two address spaces overlap is not known, but it is the same for both sides.
  if (to.place.space != from.place.space) {
    llvm::SmallVector<Term, 3> ranges;
    for (Term part : {to.place.address, from.place.address, to.size})
      ranges.push_back(withDefaults(part, Role::Read));
    const std::string name =
        fmt::format("overlap of address spaces {} and {}", to.place.space, from.place.space);
    overlap = ult(constantLike(to.size, 1), to.size) &
              memoryOf(call.frame).world().apply(name, 1, ranges);
  }
  for (const Target& target : to.targets)
    for (const Target& source : from.targets)
      if (mayOverlap(*target.block, *source.block)) {
        if (to.place.space != from.place.space)
          avoidInRefutations(call.frame, "how two address spaces overlap");
        call.frame.execution().undefinedIf(target.when & source.when & overlap,
                                           call.name + " copies between ranges that overlap");
      }
}

Term sizeArgument(const IntrinsicCall& call, unsigned index, Pointer like) {
  Execution& execution = call.frame.execution();
  const Term given = execution
                         .requireWellDefined(call.arguments[index].lanes[0],
                                             call.name + " gets an undef or poison size")
                         .bits;
  const Term size = zeroExtendOrTruncate(given, like.lane.bits.width() - Type::provenanceWidth);
  if (given.width() > size.width())
    execution.undefinedIf(ne(given, zeroExtend(size, given.width())),
                          call.name + " gets too large a size");
  return size;
}

} // namespace assay
