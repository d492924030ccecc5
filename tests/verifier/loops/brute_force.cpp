#include "brute_force.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/Instructions.h>

#include <bit>
#include <map>
#include <set>

namespace assay {
namespace {

/// A bit for each number that a use may see. Poison has all of those, and one more.
using Set = unsigned;
constexpr Set undef = 0b1111;
constexpr Set poison = 0b11111;
/// Outcomes beside a result.
constexpr Set undefinedBehaviour = 1 << 5;
constexpr Set forever = 1 << 6;

Set apply(const llvm::Instruction& instruction, const llvm::APInt& left, const llvm::APInt& right) {
  const auto only = [](const llvm::APInt& number) { return 1U << number.getZExtValue(); };
  switch (instruction.getOpcode()) {
  case llvm::Instruction::Add:
    if ((instruction.hasNoUnsignedWrap() && !(left.zext(3) + right.zext(3)).isIntN(2)) ||
        (instruction.hasNoSignedWrap() && !(left.sext(3) + right.sext(3)).isSignedIntN(2)))
      return poison;
    return only(left + right);
  case llvm::Instruction::Sub: return only(left - right);
  case llvm::Instruction::Mul: return only(left * right);
  case llvm::Instruction::UDiv: return only(left.udiv(right));
  case llvm::Instruction::And: return only(left & right);
  case llvm::Instruction::Or: return only(left | right);
  case llvm::Instruction::Xor: return only(left ^ right);
  default:
    return llvm::ICmpInst::compare(left, right, cast<llvm::ICmpInst>(instruction).getPredicate())
               ? 2
               : 1;
  }
}

Set applyToAll(const llvm::Instruction& instruction, Set lefts, Set rights) {
  if (instruction.isIntDivRem() && (rights & 1) != 0)
    return undefinedBehaviour;
  if (lefts == poison || rights == poison)
    return poison;
  Set results = 0;
  for (unsigned left = 0; left < 4; ++left)
    for (unsigned right = 0; right < 4; ++right)
      if ((lefts >> left & rights >> right & 1) != 0)
        results |= apply(instruction, {2, left}, {2, right});
  return results;
}

struct State {
  const llvm::Instruction* next;
  std::map<const llvm::Value*, Set> values;

  auto operator<=>(const State&) const = default;

  Set of(const llvm::Value* value) const {
    const auto* constant = dyn_cast<llvm::ConstantInt>(value);
    return constant ? 1U << constant->getZExtValue() : values.at(value);
  }

  /// Keeps no value that is plainly dead, so that fewer states differ.
  State with(Set result) const {
    State after{next->getNextNode(), values};
    if (!next->use_empty())
      after.values[next] = result;
    for (const llvm::Value* operand : next->operand_values())
      if (const auto* used = dyn_cast<llvm::Instruction>(operand);
          used && used->hasOneUse() && used->getParent() == next->getParent())
        after.values.erase(used);
    return after;
  }

  /// Forgets the block's old values too.
  State in(const llvm::BasicBlock& block) const {
    State after{&*block.getFirstNonPHIIt(), values};
    for (const llvm::Instruction& instruction : block)
      after.values.erase(&instruction);
    for (const llvm::PHINode& phi : block.phis())
      after.values[&phi] = of(phi.getIncomingValueForBlock(next->getParent()));
    return after;
  }
};

/// Adds to `outcomes` if the run ends here.
std::vector<State> successorsOf(const State& state, std::set<Set>& outcomes) {
  const auto end = [&](Set outcome) {
    outcomes.insert(outcome);
    return std::vector<State>();
  };
  const llvm::Instruction& instruction = *state.next;
  const auto* branch = dyn_cast<llvm::BranchInst>(&instruction);
  if (branch && branch->isUnconditional())
    return {state.in(*branch->getSuccessor(0))};
  if (isa<llvm::AllocaInst>(instruction))
    return {state.with(undef)};
  const Set first = state.of(instruction.getOperand(0));
  // A pointer's entry among the values holds what it points to.
  if (isa<llvm::LoadInst>(instruction))
    return {state.with(first)};
  if (isa<llvm::StoreInst>(instruction)) {
    State after = state.with(0);
    after.values[instruction.getOperand(1)] = first;
    return {after};
  }
  if (isa<llvm::ReturnInst>(instruction))
    return end(first);
  if (branch && !std::has_single_bit(first))
    return end(undefinedBehaviour);
  if (branch)
    return {state.in(*branch->getSuccessor(first == 2 ? 0 : 1))};
  if (isa<llvm::FreezeInst>(instruction)) {
    std::vector<State> choices;
    for (Set choice : {1, 2, 4, 8})
      if ((first & choice) != 0)
        choices.push_back(state.with(choice));
    return choices;
  }
  const Set result = applyToAll(instruction, first, state.of(instruction.getOperand(1)));
  return result == undefinedBehaviour ? end(result) : std::vector{state.with(result)};
}

std::set<Set> outcomesOf(const llvm::Function& function, Set a, Set b) {
  if (function.hasParamAttribute(0, llvm::Attribute::NoUndef) && !std::has_single_bit(a))
    return {undefinedBehaviour};
  std::set<Set> outcomes;
  std::map<State, bool> isOnPath;
  // A state is pushed once to enter it, and again to leave it.
  std::vector<std::pair<State, bool>> pending{
      {{&function.front().front(), {{function.getArg(0), a}, {function.getArg(1), b}}}, true}};
  while (!pending.empty() && !outcomes.contains(undefinedBehaviour)) {
    const auto [state, enters] = std::move(pending.back());
    pending.pop_back();
    const auto [entry, isNew] = isOnPath.try_emplace(state, true);
    if (!enters) {
      entry->second = false;
    } else if (isNew) {
      pending.emplace_back(state, false);
      for (State& next : successorsOf(state, outcomes))
        pending.emplace_back(std::move(next), true);
    } else if (entry->second) {
      outcomes.insert(function.mustProgress() ? undefinedBehaviour : forever);
    }
  }
  return outcomes;
}

bool refinesOn(const llvm::Function& source, const llvm::Function& target, Set a, Set b) {
  const std::set<Set> allowed = outcomesOf(source, a, b);
  return allowed.contains(undefinedBehaviour) ||
         llvm::all_of(outcomesOf(target, a, b), [&](Set outcome) {
           return llvm::any_of(allowed, [&](Set other) { return (outcome & ~other) == 0; });
         });
}

} // namespace

bool refinesByBruteForce(const llvm::Function& source, const llvm::Function& target) {
  constexpr std::array inputs{1U, 2U, 4U, 8U, undef, poison};
  return llvm::all_of(inputs, [&](Set a) {
    return llvm::all_of(inputs, [&](Set b) { return refinesOn(source, target, a, b); });
  });
}

} // namespace assay
