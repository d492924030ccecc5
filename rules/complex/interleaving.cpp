#include "rules/complex/interleaving.h"

#include "encoders/term/graph.h"

#include <llvm/IR/PatternMatch.h>

namespace assay::complex {
namespace {

using namespace llvm::PatternMatch;
using llvm::ShuffleVectorInst;

unsigned inputLanes(const ShuffleVectorInst& shuffle) {
  const auto* type = llvm::dyn_cast<llvm::FixedVectorType>(shuffle.getOperand(0)->getType());
  return type ? type->getNumElements() : 0;
}

bool eachEntry(const ShuffleVectorInst& shuffle,
               llvm::function_ref<Term(Term entry, Term position)> isRight) {
  Graph graph;
  const auto number = [&](std::uint32_t value) { return graph.constant(32, value); };
  return llvm::all_of(llvm::enumerate(shuffle.getShuffleMask()), [&](const auto& entry) {
    return !isRight(number(entry.value()), number(entry.index())).isZero();
  });
}

llvm::Value* wholeOfPart(llvm::Value* value, unsigned part, const Recipe& recipe) {
  llvm::Value* whole = nullptr;
  if (auto* field = llvm::dyn_cast<llvm::ExtractValueInst>(value))
    return field->getIndices()[0] == part &&
                   match(field->getAggregateOperand(), m_Deinterleave2(m_Value(whole)))
               ? whole
               : nullptr;
  auto* shuffle = llvm::dyn_cast<ShuffleVectorInst>(value);
  const auto isRight = [&](Term entry, Term position) {
    return recipe.takesPart(entry, position, part);
  };
  if (shuffle && inputLanes(*shuffle) == 2 * shuffle->getShuffleMask().size() &&
      eachEntry(*shuffle, isRight))
    return shuffle->getOperand(0);
  return nullptr;
}

} // namespace

std::optional<Parts> partsOf(llvm::Value& value) {
  Parts parts;
  if (match(&value, m_Intrinsic<llvm::Intrinsic::vector_interleave2>(m_Value(parts.first),
                                                                     m_Value(parts.second))))
    return parts;
  auto* shuffle = llvm::dyn_cast<ShuffleVectorInst>(&value);
  if (!shuffle)
    return std::nullopt;
  const std::size_t pairs = inputLanes(*shuffle);
  const auto isRight = [&](Term entry, Term position) {
    return Recipe::interleaves(entry, position, entry.graph().constant(entry.width(), pairs));
  };
  if (shuffle->getShuffleMask().size() == 2 * pairs && eachEntry(*shuffle, isRight))
    return Parts{shuffle->getOperand(0), shuffle->getOperand(1)};
  return std::nullopt;
}

llvm::Value* wholeOf(Parts parts, const Recipe& recipe) {
  llvm::Value* whole = wholeOfPart(parts.first, 0, recipe);
  return whole && whole == wholeOfPart(parts.second, 1, recipe) ? whole : nullptr;
}

} // namespace assay::complex
