/// The integer operations of `arith`, `index` and `math`, and `arith.select`.

#include "encoders/mlir/site.h"
#include "encoders/semantics/integer_bits.h"
#include "encoders/semantics/integer_compare.h"
#include "encoders/semantics/lanes.h"
#include "encoders/semantics/tensor/moves.h"

namespace assay {
namespace {

using Lanes = llvm::ArrayRef<Lane>;
using Values = llvm::ArrayRef<Value>;
using enum IntegerOp;
using enum Signedness;

IntegerFlags flagsOf(Site& site) {
  return {.noUnsignedWrap = site.hasKeyword("overflowFlags", "nuw"),
          .noSignedWrap = site.hasKeyword("overflowFlags", "nsw"),
          .exact = static_cast<bool>(site.attribute("isExact"))};
}

template <IntegerOp op> Tensors encodeBinary(Site& site) {
  // Every amount is at least the width.
  if (op >= Shl && op <= AShr && hasNoBits(site.op().getResult(0).getType())) {
    site.acceptAllAttributes();
    return site.lanewise([](Lanes in) { return poisonLane(in[0].bits.graph(), 1); });
  }
  return site.elementwise(
      [&execution = site.run().execution(), flags = flagsOf(site), name = site.name()](Values in) {
        return integerOperation(execution, op, flags, in[0], in[1], name);
      });
}

/// A division that rounds up or down is one step from the one that truncates, if it is inexact.
template <IntegerOp op, bool roundsUp> Tensors encodeRoundedDivision(Site& site) {
  return site.elementwise([&execution = site.run().execution(), name = site.name()](Values in) {
    Value quotient = integerOperation(execution, op, {}, in[0], in[1], name);
    const Term left = in[0].lanes[0].bits;
    const Term right = in[1].lanes[0].bits;
    const Term isNegative =
        op == SDiv ? signBit(left) ^ signBit(right) : left.graph().boolean(false);
    const Term isInexact =
        ne(binary(op == SDiv ? Op::SRem : Op::URem, left, right), zeroLike(left));
    const Term step =
        zeroExtendOrTruncate(isInexact & (roundsUp ? ~isNegative : isNegative), left.width());
    Term& bits = quotient.lanes[0].bits;
    bits = roundsUp ? bits + step : bits - step;
    return quotient;
  });
}

Tensors encodeAddExtended(Site& site) {
  return site.elementwise([](Values in) { return withOverflow(Add, Unsigned, in[0], in[1]); });
}

template <Signedness signedness> Lane resize(Lane lane, unsigned width) {
  if (width <= lane.bits.width())
    return width == lane.bits.width() ? lane : truncate(lane, width);
  return signedness == Signed ? signExtend(lane, width) : zeroExtend(lane, width);
}

template <Signedness signedness> Tensors encodeMultiplyExtended(Site& site) {
  return site.elementwise([](Values in) {
    const Type& type = in[0].type;
    const unsigned width = type.width();
    const Lane wide = reduce(Mul, {resize<signedness>(in[0].lanes[0], 2 * width),
                                   resize<signedness>(in[1].lanes[0], 2 * width)});
    return structOf({{type, {reduce(Mul, {in[0].lanes[0], in[1].lanes[0]})}},
                     {type, {{extract(wide.bits, width, width), wide.poison}}}});
  });
}

template <Signedness signedness> Tensors encodeResize(Site& site) {
  return site.lanewise([width = site.resultElement().width()](Lanes in) {
    return resize<signedness>(in[0], width);
  });
}

Tensors encodeTruncate(Site& site) {
  if (hasNoBits(site.op().getResult(0).getType()) && !site.hasKeyword("overflowFlags", "none"))
    site.refuse("to `i0` with a flag");
  return site.lanewise([width = site.resultElement().width(), flags = flagsOf(site)](Lanes in) {
    return truncate(in[0], width, flags);
  });
}

Tensors encodeBitcast(Site& site) {
  if (site.operand(0).element().laneCount() != site.resultElement().laneCount())
    site.requireLittleEndian();
  return site.elementwise(
      [type = site.resultElement()](Values in) { return bitcast(in[0], type, ByteOrder::Little); });
}

Tensors encodeCompare(Site& site) {
  using enum IntegerPredicate;
  constexpr std::array predicates{Eq, Ne, Slt, Sle, Sgt, Sge, Ult, Ule, Ugt, Uge};
  constexpr std::array words{"eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"};
  const auto isNamed = [&](const char* word) { return site.hasKeyword("pred", word); };
  const IntegerPredicate predicate =
      predicates.at(site.is("index.cmp") ? llvm::find_if(words, isNamed) - words.begin()
                                         : site.integer("predicate"));
  return site.lanewise([=](Lanes in) { return compare(predicate, in[0], in[1]); });
}

Tensors encodeSelect(Site& site) {
  const Tensor& condition = site.operand(0);
  const Tensor& first = site.operand(1);
  const Tensor& second = site.operand(2);
  if (condition.rank() > 0 || first.shape() == second.shape())
    return site.elementwise([](Values in) { return select(in[0], in[1], in[2]); });
  // One condition may choose between tensors of different sizes.
  const Lane bit = condition.scalar().lanes[0];
  const Tensor chosen = merge(site.run(), bit.bits, {first}, {second}).front();
  site.undefinedIf(bit.poison & ~isSameIndex(site.graph(), first.shape(), second.shape()),
                   "has a size that depends on poison");
  return {poisonIf(site.run(), bit.poison, chosen)};
}

Tensors encodeSizeOf(Site& site) {
  return {site.context().indexValue(site.constant(site.context().indexWidth()))};
}

template <Lane (*function)(Lane, bool)> Tensors encodeTotal(Site& site) {
  return site.lanewise([](Lanes in) { return function(in[0], false); });
}

Tensors encodePopCount(Site& site) {
  return site.lanewise([](Lanes in) { return popCount(in[0]); });
}

/// By squaring. A negative power is one over the positive one, in integers.
Tensors encodePower(Site& site) {
  return site.lanewise([&execution = site.run().execution(), name = site.name()](Lanes in) {
    const Term base = in[0].bits;
    const Term exponent = in[1].bits;
    const Term one = constantLike(base, 1);
    Term power = one;
    Term square = base;
    for (unsigned bit = 0; bit + 1 < base.width(); ++bit, square = square * square)
      power = ite(extract(exponent, bit, 1), times(power, square), power);
    execution.undefinedIf((signBit(exponent) | in[1].poison) &
                              (eq(base, zeroLike(base)) | in[0].poison),
                          name + " may be a negative power of zero");
    const Term inverse = ite(eq(base, one) | eq(base, allOnesLike(base)),
                             ite(extract(exponent, 0, 1), base, one), zeroLike(base));
    return Lane{ite(signBit(exponent), inverse, power), in[0].poison | in[1].poison};
  });
}

constexpr OpRow rows[] = {
    {"arith.addi", encodeBinary<Add>},
    {"arith.subi", encodeBinary<Sub>},
    {"arith.muli", encodeBinary<Mul>},
    {"arith.divui", encodeBinary<UDiv>},
    {"arith.divsi", encodeBinary<SDiv>},
    {"arith.remui", encodeBinary<URem>},
    {"arith.remsi", encodeBinary<SRem>},
    {"arith.shli", encodeBinary<Shl>},
    {"arith.shrui", encodeBinary<LShr>},
    {"arith.shrsi", encodeBinary<AShr>},
    {"arith.andi", encodeBinary<And>},
    {"arith.ori", encodeBinary<Or>},
    {"arith.xori", encodeBinary<Xor>},
    {"arith.minui", encodeBinary<UMin>},
    {"arith.maxui", encodeBinary<UMax>},
    {"arith.minsi", encodeBinary<SMin>},
    {"arith.maxsi", encodeBinary<SMax>},
    {"arith.ceildivui", encodeRoundedDivision<UDiv, true>},
    {"arith.ceildivsi", encodeRoundedDivision<SDiv, true>},
    {"arith.floordivsi", encodeRoundedDivision<SDiv, false>},
    {"arith.index_cast", encodeResize<Signed>},
    {"arith.index_castui", encodeResize<Unsigned>},
    {"arith.cmpi", encodeCompare},
    {"arith.addui_extended", encodeAddExtended},
    {"arith.mulsi_extended", encodeMultiplyExtended<Signed>},
    {"arith.mului_extended", encodeMultiplyExtended<Unsigned>},
    {"arith.extsi", encodeResize<Signed>},
    {"arith.extui", encodeResize<Unsigned>},
    {"arith.trunci", encodeTruncate},
    {"arith.bitcast", encodeBitcast},
    {"arith.select", encodeSelect},
    {"complex.bitcast", encodeBitcast},
    {"index.add", encodeBinary<Add>},
    {"index.sub", encodeBinary<Sub>},
    {"index.mul", encodeBinary<Mul>},
    {"index.divu", encodeBinary<UDiv>},
    {"index.divs", encodeBinary<SDiv>},
    {"index.remu", encodeBinary<URem>},
    {"index.rems", encodeBinary<SRem>},
    {"index.shl", encodeBinary<Shl>},
    {"index.shru", encodeBinary<LShr>},
    {"index.shrs", encodeBinary<AShr>},
    {"index.and", encodeBinary<And>},
    {"index.or", encodeBinary<Or>},
    {"index.xor", encodeBinary<Xor>},
    {"index.minu", encodeBinary<UMin>},
    {"index.maxu", encodeBinary<UMax>},
    {"index.mins", encodeBinary<SMin>},
    {"index.maxs", encodeBinary<SMax>},
    {"index.ceildivu", encodeRoundedDivision<UDiv, true>},
    {"index.ceildivs", encodeRoundedDivision<SDiv, true>},
    {"index.floordivs", encodeRoundedDivision<SDiv, false>},
    {"index.casts", encodeResize<Signed>},
    {"index.castu", encodeResize<Unsigned>},
    {"index.cmp", encodeCompare},
    {"index.sizeof", encodeSizeOf},
    {"math.absi", encodeTotal<absolute>},
    {"math.ctlz", encodeTotal<leadingZeros>},
    {"math.cttz", encodeTotal<trailingZeros>},
    {"math.ctpop", encodePopCount},
    {"math.ipowi", encodePower},
    {"tensor.bitcast", encodeBitcast},
};

} // namespace

OpTable integerOps() { return rows; }

} // namespace assay
