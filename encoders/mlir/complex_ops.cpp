/// The `complex` dialect. An operand is two lanes, the real part first.

#include "encoders/mlir/site.h"

namespace assay {
namespace {

using Lanes = llvm::ArrayRef<Lane>;
using Values = llvm::ArrayRef<Value>;
using Parts = std::pair<Lane, Lane>;

Parts add(const FloatOps& ops, Lanes x, Lanes y) {
  return {ops.add(x[0], y[0]), ops.add(x[1], y[1])};
}

Parts subtract(const FloatOps& ops, Lanes x, Lanes y) {
  return {ops.subtract(x[0], y[0]), ops.subtract(x[1], y[1])};
}

Parts multiply(const FloatOps& ops, Lanes x, Lanes y) {
  return {ops.subtract(ops.multiply(x[0], y[0]), ops.multiply(x[1], y[1])),
          ops.add(ops.multiply(x[1], y[0]), ops.multiply(x[0], y[1]))};
}

Parts negate(const FloatOps& ops, Lanes x, Lanes) { return {ops.negate(x[0]), ops.negate(x[1])}; }
Parts conjugate(const FloatOps& ops, Lanes x, Lanes) { return {x[0], ops.negate(x[1])}; }

template <Parts (*function)(const FloatOps&, Lanes, Lanes)> Tensors encodeArithmetic(Site& site) {
  return site.elementwise([ops = site.floats()](Values in) {
    const auto [real, imaginary] = function(ops, in.front().lanes, in.back().lanes);
    return Value{in[0].type, {real, imaginary}};
  });
}

Tensors encodeCreate(Site& site) {
  return site.elementwise([type = site.resultElement()](Values in) {
    return Value{type, {in[0].lanes[0], in[1].lanes[0]}};
  });
}

template <unsigned part> Tensors encodePart(Site& site) {
  return site.lanewise([ops = site.floats()](Lanes in) { return ops.pass(in[part]); });
}

template <bool isEqual> Tensors encodeCompare(Site& site) {
  return site.lanewise([ops = site.floats()](Lanes in) {
    const Lane real = ops.compare(FloatEqual, in[0], in[2]);
    const Lane imaginary = ops.compare(FloatEqual, in[1], in[3]);
    const Term both = real.bits & imaginary.bits;
    return Lane{isEqual ? both : ~both, real.poison | imaginary.poison};
  });
}

/// There is more than one way to compute each of these, so all that is known is that both sides
/// share it.
Tensors encodeLibrary(Site& site) {
  return site.elementwise([ops = site.floats(), type = site.resultElement(),
                           name = site.op().getName().getStringRef().str()](Values in) {
    llvm::SmallVector<Lane, 4> floats;
    llvm::SmallVector<Lane, 4> integers;
    for (const Value& operand : in)
      (operand.type.isScalar() ? integers : floats).append(operand.lanes);
    if (type.isScalar())
      return Value{type, {ops.libraryFunction(name, floats, integers)}};
    return Value{type,
                 {ops.libraryFunction(name + ".re", floats, integers),
                  ops.libraryFunction(name + ".im", floats, integers)}};
  });
}

constexpr OpRow rows[] = {
    {"complex.add", encodeArithmetic<add>},
    {"complex.sub", encodeArithmetic<subtract>},
    {"complex.mul", encodeArithmetic<multiply>},
    {"complex.neg", encodeArithmetic<negate>},
    {"complex.conj", encodeArithmetic<conjugate>},
    {"complex.create", encodeCreate},
    {"complex.re", encodePart<0>},
    {"complex.im", encodePart<1>},
    {"complex.eq", encodeCompare<true>},
    {"complex.neq", encodeCompare<false>},
    {"complex.abs", encodeLibrary},
    {"complex.angle", encodeLibrary},
    {"complex.atan2", encodeLibrary},
    {"complex.cos", encodeLibrary},
    {"complex.div", encodeLibrary},
    {"complex.exp", encodeLibrary},
    {"complex.expm1", encodeLibrary},
    {"complex.log", encodeLibrary},
    {"complex.log1p", encodeLibrary},
    {"complex.pow", encodeLibrary},
    {"complex.powi", encodeLibrary},
    {"complex.rsqrt", encodeLibrary},
    {"complex.sign", encodeLibrary},
    {"complex.sin", encodeLibrary},
    {"complex.sqrt", encodeLibrary},
    {"complex.tan", encodeLibrary},
    {"complex.tanh", encodeLibrary},
};

} // namespace

OpTable complexOps() { return rows; }

} // namespace assay
