/// Take a counterexample at a narrow width, and sign-extend its inputs and the target's choices.
/// If each operation of the precondition commutes with sign extension, the precondition still
/// holds. If each operation of the two sides commutes with truncation, any wide run of the source
/// that explained the target would truncate to a narrow one that does. So there is a wide
/// counterexample too, and one wide proof rules out all the narrow ones.

#include "rules/pattern/sharing.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/IR/Instruction.h>

namespace assay::patterns {
namespace {

using llvm::Instruction;

bool isPlain(const Node& node, std::initializer_list<unsigned> opcodes) {
  return node.flags == 0 && llvm::is_contained(opcodes, node.opcode);
}

bool isBitwise(const Node& node) {
  return isPlain(node, {Instruction::And, Instruction::Or, Instruction::Xor, Instruction::Select});
}

bool commutesWithTruncation(const Node& node, bool readsWidth) {
  if (node.kind != Kind::Instruction)
    return !node.isNumericAnalysis();
  return isBitwise(node) ||
         isPlain(node, {Instruction::Add, Instruction::Sub, Instruction::Mul, Instruction::Freeze,
                        Instruction::Trunc}) ||
         (!readsWidth && isPlain(node, {Instruction::ZExt, Instruction::SExt}));
}

bool commutesWithSignExtension(const Node& node, const Width& width) {
  if (node.kind == Kind::Literal)
    return node.number.getSignificantBits() <= width.least;
  return node.kind != Kind::Instruction || isBitwise(node) || isPlain(node, {Instruction::ICmp});
}

} // namespace

bool followsFromWider(const Pattern& pattern, WidthId width) {
  if (llvm::is_contained(llvm::make_first_range(pattern.narrower), width))
    return false;
  const auto hasWidth = [&](NodeId id) {
    return pattern.nodes[id].type.isInteger() && pattern.nodes[id].type.width == width;
  };
  const auto holdsBelow = [&](llvm::ArrayRef<NodeId> roots, auto commutes) {
    return llvm::all_of(coneOf(pattern, roots, Through::Facts), [&](NodeId id) {
      const Node& node = pattern.nodes[id];
      const bool reads = llvm::any_of(node.operands, hasWidth);
      if (node.base != Base::Zero)
        return !hasWidth(id) && !(node.base == Base::Width && node.widthOf == width);
      return (!reads && !hasWidth(id)) || commutes(node, reads);
    });
  };
  std::vector<NodeId> conditions;
  conditions.reserve(pattern.conditions.size());
  for (const Condition& condition : pattern.conditions)
    conditions.push_back(condition.node);
  return holdsBelow({pattern.source, pattern.target}, commutesWithTruncation) &&
         holdsBelow(conditions, [&](const Node& node, bool) {
           return commutesWithSignExtension(node, pattern.widths[width]);
         });
}

} // namespace assay::patterns
