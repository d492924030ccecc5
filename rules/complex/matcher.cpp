#include "rules/complex/matcher.h"

#include "rules/complex/interleaving.h"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/Operator.h>

namespace assay::complex {
namespace {

using llvm::Instruction;
using enum Node::Kind;

/// Bounds the recursion, and so the length of a chain of operations.
constexpr unsigned depthLimit = 200;

bool isCheapToJoin(const llvm::Value* part) {
  return llvm::isa<llvm::Constant>(part) || llvm::getSplatValue(part) != nullptr;
}

} // namespace

llvm::FastMathFlags commonFlags(Parts parts) {
  if (!llvm::isa<llvm::FPMathOperator>(parts.first))
    return {};
  return llvm::cast<Instruction>(parts.first)->getFastMathFlags() &
         llvm::cast<Instruction>(parts.second)->getFastMathFlags();
}

const Node* Matcher::add(Node node) {
  node.number = nodes_.size();
  return &nodes_.emplace_back(std::move(node));
}

const Node* Matcher::identify(Parts parts) {
  if (const auto found = known_.find(parts); found != known_.end())
    return found->second;
  if (depth_ == depthLimit)
    return nullptr;
  ++depth_;
  const Node* node = identifyAnew(parts);
  --depth_;
  return known_[parts] = node;
}

const Node* Matcher::identifyAnew(Parts parts) {
  if (llvm::Value* whole = wholeOf(parts, recipe_))
    return add({.kind = Whole, .parts = parts, .whole = whole});
  if (pinned_.contains(parts) || (isCheapToJoin(parts.first) && isCheapToJoin(parts.second)))
    return add({.kind = Joined, .parts = parts});
  if (const Node* sum = identifySum(parts))
    return sum;
  return identifyLanewise(parts);
}

/// Integer division is left out, since a register's spare lanes are poison.
const Node* Matcher::identifyLanewise(Parts parts) {
  const auto* real = llvm::dyn_cast<Instruction>(parts.first);
  const auto* imaginary = llvm::dyn_cast<Instruction>(parts.second);
  if (!real || !imaginary || real->getOpcode() != imaginary->getOpcode() ||
      !(real->isBinaryOp() || real->isUnaryOp()) || real->isIntDivRem())
    return nullptr;
  for (unsigned swap = 0; swap <= unsigned{real->isCommutative()}; ++swap) {
    Node node{
        .kind = Lanewise, .parts = parts, .opcode = real->getOpcode(), .flags = commonFlags(parts)};
    for (unsigned index = 0; index < real->getNumOperands(); ++index)
      node.operands.push_back(
          identify({real->getOperand(index), imaginary->getOperand(index ^ swap)}));
    if (!llvm::is_contained(node.operands, nullptr))
      return add(std::move(node));
  }
  return nullptr;
}

} // namespace assay::complex
