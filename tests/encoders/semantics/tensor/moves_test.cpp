#include "encoders/semantics/tensor/moves.h"
#include "encoders/term/model.h"

#include <gtest/gtest.h>

#include <numeric>
#include <random>

namespace assay {
namespace {

using Sizes = std::vector<std::int64_t>;

/// Follows a tensor both as terms, read at a symbolic index, and as a plain list of its elements.
class Chain {
public:
  explicit Chain(unsigned seed) : random_(seed), numbers_(count) {
    std::iota(numbers_.begin(), numbers_.end(), 0);
    for (std::int64_t prime : {2, 3, 5}) {
      const Term variable = graph_.variable("size", indexBits);
      model_.set(variable, llvm::APInt(indexBits, prime));
      primes_[prime] = random_() % 2 == 0 ? variable : indexConstant(graph_, prime);
    }
    tensor_ = run_.define(Type::integer(indexBits), shapeOf(sizes_), [](IndexRef index) {
      return Value{Type::integer(indexBits), {definedLane(index.front().value)}};
    });
  }

  void reshapeAtRandom() {
    sizes_.assign(1 + random_() % 4, 1);
    for (std::int64_t prime : {2, 2, 3, 3, 5})
      sizes_[random_() % sizes_.size()] *= prime;
    tensor_ = reshape(run_, tensor_, shapeOf(sizes_));
  }

  void transposeAtRandom() {
    Sizes permutation(sizes_.size());
    std::iota(permutation.begin(), permutation.end(), 0);
    std::ranges::shuffle(permutation, random_);
    const Sizes before = sizes_;
    for (auto [to, from] : llvm::enumerate(permutation))
      sizes_[to] = before[from];
    const Sizes old = numbers_;
    for (std::int64_t number = 0; number < count; ++number) {
      const Sizes index = indexOf(number, before);
      std::int64_t place = 0;
      for (auto [to, from] : llvm::enumerate(permutation))
        place = place * sizes_[to] + index[from];
      numbers_[place] = old[number];
    }
    tensor_ = transpose(run_, tensor_, permutation);
  }

  void expectAgreement() {
    const std::vector<Term> variables = indexVariables(tensor_.shape(), "index", Role::Input);
    const Term element = tensor_.at(indexFrom(variables)).lanes.front().bits;
    for (std::int64_t number = 0; number < count; ++number) {
      const Sizes index = indexOf(number, sizes_);
      for (auto [variable, coordinate] : llvm::zip_equal(variables, index))
        if (!variable.isConstant())
          model_.set(variable, llvm::APInt(variable.width(), coordinate));
      ASSERT_EQ(Evaluator(model_)(element).getSExtValue(), numbers_[number]);
    }
  }

private:
  static constexpr std::int64_t count = 180;

  static Sizes indexOf(std::int64_t number, const Sizes& sizes) {
    Sizes index(sizes.size());
    for (std::size_t axis = sizes.size(); axis-- > 0; number /= sizes[axis])
      index[axis] = number % sizes[axis];
    return index;
  }

  /// Some prime factors are variables, as in dynamic shapes.
  Shape shapeOf(const Sizes& sizes) {
    Shape shape;
    for (std::int64_t size : sizes) {
      Shape factors;
      for (auto [prime, term] : primes_)
        for (; size % prime == 0; size /= prime)
          factors.push_back(term);
      shape.push_back(run_.radix().count(factors));
    }
    return shape;
  }

  std::mt19937 random_;
  Graph graph_;
  EncodingOptions options_;
  SharedTensorSymbols shared_{graph_};
  TensorRun run_{graph_, Side::Source, options_, shared_};
  Model model_;
  std::map<std::int64_t, Term> primes_;
  Sizes sizes_{count};
  Sizes numbers_;
  Tensor tensor_;
};

TEST(Moves, ChainsOfReshapesAndTranspositionsReadTheRightElement) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Chain chain(seed);
    for (unsigned step = 0; step <= seed % 4; ++step) {
      chain.reshapeAtRandom();
      if (seed % 3 != step)
        chain.transposeAtRandom();
    }
    chain.expectAgreement();
  }
}

TEST(MixedRadix, SplittingUndoesJoiningAtSizesLearntToBeEqual) {
  Graph graph;
  MixedRadix radix(graph);
  const auto fresh = [&] { return graph.variable("number", indexBits); };
  const Shape first{indexConstant(graph, 4), fresh()};
  const Shape second{first[0], fresh()};
  const Index index{fresh(), fresh()};
  EXPECT_NE(valuesOf(radix.split(radix.join(index, first), second)), valuesOf(index));
  radix.learnEqual(radix.count(first), radix.count(second));
  EXPECT_EQ(valuesOf(radix.split(radix.join(index, first), second)), valuesOf(index));
}

} // namespace
} // namespace assay
