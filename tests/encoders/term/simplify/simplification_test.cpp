#include "encoders/term/build.h"
#include "encoders/term/float_format.h"
#include "encoders/term/simplify/simplification.h"
#include "verifier/solve/z3_solver.h"

#include <gtest/gtest.h>
#include <llvm/ADT/STLExtras.h>

#include <map>

namespace assay::simplify {
namespace {

using Cases = std::map<std::string_view, std::vector<Term>>;

/// For each simplification, a term for each way in which it matches.
class Simplifications : public testing::Test {
protected:
  Term k(int value) { return graph.constant(8, value); }
  Term k4(int value) { return graph.constant(4, value); }
  static Term zext(Term term) { return zeroExtend(term, 8); }
  static Term sext(Term term) { return signExtend(term, 8); }
  static Term high(Term term) { return extract(term, 4, 4); }
  static Term low(Term term) { return extract(term, 0, 4); }

  Cases logicCases() {
    return {{"double-not", {~~x}},
            {"not-xor-constant", {~(x ^ k(5))}},
            {"not-of-concat", {~concat(a, b)}},
            {"not-of-sign-extend", {~sext(a)}},
            {"de-morgan", {~x & ~y, ~x | ~y}},
            {"xor-uniform", {x ^ k(0), x ^ k(-1)}},
            {"xor-not", {~x ^ y, x ^ ~y, ~x ^ k(5)}},
            {"mask-as-slices", {x & k(15), x | k(0x3C), x & k(0xF0)}},
            {"bitwise-of-concat", {zext(a) & x, concat(a, b) ^ k(5), concat(a, b) | concat(b, a)}},
            {"bitwise-of-sign-extends", {sext(a) & sext(b), sext(a) ^ sext(b)}},
            {"sort-chain", {(z & x) & y, (x ^ y) ^ x, (x | k(5)) | (y | k(9)), (x & y) & (x & z)}},
            {"absorb",
             {c & ~c, x | (x & y), x & (~x | y), (c | d | e) | ~(e | c), (c | d) | ~ite(e, c, d),
              c & ite(c, c | d, e), x & ~(x & y)}},
            {"negated-condition", {ite(~c, x, y)}},
            {"repeated-condition", {ite(c, ite(c, x, y), z), ite(c, x, ite(c, y, z))}},
            {"arms-compared", {ite(eq(x, y), x, y), ite(eq(x, y), y, x)}},
            {"one-bit-ite",
             {ite(c, yes, d), ite(c, ~yes, d), ite(c, d, yes), ite(c, d, ~yes), ite(c, c, d),
              ite(c, d, c)}},
            {"ite-as-extension", {ite(c, k(1), k(0)), ite(c, k(0), k(1)), ite(c, k(-1), k(0))}},
            {"shared-arm",
             {ite(c, ite(d, x, y), y), ite(c, ite(d, y, x), y), ite(c, y, ite(d, x, y)),
              ite(c, y, ite(d, y, x))}},
            {"mask-as-choice", {x & sext(c), sext(c) | x, x ^ sext(c), x * sext(c), x * zext(c)}},
            {"fold-into-arms", {ite(c, k(3), k(9)) * k(7), k(4) - zext(c), sext(c) + zext(c)}}};
  }

  Cases sliceCases() {
    return {
        {"extract-of-extract", {extract(extract(x, 1, 6), 2, 3)}},
        {"extract-of-concat",
         {extract(concat(a, b), 1, 2), extract(concat(a, b), 5, 2), extract(concat(a, b), 3, 4)}},
        {"extract-of-sign-extend",
         {extract(sext(a), 1, 2), extract(sext(a), 2, 4), extract(sext(a), 5, 3)}},
        {"extract-of-bitwise", {high(~x), high(x & y), low(x ^ y)}},
        {"extract-of-ite", {high(ite(c, x, y))}},
        {"truncate-widened-arithmetic", {low(zext(a) * sext(b)), low(k(77) - sext(b))}},
        {"nest-right", {concat(concat(a, b), x)}},
        {"join-neighbours",
         {concat(high(x), low(x)), concat(k(1), concat(k(2), x)), concat(~high(x), ~low(x)),
          concat(high(x) & high(y), low(y) & low(x)),
          concat(ite(c, high(x), k4(1)), ite(c, low(x), k4(2)))}},
        {"double-sign-extend", {signExtend(sext(a), 12)}},
        {"sign-extend-known-sign", {signExtend(concat(k4(9), a), 12)}},
        {"shift-as-slice",
         {shl(x, k(3)), lshr(x, k(3)), ashr(x, k(3)), shl(x, k(0)), lshr(x, k(8)),
          ashr(x, k(200))}},
        {"shift-of-uniform", {shl(k(0), x), ashr(k(-1), x)}},
        {"shift-of-non-negative", {ashr(zext(a), x)}}};
  }

  Cases arithmeticCases() {
    return {{"one-bit-sum", {c + d, c - d}},
            {"add-zero", {x + k(0)}},
            {"cancel-in-add", {(x - y) + y}},
            {"add-constants", {(x + k(3)) + k(4), (k(3) - x) + k(4), ~x + k(4)}},
            {"add-self", {x + x}},
            {"hoist-from-add", {(x + k(3)) + y, y + (k(3) - x)}},
            {"add-disjoint", {concat(a, k4(0)) + zext(b)}},
            {"subtract-constant", {x - k(3)}},
            {"cancel-in-sub",
             {binary(Op::Sub, x, x), (x + y) - x, x - (y + x), x - (x - y), (x - y) - x}},
            {"hoist-from-sub", {x - (y + k(3)), x - (k(3) - y), (x + k(3)) - y, (k(3) - x) - y}},
            {"subtract-as-not", {k(-1) - x, k(5) - ~x}},
            {"not-of-sum", {~(x + k(3)), ~(k(3) - x)}},
            {"one-bit-product", {c * d}},
            {"multiply-by-simple-constant", {x * k(0), x * k(1), x * k(-1), x * k(128)}},
            {"multiply-constants", {(x * k(3)) * k(5), (x + k(3)) * k(5)}},
            {"unsigned-by-power-of-two", {udiv(x, k(1)), udiv(x, k(8)), urem(x, k(128))}},
            {"signed-by-unit", {sdiv(x, k(1)), sdiv(x, k(-1)), srem(x, k(-1)), sdiv(c, yes)}},
            {"signed-by-power-of-two", {sdiv(x, k(4)), srem(x, k(64))}},
            {"zero-remainder", {urem(x, x), srem(x, x), srem(k(0), x)}},
            {"divide-zero-extensions", {udiv(zext(a), zext(b)), urem(zext(a), k(21))}},
            {"unsigned-overflow-by-constant", {umulOverflows(x, k(0)), umulOverflows(x, k(7))}},
            {"signed-overflow-by-constant",
             {smulOverflows(x, k(0)), smulOverflows(x, k(-1)), smulOverflows(x, k(7)),
              smulOverflows(x, k(-4)), smulOverflows(x, k(-128))}}};
  }

  Cases comparisonCases() {
    return {{"equal-to-self", {eq(x, x)}},
            {"one-bit-equality", {eq(c, d)}},
            {"solve-for-operand",
             {eq(~x, k(3)), eq(x + k(5), k(3)), eq(k(5) - x, k(3)), eq(x ^ k(5), k(3))}},
            {"difference-is-zero", {eq(x - y, k(0)), eq(x ^ y, k(0))}},
            {"equal-to-own-operand", {eq(x + y, y), eq(x, x ^ y), eq(x - y, x)}},
            {"cancel-on-both-sides",
             {eq(~x, ~y), eq(x + y, z + x), eq(x ^ y, y ^ z), eq(x - y, x - z), eq(x - z, y - z)}},
            {"gather-offsets", {eq(x + k(3), y + k(9))}},
            {"equal-pieces", {eq(concat(a, b), k(77)), eq(x & y, concat(a, b))}},
            {"equal-to-arm", {eq(ite(c, x, y), y), eq(ite(c, k(1), y), k(2))}},
            {"equal-choices", {eq(ite(c, x, y), ite(c, x, z)), eq(ite(c, x, z), ite(c, y, z))}},
            {"less-than-self", {ult(x, x), slt(x, x)}},
            {"one-bit-order", {ult(c, d), slt(c, d)}},
            {"constant-on-left", {ult(k(3), x), ult(k(-1), x), slt(k(-1), x), slt(k(127), x)}},
            {"less-than-extreme",
             {ult(x, k(0)), ult(x, k(1)), ult(x, k(-1)), slt(x, k(-128)), slt(x, k(-127)),
              slt(x, k(127))}},
            {"sign-test", {slt(x, k(0)), ult(x, k(128))}},
            {"order-of-complements", {ult(~x, ~y), slt(~x, k(5))}},
            {"order-of-pieces",
             {slt(zext(a), zext(b)), ult(zext(a), k(77)), slt(concat(a, k4(1)), k(0x92)),
              ult(concat(a, b), concat(b, b))}},
            {"compare-sign-extensions",
             {ult(sext(a), sext(c)), slt(sext(a), k(-3)), ult(sext(a), k(-3)), ult(sext(a), k(77)),
              slt(sext(a), k(77)), slt(sext(a), k(-77)), eq(sext(a), k(77))}}};
  }

  Cases floatCases() {
    const auto half = [&](Op op, llvm::ArrayRef<Term> operands, std::uint8_t note = 0) {
      return graph.make(op, 16, operands,
                        FloatParameter{.format = FloatFormat::Half, .note = note}.packed());
    };
    using enum FloatFormat;
    const auto convert = [&](Term operand, FloatFormat from, FloatFormat to) {
      return graph.make(Op::FConvert, layoutOf(to).width(), operand,
                        FloatParameter{.format = from, .converted = to}.packed());
    };
    const Term f = graph.variable("f", 16);
    const Term g = graph.variable("g", 16);
    const Term sign = signedMinLike(f);
    const Term minusFour = graph.constant(16, 0xC400);
    // Constant operands keep the proofs about fused operations short.
    const Term few = g & graph.constant(16, 0xC601);
    return {
        {"drop-note", {graph.make(Op::Ite, 8, {c, x, y}, 1), half(Op::FAdd, {f, minusFour}, 3)}},
        {"product-sign",
         {half(Op::FMulAdd, {f, minusFour, few}), half(Op::FMulAdd, {f ^ sign, few ^ sign, sign})}},
        {"exact-conversion",
         {convert(convert(f, Half, Single), Single, Half),
          convert(convert(f, BFloat, Single), Single, Half)}},
        {"integer-from-extension",
         {graph.make(Op::FToSigned, 12, convert(f, Half, Single), FloatParameter{Single}.packed()),
          graph.make(Op::FToUnsigned, 20, convert(f, Half, Single),
                     FloatParameter{Single}.packed())}},
        {"doubling", {half(Op::FAdd, {f, f})}},
        {"exact-reciprocal", {half(Op::FDiv, {f, minusFour})}}};
  }

  Graph graph;
  Term x = graph.variable("x", 8), y = graph.variable("y", 8), z = graph.variable("z", 8);
  Term a = graph.variable("a", 4), b = graph.variable("b", 4);
  Term c = graph.variable("c", 1), d = graph.variable("d", 1), e = graph.variable("e", 1);
  Term yes = graph.boolean(true);
};

void expectFiresAndHolds(const Simplification& rule, Term term) {
  ASSERT_TRUE(llvm::is_contained(rule.ops, term.op()));
  const Term result = rule.apply(term);
  ASSERT_TRUE(result && result != term) << "does not fire";
  const Answer answer = solveWithZ3(ne(term, result), Deadline::after(std::chrono::minutes(1)));
  EXPECT_EQ(answer.satisfiable, Satisfiable::No);
}

TEST_F(Simplifications, EachFiresOnItsCasesAndIsAnEquivalence) {
  Cases cases = logicCases();
  cases.merge(sliceCases());
  cases.merge(arithmeticCases());
  cases.merge(comparisonCases());
  cases.merge(floatCases());
  for (const Simplification& rule : allSimplifications()) {
    SCOPED_TRACE(rule.name);
    EXPECT_FALSE(cases[rule.name].empty()) << "has no case";
    for (auto [index, term] : llvm::enumerate(cases[rule.name])) {
      SCOPED_TRACE(index);
      expectFiresAndHolds(rule, term);
    }
    cases.erase(rule.name);
  }
  EXPECT_TRUE(cases.empty()) << cases.begin()->first << " is not a simplification";
}

TEST_F(Simplifications, NoneFiresJustOutsideItsCondition) {
  using enum FloatFormat;
  const Term rounded = graph.make(Op::FConvert, 16, graph.variable("f", 32),
                                  FloatParameter{.format = Single, .converted = Half}.packed());
  Cases misses{{"add-disjoint", {concat(a, k4(0)) + zext(extract(x, 0, 5))}},
               {"bitwise-of-sign-extends", {sext(a) & sext(c)}},
               {"exact-conversion",
                {graph.make(Op::FConvert, 32, rounded,
                            FloatParameter{.format = Half, .converted = Single}.packed())}},
               {"integer-from-extension",
                {graph.make(Op::FToSigned, 12, rounded, FloatParameter{Half}.packed())}},
               {"join-neighbours", {concat(extract(x, 5, 3), low(x))}},
               {"shift-of-uniform", {lshr(k(-1), x), shl(k(-1), x)}},
               {"signed-by-power-of-two", {sdiv(x, k(-128))}},
               {"truncate-widened-arithmetic", {high(zext(a) * zext(b))}}};
  for (const Simplification& rule : allSimplifications()) {
    for (Term term : misses[rule.name])
      EXPECT_FALSE(rule.apply(term)) << rule.name;
    misses.erase(rule.name);
  }
  EXPECT_TRUE(misses.empty()) << misses.begin()->first << " is not a simplification";
}

} // namespace
} // namespace assay::simplify
