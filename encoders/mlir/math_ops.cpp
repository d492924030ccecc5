/// The float operations of `math`.

#include "encoders/mlir/float_ops.h"
#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/library_values.h"
#include "encoders/semantics/lanes.h"

namespace assay {
namespace {

using Lanes = llvm::ArrayRef<Lane>;

/// A function that both sides share. At constants the source may also have it folded.
Lane callLibrary(TensorRun& run, const FloatOps& ops, const std::string& name, Lanes floats) {
  const std::optional<Lane> value = libraryValue(run.execution(), ops, name, floats);
  if (!value)
    return ops.libraryFunction(name, floats);
  run.shared().assumptions.insert(accuracyOf(name));
  return *value;
}

Tensors encodeLibrary(Site& site) {
  // The names are those of C, which the `llvm` dialect's intrinsics have too.
  const std::string name = site.is("math.powf") ? "pow" : site.op().getName().stripDialect().str();
  return site.lanewise([&run = site.run(), ops = site.floats(), name](Lanes in) {
    return callLibrary(run, ops, name, in);
  });
}

Tensors encodeSinCos(Site& site) {
  return site.elementwise([&run = site.run(), ops = site.floats()](llvm::ArrayRef<Value> in) {
    return structOf({{in[0].type, {callLibrary(run, ops, "sin", in[0].lanes)}},
                     {in[0].type, {callLibrary(run, ops, "cos", in[0].lanes)}}});
  });
}

Tensors encodeIntegerPower(Site& site) {
  return site.lanewise(
      [ops = site.floats()](Lanes in) { return ops.libraryFunction("powi", in[0], in[1]); });
}

Tensors encodeReciprocalRoot(Site& site) {
  return site.lanewise([ops = site.floats()](Lanes in) {
    const Term one = floatConstant(in[0].bits.graph(), ops.format(), 1);
    return ops.divide(definedLane(one), ops.squareRoot(in[0]));
  });
}

template <Rounding rounding> Tensors encodeRound(Site& site) {
  return site.lanewise(
      [ops = site.floats()](Lanes in) { return ops.roundToIntegral(in[0], rounding); });
}

/// The manual and the expansion both take the minimum with `min`, and then the maximum with `max`.
Tensors encodeClamp(Site& site) {
  return site.lanewise([ops = site.floats()](Lanes in) {
    const Lane capped = ops.extremum(Extremum::Minimum, NanOperand::Propagates, in[0], in[1]);
    return ops.extremum(Extremum::Maximum, NanOperand::Propagates, capped, in[2]);
  });
}

template <llvm::FPClassTest classes> Tensors encodeClassTest(Site& site) {
  return site.lanewise([ops = site.floats()](Lanes in) {
    const Lane operand = ops.pass(in[0]);
    return Lane{isInClasses(ops.format(), operand.bits, classes), operand.poison};
  });
}

constexpr OpRow rows[] = {
    {"math.absf", encodeFloatOp<&FloatOps::absolute, 0>},
    {"math.copysign", encodeFloatOp<&FloatOps::copySign, 0, 1>},
    {"math.sqrt", encodeFloatOp<&FloatOps::squareRoot, 0>},
    {"math.fma", encodeFloatOp<&FloatOps::fusedMultiplyAdd, 0, 1, 2>},
    {"math.rsqrt", encodeReciprocalRoot},
    {"math.clampf", encodeClamp},
    {"math.ceil", encodeRound<Rounding::Up>},
    {"math.floor", encodeRound<Rounding::Down>},
    {"math.trunc", encodeRound<Rounding::TowardZero>},
    {"math.round", encodeRound<Rounding::NearestAway>},
    {"math.roundeven", encodeRound<Rounding::NearestEven>},
    {"math.isnan", encodeClassTest<llvm::fcNan>},
    {"math.isinf", encodeClassTest<llvm::fcInf>},
    {"math.isfinite", encodeClassTest<llvm::fcFinite>},
    {"math.isnormal", encodeClassTest<llvm::fcNormal>},
    {"math.sincos", encodeSinCos},
    {"math.fpowi", encodeIntegerPower},
    {"math.acos", encodeLibrary},
    {"math.acosh", encodeLibrary},
    {"math.asin", encodeLibrary},
    {"math.asinh", encodeLibrary},
    {"math.atan", encodeLibrary},
    {"math.atan2", encodeLibrary},
    {"math.atanh", encodeLibrary},
    {"math.cbrt", encodeLibrary},
    {"math.cos", encodeLibrary},
    {"math.cosh", encodeLibrary},
    {"math.erf", encodeLibrary},
    {"math.erfc", encodeLibrary},
    {"math.exp", encodeLibrary},
    {"math.exp2", encodeLibrary},
    {"math.expm1", encodeLibrary},
    {"math.log", encodeLibrary},
    {"math.log10", encodeLibrary},
    {"math.log1p", encodeLibrary},
    {"math.log2", encodeLibrary},
    {"math.powf", encodeLibrary},
    {"math.sin", encodeLibrary},
    {"math.sinh", encodeLibrary},
    {"math.tan", encodeLibrary},
    {"math.tanh", encodeLibrary},
};

} // namespace

OpTable mathOps() { return rows; }

} // namespace assay
