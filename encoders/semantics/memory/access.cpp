// The part of Memory that loads and stores.

#include "encoders/semantics/memory/memory.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Form = Reader::Form;

unsigned dataWidthOf(const Type& scalar) {
  return scalar.width() - (scalar.isPointer() ? Type::provenanceWidth : 0);
}

/// Lanes that are not whole bytes lie in memory as the integer that they would be cast to.
std::optional<Type> packedTypeOf(const Type& type) {
  if (type.isScalar() || dataWidthOf(type.member(0)) % 8 == 0)
    return std::nullopt;
  const unsigned bits = type.laneCount() * type.member(0).width();
  return bits % 8 == 0 ? Type::vector(bits / 8, Type::integer(8)) : Type::integer(bits);
}

/// No arithmetic settles the provenance of an undef pointer, so its flag alone says that it is UB.
/// The engine then need not consider undef for an argument that is always accessed.
Lane requireUsable(Execution& execution, Lane pointer, Term when, const std::string& otherwise) {
  if (const Term provenance = provenanceOf(pointer.bits); provenance.is(Op::Extract) &&
                                                          isGuardedChoice(provenance[0]) &&
                                                          provenance[0][0].is(Op::Variable)) {
    const Term isUndef = provenance[0][0];
    execution.undefinedIf(when & isUndef, otherwise);
    Substitution defined;
    defined.set(isUndef, zeroLike(isUndef));
    pointer = {defined(pointer.bits), defined(pointer.poison)};
  }
  return execution.requireWellDefined(pointer, otherwise, when);
}

/// A pointer that selects among a few, as those with their conditions. An access through it then
/// gives the terms that an access in each arm of a branch would.
llvm::SmallVector<std::pair<Term, Term>, 2> armsOf(Term pointer) {
  constexpr std::size_t maxArms = 4;
  const std::pair whole{pointer.graph().boolean(true), pointer};
  llvm::SmallVector<std::pair<Term, Term>, 2> arms;
  llvm::SmallVector<std::pair<Term, Term>, 2> pending{whole};
  while (!pending.empty()) {
    if (arms.size() + pending.size() > maxArms)
      return {whole};
    const auto [when, bits] = pending.pop_back_val();
    const auto [base, offset] = splitConstant(addressOf(bits));
    const Term provenance = provenanceOf(bits);
    if (!base.is(Op::Ite) || !provenance.is(Op::Ite) || provenance[0] != base[0]) {
      arms.emplace_back(when, bits);
      continue;
    }
    pending.emplace_back(when & ~base[0], makePointer(provenance[2], displaced(base[2], offset)));
    pending.emplace_back(when & base[0], makePointer(provenance[1], displaced(base[1], offset)));
  }
  return arms;
}

/// The number and size of the pieces whose bounds are checked one by one. A vector then has the
/// very UB of the scalars that it was made from, whose alignment it keeps.
std::pair<std::uint64_t, Term> piecesOf(const AccessRequest& request, const Block& block) {
  constexpr std::uint64_t maxPieces = 64;
  const std::uint64_t size = request.size.isConstant() ? request.size.value().getLimitedValue() : 0;
  const std::uint64_t count = size / request.alignment;
  if (block.kind != Block::Kind::Foreign || request.alignment == 1 || count < 2 ||
      count > maxPieces || size % request.alignment != 0 || request.kind == probing)
    return {1, request.size};
  return {count, constantLike(request.size, request.alignment)};
}

} // namespace

Place MemoryAccess::in(const Target& target) const {
  return {target.block, target.address, place.alignment, place.space};
}

MemoryAccess Memory::access(AccessRequest request) {
  Graph& graph = world_.graph();
  const std::string& what = request.what;
  const Term when = request.when ? request.when : graph.boolean(true);
  const Term touches = when & ne(request.size, zeroLike(request.size));
  Pointer pointer = request.pointer;
  if (!touches.isZero())
    pointer.lane =
        requireUsable(execution_, pointer.lane, touches, what + " gets an undef or poison pointer");
  const Term address = addressOf(pointer.lane.bits);
  MemoryAccess access{{}, {nullptr, address, request.alignment, pointer.space}, request.size};
  if (touches.isZero())
    return access;

  std::vector<Target> targets;
  for (const auto [arm, bits] : armsOf(pointer.lane.bits)) {
    execution_.undefinedIf(
        touches & arm & ~blocks_.isAligned({definedLane(bits), pointer.space}, request.alignment),
        what + " is misaligned");
    for (const Target& target : blocks_.targetsOf(bits))
      targets.push_back(
          {touches & arm & target.when, target.block, target.provenance, addressOf(bits)});
  }
  for (const Target& target : targets) {
    Block& block = *target.block;
    if (!request.mayBeDevice || block.isLocal()) {
      const auto [count, size] = piecesOf(request, block);
      for (std::uint64_t piece = 0; piece < count; ++piece) {
        const Term start = displaced(target.address, piece * request.alignment);
        execution_.undefinedIf(target.when & ~blocks_.contains(target, start, size, pointer.space),
                               what + " is out of bounds");
      }
      // A stack block that is dead reads as poison, by whichever pointer.
      const Term isExcused = request.kind.writes ? graph.boolean(false) : blocks_.isOnStack(target);
      if (!isExcused.isAllOnes())
        execution_.undefinedIf(target.when & ~isExcused & ~isAlive(target, state_),
                               what + " is to a dead block");
      if (request.kind.writes)
        execution_.undefinedIf(target.when & blocks_.isReadOnly(target),
                               what + " is to constant memory");
    }
    checkPermission(target, request.kind, what);
    if ((block.kind == Block::Kind::None && !blocks_.nullIsValid(pointer.space)) ||
        (block.kind == Block::Kind::Constant && request.kind.writes))
      continue;
    if (request.mayBeDevice)
      lend(block, target.when);
    if (block.kind != Block::Kind::Constant && request.kind != probing)
      noteTouch(access.in(target), request.size, target.when, request.kind.writes);
    access.targets.push_back(target);
  }
  return access;
}

Reader::Answer Memory::read(const Reader::Query& query) {
  Reader::Answer answer = reader_.read(query);
  answer.lane = execution_.useAfresh(answer.lane);
  return answer;
}

Reader::Answer Memory::observe(const Reader::Query& query) { return observer_.read(query); }

Term Memory::undefinedMark(unsigned width) const {
  return world_.variable("uninitialised", width, Role::TargetRead);
}

Value Memory::load(const MemoryAccess& access, std::uint64_t offset, const Type& type) {
  if (const std::optional<Type> packed = packedTypeOf(type))
    return bitcast(load(access, offset, *packed), type, history_.byteOrder());
  const Type& scalar = type.laneType(0);
  const unsigned width = dataWidthOf(scalar);
  std::optional<Value> loaded;
  for (const Target& target : llvm::reverse(access.targets)) {
    Value value{type, {}};
    for (std::uint64_t index = 0; index < type.laneCount(); ++index) {
      const Place place = access.in(target) + (offset + index * (width / 8));
      Reader::Answer answer =
          reader_.read({state_.time, place, scalar.isPointer() ? Form::Pointer : Form::Integer,
                        width, permissionFor(*target.block) == writing});
      if (scalar.isPointer() && width != 8 && answer.mayBeInteger)
        answer.lane.bits = withConjuredProvenance(answer.lane.bits, scalar.space());
      value.lanes.push_back(answer.lane);
    }
    if (!scalar.isPointer() && !target.block->holds.empty())
      exposePointersIn(target, access.in(target) + offset, type.laneCount() * (width / 8));
    loaded = loaded ? ite(target.when, value, *loaded) : std::move(value);
  }
  if (!loaded)
    return poisonValue(world_.graph(), type);
  for (Lane& lane : loaded->lanes)
    lane = execution_.useAfresh(lane);
  if (width == access.place.address.width())
    receive(*loaded);
  return std::move(*loaded);
}

Value Memory::loadBytes(const MemoryAccess& access, std::uint64_t count) {
  Value bytes{Type::array(count, Type::pointer(8)), {}};
  for (std::uint64_t offset = 0; offset < count; ++offset)
    bytes.lanes.push_back(load(access, offset, bytes.type.member(0)).lanes[0]);
  return bytes;
}

std::vector<Write> Memory::writesOf(const Place& place, const Value& value) {
  if (const std::optional<Type> packed = packedTypeOf(value.type))
    return writesOf(place, bitcast(value, *packed, history_.byteOrder()));
  const Type& scalar = value.type.laneType(0);
  const std::uint64_t size = llvm::divideCeil(dataWidthOf(scalar), 8);
  std::vector<Write> writes;
  for (auto [index, lane] : llvm::enumerate(value.lanes))
    writes.push_back({.guard = world_.graph().boolean(true),
                      .place = place + index * size,
                      .size = constantLike(place.address, size),
                      .lane = lane,
                      .isPointer = scalar.isPointer()});
  return writes;
}

void Memory::store(const MemoryAccess& access, std::uint64_t offset, const Value& value) {
  for (const Target& target : access.targets)
    for (Write& write : writesOf(access.in(target) + offset, value)) {
      write.guard = target.when;
      if (write.isPointer)
        notePointerIn(target, write.lane.bits);
      if (write.isPointer && !target.block->isLocal())
        for (const Target& held : blocks_.targetsOf(write.lane.bits))
          if (!held.block->use.mayCapture)
            keptPointers_.emplace_back(write).guard &= execution_.reached() & held.when;
      add(std::move(write));
    }
}

void Memory::fill(const MemoryAccess& access, std::optional<Lane> byte) {
  for (const Target& target : access.targets)
    add({.kind = byte ? Write::Kind::Fill : Write::Kind::Undefined,
         .guard = target.when,
         .place = access.in(target),
         .size = access.size,
         .lane = byte.value_or(Lane())});
}

void Memory::copy(const MemoryAccess& to, const MemoryAccess& from) {
  for (const Target& target : to.targets)
    for (const Target& source : from.targets) {
      for (Block* held : source.block->holds.getArrayRef().vec()) {
        hold(target, *held, source.when);
        if (held->use.isStricter && !held->use.mayCapture && !target.block->isLocal())
          execution_.approximate(Approximation::Kind::Fewer, "a copy may capture " + held->name);
      }
      if (permissionFor(*source.block) == writing)
        execution_.approximate(Approximation::Kind::Fewer,
                               "a copy from memory that may only be written");
      add({.kind = Write::Kind::Copy,
           .guard = target.when == source.when ? target.when : target.when & source.when,
           .place = to.in(target),
           .size = to.size,
           .from = from.in(source)});
    }
}

} // namespace assay
