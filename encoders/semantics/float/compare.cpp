#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/float_ops.h"
#include "encoders/semantics/float/layers.h"

namespace assay {

Lane FloatOps::compare(unsigned relations, Lane left, Lane right) const {
  const auto read = [&](Lane operand) {
    return numberOf({peel(format_, operand.bits, Layer::ZeroSign), operand.poison});
  };
  const Term first = read(left);
  const Term second = read(right);
  const auto wanted = [&](FloatRelation relation) {
    return graph().boolean((relations & relation) != 0);
  };
  const Term equal = eq(first, second) | (isFloatZero(first) & isFloatZero(second));
  const Term ordered = ite(equal, wanted(FloatEqual),
                           ite(isBelow(first, second), wanted(FloatLess), wanted(FloatGreater)));
  return {ite(isNan(format_, first) | isNan(format_, second), wanted(FloatUnordered), ordered),
          poisonOf({left, right}) | magnifiesRounding({left, right})};
}

Lane FloatOps::extremum(Extremum which, NanOperand nan, Lane left, Lane right) const {
  const Term first = numberOf(left);
  const Term second = numberOf(right);
  const Term ordered = ite(
      which == Extremum::Minimum ? isBelow(first, second) : isBelow(second, first), first, second);
  // Any operation may take a signalling NaN for a quiet one.
  Term propagates = graph().boolean(nan == NanOperand::Propagates);
  if (nan == NanOperand::IgnoredIfQuiet && !flags_.nnan)
    propagates = (isSignallingNan(format_, left.bits) | isSignallingNan(format_, right.bits)) &
                 chooseSwitch("signalling", {left, right}, first ^ second);
  const Term number = ite(isNan(format_, first), ite(propagates, first, second),
                          ite(isNan(format_, second), ite(propagates, second, first), ordered));
  return finish(number, {left, right});
}

/// A signalling NaN can take any other lanes with it before it is quieted and then ignored, so any
/// one lane can be left. Only the source gets this freedom: a target is read in order.
Lane FloatOps::inAnyOrder(Lane inOrder, llvm::ArrayRef<Lane> lanes) const {
  if (!isSource() || flags_.nnan || lanes.size() <= 2)
    return inOrder;
  const Term place = execution_.choose("order", std::bit_width(lanes.size()), lanes);
  Term signals = graph().boolean(false);
  Term left = numberOf(lanes.front());
  for (auto [index, lane] : llvm::enumerate(lanes)) {
    signals |= isSignallingNan(format_, lane.bits);
    left = ite(eq(place, constantLike(place, index + 1)), numberOf(lane), left);
  }
  return {ite(signals & ne(place, zeroLike(place)), finish(left, lanes).bits, inOrder.bits),
          inOrder.poison};
}

} // namespace assay
