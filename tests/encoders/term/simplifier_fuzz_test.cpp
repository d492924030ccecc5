#include "encoders/term/build.h"
#include "encoders/term/model.h"
#include "encoders/term/simplifier.h"

#include <gtest/gtest.h>

#include <random>

namespace assay {
namespace {

/// Grows a pool of narrow terms that share many parts, as the simplifications need.
class TermPool {
public:
  TermPool(Graph& graph, unsigned seed) : graph_(graph), random_(seed), width_(2 + seed % 5) {
    for (unsigned width : {1U, 1U, width_, width_, width_ / 2})
      terms_.push_back(graph.variable("v", width));
    variables_ = terms_;
  }

  Term grow() { return terms_.emplace_back(newTerm()); }

  Model randomModel() {
    Model model;
    for (Term variable : variables_)
      model.set(variable, graph_.constant(variable.width(), random_()).value());
    return model;
  }

private:
  unsigned below(unsigned bound) { return random_() % bound; }

  Term pick(unsigned width) {
    if (below(5) == 0)
      return graph_.constant(width, below(2) == 0 ? random_() : below(4) - 1);
    Term term;
    for (unsigned tries = 0; tries < 3 && (!term || term.width() != width); ++tries)
      term = terms_[terms_.size() - 1 - below(1 + below(terms_.size()))];
    if (term.width() > width)
      return extract(term, below(2) * below(term.width() - width + 1), width);
    return (below(2) == 0 ? zeroExtend : signExtend)(term, width);
  }

  Op pickOp(Op first, Op last) {
    const auto base = static_cast<unsigned>(first);
    return static_cast<Op>(base + below(static_cast<unsigned>(last) - base + 1));
  }

  Term newTerm() {
    const unsigned width = below(4) == 0 ? 1 : width_;
    const Term first = pick(width);
    const unsigned split = 1 + below(width_ - 1);
    switch (below(9)) {
    case 0: return ~first;
    case 1: return ite(pick(1), first, pick(width));
    case 2: return concat(pick(split), pick(width_ - split));
    case 3:
    case 4: return binary(pickOp(Op::Eq, Op::Slt), first, pick(width));
    case 5:
    case 6: return binary(pickOp(Op::And, Op::Sub), first, pick(width));
    default: return binary(pickOp(Op::And, Op::SMulOverflow), first, pick(width));
    }
  }

  Graph& graph_;
  std::mt19937 random_;
  unsigned width_;
  std::vector<Term> terms_;
  std::vector<Term> variables_;
};

TEST(SimplifierFuzz, KeepsTheValuesOfRandomTerms) {
  for (unsigned seed = 0; seed < 3000; ++seed) {
    Graph graph;
    Simplifier simplify;
    TermPool pool(graph, seed);
    std::vector<Term> terms(30);
    for (Term& term : terms)
      term = pool.grow();
    for (unsigned sample = 0; sample < 12; ++sample) {
      const Model model = pool.randomModel();
      Evaluator evaluate(model);
      for (Term term : terms)
        ASSERT_TRUE(evaluate(term) == evaluate(simplify(term))) << "seed " << seed;
    }
    // Simplifications that undid each other's work would make terms until the fuel ran out.
    ASSERT_LT(graph.size(), 4000U) << "seed " << seed;
  }
}

} // namespace
} // namespace assay
