#pragma once

/// Operations and operand values for tests of the solvers.

#include "encoders/term/build.h"
#include "encoders/term/float_format.h"
#include "verifier/solve/deadline.h"

#include <random>

namespace assay::samples {

inline Deadline ample() { return Deadline::after(std::chrono::minutes(10)); }

constexpr std::array allFormats{FloatFormat::Half, FloatFormat::BFloat, FloatFormat::Single,
                                FloatFormat::Double, FloatFormat::Quad};

constexpr std::array binaryOps{Op::And, Op::Or,           Op::Xor,         Op::Add,  Op::Sub,
                               Op::Mul, Op::UDiv,         Op::SDiv,        Op::URem, Op::SRem,
                               Op::Shl, Op::LShr,         Op::AShr,        Op::Eq,   Op::Ult,
                               Op::Slt, Op::UMulOverflow, Op::SMulOverflow};

/// Seeded values, most of them on some edge.
class Values {
public:
  unsigned below(unsigned limit) { return random_() % limit; }

  llvm::APInt integer(unsigned width) {
    llvm::APInt value(width, 0);
    switch (below(5)) {
    case 0: value += below(3); break;
    case 1: value.setBit(below(width)); break;
    case 2: value = llvm::APInt::getSignedMinValue(width) + below(2); break;
    case 3: value = uniform(width).lshr(below(width)); break;
    default: return uniform(width);
    }
    return below(3) == 0 ? ~value : value;
  }

  /// Exponents cluster near zero, one and infinity, so that sums cancel and results overflow.
  llvm::APInt floating(FloatFormat format) {
    const FloatLayout layout = layoutOf(format);
    const unsigned top = (1U << layout.exponentBits) - 1;
    const unsigned spread = below(2) == 0 ? below(2) : below(layout.fractionBits + 4);
    const std::array exponents{spread, top - spread, top / 2 + spread, top / 2 - spread,
                               below(top)};
    const llvm::APInt exponent(layout.exponentBits, exponents[below(exponents.size())] & top);
    const llvm::APInt fraction =
        below(4) == 0 ? llvm::APInt(layout.fractionBits, 0) : integer(layout.fractionBits);
    return uniform(1).concat(exponent).concat(fraction);
  }

  /// A value for an operand of `term`.
  llvm::APInt operand(Term term, unsigned index) {
    const bool takesFloats =
        isFloatOp(term.op()) && !term.is(Op::FFromSigned) && !term.is(Op::FFromUnsigned);
    return takesFloats ? floating(FloatParameter::unpack(term.parameter()).format)
                       : integer(term[index].width());
  }

private:
  llvm::APInt uniform(unsigned width) {
    llvm::APInt value(width, 0);
    for (unsigned low = 0; low < width; low += 64)
      value.insertBits(random_(), low, std::min(64U, width - low));
    return value;
  }

  std::mt19937_64 random_{1}; // NOLINT(bugprone-random-generator-seed): runs must repeat
};

/// Each integer operation, on variables.
inline std::vector<Term> integerOperations(Graph& graph, unsigned width) {
  const Term x = graph.variable("x", width);
  const Term y = graph.variable("y", width);
  std::vector<Term> terms{~x,
                          ite(graph.variable("c", 1), x, y),
                          graph.make(Op::Extract, (width + 1) / 2, {x}, width / 2),
                          concat(x, y),
                          signExtend(x, width + 3),
                          popCount(x),
                          leadingZeros(x),
                          trailingZeros(x)};
  for (Op op : binaryOps)
    terms.push_back(binary(op, x, y));
  return terms;
}

/// Each float operation, on variables.
inline std::vector<Term> floatOperations(Graph& graph, FloatFormat format) {
  const unsigned width = layoutOf(format).width();
  const Term x = graph.variable("x", width);
  const Term y = graph.variable("y", width);
  const std::uint32_t plain = FloatParameter{format}.packed();
  std::vector<Term> terms{
      graph.make(Op::FSqrt, width, {x}, plain),
      graph.make(Op::FMulAdd, width, {x, y, graph.variable("z", width)}, plain)};
  for (Op op : {Op::FAdd, Op::FMul, Op::FDiv, Op::FRem})
    terms.push_back(graph.make(op, width, {x, y}, plain));
  for (Rounding rounding : {Rounding::NearestEven, Rounding::NearestAway, Rounding::TowardZero,
                            Rounding::Up, Rounding::Down})
    terms.push_back(graph.make(Op::FRoundToIntegral, width, {x},
                               FloatParameter{.format = format, .rounding = rounding}.packed()));
  for (FloatFormat other : allFormats)
    terms.push_back(graph.make(Op::FConvert, layoutOf(other).width(), {x},
                               FloatParameter{format, other}.packed()));
  for (unsigned bits : {1U, 2U, 8U, 12U, 25U, 32U, 64U, 129U}) {
    for (Op op : {Op::FToSigned, Op::FToUnsigned})
      terms.push_back(graph.make(op, bits, {x}, plain));
    for (Op op : {Op::FFromSigned, Op::FFromUnsigned})
      terms.push_back(graph.make(op, width, {graph.variable("n", bits)}, plain));
  }
  return terms;
}

} // namespace assay::samples
