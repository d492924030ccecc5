#include "encoders/semantics/calls/searches.h"

#include "encoders/semantics/calls/scan.h"
#include "encoders/term/build.h"

namespace assay {
namespace {

/// A constant this small is followed to its end, whatever is looked for.
constexpr std::uint64_t mostConstantBytes = 256;

std::optional<std::uint64_t> sizeOfConstant(Memory& memory, Pointer text) {
  if (!isConstantText(memory, text))
    return std::nullopt;
  std::uint64_t size = 0;
  for (const Target& target : memory.blocks().targetsOf(text.lane.bits))
    size = std::max(size, target.block->size.value().getLimitedValue());
  return size <= mostConstantBytes ? std::optional(size) : std::nullopt;
}

void requireBytes(const StringCall& call, Pointer text, Term size) {
  Memory& memory = call.activation.memory();
  memory.access({.pointer = {memory.execution().useAfresh(text.lane), text.space},
                 .size = size,
                 .kind = reading,
                 .what = call.name});
}

} // namespace

std::optional<std::string> knownText(const StringCall& call, Pointer text) {
  Scan scan(call, {text});
  for (std::string known; scan.reaches(known.size(), /*isBounded=*/true);) {
    const Term byte = call.activation.world().simplified(scan.characterOf(0, known.size()).bits);
    if (!byte.isConstant())
      break;
    if (byte.isZero())
      return known;
    known += static_cast<char>(byte.value().getZExtValue());
  }
  return std::nullopt;
}

Found search(const StringCall& call, Pointer text, const Search& wanted) {
  Memory& memory = call.activation.memory();
  World& world = memory.world();
  const Term no = world.graph().boolean(false);
  Found found{no, zeroLike(addressOf(text.lane.bits)), no};
  // From the end, the bytes before the match are never read.
  const bool readsBackwards = wanted.takesLast && wanted.limit;
  if (readsBackwards)
    requireBytes(call, text, wanted.limit);

  Scan scan(call, {text});
  const std::optional<std::uint64_t> size = sizeOfConstant(memory, text);
  const auto reaches = [&](unsigned offset) {
    scan.limitTo(wanted.limit, offset);
    if (!size)
      return scan.reaches(offset, wanted.limit && wanted.limit.isConstant());
    // Reading the byte after the constant was UB.
    if (offset > *size)
      scan.goesOn() = no;
    return !world.simplified(scan.goesOn()).isZero();
  };
  unsigned offset = 0;
  for (; reaches(offset); ++offset) {
    const Lane byte = readsBackwards ? scan.byteOf(0, offset) : scan.characterOf(0, offset);
    const Term hits = scan.goesOn() & wanted.matches(byte.bits);
    found = {found.isFound | hits, ite(hits, constantLike(found.offset, offset), found.offset),
             readsBackwards ? (scan.goesOn() & byte.poison) | (found.poison & ~hits) : no};
    if (!wanted.takesLast)
      scan.goesOn() &= ~wanted.matches(byte.bits);
    if (!wanted.limit)
      scan.goesOn() &= ne(byte.bits, zeroLike(byte.bits));
  }

  const std::string key = (wanted.takesLast ? "last " : "first ") + wanted.key;
  if (const Term epoch = scan.rest(key, offset, wanted.limit, wanted.details)) {
    const Term undef = readsBackwards ? world.isUndef("a later byte", epoch) : no;
    const auto later = [&](const char* what, unsigned width) {
      return memory.execution().receive(world.apply(what, width, epoch), undef);
    };
    const Term hits = scan.goesOn() & later("finds", 1);
    const unsigned width = found.offset.width();
    const Term further = zeroExtend(later("distance", width - 1), width);
    found = {found.isFound | hits, ite(hits, displaced(further, offset), found.offset),
             found.poison & ~hits};
    if (readsBackwards)
      found.poison |= scan.goesOn() & world.apply("bytes are poison", 1, epoch);
  }
  return found;
}

Found findByte(const StringCall& call, Pointer text, Term byte, Term limit, bool takesLast) {
  World& world = call.activation.world();
  if (limit || !world.simplified(byte).isZero())
    return search(call, text,
                  {"byte", {byte}, [&](Term seen) { return eq(seen, byte); }, limit, takesLast});
  const Type size = Type::integer(addressOf(text.lane.bits).width());
  const Term length = stringLength({call.activation, call.name, size}, text, {}).lanes[0].bits;
  requireBytes(call, text, displaced(length, 1));
  return {world.graph().boolean(true), length, world.graph().boolean(false)};
}

} // namespace assay
