#include "../../solve/samples.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/abstract/abstraction.h"
#include "verifier/refine/abstract/lemmas.h"
#include "verifier/refine/run/run.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

Satisfiable canFail(Term lemma) {
  Budget budget{samples::ample()};
  return solveWithBits(~lemma, budget).satisfiable;
}

TEST(Lemmas, AboutIntegersAreProved) {
  Graph graph;
  for (unsigned width : {5U, 6U})
    for (Term term : samples::integerOperations(graph, width)) {
      if (!isHardOperation(term))
        continue;
      for (Term lemma : lemmasAbout(term, /*widestDivision=*/9))
        EXPECT_EQ(canFail(lemma), Satisfiable::No) << "operation " << static_cast<int>(term.op());
    }
}

TEST(Lemmas, AboutCommonFactorsAreProved) {
  Graph graph;
  const Term x = graph.variable("x", 5);
  const Term y = graph.variable("y", 5);
  const Term z = graph.variable("z", 5);
  const std::array operands{x, x * y, z * x, shl(x, y), shl(x, z), shl(z, y)};
  for (Op op : {Op::UDiv, Op::SDiv, Op::URem, Op::SRem})
    for (Term above : operands)
      for (Term below : operands) {
        const Term all = allOf(graph, lemmasAbout(binary(op, above, below), 0));
        EXPECT_EQ(searchByRunning(~all, RunEffort::Exhaustive).satisfiable, Satisfiable::No);
      }
}

// A lemma that relates two operations has two circuits, so those are left to the samples.
TEST(Lemmas, AboutOneFloatOperationAreProvedInASmallFormat) {
  Graph graph;
  // The circuit of a remainder grows with the exponent, and the others with the fraction.
  const auto isRemainder = [](Term term) { return term.is(Op::FRem); };
  std::vector<Term> terms = samples::floatOperations(graph, FloatFormat::BFloat);
  *llvm::find_if(terms, isRemainder) =
      *llvm::find_if(samples::floatOperations(graph, FloatFormat::Half), isRemainder);
  for (Term term : terms)
    for (Term lemma : lemmasAbout(term, 0)) {
      if (llvm::count_if(subterms(lemma), isHardOperation) > 1)
        continue;
      EXPECT_EQ(canFail(lemma), Satisfiable::No) << "operation " << static_cast<int>(term.op());
    }
}

TEST(Lemmas, AboutFloatsHoldOnSamplesOfEachFormat) {
  Graph graph;
  samples::Values values;
  for (FloatFormat format : samples::allFormats)
    for (Term term : samples::floatOperations(graph, format)) {
      const Term lemmas = allOf(graph, lemmasAbout(term, 0));
      const unsigned rounds = term.operands().size() > 1 ? 2000 : 100;
      for (unsigned round = 0; round < rounds; ++round) {
        Model model;
        for (auto [index, operand] : llvm::enumerate(term.operands()))
          model.set(operand, values.operand(term, index));
        ASSERT_TRUE(Evaluator(model).holds(lemmas))
            << "operation " << static_cast<int>(term.op()) << " on " << layoutOf(format).name;
      }
    }
}

TEST(Lemmas, AboutConversionsHoldOnSamples) {
  using enum FloatFormat;
  Graph graph;
  const auto make = [&](Op op, FloatFormat format, llvm::ArrayRef<Term> operands) {
    return graph.make(op, layoutOf(format).width(), operands,
                      FloatParameter{.format = format}.packed());
  };
  const auto convert = [&](Term operand, FloatFormat from, FloatFormat to) {
    return graph.make(Op::FConvert, layoutOf(to).width(), operand,
                      FloatParameter{.format = from, .converted = to}.packed());
  };
  const auto negated = [](Term number) { return number ^ signedMinLike(number); };
  std::vector<Term> terms;
  for (auto [narrow, wide] : {std::pair{Half, Single}, {Single, Double}}) {
    for (unsigned width : {8U, 13U, 32U, 64U})
      for (Op from : {Op::FFromSigned, Op::FFromUnsigned}) {
        const Term x = make(from, narrow, graph.variable("x", width));
        const Term y = make(Op::FFromSigned, narrow, graph.variable("y", width));
        const Term k = make(Op::FFromSigned, narrow, graph.constant(8, -3));
        terms.insert(terms.end(),
                     {x, make(Op::FAdd, narrow, {x, y}), make(Op::FAdd, narrow, {negated(x), y}),
                      make(Op::FAdd, narrow, {x, k}), make(Op::FMul, narrow, {x, y}),
                      make(Op::FMul, narrow, {x, k}), convert(x, narrow, wide)});
        for (Op to : {Op::FToSigned, Op::FToUnsigned})
          terms.push_back(graph.make(to, 12, x, FloatParameter{.format = narrow}.packed()));
      }
    const Term a = convert(graph.variable("a", layoutOf(narrow).width()), narrow, wide);
    const Term b = convert(graph.variable("b", layoutOf(narrow).width()), narrow, wide);
    for (Op op : {Op::FAdd, Op::FMul, Op::FDiv, Op::FRem})
      terms.insert(terms.end(), {make(op, wide, {a, b}),
                                 convert(make(op, wide, {a, negated(b)}), wide, narrow)});
    for (Op op : {Op::FSqrt, Op::FRoundToIntegral})
      terms.push_back(convert(make(op, wide, a), wide, narrow));
  }
  for (auto [index, term] : llvm::enumerate(terms)) {
    const std::vector<Term> lemmas = lemmasAboutConversions(term);
    EXPECT_FALSE(lemmas.empty()) << "term " << index;
    EXPECT_NE(searchByRunning(~allOf(graph, lemmas), RunEffort::Thorough).satisfiable,
              Satisfiable::Yes)
        << "term " << index;
  }
}

} // namespace
} // namespace assay
