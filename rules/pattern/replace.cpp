#include "rules/pattern/replace.h"

#include "rules/pattern/analyses.h"
#include "rules/pattern/flags.h"
#include "rules/pattern/match.h"
#include "rules/pattern/survivors.h"

#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

#include <bit>

namespace assay::patterns {
namespace {

using llvm::Instruction;

/// A width that only the target has may be any that fits, so the usual ones are tried.
bool completeTyping(const Pattern& pattern, Typing& typing, llvm::ArrayRef<unsigned> allowed) {
  for (WidthId id : variablesOf(pattern))
    if (typing[id] && !allowed.empty() && !llvm::is_contained(allowed, typing[id]))
      return false;
  const Typing seen = typing;
  return llvm::any_of(std::array{8U, 16U, 32U, 64U, 128U, 1U}, [&](unsigned bits) {
    std::ranges::replace_copy(seen, typing.begin(), 0U, bits);
    return admits(pattern, typing);
  });
}

int countFlags(const Pattern& pattern, NodeId root) {
  int count = 0;
  for (NodeId id : coneOf(pattern, root))
    count += std::popcount(pattern.nodes[id].flags);
  return count;
}

/// Works out nodes at a match. What it makes is taken back, unless it is released.
class Builder {
public:
  Builder(const Pattern& pattern, Match& match, Instruction& root)
      : pattern_(pattern), values_(match.values), root_(root),
        emitter_{*root.getModule(), match.typing, match.lift},
        lastFunction_(root.getModule()->getFunctionList().back()) {}
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;

  ~Builder() {
    for (Instruction* instruction : llvm::reverse(made_))
      instruction->eraseFromParent();
    for (llvm::Function& declared : llvm::make_early_inc_range(
             llvm::make_range(std::next(lastFunction_.getIterator()), emitter_.module.end())))
      if (declared.use_empty())
        declared.eraseFromParent();
  }

  /// Null if a constant on the way cannot be worked out.
  llvm::Value* build(NodeId root) {
    for (NodeId id : coneOf(pattern_, root)) {
      if (!values_[id])
        values_[id] = make(pattern_.nodes[id]);
      if (!values_[id])
        return nullptr;
    }
    return values_[root];
  }

  bool hasValues(llvm::ArrayRef<std::pair<NodeId, llvm::Value*>> expected) {
    return llvm::all_of(expected, [&](auto each) { return build(each.first) == each.second; });
  }

  bool holds(const Condition& condition) {
    if (condition.text.empty())
      return true;
    auto* answer = llvm::dyn_cast_if_present<llvm::Constant>(build(condition.node));
    return answer && answer->isAllOnesValue();
  }

  std::vector<Instruction*> release() { return std::exchange(made_, {}); }

private:
  llvm::Value* make(const Node& node) {
    if (node.kind == Kind::Analysis)
      return analyse(node, values_, *emitter_.typeOf(node.type), root_);
    llvm::Value* value = emitter_.emit(node, values_, root_.getIterator());
    auto* instruction = llvm::dyn_cast<Instruction>(value);
    if (!instruction)
      return value;
    llvm::Value* folded = llvm::ConstantFoldInstruction(instruction, root_.getDataLayout());
    if (!folded && llvm::isa<llvm::BitCastInst>(value) &&
        value->getType() == instruction->getOperand(0)->getType())
      folded = instruction->getOperand(0);
    if (folded || node.isConstant) {
      instruction->eraseFromParent();
      const bool fails = node.isConstant && Instruction::isIntDivRem(node.opcode) && folded &&
                         !isPlainConstant(*folded);
      return fails ? nullptr : folded;
    }
    if (const llvm::StringRef name = llvm::StringRef(node.name).ltrim('%');
        name.find_first_not_of("0123456789") != llvm::StringRef::npos)
      instruction->setName(name);
    instruction->setDebugLoc(root_.getDebugLoc());
    return made_.emplace_back(instruction);
  }

  const Pattern& pattern_;
  std::vector<llvm::Value*>& values_;
  Instruction& root_;
  Emitter emitter_;
  llvm::Function& lastFunction_;
  std::vector<Instruction*> made_;
};

/// A rule that only adds flags matches its own result, where it has nothing left to do.
bool isTargetAlready(const Pattern& pattern, Match match, Instruction& root, Builder& builder) {
  return match.bind(pattern.target, root) && builder.hasValues(match.expected) &&
         countFlags(pattern, pattern.target) >= countFlags(pattern, pattern.source);
}

} // namespace

std::optional<std::string> obstacleToMatching(const Pattern& pattern) {
  if (!pattern.unsupported.empty())
    return "not modelled: " + pattern.unsupported;
  const Node& root = pattern.nodes[pattern.source];
  if (root.kind != Kind::Instruction || root.isConstant)
    return "the source's result is not an instruction";
  if (pattern.target != pattern.source &&
      llvm::is_contained(coneOf(pattern, pattern.target, Through::Facts), pattern.source))
    return "the target uses the source's " + root.name + ", so the rule would match for ever";
  std::vector<bool> isBound(pattern.nodes.size());
  for (NodeId id : coneOf(pattern, pattern.source))
    if (!pattern.nodes[id].isConstant)
      for (NodeId operand : pattern.nodes[id].operands)
        isBound[operand] = true;
  std::vector<NodeId> roots{pattern.source, pattern.target};
  for (const Condition& condition : pattern.conditions)
    roots.push_back(condition.node);
  for (NodeId id : coneOf(pattern, roots))
    if (const Node& node = pattern.nodes[id];
        !isBound[id] && (node.kind == Kind::Value || node.kind == Kind::Constant))
      return node.name + " is no operand in the source, so nothing gives it a value";
  return std::nullopt;
}

std::optional<Replacement> buildReplacement(const Pattern& pattern, Instruction& root,
                                            llvm::ArrayRef<unsigned> allowed) {
  std::optional<Match> match = Match::find(pattern, root);
  if (!match || !completeTyping(pattern, match->typing, allowed) ||
      !survivorsAreAsProved(pattern, match->values))
    return std::nullopt;
  Builder builder(pattern, *match, root);
  if (!builder.hasValues(match->expected) ||
      !llvm::all_of(pattern.conditions,
                    [&](const Condition& each) { return builder.holds(each); }) ||
      isTargetAlready(pattern, *match, root, builder))
    return std::nullopt;
  llvm::Value* value = builder.build(pattern.target);
  if (!value || value == &root)
    return std::nullopt;
  Replacement replacement{value, builder.release()};
  // Otherwise two rules that each add a flag would take turns forever.
  if (auto* made = llvm::dyn_cast<Instruction>(value);
      llvm::is_contained(replacement.made, made) && made->isIdenticalToWhenDefined(&root))
    setFlags(*made, flagsOf(*made) | (flagsOf(root) & ~pattern.nodes[pattern.source].flags));
  return replacement;
}

} // namespace assay::patterns
