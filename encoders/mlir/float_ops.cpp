/// The float operations of `arith`.

#include "encoders/mlir/float_ops.h"

#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/reduction.h"

namespace assay {
namespace {

using Lanes = llvm::ArrayRef<Lane>;

template <Extremum which> Tensors encodeExtremum(Site& site) {
  return site.lanewise([ops = site.floats()](Lanes in) {
    return ops.extremum(which, NanOperand::Propagates, in[0], in[1]);
  });
}

template <Extremum which> Tensors encodeExtremumOfNumbers(Site& site) {
  return site.lanewise([&execution = site.run().execution(), ops = site.floats()](Lanes in) {
    return withEitherZero(execution, ops.extremum(which, NanOperand::IgnoredIfQuiet, in[0], in[1]),
                          in);
  });
}

Tensors encodeCompare(Site& site) {
  // MLIR lists false, oeq to ord, then ueq to une, uno and true.
  constexpr std::array<unsigned, 16> relations{0, 1,  2,  3,  4,  5,  6, 7,
                                               9, 10, 11, 12, 13, 14, 8, 15};
  return site.lanewise([ops = site.floats(), wanted = relations.at(site.integer("predicate"))](
                           Lanes in) { return ops.compare(wanted, in[0], in[1]); });
}

Tensors encodeConvert(Site& site) {
  return site.lanewise([ops = site.floats(), to = site.resultElement().format()](Lanes in) {
    return ops.convert(in[0], to);
  });
}

/// With `contract` on both, a truncation and the extension that undoes it may be left out.
Tensors encodeExtend(Site& site) {
  Tensors extended = encodeConvert(site);
  mlir::Operation* producer = site.op().getOperand(0).getDefiningOp();
  if (producer == nullptr || !site.fastMath().contract)
    return extended;
  Site truncation(site.scope(), *producer);
  if (!truncation.is("arith.truncf") || !truncation.fastMath().contract ||
      producer->getOperand(0).getType() != site.op().getResult(0).getType() ||
      !site.scope().values.contains(producer->getOperand(0).getAsOpaquePointer()))
    return extended;
  const auto either = [&execution = site.run().execution()](llvm::ArrayRef<Value> in) {
    const Term skips =
        execution.choose("contract", 1, {}, {Hint::Kind::Switch, {in[0].lanes[0].bits}});
    return ite(skips, in[0], in[1]);
  };
  return {mapElements(site.run(), site.resultElement(), Shape(extended.front().shape()),
                      {truncation.operand(0), extended.front()}, either)};
}

/// A directed rounding is the nearest float, or its neighbour if that lies on the wrong side.
Tensors encodeTruncate(Site& site) {
  enum Mode : std::uint8_t { NearestEven, Downward, Upward, TowardZero, NearestAway };
  const std::int64_t mode = site.attribute("roundingmode") ? site.integer("roundingmode") : 0;
  if (mode == NearestEven)
    return encodeConvert(site);
  const FloatOps ops = site.floats();
  const FloatFormat to = site.resultElement().format();
  // A tie has its last bit clear, and setting that bit takes no other number across a tie.
  if (mode == NearestAway)
    return site.lanewise([=](Lanes in) {
      const Term bits = in[0].bits;
      const Term isSpecial = isNan(ops.format(), bits) | isInfinite(ops.format(), bits);
      return ops.convert({ite(isSpecial, bits, bits | constantLike(bits, 1)), in[0].poison}, to);
    });
  // The flags speak of the operand and the result, and not of the nearest float.
  const FloatOps wide(site.run().execution(), site.run().options(), ops.format());
  const FloatOps narrow(site.run().execution(), site.run().options(), to);
  return site.lanewise([=, flagged = site.floats(site.resultElement())](Lanes in) {
    const Lane operand = ops.pass(in[0]);
    const Lane nearest = wide.convert(operand, to);
    const Term exact = clearSign(operand.bits);
    const Term rounded = clearSign(narrow.convert(nearest, ops.format()).bits);
    const Term negative = signBit(operand.bits);
    const Term roundsOut = mode == TowardZero ? negative.graph().boolean(false)
                           : mode == Downward ? negative
                                              : ~negative;
    const Term one = constantLike(nearest.bits, 1);
    const Term moved = ite(roundsOut, ite(ult(rounded, exact), nearest.bits + one, nearest.bits),
                           ite(ult(exact, rounded), nearest.bits - one, nearest.bits));
    return flagged.pass({ite(isNan(ops.format(), exact), nearest.bits, moved), nearest.poison});
  });
}

template <bool isSigned> Tensors encodeFromInteger(Site& site) {
  return site.lanewise([ops = site.floats(site.resultElement())](Lanes in) {
    return ops.fromInteger(in[0], isSigned);
  });
}

template <bool isSigned> Tensors encodeToInteger(Site& site) {
  return site.lanewise([ops = site.floats(), width = site.resultElement().width()](Lanes in) {
    return ops.toInteger(in[0], width, isSigned);
  });
}

constexpr OpRow rows[] = {
    {"arith.addf", encodeFloatOp<&FloatOps::add, 0, 1>},
    {"arith.subf", encodeFloatOp<&FloatOps::subtract, 0, 1>},
    {"arith.mulf", encodeFloatOp<&FloatOps::multiply, 0, 1>},
    {"arith.divf", encodeFloatOp<&FloatOps::divide, 0, 1>},
    {"arith.remf", encodeFloatOp<&FloatOps::remainder, 0, 1>},
    {"arith.negf", encodeFloatOp<&FloatOps::negate, 0>},
    {"arith.minimumf", encodeExtremum<Extremum::Minimum>},
    {"arith.maximumf", encodeExtremum<Extremum::Maximum>},
    {"arith.minnumf", encodeExtremumOfNumbers<Extremum::Minimum>},
    {"arith.maxnumf", encodeExtremumOfNumbers<Extremum::Maximum>},
    {"arith.cmpf", encodeCompare},
    {"arith.extf", encodeExtend},
    {"arith.truncf", encodeTruncate},
    {"arith.sitofp", encodeFromInteger<true>},
    {"arith.uitofp", encodeFromInteger<false>},
    {"arith.fptosi", encodeToInteger<true>},
    {"arith.fptoui", encodeToInteger<false>},
    {"vector.fma", encodeFloatOp<&FloatOps::fusedMultiplyAdd, 0, 1, 2>},
};

} // namespace

OpTable floatOps() { return rows; }

} // namespace assay
