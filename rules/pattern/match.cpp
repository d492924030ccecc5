#include "rules/pattern/match.h"

#include "rules/pattern/flags.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

namespace assay::patterns {
namespace {

using llvm::Instruction;

llvm::ElementCount lanesOf(const llvm::Type& type) {
  const auto* vector = llvm::dyn_cast<llvm::VectorType>(&type);
  return vector ? vector->getElementCount() : llvm::ElementCount::getFixed(0);
}

bool isSameOperation(const Node& node, const Instruction& instruction) {
  // The widths then tell a plain `zext` from one that may truncate.
  const bool narrows = node.opcode == Instruction::ZExt && llvm::isa<llvm::TruncInst>(instruction);
  if ((node.opcode != instruction.getOpcode() && !narrows) || (node.flags & ~flagsOf(instruction)))
    return false;
  if (const auto* comparison = llvm::dyn_cast<llvm::CmpInst>(&instruction))
    return comparison->getPredicate() == node.predicate;
  if (const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction))
    return call->getIntrinsicID() == node.intrinsic && call->arg_size() == node.operands.size();
  return node.indices == indicesOf(instruction);
}

} // namespace

bool isPlainConstant(const llvm::Value& value) {
  const auto* constant = llvm::dyn_cast<llvm::Constant>(&value);
  return constant && !llvm::isa<llvm::UndefValue, llvm::ConstantExpr, llvm::GlobalValue>(value) &&
         !constant->containsUndefOrPoisonElement() && !constant->containsConstantExpression();
}

std::vector<int> indicesOf(const Instruction& instruction) {
  if (const auto* shuffle = llvm::dyn_cast<llvm::ShuffleVectorInst>(&instruction))
    return shuffle->getShuffleMask();
  if (const auto* extraction = llvm::dyn_cast<llvm::ExtractValueInst>(&instruction))
    return {extraction->idx_begin(), extraction->idx_end()};
  return {};
}

Match::Match(const Pattern& pattern) : values(pattern.nodes.size()), pattern_(&pattern) {
  for (const Width& width : pattern.widths)
    typing.push_back(width.fixed);
}

std::optional<Match> Match::find(const Pattern& pattern, Instruction& root) {
  if (!isSameOperation(pattern.nodes[pattern.source], root))
    return std::nullopt;
  Match match(pattern);
  if (!pattern.isPair)
    match.lift = lanesOf(*root.getType());
  if (!match.bind(pattern.source, root))
    return std::nullopt;
  return match;
}

bool Match::bindType(const NodeType& type, const llvm::Type& actual) {
  const llvm::Type& lane = *actual.getScalarType();
  if (lane.getTypeID() != type.kind ||
      lanesOf(actual) != (type.lanes.isZero() ? lift : type.lanes) ||
      (lane.isPointerTy() && lane.getPointerAddressSpace() != 0))
    return false;
  if (!type.isInteger())
    return true;
  unsigned& bits = typing[type.width];
  if (bits == 0)
    bits = lane.getIntegerBitWidth();
  return bits == lane.getIntegerBitWidth();
}

bool Match::bind(NodeId root, llvm::Value& rootValue) {
  llvm::SmallVector<std::pair<NodeId, llvm::Value*>> pending{{root, &rootValue}};
  while (!pending.empty()) {
    const auto [id, value] = pending.pop_back_val();
    const Node& node = pattern_->nodes[id];
    if (values[id]) {
      if (values[id] != value)
        return false;
      continue;
    }
    if (!bindType(node.type, *value->getType()) ||
        (node.kind == Kind::Constant && !isPlainConstant(*value)))
      return false;
    if (node.isConstant && node.kind != Kind::Constant) {
      if (!llvm::isa<llvm::Constant>(value))
        return false;
      expected.emplace_back(id, value);
      continue;
    }
    values[id] = value;
    if (node.kind != Kind::Instruction)
      continue;
    auto* instruction = llvm::dyn_cast<Instruction>(value);
    if (!instruction || !isSameOperation(node, *instruction))
      return false;
    for (auto [index, operand] : llvm::enumerate(node.operands))
      pending.emplace_back(operand, instruction->getOperand(index));
  }
  return true;
}

} // namespace assay::patterns
