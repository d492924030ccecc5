/// Nothing here knows whether an edit is sound: that is for the enumerator to say.

#include "edits.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>

namespace assay::fuzz {
namespace {

using llvm::Instruction;
using llvm::Value;

/// Whether the maker can write values of this type.
bool isSmall(const Value& value) {
  return value.getType()->isIntOrIntVectorTy() && value.getType()->getScalarSizeInBits() <= 6;
}

/// Each edit says whether it applies to the instruction.
class Editor : Maker {
public:
  Editor(Instruction& at, const llvm::DominatorTree& tree, Dice& dice, const Style& style)
      : Maker(at.getContext(), dice, style), at_(at), tree_(tree) {}

  using Edit = bool (Editor::*)();

  static Edit anyEdit(Dice& dice, Theme theme) {
    // Nearly all of these are right on numbers, so no sample shows what is wrong with them.
    constexpr std::array ofChoices{
        &Editor::dissolveFreeze, &Editor::dissolveFreeze,  &Editor::dissolveFreeze,
        &Editor::freezeAtUse,    &Editor::freezeAtUse,     &Editor::freezeLater,
        &Editor::freezeOperand,  &Editor::dropFreeze,      &Editor::duplicate,
        &Editor::restateIt,      &Editor::disguiseOperand, &Editor::changeFlag,
        &Editor::phiToSelect};
    if (theme == Theme::Choices)
      return dice.pick(ofChoices);
    if (theme == Theme::Numbers)
      return dice.pick({&Editor::restateIt, &Editor::restateIt, &Editor::confuseSigns});
    constexpr std::array edits{
        &Editor::changeFlag,    &Editor::changeFlag,     &Editor::changeOperation,
        &Editor::changeOperand, &Editor::swapOperands,   &Editor::freezeOperand,
        &Editor::freezeResult,  &Editor::forward,        &Editor::dropFreeze,
        &Editor::dropFreeze,    &Editor::duplicate,      &Editor::restateIt,
        &Editor::restateIt,     &Editor::restateIt,      &Editor::disguiseOperand,
        &Editor::hoist,         &Editor::moveUp,         &Editor::erase,
        &Editor::changeBranch,  &Editor::changeBranch,   &Editor::phiToSelect,
        &Editor::phiToSelect,   &Editor::forwardStore,   &Editor::changePromise,
        &Editor::hideNeedle,    &Editor::hideNeedle,     &Editor::hideNeedle,
        &Editor::hideNeedle,    &Editor::freezeAtUse,    &Editor::freezeAtUse,
        &Editor::freezeLater,   &Editor::dissolveFreeze, &Editor::confuseSigns};
    return dice.pick(edits);
  }

private:
  void writeBefore(Instruction& place) {
    SetInsertPoint(&place);
    for (llvm::Argument& argument : place.getFunction()->args())
      if (isSmall(argument))
        scope.push_back(&argument);
    for (Instruction& other : llvm::instructions(place.getFunction()))
      if (isSmall(other) && tree_.dominates(&other, &place))
        scope.push_back(&other);
  }

  /// Sets a random operand to what `change` makes of it.
  bool withOperand(llvm::function_ref<Value*(Value*)> change) {
    if (at_.getNumOperands() == 0)
      return false;
    llvm::Use& use = at_.getOperandUse(dice.below(at_.getNumOperands()));
    const auto* call = dyn_cast<llvm::CallInst>(&at_);
    const bool mustBeLiteral =
        isa<llvm::SwitchInst>(at_)
            ? use.getOperandNo() != 0
            : call != nullptr && call->isArgOperand(&use) &&
                  call->paramHasAttr(use.getOperandNo(), llvm::Attribute::ImmArg);
    if (!isSmall(*use) || mustBeLiteral)
      return false;
    auto* phi = dyn_cast<llvm::PHINode>(&at_);
    writeBefore(phi != nullptr ? *phi->getIncomingBlock(use)->getTerminator() : at_);
    Value* changed = change(use);
    if (phi != nullptr)
      phi->setIncomingValueForBlock(phi->getIncomingBlock(use), changed);
    else
      use.set(changed);
    return true;
  }

  bool replaceWith(Value* value) {
    if (value == nullptr || value == &at_ || value->getType() != at_.getType())
      return false;
    at_.replaceAllUsesWith(value);
    at_.eraseFromParent();
    return true;
  }

  bool operandsReach(const Instruction& place) const {
    return llvm::all_of(at_.operand_values(),
                        [&](const Value* value) { return tree_.dominates(value, &place); });
  }
  Value* anyOperand() { return at_.getOperand(dice.below(at_.getNumOperands())); }
  bool isMovable() const { return !at_.isTerminator() && !isa<llvm::PHINode>(at_); }

  bool changeFlag() { return toggleFlag(at_); }

  bool changeOperation() {
    if (auto* comparison = dyn_cast<llvm::ICmpInst>(&at_)) {
      comparison->setPredicate(predicate());
      return true;
    }
    if (auto* shuffle = dyn_cast<llvm::ShuffleVectorInst>(&at_)) {
      llvm::SmallVector<int> mask(shuffle->getShuffleMask());
      mask[dice.below(mask.size())] = maskElement(*at_.getOperand(0)->getType());
      shuffle->setShuffleMask(mask);
      return true;
    }
    if (!isa<llvm::BinaryOperator, llvm::ZExtInst, llvm::SExtInst>(at_))
      return false;
    SetInsertPoint(&at_);
    return replaceWith(
        at_.isCast() ? CreateIntCast(at_.getOperand(0), at_.getType(), isa<llvm::ZExtInst>(at_))
                     : CreateBinOp(binaryOpcode(), at_.getOperand(0), at_.getOperand(1)));
  }

  /// Right for the numbers that are not negative.
  bool confuseSigns() {
    if (auto* comparison = dyn_cast<llvm::ICmpInst>(&at_);
        comparison && comparison->isRelational()) {
      comparison->setPredicate(comparison->getFlippedSignednessPredicate());
      return true;
    }
    constexpr std::array<std::array<Instruction::BinaryOps, 2>, 3> twins{
        {{Instruction::UDiv, Instruction::SDiv},
         {Instruction::URem, Instruction::SRem},
         {Instruction::LShr, Instruction::AShr}}};
    for (const auto [first, second] : twins)
      if (const unsigned opcode = at_.getOpcode(); opcode == first || opcode == second) {
        SetInsertPoint(&at_);
        return replaceWith(
            CreateBinOp(opcode == first ? second : first, at_.getOperand(0), at_.getOperand(1)));
      }
    return false;
  }

  bool changeOperand() {
    return withOperand([&](Value* old) { return operand(old->getType()); });
  }
  bool freezeOperand() {
    return withOperand([&](Value* old) { return CreateFreeze(old); });
  }
  bool disguiseOperand() {
    return withOperand([&](Value* old) { return disguise(old, *this); });
  }

  bool swapOperands() {
    if (!isa<llvm::BinaryOperator, llvm::ICmpInst, llvm::ShuffleVectorInst>(at_))
      return false;
    at_.getOperandUse(0).swap(at_.getOperandUse(1));
    return true;
  }

  bool freezeResult() {
    if (!isSmall(at_))
      return false;
    SetInsertPoint(*at_.getInsertionPointAfterDef());
    Value* frozen = CreateFreeze(&at_);
    at_.replaceUsesWithIf(frozen, [&](llvm::Use& use) { return use.getUser() != frozen; });
    return true;
  }

  bool forward() {
    return isMovable() && isSmall(at_) &&
           replaceWith(dice.percent(25) ? constant(at_.getType()) : anyOperand());
  }
  bool dropFreeze() { return isa<llvm::FreezeInst>(at_) && replaceWith(at_.getOperand(0)); }

  /// One use gets a freeze of its own.
  bool freezeAtUse() {
    auto* frozen = isMovable() ? dyn_cast<llvm::FreezeInst>(anyOperand()) : nullptr;
    if (frozen == nullptr)
      return false;
    SetInsertPoint(&at_);
    return at_.replaceUsesOfWith(frozen, Insert(frozen->clone()));
  }

  /// Each use may get the freeze's operand, or a number if that is undef or poison.
  bool dissolveFreeze() {
    if (!isa<llvm::FreezeInst>(at_) || !isSmall(at_) || at_.use_empty())
      return false;
    Value* open = at_.getOperand(0);
    const unsigned chance = dice.pick({40, 100});
    for (llvm::Use& use : llvm::make_early_inc_range(at_.uses()))
      if (!isa<llvm::PHINode>(use.getUser()) && dice.percent(chance))
        use.set(isa<llvm::UndefValue>(open) ? constant(open->getType()) : open);
    return true;
  }

  bool freezeLater() {
    auto* frozen = isMovable() ? dyn_cast<llvm::FreezeInst>(anyOperand()) : nullptr;
    return frozen != nullptr && isSmall(at_) &&
           at_.replaceUsesOfWith(frozen, frozen->getOperand(0)) && freezeResult();
  }

  /// Changes an operand just when a few values are certain numbers. A stage that loses only some
  /// inputs proves such a pair, where a coarser edit would show on the other inputs.
  bool hideNeedle() {
    if (!isa<llvm::ReturnInst, llvm::StoreInst, llvm::PHINode>(at_) && dice.percent(90))
      return false;
    return withOperand([&](Value* old) {
      Value* isMet = getTrue();
      for (unsigned count = scope.empty() ? 0 : 1 + dice.below(3); count > 0; --count) {
        Value* value = dice.pick(scope);
        if (const unsigned length = lengthOf(*value->getType()))
          value = CreateExtractElement(value, dice.below(length));
        const unsigned width = value->getType()->getIntegerBitWidth();
        isMet = CreateAnd(CreateICmpEQ(value, getIntN(width, dice.below(1U << width))), isMet);
      }
      return CreateSelect(isMet, CreateNot(old), old);
    });
  }

  /// One use gets a copy of its operand's instruction, right before it.
  bool duplicate() {
    return withOperand([&](Value* old) {
      auto* original = dyn_cast<Instruction>(old);
      return original == nullptr || isa<llvm::PHINode>(old) ? old : Insert(original->clone());
    });
  }

  bool restateIt() {
    if (!isMovable() || !isSmall(at_))
      return false;
    writeBefore(at_);
    return replaceWith(restate(at_, *this));
  }

  bool hoist() {
    const llvm::DomTreeNode* above = tree_.getNode(at_.getParent())->getIDom();
    if (!isMovable() || above == nullptr || !operandsReach(*above->getBlock()->getTerminator()))
      return false;
    at_.moveBefore(above->getBlock()->getTerminator()->getIterator());
    return true;
  }

  /// Past the last instruction that it could be seen to pass.
  bool moveUp() {
    Instruction* earlier = at_.getPrevNode();
    while (earlier != nullptr && !earlier->mayReadOrWriteMemory())
      earlier = earlier->getPrevNode();
    if (!isMovable() || earlier == nullptr || !operandsReach(*earlier) ||
        !(at_.mayReadOrWriteMemory() || at_.isIntDivRem()))
      return false;
    at_.moveBefore(earlier->getIterator());
    return true;
  }

  bool erase() {
    if (!isMovable() || !at_.use_empty())
      return false;
    at_.eraseFromParent();
    return true;
  }

  bool changeBranch() {
    auto* branch = dyn_cast<llvm::BranchInst>(&at_);
    if (branch == nullptr || !branch->isConditional())
      return false;
    SetInsertPoint(branch);
    if (dice.percent(80))
      branch->setCondition(CreateNot(branch->getCondition()));
    branch->swapSuccessors();
    return true;
  }

  bool phiToSelect() {
    auto* phi = dyn_cast<llvm::PHINode>(&at_);
    if (phi == nullptr || phi->getNumIncomingValues() != 2 || !operandsReach(at_))
      return false;
    auto* branch = dyn_cast<llvm::BranchInst>(
        tree_.getNode(at_.getParent())->getIDom()->getBlock()->getTerminator());
    if (branch == nullptr || !branch->isConditional())
      return false;
    SetInsertPoint(at_.getParent()->getFirstNonPHIIt());
    return replaceWith(CreateSelect(branch->getCondition(), at_.getOperand(0), at_.getOperand(1)));
  }

  /// A load gives what some earlier access stored or found, wherever that was.
  bool forwardStore() {
    llvm::SmallVector<Value*> earlier;
    if (isa<llvm::LoadInst>(at_))
      for (Instruction& other : llvm::instructions(at_.getFunction()))
        if (isa<llvm::LoadInst, llvm::StoreInst>(other) && tree_.dominates(&other, &at_))
          earlier.push_back(isa<llvm::LoadInst>(other) ? &other : other.getOperand(0));
    return !earlier.empty() && replaceWith(dice.percent(50) ? earlier.back() : dice.pick(earlier));
  }

  bool changePromise() {
    llvm::Function& function = *at_.getFunction();
    if (!isa<llvm::ReturnInst>(at_))
      return false;
    const unsigned index = dice.below(function.arg_size() + 2) - 1;
    const auto kind = index == llvm::AttributeList::FunctionIndex ? llvm::Attribute::MustProgress
                                                                  : llvm::Attribute::NoUndef;
    if (function.getAttributes().hasAttributeAtIndex(index, kind))
      function.removeAttributeAtIndex(index, kind);
    else
      function.addAttributeAtIndex(index, llvm::Attribute::get(getContext(), kind));
    return true;
  }

  Instruction& at_;
  const llvm::DominatorTree& tree_;
};

} // namespace

void edit(llvm::Function& function, Dice& dice, const Style& style) {
  constexpr unsigned maxTries = 100;
  const llvm::DominatorTree tree(function);
  std::vector<Instruction*> instructions;
  for (Instruction& instruction : llvm::instructions(function))
    if (tree.isReachableFromEntry(instruction.getParent()))
      instructions.push_back(&instruction);
  // The edit is picked first, or those that seldom apply would seldom be made.
  for (unsigned tries = 0; tries < maxTries; ++tries) {
    const Editor::Edit edit = Editor::anyEdit(dice, style.theme);
    for (std::size_t places = instructions.size(); places > 0; --places)
      if (Editor editor(*dice.pick(instructions), tree, dice, style); (editor.*edit)())
        return;
  }
}

} // namespace assay::fuzz
