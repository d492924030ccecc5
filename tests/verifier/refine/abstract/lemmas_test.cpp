#include "../../solve/samples.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/abstract/abstraction.h"
#include "verifier/refine/abstract/lemmas.h"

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

} // namespace
} // namespace assay
