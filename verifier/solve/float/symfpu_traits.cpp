#include "verifier/solve/float/symfpu_traits.h"

#include "encoders/term/compute.h"
#include "encoders/term/require.h"

#include <llvm/ADT/SmallVectorExtras.h>

namespace assay::softfloat {

Word Word::make(Op op, unsigned width, llvm::ArrayRef<Word> operands, unsigned parameter) {
  if (op == Op::Ite)
    require(operands[2].width() == width, "both arms have one width");
  if (op == Op::Extract) {
    require(width > 0 && std::uint64_t{parameter} + width <= operands[0].width(),
            "extracted bits exist");
    if (width == operands[0].width())
      return operands[0];
  }
  for (const Word& operand : operands)
    if (operand.term_) {
      Graph& graph = operand.term_.graph();
      const auto place = [&](const Word& word) { return word.in(graph); };
      return Word(graph.make(op, width, llvm::map_to_vector<3>(operands, place), parameter));
    }
  const auto valueOf = [](const Word& word) { return word.value_; };
  return Word(compute(op, width, parameter, llvm::map_to_vector<3>(operands, valueOf)));
}

Word combine(Op op, unsigned width, const Word& left, const Word& right) {
  require(left.width() == right.width(), "operands have one width");
  return Word::make(op, width, {left, right});
}

} // namespace assay::softfloat
