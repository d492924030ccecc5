/// Rules look two or three operations deep for extensions, slices, extreme constants and operands
/// that occur twice. Trees made of just those meet each rule, and each of its side conditions from
/// both sides, without knowing any.

#include "shapes.h"

#include <llvm/ADT/SmallVectorExtras.h>

namespace assay::fuzz {
namespace {

using llvm::APInt;
using llvm::Instruction;
using llvm::Value;

/// Each method recurses with a smaller `depth`.
class Shaper {
public:
  explicit Shaper(Maker& maker) : m_(maker), dice_(maker.dice) {}

  Value* tree(unsigned width, unsigned depth) {
    if (const auto old = madeOf(width); !old.empty() && dice_.percent(25))
      return dice_.pick(old);
    return made_.emplace_back(depth == 0   ? leaf(width)
                              : width == 1 ? condition(depth - 1)
                                           : word(width, depth - 1));
  }

private:
  llvm::SmallVector<Value*> madeOf(unsigned width) const {
    return llvm::filter_to_vector(
        made_, [&](const Value* value) { return value->getType()->isIntegerTy(width); });
  }

  Value* leaf(unsigned width) {
    Value* value = dice_.pick(m_.scope);
    if (width == 1 && !value->getType()->isIntegerTy(1) && dice_.percent(70))
      return compare(value, notable(value->getType()->getIntegerBitWidth()));
    return m_.CreateIntCast(value, m_.getIntNTy(width), dice_.percent(50));
  }

  Value* notable(unsigned width) {
    const APInt power = APInt::getOneBitSet(width, dice_.below(width));
    return m_.getInt(dice_.pick({APInt::getZero(width), APInt::getAllOnes(width),
                                 APInt::getAllOnes(width), power, power, power - 1, -power, ~power,
                                 power + 1, APInt(width, dice_.below(1U << width))}));
  }

  Value* operand(unsigned width, unsigned depth, unsigned constantChance) {
    return dice_.percent(constantChance) ? notable(width) : tree(width, depth);
  }

  Value* compare(Value* left, Value* right) {
    return m_.CreateICmp(dice_.percent(25) ? llvm::CmpInst::ICMP_EQ : m_.predicate(), left, right);
  }

  Value* extension(unsigned width, unsigned depth) {
    Value* narrow = tree(1 + dice_.below(width - 1), depth);
    return m_.CreateIntCast(narrow, m_.getIntNTy(width), dice_.percent(50));
  }

  Value* select(unsigned width, unsigned depth) {
    const std::array parts{tree(1, depth), operand(width, depth, 30), operand(width, depth, 30)};
    return m_.CreateSelect(parts[0], parts[1], parts[2]);
  }

  Value* condition(unsigned depth) {
    if (dice_.percent(20))
      return select(1, depth);
    if (dice_.percent(30)) {
      const std::array sides{tree(1, depth), tree(1, depth)};
      return m_.CreateBinOp(dice_.pick({Instruction::And, Instruction::Or, Instruction::Xor}),
                            sides[0], sides[1]);
    }
    const unsigned width = m_.style.width;
    Value* left = dice_.percent(25) ? extension(width, depth) : tree(width, depth);
    return compare(left, operand(width, depth, 50));
  }

  /// By an amount that is seldom too large, since poison would hide all else.
  Value* shift(unsigned width, unsigned depth) {
    const bool isFixed = dice_.percent(55);
    Value* value = operand(width, depth, isFixed ? 0 : 50);
    Value* amount = isFixed ? m_.getIntN(width, 1 + dice_.below(width - 1))
                            : m_.CreateZExt(tree(llvm::Log2_32(width + 1), 0), value->getType());
    return m_.CreateBinOp(dice_.pick({Instruction::Shl, Instruction::LShr, Instruction::AShr}),
                          value, amount);
  }

  /// Two parts that are side by side, or overlap in one bit.
  Value* pieces(unsigned width, unsigned depth) {
    Value* high = tree(width, depth);
    const unsigned room = 1 + dice_.below(width - 1);
    high = m_.CreateShl(high, room);
    Value* low = m_.CreateZExt(tree(room + dice_.below(2), depth), high->getType());
    return m_.CreateBinOp(dice_.pick({Instruction::Add, Instruction::Or}), high, low);
  }

  Value* product(unsigned width, unsigned depth) {
    const auto opcode = dice_.pick({Instruction::Mul, Instruction::Mul, Instruction::UDiv,
                                    Instruction::SDiv, Instruction::URem, Instruction::SRem});
    Value* left = tree(width, depth);
    Value* right = operand(width, depth, opcode == Instruction::Mul ? 20 : 60);
    return m_.flagged(m_.CreateBinOp(opcode, left, right));
  }

  Value* word(unsigned width, unsigned depth) {
    if (m_.style.multiplies && dice_.percent(30))
      return product(width, depth);
    switch (dice_.below(18)) {
    case 0:
    case 1: return extension(width, depth);
    case 2: return m_.CreateTrunc(tree(width + 1 + dice_.below(2), depth), m_.getIntNTy(width));
    case 3:
    case 4: return select(width, depth);
    case 5: return m_.CreateNot(tree(width, depth));
    case 6:
    case 7:
    case 8: return shift(width, depth);
    case 9: return pieces(width, depth);
    case 10:
      return m_.CreateBinaryIntrinsic(dice_.pick({llvm::Intrinsic::ctlz, llvm::Intrinsic::cttz}),
                                      tree(width, depth), m_.getFalse());
    default: break;
    }
    Value* left = operand(width, depth, 12);
    Value* right = operand(width, depth, isa<llvm::Constant>(left) ? 0 : 35);
    return m_.flagged(m_.CreateBinOp(m_.binaryOpcode(), left, right));
  }

  Maker& m_;
  Dice& dice_;
  llvm::SmallVector<Value*> made_;
};

} // namespace

Value* shape(Maker& maker, llvm::IntegerType* type) {
  return Shaper(maker).tree(type->getBitWidth(), maker.dice.pick({1, 2, 2, 3}));
}

} // namespace assay::fuzz
