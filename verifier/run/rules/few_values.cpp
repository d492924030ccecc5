#include "verifier/run/rules/few_values.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/claim.h"

#include <llvm/ADT/SetVector.h>

namespace assay {
namespace {

using llvm::APInt;

/// Narrower inputs are easy enough as they are.
constexpr unsigned leastWidth = 9;

/// Powers of two, masks, and their negations and complements.
std::vector<APInt> regularValues(unsigned width) {
  llvm::SetVector<APInt> values;
  for (unsigned bit = 0; bit < width; ++bit)
    for (const APInt& value : {APInt::getOneBitSet(width, bit), APInt::getLowBitsSet(width, bit)})
      values.insert_range(std::array{value, ~value, -value});
  return {values.begin(), values.end()};
}

std::array<APInt, 3> irregularValues(unsigned width) {
  const APInt pattern = APInt::getSplat(width, APInt(8, 0x5A));
  return {APInt(width, 5), pattern, ~pattern};
}

} // namespace

std::optional<FewValues> guessFewValues(const ObligationEncoder& encode,
                                        const EncodingOptions& options) try {
  Graph graph;
  const Obligation obligation = encode(graph, options);
  const Term matters = ~excuseOf(obligation);
  for (unsigned index = 0; index < obligation.inputs.size(); ++index) {
    const Input& input = obligation.inputs[index];
    if (input.lanes.size() != 1 || !input.lanes[0].poison.isZero() ||
        !input.lanes[0].undef.isZero() || input.lanes[0].bits.width() < leastWidth)
      continue;
    const Term bits = input.lanes[0].bits;
    const auto isPossible = [&](const APInt& value) {
      Substitution substitute;
      substitute.set(bits, graph.constant(value));
      return !substitute(matters).isZero();
    };
    if (llvm::any_of(irregularValues(bits.width()), isPossible))
      continue;
    FewValues few{index, {}};
    llvm::copy_if(regularValues(bits.width()), std::back_inserter(few.values), isPossible);
    return few;
  }
  return std::nullopt;
} catch (const NotModelled&) {
  return std::nullopt;
}

ObligationEncoder withoutValues(ObligationEncoder encode, FewValues few) {
  return [encode = std::move(encode), few = std::move(few)](Graph& graph,
                                                            const EncodingOptions& options) {
    Obligation obligation = encode(graph, options);
    for (const APInt& value : few.values)
      obligation.precondition &=
          ne(obligation.inputs[few.input].lanes[0].bits, graph.constant(value));
    return obligation;
  };
}

} // namespace assay
