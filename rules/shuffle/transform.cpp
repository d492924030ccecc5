#include "rules/shuffle/transform.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/ValueHandle.h>

namespace assay::shuffles {
namespace {

using llvm::BitCastInst;
using llvm::dyn_cast;
using llvm::FixedVectorType;
using llvm::Instruction;
using llvm::ShuffleVectorInst;

/// The bits in a lane, or 0 for all but a fixed vector of integers or floats.
unsigned laneWidth(const llvm::Type* type) {
  return llvm::isa<FixedVectorType>(type) ? type->getScalarSizeInBits() : 0;
}

/// How many lanes of `narrow` make one of `wide`, if that is a whole number above one.
std::optional<unsigned> scaleBetween(const llvm::Type* narrow, const llvm::Type* wide) {
  const unsigned part = laneWidth(narrow);
  const unsigned whole = laneWidth(wide);
  if (part == 0 || whole <= part || whole % part != 0)
    return std::nullopt;
  return whole / part;
}

unsigned inputLanes(const ShuffleVectorInst& shuffle) {
  return llvm::cast<FixedVectorType>(shuffle.getOperand(0)->getType())->getNumElements();
}

/// Casts a vector to lanes of another type. No folder is asked, as it would be part of the rule.
llvm::Value* castLanes(llvm::Value* vector, llvm::Type* lane, Instruction& before) {
  const std::uint64_t bits = vector->getType()->getPrimitiveSizeInBits().getFixedValue();
  auto* type = FixedVectorType::get(lane, bits / lane->getScalarSizeInBits());
  if (llvm::isa<llvm::PoisonValue>(vector))
    return llvm::PoisonValue::get(type);
  const char* suffix = vector->hasName() ? ".cast" : "cast";
  auto* cast = new BitCastInst(vector, type, vector->getName() + suffix, before.getIterator());
  cast->setDebugLoc(before.getDebugLoc());
  return cast;
}

Instruction* makeShuffle(llvm::Value* first, llvm::Value* second, const Mask& mask,
                         Instruction& before) {
  auto* shuffle = new ShuffleVectorInst(first, second, mask, "shuffled", before.getIterator());
  shuffle->setDebugLoc(before.getDebugLoc());
  return shuffle;
}

/// Casts the inputs of `shuffle` to lanes of type `lane`, and shuffles those.
Instruction* shuffleAs(llvm::Type* lane, ShuffleVectorInst& shuffle, const Mask& mask,
                       Instruction& before) {
  llvm::Value* first = castLanes(shuffle.getOperand(0), lane, before);
  const bool isRepeated = shuffle.getOperand(0) == shuffle.getOperand(1);
  llvm::Value* second = isRepeated ? first : castLanes(shuffle.getOperand(1), lane, before);
  return makeShuffle(first, second, mask, before);
}

std::optional<Mask> wideMaskOf(const ShuffleVectorInst& shuffle, unsigned scale,
                               GroupTest accepts) {
  if (inputLanes(shuffle) % scale != 0)
    return std::nullopt;
  return widenMask(shuffle.getShuffleMask(), scale, accepts);
}

ShuffleVectorInst* shuffleUnderCast(Instruction& cast) {
  return llvm::isa<BitCastInst>(cast) ? dyn_cast<ShuffleVectorInst>(cast.getOperand(0)) : nullptr;
}

llvm::Value* widenCast(Instruction& cast, GroupTest accepts) {
  ShuffleVectorInst* shuffle = shuffleUnderCast(cast);
  const auto scale = shuffle ? scaleBetween(shuffle->getType(), cast.getType()) : std::nullopt;
  const auto mask = scale ? wideMaskOf(*shuffle, *scale, accepts) : std::nullopt;
  return mask ? shuffleAs(cast.getType()->getScalarType(), *shuffle, *mask, cast) : nullptr;
}

llvm::Value* widenPlain(Instruction& instruction) {
  auto* shuffle = dyn_cast<ShuffleVectorInst>(&instruction);
  const unsigned width = laneWidth(instruction.getType());
  if (!shuffle || width == 0)
    return nullptr;
  const unsigned maxScale = std::min(inputLanes(*shuffle), llvm::IntegerType::MAX_INT_BITS / width);
  for (unsigned scale = 2; scale <= maxScale; ++scale) {
    if (const auto mask = wideMaskOf(*shuffle, scale, isExactGroup)) {
      auto* lane = llvm::IntegerType::get(shuffle->getContext(), width * scale);
      return castLanes(shuffleAs(lane, *shuffle, *mask, *shuffle),
                       shuffle->getType()->getElementType(), *shuffle);
    }
  }
  return nullptr;
}

llvm::Value* narrowCast(Instruction& cast) {
  ShuffleVectorInst* shuffle = shuffleUnderCast(cast);
  const auto scale = shuffle ? scaleBetween(cast.getType(), shuffle->getType()) : std::nullopt;
  const auto mask = scale ? narrowMask(shuffle->getShuffleMask(), *scale) : std::nullopt;
  return mask ? shuffleAs(cast.getType()->getScalarType(), *shuffle, *mask, cast) : nullptr;
}

/// The value of type `narrow` that `wide` is a cast of, if any.
llvm::Value* uncast(llvm::Value* wide, llvm::Type* narrow) {
  if (llvm::isa<llvm::PoisonValue>(wide))
    return llvm::PoisonValue::get(narrow);
  auto* cast = dyn_cast<BitCastInst>(wide);
  return cast && cast->getSrcTy() == narrow ? cast->getOperand(0) : nullptr;
}

llvm::Value* narrowShuffleOfCasts(ShuffleVectorInst& shuffle) {
  const auto* cast = llvm::find_if(shuffle.operands(), llvm::IsaPred<BitCastInst>);
  if (cast == shuffle.op_end())
    return nullptr;
  llvm::Type* narrow = llvm::cast<BitCastInst>(*cast)->getSrcTy();
  llvm::Value* first = uncast(shuffle.getOperand(0), narrow);
  llvm::Value* second = uncast(shuffle.getOperand(1), narrow);
  const auto scale = first && second ? scaleBetween(narrow, shuffle.getType()) : std::nullopt;
  const auto mask = scale ? narrowMask(shuffle.getShuffleMask(), *scale) : std::nullopt;
  if (!mask)
    return nullptr;
  return castLanes(makeShuffle(first, second, *mask, shuffle), shuffle.getType()->getElementType(),
                   shuffle);
}

/// Also erases the casts and shuffles that only `old` used.
void replace(Instruction& old, llvm::Value& replacement) {
  const llvm::SmallVector<llvm::WeakVH, 2> operands(old.op_begin(), old.op_end());
  replacement.takeName(&old);
  old.replaceAllUsesWith(&replacement);
  old.eraseFromParent();
  for (llvm::Value* operand : operands)
    if (llvm::isa_and_present<BitCastInst, ShuffleVectorInst>(operand) && operand->use_empty())
      llvm::cast<Instruction>(operand)->eraseFromParent();
}

/// Offers each instruction that the function has now to `rewrite`, which returns a replacement or
/// null.
bool rewriteEach(llvm::Function& function, llvm::function_ref<llvm::Value*(Instruction&)> rewrite) {
  llvm::SmallVector<llvm::WeakVH> candidates;
  for (Instruction& instruction : llvm::instructions(function))
    candidates.emplace_back(&instruction);
  bool changed = false;
  for (llvm::Value* candidate : candidates) {
    auto* instruction = llvm::cast_if_present<Instruction>(candidate);
    if (llvm::Value* replacement = instruction ? rewrite(*instruction) : nullptr) {
      replace(*instruction, *replacement);
      changed = true;
    }
  }
  return changed;
}

} // namespace

bool widenShuffles(llvm::Function& function, GroupTest accepts) {
  return rewriteEach(function, [&](Instruction& cast) { return widenCast(cast, accepts); });
}

bool widenPlainShuffles(llvm::Function& function) { return rewriteEach(function, widenPlain); }

bool narrowShuffles(llvm::Function& function) {
  return rewriteEach(function, [](Instruction& instruction) {
    auto* shuffle = dyn_cast<ShuffleVectorInst>(&instruction);
    return shuffle ? narrowShuffleOfCasts(*shuffle) : narrowCast(instruction);
  });
}

} // namespace assay::shuffles
