#include "rules/complex/emit.h"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/Dominators.h>

namespace assay::complex {
namespace {

using llvm::Instruction;

/// Just after both parts, where each operand is available and which comes before each user.
Instruction* placeFor(Parts parts, const llvm::DominatorTree& dominators) {
  auto* last = llvm::dyn_cast<Instruction>(parts.first);
  auto* other = llvm::dyn_cast<Instruction>(parts.second);
  if (!last || (other && dominators.dominates(last, other)))
    last = other;
  return last ? last->getNextNode() : &*dominators.getRoot()->getFirstNonPHIOrDbgOrAlloca();
}

llvm::Value* interleave(Builder& builder, Parts parts) {
  if (const auto* type = llvm::dyn_cast<llvm::FixedVectorType>(parts.first->getType()))
    return builder.CreateShuffleVector(parts.first, parts.second,
                                       llvm::createInterleaveMask(type->getNumElements(), 2));
  return builder.CreateVectorInterleave({parts.first, parts.second});
}

llvm::Value* compute(Builder& builder, const Node& node, const Registers& in, const Target& target,
                     const Recipe& recipe) {
  if (node.kind == Node::Kind::RotatedAdd)
    return target.rotatedAdd(builder, in[0], in[1], node.rotation);
  if (node.kind == Node::Kind::HalfProduct)
    return target.halfProduct(builder, in.size() > 2 ? in[2] : nullptr, in[0], in[1], node.rotation,
                              recipe.startsNegative());
  auto* result = llvm::cast<Instruction>(builder.CreateNAryOp(node.opcode, in));
  if (node.flags.any())
    result->setFastMathFlags(node.flags);
  return result;
}

} // namespace

void emit(llvm::ArrayRef<const Node*> nodes, llvm::ArrayRef<Root> roots, const Target& target,
          const Recipe& recipe, const llvm::DominatorTree& dominators) {
  // Found first, so that nodes with one place keep their order.
  std::vector<Instruction*> places;
  for (const Node* node : nodes)
    places.push_back(placeFor(node->parts, dominators));

  Builder builder(dominators.getRoot()->getContext());
  llvm::DenseMap<const Node*, Registers> emitted;
  for (auto [node, place] : llvm::zip_equal(nodes, places)) {
    builder.SetInsertPoint(place);
    if (!node->computes()) {
      emitted[node] =
          target.cut(builder, node->whole ? node->whole : interleave(builder, node->parts));
      continue;
    }
    Registers results;
    for (std::size_t index = 0; index < emitted.at(node->operands[0]).size(); ++index) {
      Registers operands;
      for (const Node* operand : node->operands)
        operands.push_back(emitted.at(operand)[index]);
      results.push_back(compute(builder, *node, operands, target, recipe));
    }
    emitted[node] = std::move(results);
  }
  for (auto [root, node] : roots) {
    builder.SetInsertPoint(root);
    llvm::Value* replacement = target.join(builder, emitted.at(node));
    if (!replacement->hasName())
      replacement->takeName(root);
    root->replaceAllUsesWith(replacement);
  }
}

} // namespace assay::complex
