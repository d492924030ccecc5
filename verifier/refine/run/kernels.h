#pragma once

/// Operations on a whole batch of values that fit a word, in loops that vectorise.

#include "encoders/term/term.h"
#include "verifier/refine/run/batch.h"

/// Compiles a function, with what is inlined in it, once for each width of vector register.
#ifdef __x86_64__
#define ASSAY_VECTORISED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define ASSAY_VECTORISED
#endif

namespace assay {

/// Where an operation reads and writes. The result overlaps no operand; all three operands are
/// valid rows, whether the operation has that many or not.
struct KernelRows {
  Row* result;
  std::array<const Row*, 3> operands;

  /// Stores what `operation` gives for the operands of each sample; it takes as many as it needs.
  template <class Operation> [[gnu::always_inline]] void map(Operation operation) const {
    mapWords(result->data(), operands[0]->data(), operands[1]->data(), operands[2]->data(),
             operation);
  }

private:
  template <class Operation>
  [[gnu::always_inline]] static void mapWords(Word* __restrict out, const Word* a, const Word* b,
                                              const Word* c, Operation operation) {
    for (unsigned sample = 0; sample < batchSize; ++sample) {
      if constexpr (std::is_invocable_v<Operation, Word>)
        out[sample] = operation(a[sample]);
      else if constexpr (std::is_invocable_v<Operation, Word, Word>)
        out[sample] = operation(a[sample], b[sample]);
      else
        out[sample] = operation(a[sample], b[sample], c[sample]);
    }
  }
};

void runIntegerKernel(Term term, const KernelRows& rows);

/// Whether the host's arithmetic gives exactly the value of this float operation.
bool hasFloatKernel(Term term);
void runFloatKernel(Term term, const KernelRows& rows);

} // namespace assay
