#include "maker.h"

#include "shapes.h"

namespace assay::fuzz {

using llvm::Instruction;
using llvm::Type;
using llvm::Value;

Style::Style(Dice& dice)
    : theme(dice.pick({Theme::Mixed, Theme::Numbers, Theme::Choices})),
      width(dice.pick({1, 2, 2, 2, 2, 3, 3, 4})),
      lanes(dice.pick({0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 4, 8})),
      undefChance(dice.pick({0, 0, 10, 40})), freezeChance(dice.pick({0, 5, 25})),
      flagChance(dice.pick({0, 15, 40})), noundefChance(dice.pick({0, 0, 40, 100})),
      multiplies(dice.percent(40)), branches(dice.percent(35)), loops(dice.percent(15)),
      calls(dice.percent(10)), hasLocals(dice.percent(15)), hasHeap(dice.percent(8)),
      storesPointers(dice.percent(30)),
      shared(dice.percent(86) ? Shared::Nothing : dice.pick({Shared::Global, Shared::Arguments})) {
  calls |= shared != Shared::Nothing && dice.percent(20);
  if (theme == Theme::Numbers) {
    // The engine abstracts only products and quotients of more than four bits.
    width = dice.pick({3, 4, 5, 5, 6});
    lanes = undefChance = freezeChance = 0;
    flagChance = dice.pick({0, 0, 15});
    noundefChance = 100;
    multiplies = dice.percent(50);
    calls = hasHeap = hasLocals = false;
    shared = Shared::Nothing;
  } else if (theme == Theme::Choices) {
    width = dice.pick({1, 2, 2});
    lanes = dice.percent(85) ? 0 : 2;
    freezeChance = 20;
    undefChance = dice.pick({0, 15});
    noundefChance = 0;
    branches &= dice.percent(40);
    multiplies &= dice.percent(40);
    loops = dice.percent(25);
    calls = dice.percent(loops ? 70 : 10);
    hasHeap = false;
    hasLocals &= dice.percent(30);
    shared = dice.percent(92) ? Shared::Nothing : Shared::Global;
  }
  if (lanes != 0 || loops)
    width = std::min(width, lanes >= 4 ? 2U : 3U);
}

unsigned lengthOf(const Type& type) {
  return type.isVectorTy() ? cast<llvm::FixedVectorType>(type).getNumElements() : 0;
}

Type* Maker::anyType() {
  Type* scalar = dice.percent(75) ? word() : getIntNTy(dice.pick({1, 1, 1, 2, 3, 4}));
  if (style.lanes == 0 || scalar->getIntegerBitWidth() > style.width || dice.percent(30))
    return scalar;
  return llvm::FixedVectorType::get(scalar, dice.percent(85) ? style.lanes : dice.pick({1, 2, 3}));
}

llvm::Constant* Maker::constant(Type* type) {
  const auto scalar = [&]() -> llvm::Constant* {
    Type* element = type->getScalarType();
    if (dice.percent(style.undefChance))
      return dice.percent(75) ? llvm::UndefValue::get(element) : llvm::PoisonValue::get(element);
    const unsigned numbers = 1U << element->getIntegerBitWidth();
    return llvm::ConstantInt::get(element, dice.percent(35) ? dice.pick({1U, numbers - 1})
                                                            : dice.below(numbers));
  };
  llvm::SmallVector<llvm::Constant*> lanes{scalar()};
  const bool isSplat = dice.percent(40);
  while (lanes.size() < lengthOf(*type))
    lanes.push_back(isSplat ? lanes.front() : scalar());
  return type->isVectorTy() ? llvm::ConstantVector::get(lanes) : lanes.front();
}

Value* Maker::operand(Type* type) {
  if (scope.empty() || dice.percent(18))
    return constant(type);
  llvm::SmallVector<Value*> fitting;
  for (Value* value : scope)
    if (const bool isShared = style.theme == Theme::Choices && isa<llvm::FreezeInst>(value);
        value->getType() == type)
      fitting.append(value->use_empty() || isShared ? 5 : 1, value);
  if (!fitting.empty())
    return dice.percent(25) ? fitting.back() : dice.pick(fitting);
  return scope.emplace_back(convert(dice.pick(scope), type));
}

Value* Maker::index(unsigned count) {
  if (dice.percent(85) || scope.empty())
    return getInt8(dice.below(count + (dice.percent(5) ? 1 : 0)));
  Value* value = dice.pick(scope);
  return value->getType()->isVectorTy() ? getInt8(0) : value;
}

int Maker::maskElement(const Type& from) {
  return dice.percent(6) ? -1 : static_cast<int>(dice.below(2UL * lengthOf(from)));
}

Value* Maker::shuffle(Value* first, Value* second, unsigned count) {
  llvm::SmallVector<int> mask;
  while (mask.size() < count)
    mask.push_back(maskElement(*first->getType()));
  return CreateShuffleVector(first, second, mask);
}

Value* Maker::convert(Value* value, Type* type) {
  Type* from = value->getType();
  const unsigned length = lengthOf(*type);
  if (from->getPrimitiveSizeInBits() == type->getPrimitiveSizeInBits() && dice.percent(70))
    return CreateBitCast(value, type);
  if (length == 0 && from->isVectorTy()) {
    value = CreateExtractElement(value, index(lengthOf(*from)));
  } else if (length != 0 && !from->isVectorTy()) {
    Value* rest = constant(llvm::FixedVectorType::get(from, length));
    value = CreateInsertElement(rest, value, index(length));
    if (dice.percent(40))
      value = shuffle(value, value, length);
  } else if (length != lengthOf(*from)) {
    value = shuffle(value, value, length);
  }
  if (value->getType() == type)
    return value;
  if (type->isIntOrIntVectorTy(1) && dice.percent(80)) {
    Value* limit = constant(value->getType());
    return flagged(CreateICmp(predicate(), value, limit));
  }
  return flagged(CreateIntCast(value, type, dice.percent(40)));
}

Instruction::BinaryOps Maker::binaryOpcode() {
  if (style.multiplies && dice.percent(45))
    return dice.pick({Instruction::Mul, Instruction::Mul, Instruction::Mul, Instruction::Mul,
                      Instruction::UDiv, Instruction::SDiv, Instruction::URem, Instruction::SRem});
  if (dice.percent(15))
    return dice.pick({Instruction::Shl, Instruction::LShr, Instruction::AShr});
  return dice.pick({Instruction::Add, Instruction::Add, Instruction::Sub, Instruction::And,
                    Instruction::Or, Instruction::Xor});
}

llvm::CmpInst::Predicate Maker::predicate() {
  return static_cast<llvm::CmpInst::Predicate>(llvm::CmpInst::FIRST_ICMP_PREDICATE +
                                               dice.below(10));
}

bool Maker::toggleFlag(Instruction& instruction) {
  if (isa<llvm::OverflowingBinaryOperator, llvm::TruncInst>(instruction)) {
    if (dice.percent(50))
      instruction.setHasNoSignedWrap(!instruction.hasNoSignedWrap());
    else
      instruction.setHasNoUnsignedWrap(!instruction.hasNoUnsignedWrap());
  } else if (isa<llvm::PossiblyExactOperator>(instruction)) {
    instruction.setIsExact(!instruction.isExact());
  } else if (isa<llvm::PossiblyNonNegInst>(instruction)) {
    instruction.setNonNeg(!instruction.hasNonNeg());
  } else if (auto* disjunction = dyn_cast<llvm::PossiblyDisjointInst>(&instruction)) {
    disjunction->setIsDisjoint(!disjunction->isDisjoint());
  } else if (auto* comparison = dyn_cast<llvm::ICmpInst>(&instruction)) {
    comparison->setSameSign(!comparison->hasSameSign());
  } else if (auto* step = dyn_cast<llvm::GetElementPtrInst>(&instruction)) {
    step->setNoWrapFlags(step->isInBounds() ? llvm::GEPNoWrapFlags::none()
                                            : llvm::GEPNoWrapFlags::inBounds());
  } else {
    return false;
  }
  return true;
}

Value* Maker::flagged(Value* value) {
  while (dice.percent(style.flagChance))
    toggleFlag(*cast<Instruction>(value));
  return value;
}

Value* Maker::binary(Type* type) {
  const Instruction::BinaryOps opcode = binaryOpcode();
  Value* left = operand(type);
  Value* right = operand(type);
  // Else most programs would be poison or UB on most inputs.
  const unsigned width = type->getScalarSizeInBits();
  if (Instruction::isShift(opcode) && dice.percent(60))
    right = llvm::ConstantInt::get(type, dice.below(width));
  if (Instruction::isIntDivRem(opcode) && dice.percent(40))
    right = llvm::ConstantInt::get(type, 1 + dice.below((1U << width) - 1));
  return flagged(CreateBinOp(opcode, left, right));
}

Value* Maker::intrinsic(Type* type) {
  namespace ids = llvm::Intrinsic;
  Value* first = operand(type);
  if (dice.percent(25))
    return CreateIntrinsic(type, dice.pick({ids::abs, ids::ctlz, ids::cttz}),
                           {first, getInt1(dice.percent(style.flagChance))});
  if (dice.percent(10))
    return CreateIntrinsic(type, ids::ctpop, {first});
  if (dice.percent(20))
    return CreateIntrinsic(type, dice.pick({ids::fshl, ids::fshr}),
                           {first, operand(type), operand(type)});
  return CreateIntrinsic(type,
                         dice.pick({ids::umin, ids::umax, ids::smin, ids::smax, ids::uadd_sat,
                                    ids::usub_sat, ids::sadd_sat, ids::ssub_sat}),
                         {first, operand(type)});
}

Value* Maker::laneOperation(Type* type) {
  Value* first = operand(type);
  const unsigned length = lengthOf(*type);
  if (dice.percent(70))
    return shuffle(first, dice.percent(30) ? first : operand(type), length);
  Value* element = operand(type->getScalarType());
  return CreateInsertElement(first, element, index(length));
}

Value* Maker::plainOperation(Type* type) {
  if (style.theme == Theme::Numbers && dice.percent(75))
    return shape(*this, cast<llvm::IntegerType>(type));
  if (dice.percent(style.freezeChance))
    return CreateFreeze(operand(type));
  if (type->isVectorTy() && dice.percent(35))
    return laneOperation(type);
  if (type->isIntOrIntVectorTy(1) && dice.percent(style.width == 1 ? 15 : 65)) {
    Type* compared = type->getWithNewBitWidth(style.width);
    const std::array sides{operand(compared), operand(compared)};
    return flagged(CreateICmp(predicate(), sides[0], sides[1]));
  }
  if (dice.percent(15)) {
    Type* bit = dice.percent(30) ? getInt1Ty() : type->getWithNewBitWidth(1);
    const std::array operands{operand(bit), operand(type), operand(type)};
    return CreateSelect(operands[0], operands[1], operands[2]);
  }
  if (!scope.empty() && dice.percent(12))
    if (Value* other = dice.pick(scope); other->getType() != type)
      return convert(other, type);
  return dice.percent(10) ? intrinsic(type) : binary(type);
}

Value* Maker::operation(Type* type) {
  Value* value = plainOperation(type);
  return scope.emplace_back(value);
}

} // namespace assay::fuzz
