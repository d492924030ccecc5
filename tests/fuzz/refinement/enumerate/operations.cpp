#include "operations.h"

#include "scalars.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

namespace assay::fuzz {
namespace {

using llvm::Instruction;

unsigned widthOf(const llvm::Value& value) { return value.getType()->getScalarSizeInBits(); }

Lane laneOf(const llvm::Constant& scalar) {
  if (isa<llvm::PoisonValue>(scalar))
    return {};
  if (!scalar.getType()->isIntegerTy() || widthOf(scalar) > 64)
    throw Unclear{"a constant"};
  if (isa<llvm::UndefValue>(scalar))
    return undefLane(widthOf(scalar));
  return only(cast<llvm::ConstantInt>(scalar).getZExtValue());
}

bool cannotDivide(const Instruction& division, const Lane& dividend, const Lane& divisor) {
  if (divisor.isPoison() || llvm::is_contained(divisor.numbers, 0))
    return true;
  const std::uint64_t minimum = std::uint64_t{1} << (widthOf(division) - 1);
  const bool isSigned =
      division.getOpcode() == Instruction::SDiv || division.getOpcode() == Instruction::SRem;
  return isSigned && llvm::is_contained(divisor.numbers, minimum + (minimum - 1)) &&
         (dividend.isPoison() || llvm::is_contained(dividend.numbers, minimum));
}

std::optional<Lanes> laneByLane(const Instruction& instruction,
                                llvm::ArrayRef<const Lanes*> operands) {
  Lanes result(laneCountOf(*instruction.getType()));
  for (auto [index, lane] : llvm::enumerate(result)) {
    llvm::SmallVector<const Lane*, 3> lanes;
    for (const Lanes* operand : operands)
      lanes.push_back(&(*operand)[operand->size() == 1 ? 0 : index]);
    if (instruction.isIntDivRem() && cannotDivide(instruction, *lanes[0], *lanes[1]))
      return std::nullopt;
    bool mayBePoison = false;
    forEachPick(lanes, [&](auto numbers) {
      if (const std::optional<std::uint64_t> number = compute(instruction, numbers))
        lane.add(*number);
      else
        mayBePoison = true;
    });
    if (mayBePoison)
      lane = {};
  }
  return result;
}

Lanes select(const Lanes& condition, const Lanes& ifTrue, const Lanes& ifFalse) {
  Lanes result(ifTrue.size());
  if (condition.size() < result.size() && condition[0].numbers.size() == 2)
    return anyOf({ifTrue, ifFalse});
  for (auto [index, lane] : llvm::enumerate(result)) {
    const Lane& bit = condition[condition.size() == 1 ? 0 : index];
    if (bit.isDefined())
      lane = (bit.numbers[0] != 0 ? ifTrue : ifFalse)[index];
    else if (!bit.isPoison())
      lane = either(ifTrue[index], ifFalse[index]);
  }
  return result;
}

/// Any of the values that `at` gives for an index, or poison if that may be out of range.
Lanes atIndex(const Lane& index, unsigned range, unsigned laneCount,
              llvm::function_ref<Lanes(unsigned)> at) {
  if (index.isPoison() || index.numbers.back() >= range)
    return Lanes(laneCount);
  return anyOf(llvm::to_vector<4>(llvm::map_range(index.numbers, at)));
}

Lanes shuffle(llvm::ArrayRef<int> mask, const Lanes& first, const Lanes& second) {
  Lanes result;
  const int count = first.size();
  for (int index : mask)
    result.push_back(index < 0 ? Lane() : index < count ? first[index] : second[index - count]);
  return result;
}

} // namespace

unsigned laneCountOf(const llvm::Type& type) {
  if (type.isAggregateType())
    throw Unclear{"a type"};
  const auto* vector = dyn_cast<llvm::FixedVectorType>(&type);
  return vector != nullptr ? vector->getNumElements() : 1;
}

Lanes valueOf(const llvm::Constant& constant) {
  if (isa<llvm::ConstantExpr>(constant))
    throw Unclear{"a constant"};
  Lanes lanes(laneCountOf(*constant.getType()));
  for (auto [index, lane] : llvm::enumerate(lanes))
    lane =
        laneOf(constant.getType()->isVectorTy() ? *constant.getAggregateElement(index) : constant);
  return lanes;
}

std::optional<Lanes> apply(const Instruction& instruction, llvm::ArrayRef<const Lanes*> operands) {
  const Lanes& first = *operands.front();
  switch (instruction.getOpcode()) {
  case Instruction::Select: return select(first, *operands[1], *operands[2]);
  case Instruction::BitCast:
    return recut(first, widthOf(*instruction.getOperand(0)), widthOf(instruction));
  case Instruction::ShuffleVector:
    return shuffle(cast<llvm::ShuffleVectorInst>(instruction).getShuffleMask(), first,
                   *operands[1]);
  case Instruction::ExtractElement:
    return atIndex(operands[1]->front(), first.size(), 1,
                   [&](unsigned index) { return Lanes{first[index]}; });
  case Instruction::InsertElement:
    return atIndex(operands[2]->front(), first.size(), first.size(), [&](unsigned index) {
      Lanes changed = first;
      changed[index] = operands[1]->front();
      return changed;
    });
  default: return laneByLane(instruction, operands);
  }
}

} // namespace assay::fuzz
