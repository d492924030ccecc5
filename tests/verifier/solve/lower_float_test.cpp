#include "encoders/term/model.h"
#include "samples.h"
#include "verifier/solve/float/lower_float.h"

#include <gtest/gtest.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {
namespace {

class LowerFloat : public testing::TestWithParam<FloatFormat> {};

TEST_P(LowerFloat, AgreesWithCompute) {
  Graph graph;
  samples::Values values;
  for (Term term : samples::floatOperations(graph, GetParam())) {
    if (!canLowerFloat(term))
      continue;
    const Term lowered = lowerFloat(term);
    const unsigned rounds = term.operands().size() > 1 ? 1000 : 100;
    for (unsigned round = 0; round < rounds; ++round) {
      Model model;
      std::string operands;
      for (auto [index, operand] : llvm::enumerate(term.operands())) {
        model.set(operand, values.operand(term, index));
        operands += " " + llvm::toString(model[operand], 16, /*Signed=*/false);
      }
      Evaluator evaluate(model);
      if (evaluate(lowered) != evaluate(term)) {
        ADD_FAILURE() << "operation " << static_cast<int>(term.op()) << " with parameter "
                      << term.parameter() << " from " << term[0].width() << " to " << term.width()
                      << " bits, on" << operands << " gives "
                      << llvm::toString(evaluate(lowered), 16, /*Signed=*/false) << " for "
                      << llvm::toString(evaluate(term), 16, /*Signed=*/false);
        break;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, LowerFloat, testing::ValuesIn(samples::allFormats));

} // namespace
} // namespace assay
