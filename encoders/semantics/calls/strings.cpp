#include "encoders/semantics/calls/strings.h"

#include "encoders/semantics/calls/scan.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

namespace assay {

Value stringLength(const StringCall& call, Pointer text, Term limit) {
  Memory& memory = call.activation.memory();
  Scan scan(call, {text});
  Term length = memory.world().graph().constant(call.type.width(), 0);
  unsigned offset = 0;
  const bool isBounded = (limit && limit.isConstant()) || isConstantText(memory, text);
  for (scan.limitTo(limit, 0); scan.reaches(offset, isBounded); scan.limitTo(limit, ++offset)) {
    const Term byte = scan.characterOf(0, offset).bits;
    scan.goesOn() &= ne(byte, zeroLike(byte));
    length = ite(scan.goesOn(), constantLike(length, offset + 1), length);
  }
  // No block is large enough for the sum to wrap.
  if (const Term epoch = scan.rest("strlen", offset, limit)) {
    const Term more = memory.world().apply("length", length.width() - 1, epoch);
    Term longer = displaced(zeroExtend(more, length.width()), offset);
    if (limit && limit.width() == length.width())
      longer = ite(ult(longer, limit), longer, limit);
    length = ite(scan.goesOn(), longer, length);
  }
  return {call.type, {definedLane(length)}};
}

Value compareBytes(const StringCall& call, Comparing how, Pointer left, Pointer right, Term limit) {
  Memory& memory = call.activation.memory();
  Execution& execution = memory.execution();
  World& world = memory.world();
  if (how != Comparing::Strings)
    for (const Pointer& pointer : {left, right})
      memory.access({.pointer = {execution.useAfresh(pointer.lane), pointer.space},
                     .size = limit,
                     .kind = reading,
                     .what = call.name});

  Scan scan(call, {left, right});
  const Term no = world.graph().boolean(false);
  const bool isBounded = (limit && limit.isConstant()) || isConstantText(memory, left) ||
                         isConstantText(memory, right);
  Term differs = no;
  Term isLess = no;
  Term poison = no;
  unsigned offset = 0;

  for (scan.limitTo(limit, 0); scan.reaches(offset, isBounded); scan.limitTo(limit, ++offset)) {
    const auto read = how == Comparing::Strings ? &Scan::characterOf : &Scan::byteOf;
    const Lane first = (scan.*read)(0, offset);
    const Lane second = (scan.*read)(1, offset);
    // A comparison of memory may look at all of it, in any order.
    poison |= scan.goesOn() & (first.poison | second.poison);
    isLess |= scan.goesOn() & ~differs & ult(first.bits, second.bits);
    differs |= scan.goesOn() & ne(first.bits, second.bits);
    if (how == Comparing::Strings)
      scan.goesOn() &=
          ~differs & ne(first.bits, zeroLike(first.bits)) & ne(second.bits, zeroLike(first.bits));
  }
  if (const Term epoch =
          scan.rest(how == Comparing::Strings ? "strcmp" : "memcmp", offset, limit)) {
    const Term areTwo =
        withDefaults(ne(addressOf(left.lane.bits), addressOf(right.lane.bits)), Role::Read) |
        execution.dependsOnUndef({left.lane, right.lane});
    const Term undef = how == Comparing::Strings ? no : world.isUndef("a later byte", epoch);
    const auto later = [&](const char* what) {
      return execution.receive(world.apply(what, 1, epoch), undef);
    };
    const Term laterDiffers = scan.goesOn() & areTwo & later("bytes differ");
    if (how != Comparing::Strings)
      poison |= scan.goesOn() & world.apply("bytes are poison", 1, epoch);
    isLess |= ~differs & laterDiffers & later("bytes are less");
    differs |= laterDiffers;
  }

  const unsigned width = call.type.width();
  const Term any = execution.choose("size of a difference", width, definedLane(differs));
  const Term signedAny =
      how == Comparing::Equality ? any : concat(isLess, truncate(any, width - 1));
  const Term nonZero = ite(eq(signedAny, zeroLike(any)), constantLike(any, 1), signedAny);
  return {call.type, {{ite(differs, nonZero, zeroLike(any)), poison}}};
}

} // namespace assay
