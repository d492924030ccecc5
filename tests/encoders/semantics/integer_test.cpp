// Holds each integer operation to APInt, for all operands of a few bits, poison included.

#include "encoders/semantics/integer_bits.h"
#include "encoders/semantics/integer_compare.h"
#include "encoders/term/graph.h"

#include <gtest/gtest.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using llvm::APInt;
using enum IntegerOp;
using enum Signedness;
using Int = const APInt&;
using Maybe = std::optional<APInt>; ///< Empty for poison.

Maybe unless(bool poison, Int value) { return poison ? Maybe() : value; }
Maybe valueOf(Lane lane) { return unless(lane.poison.isAllOnes(), lane.bits.value()); }
Value scalar(Lane lane) { return {Type::integer(lane.bits.width()), {lane}}; }

/// Calls `check` with two lanes and their bits.
template <class Check> void forAllPairs(Check check) {
  Graph graph;
  for (unsigned width = 1; width <= 4; ++width)
    for (unsigned code = 0; code < 4U << 2 * width; ++code) {
      const Lane x{graph.constant(width, code >> 2), graph.boolean(code & 1)};
      const Lane y{graph.constant(width, code >> (2 + width)), graph.boolean(code & 2)};
      SCOPED_TRACE(testing::Message() << "width " << width << ", operands " << code);
      check(x, y, x.bits.value(), y.bits.value());
    }
}

/// The result must be `expected`, or poison if an operand is.
void expectResult(Lane result, std::initializer_list<Lane> operands, const Maybe& expected) {
  const bool defined = llvm::all_of(operands, [](Lane lane) { return lane.poison.isZero(); });
  EXPECT_TRUE(valueOf(result) == (defined ? expected : Maybe()));
}

void expectOperation(IntegerOp op, IntegerFlags flags, Lane x, Lane y, const Maybe& expected,
                     bool undefined = false) {
  Execution execution(x.bits.graph(), Side::Source);
  const Value result = integerOperation(execution, op, flags, scalar(x), scalar(y), "%r");
  EXPECT_EQ(!std::move(execution).finish({}).undefined.empty(), undefined);
  if (!undefined)
    expectResult(result.lanes[0], {x, y}, expected);
}

TEST(Integer, WrappingOperations) {
  struct Row {
    IntegerOp op;
    Signedness sign;
    APInt (APInt::*checked)(Int, bool&) const;
    APInt (APInt::*clamped)(Int) const;
  };
  for (Row row : {Row{Add, Unsigned, &APInt::uadd_ov, &APInt::uadd_sat},
                  {Add, Signed, &APInt::sadd_ov, &APInt::sadd_sat},
                  {Sub, Unsigned, &APInt::usub_ov, &APInt::usub_sat},
                  {Sub, Signed, &APInt::ssub_ov, &APInt::ssub_sat},
                  {Mul, Unsigned, &APInt::umul_ov, nullptr},
                  {Mul, Signed, &APInt::smul_ov, nullptr},
                  {Shl, Unsigned, &APInt::ushl_ov, &APInt::ushl_sat},
                  {Shl, Signed, &APInt::sshl_ov, &APInt::sshl_sat}})
    forAllPairs([&](Lane x, Lane y, Int a, Int b) {
      bool overflow = false;
      const APInt wrapped = (a.*row.checked)(b, overflow);
      const bool tooFar = row.op == Shl && b.uge(a.getBitWidth());
      expectOperation(row.op, {}, x, y, unless(tooFar, wrapped));
      expectOperation(row.op, {row.sign == Unsigned, row.sign == Signed}, x, y,
                      unless(overflow, wrapped));
      if (row.clamped)
        expectResult(saturating(row.op, row.sign, x, y), {x, y},
                     unless(tooFar, (a.*row.clamped)(b)));
      if (row.op == Shl)
        return;
      const Value both = withOverflow(row.op, row.sign, scalar(x), scalar(y));
      expectResult(both.lanes[0], {x, y}, wrapped);
      expectResult(both.lanes[1], {x, y}, APInt(1, overflow));
    });
}

TEST(Integer, Division) {
  forAllPairs([](Lane x, Lane y, Int a, Int b) {
    const bool badDivisor = !valueOf(y) || b.isZero();
    const bool badSigned = badDivisor || (b.isAllOnes() && (!valueOf(x) || a.isMinSignedValue()));
    const APInt d = b.isZero() ? b + 1 : b;
    expectOperation(URem, {}, x, y, a.urem(d), badDivisor);
    expectOperation(SRem, {}, x, y, a.srem(d), badSigned);
    for (bool exact : {false, true}) {
      expectOperation(UDiv, {.exact = exact}, x, y, unless(exact && a.udiv(d) * d != a, a.udiv(d)),
                      badDivisor);
      expectOperation(SDiv, {.exact = exact}, x, y, unless(exact && a.sdiv(d) * d != a, a.sdiv(d)),
                      badSigned);
    }
  });
}

TEST(Integer, LogicShiftsAndExtremes) {
  forAllPairs([](Lane x, Lane y, Int a, Int b) {
    for (bool flag : {false, true}) {
      const bool poison = b.uge(a.getBitWidth()) || (flag && b.ugt(a.countr_zero()));
      expectOperation(LShr, {.exact = flag}, x, y, unless(poison, a.lshr(b)));
      expectOperation(AShr, {.exact = flag}, x, y, unless(poison, a.ashr(b)));
      expectOperation(Or, {.disjoint = flag}, x, y, unless(flag && a.intersects(b), a | b));
    }
    namespace ops = llvm::APIntOps;
    for (const auto& [op, expected] : {std::pair{And, a & b},
                                       {Xor, a ^ b},
                                       {UMin, ops::umin(a, b)},
                                       {UMax, ops::umax(a, b)},
                                       {SMin, ops::smin(a, b)},
                                       {SMax, ops::smax(a, b)},
                                       {CarrylessMul, ops::clmul(a, b)}})
      expectOperation(op, {}, x, y, expected);
    const Lane z{x.bits.graph().constant(~a + 1), x.poison};
    expectResult(funnelShiftLeft(x, z, y), {x, y}, ops::fshl(a, -a, b));
    expectResult(funnelShiftRight(x, z, y), {x, y}, ops::fshr(a, -a, b));
  });
}

TEST(Integer, Comparisons) {
  forAllPairs([](Lane x, Lane y, Int a, Int b) {
    for (unsigned index = 0; index < 10; ++index) {
      const auto predicate = static_cast<llvm::CmpInst::Predicate>(llvm::CmpInst::ICMP_EQ + index);
      const APInt holds(1, llvm::ICmpInst::compare(a, b, predicate));
      for (bool sameSign : {false, true})
        expectResult(compare(static_cast<IntegerPredicate>(index), x, y, sameSign), {x, y},
                     unless(sameSign && a.isNegative() != b.isNegative(), holds));
    }
    expectResult(compareThreeWay(Unsigned, x, y, 2), {x, y}, APInt(2, a.ugt(b) - a.ult(b), true));
    expectResult(compareThreeWay(Signed, x, y, 3), {x, y}, APInt(3, a.sgt(b) - a.slt(b), true));
  });
}

TEST(Integer, CountsAndCasts) {
  forAllPairs([](Lane x, Lane, Int a, Int) {
    const unsigned width = a.getBitWidth();
    expectResult(popCount(x), {x}, APInt(width, a.popcount()));
    expectResult(reverseBits(x), {x}, a.reverseBits());
    expectResult(signExtend(x, 6), {x}, a.sext(6));
    for (bool flag : {false, true}) {
      expectResult(absolute(x, flag), {x}, unless(flag && a.isMinSignedValue(), a.abs()));
      expectResult(leadingZeros(x, flag), {x}, unless(flag && !a, APInt(width, a.countl_zero())));
      expectResult(trailingZeros(x, flag), {x}, unless(flag && !a, APInt(width, a.countr_zero())));
      expectResult(zeroExtend(x, 6, flag), {x}, unless(flag && a.isNegative(), a.zext(6)));
      for (unsigned to = 1; to < width; ++to)
        expectResult(truncate(x, to, {flag, !flag}), {x},
                     unless(flag ? !a.isIntN(to) : !a.isSignedIntN(to), a.trunc(to)));
    }
  });
}

} // namespace
} // namespace assay
