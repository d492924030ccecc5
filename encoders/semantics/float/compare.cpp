#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/float_ops.h"
#include "encoders/semantics/float/layers.h"
#include "encoders/term/narrow_float.h"

namespace assay {
namespace {

struct Compared {
  FloatFormat format;
  Term first;
  Term second;
};

/// Extending keeps the order, and a solver is slow to see that.
Compared inNarrowestFormat(FloatFormat format, Term first, Term second) {
  using enum FloatFormat;
  for (FloatFormat narrow : {Half, BFloat, Single, Double})
    if (const auto left = narrowed(first, format, narrow))
      if (const auto right = narrowed(second, format, narrow))
        return {narrow, *left, *right};
  return {format, first, second};
}

} // namespace

Lane FloatOps::compare(unsigned relations, Lane left, Lane right) const {
  const auto read = [&](Lane operand) {
    return numberOf({peel(format_, operand.bits, Layer::ZeroSign), operand.poison});
  };
  const auto [format, first, second] = inNarrowestFormat(format_, read(left), read(right));
  const auto wanted = [&](FloatRelation relation) {
    return graph().boolean((relations & relation) != 0);
  };
  const Term equal = eq(first, second) | (isFloatZero(first) & isFloatZero(second));
  const Term ordered = ite(equal, wanted(FloatEqual),
                           ite(isBelow(first, second), wanted(FloatLess), wanted(FloatGreater)));
  return {ite(isNan(format, first) | isNan(format, second), wanted(FloatUnordered), ordered),
          poisonOf({left, right}) | magnifiesRounding({left, right})};
}

Term FloatOps::extremeNumber(Extremum which, Term propagatesNan, Term first, Term second) const {
  // One order of the operands makes it likelier that both sides get one term.
  if (second.id() < first.id())
    std::swap(first, second);
  const auto [format, x, y] = inNarrowestFormat(format_, first, second);
  const Term ordered =
      ite(which == Extremum::Minimum ? isBelow(x, y) : isBelow(y, x), first, second);
  return ite(isNan(format, x), ite(propagatesNan, first, second),
             ite(isNan(format, y), ite(propagatesNan, second, first), ordered));
}

Lane FloatOps::extremum(Extremum which, NanOperand nan, Lane left, Lane right) const {
  const Term first = numberOf(left);
  const Term second = numberOf(right);
  // Any operation may take a signalling NaN for a quiet one.
  Term propagates = graph().boolean(nan == NanOperand::Propagates);
  if (nan == NanOperand::IgnoredIfQuiet && !flags_.nnan)
    propagates = (isSignallingNan(format_, left.bits) | isSignallingNan(format_, right.bits)) &
                 chooseSwitch("signalling", {left, right}, first ^ second);
  return finish(extremeNumber(which, propagates, first, second), {left, right});
}

/// A signalling NaN can wipe out all that came before it, so in some order any lane wins.
Lane FloatOps::extremumOf(Extremum which, NanOperand nan, llvm::ArrayRef<Lane> lanes) const {
  Term number = numberOf(lanes.front());
  for (Lane lane : lanes.drop_front())
    number = extremeNumber(which, graph().boolean(nan == NanOperand::Propagates), number,
                           numberOf(lane));
  if (nan == NanOperand::IgnoredIfQuiet && !flags_.nnan) {
    const Term winner = execution_.choose("winner", number.width(), lanes);
    Term signals = graph().boolean(false);
    Term isLane = graph().boolean(false);
    for (Lane lane : lanes) {
      signals |= isSignallingNan(format_, lane.bits);
      isLane |= eq(winner, numberOf(lane));
    }
    number = ite(signals & (isLane | isNan(format_, winner)), winner, number);
  }
  return finish(number, lanes);
}

} // namespace assay
