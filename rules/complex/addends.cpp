#include "rules/complex/addends.h"

#include "encoders/llvm/float_context.h"

#include <llvm/IR/PatternMatch.h>

namespace assay::complex {
namespace {

using namespace llvm::PatternMatch;
using llvm::Instruction;

/// Matching products is quartic in this.
constexpr std::size_t addendLimit = 16;

/// Integers wrap, so they may be regrouped freely.
FastMath freedomOf(const llvm::Value* operation) {
  if (operation->getType()->isIntOrIntVectorTy())
    return {.nsz = true, .contract = true, .reassoc = true};
  return flagsOn(*llvm::cast<Instruction>(operation));
}

Addend withoutNegations(llvm::Value* value) {
  Addend addend{value};
  for (llvm::Value* inner = nullptr;; addend.value = inner, addend.negated = !addend.negated) {
    addend.isShared |= !llvm::isa<Instruction>(addend.value) || !addend.value->hasOneUse();
    if (llvm::isa<llvm::UnaryOperator>(addend.value) ? !match(addend.value, m_FNeg(m_Value(inner)))
                                                     : !match(addend.value, m_Neg(m_Value(inner))))
      return addend;
  }
}

/// Compilers move a minus sign into a constant factor, in one part of a product but not the other.
llvm::Value* withoutSign(llvm::Value* factor, bool& negated) {
  const Addend plain = withoutNegations(factor);
  factor = plain.value;
  negated ^= plain.negated;
  const llvm::APFloat* real = nullptr;
  const llvm::APInt* integer = nullptr;
  if (match(factor, m_APFloat(real)) && real->isNegative() && !real->isNaN()) {
    negated = !negated;
    return llvm::ConstantFP::get(factor->getType(), neg(*real));
  }
  if (match(factor, m_APInt(integer)) && integer->isNegative()) {
    negated = !negated;
    return llvm::ConstantInt::get(factor->getType(), -*integer);
  }
  return factor;
}

Addend addendOf(llvm::Value* value, bool negated, bool sumMayFuse, const Recipe& recipe) {
  Addend addend = withoutNegations(value);
  addend.negated ^= negated;
  addend.negatedProduct = addend.negated;
  auto* product = llvm::dyn_cast<llvm::BinaryOperator>(addend.value);
  if (sumMayFuse && product &&
      llvm::is_contained({Instruction::Mul, Instruction::FMul}, product->getOpcode()) &&
      recipe.mayFuse(freedomOf(product)))
    for (llvm::Value* factor : product->operand_values())
      addend.factors.push_back(withoutSign(factor, addend.negatedProduct));
  return addend;
}

} // namespace

Addends operandsOfSum(llvm::Value* sum, const Recipe& recipe) {
  auto* operation = llvm::dyn_cast<llvm::BinaryOperator>(sum);
  if (!operation)
    return {};
  const unsigned opcode = operation->getOpcode();
  const bool subtracts = opcode == Instruction::Sub || opcode == Instruction::FSub;
  if (!subtracts && opcode != Instruction::Add && opcode != Instruction::FAdd)
    return {};
  const bool mayFuse = recipe.mayFuse(freedomOf(sum));
  return {addendOf(operation->getOperand(0), false, mayFuse, recipe),
          addendOf(operation->getOperand(1), subtracts, mayFuse, recipe)};
}

std::vector<Addends> chainsOf(llvm::Value* sum, const Recipe& recipe) {
  std::vector<Addends> chains;
  const Addends outer = operandsOfSum(sum, recipe);
  for (auto [last, product] : llvm::enumerate(outer)) {
    const Addend& before = outer[1 - last];
    if (product.factors.empty() || before.negated || before.isShared)
      continue;
    const Addends inner = operandsOfSum(before.value, recipe);
    for (auto [middle, earlier] : llvm::enumerate(inner))
      if (!earlier.factors.empty())
        chains.push_back({inner[1 - middle], earlier, product});
  }
  return chains;
}

Addends movableAddends(llvm::Value* sum, const Recipe& recipe) {
  Addends pending = operandsOfSum(sum, recipe);
  if (pending.empty() || !recipe.mayMove(freedomOf(sum)))
    return {};
  // Minus a sum is the sum of the negated addends but for the sign of a zero.
  const bool anyZero = freedomOf(sum).nsz;
  const auto mayMove = [&](const llvm::Value* part) {
    return recipe.mayMove(freedomOf(part)) && (freedomOf(part).nsz || !anyZero);
  };
  Addends found;
  for (std::size_t next = 0; next < pending.size(); ++next) {
    Addend addend = pending[next];
    Addends inner = operandsOfSum(addend.value, recipe);
    if (inner.empty() || addend.isShared || !mayMove(addend.value) ||
        (addend.negated && !anyZero) || pending.size() + 2 >= 2 * addendLimit) {
      if (!addend.factors.empty() && !mayMove(addend.value))
        addend.factors.clear();
      found.push_back(std::move(addend));
      continue;
    }
    for (Addend& part : inner) {
      part.negated ^= addend.negated;
      part.negatedProduct ^= addend.negated;
      pending.push_back(std::move(part));
    }
  }
  return found;
}

} // namespace assay::complex
