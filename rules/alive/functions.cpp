#include "rules/alive/functions.h"

#include <llvm/IR/Intrinsics.h>

namespace assay::alive {
namespace {

namespace id = llvm::Intrinsic;
using llvm::CmpInst;
using llvm::Instruction;
using patterns::Analysis;
using Arguments = llvm::ArrayRef<NodeId>;

NodeId isZero(Draft& draft, NodeId value) {
  return draft.compare(CmpInst::ICMP_EQ, value, draft.numberLike(value, 0));
}

NodeId plus(Draft& draft, NodeId value, int amount) {
  return draft.binary(Instruction::Add, value, draft.numberLike(value, amount));
}

NodeId unlessZero(Draft& draft, NodeId value, NodeId condition) {
  return draft.binary(Instruction::And, draft.complement(isZero(draft, value)), condition);
}

template <unsigned Opcode> NodeId operation(Draft& draft, Arguments of) {
  return arithmetic(draft, Opcode, of[0], of[1]);
}

template <unsigned Opcode> NodeId conversion(Draft& draft, Arguments of) {
  return draft.convert(Opcode, of[0]);
}

NodeId resized(Draft& draft, Arguments of) { return draft.resize(of[0]); }

template <id::ID Intrinsic> NodeId extreme(Draft& draft, Arguments of) {
  draft.unify(of[0], of[1]);
  return draft.call(Intrinsic, of);
}

/// For the intrinsics whose second operand would make one input poison.
template <id::ID Intrinsic> NodeId total(Draft& draft, Arguments of) {
  return draft.call(Intrinsic, {of[0], draft.number(draft.widths.fixed(1), 0)});
}

template <id::ID Intrinsic> NodeId zeros(Draft& draft, Arguments of) {
  return draft.resize(total<Intrinsic>(draft, of));
}

NodeId ones(Draft& draft, Arguments of) { return draft.resize(draft.call(id::ctpop, of)); }

NodeId logarithm(Draft& draft, Arguments of) {
  const NodeId nonZero = draft.binary(Instruction::Or, of[0], draft.numberLike(of[0], 1));
  return draft.resize(
      draft.binary(Instruction::Sub, draft.bitsOf(of[0], -1), total<id::ctlz>(draft, nonZero)));
}

NodeId width(Draft& draft, Arguments of) {
  const NodeId bits = draft.bitsOf(of[0]);
  draft[bits].type.width = draft.widths.variable();
  return bits;
}

/// Every proof may assume this about the number that an analysis gave.
void promise(Draft& draft, NodeId number, NodeId fact) {
  const NodeId holds = draft.analysis(Analysis::MaskedZero, draft.widthOf(fact), number);
  draft[holds].fact = fact;
  draft.pattern.conditions.push_back({holds, ""});
}

NodeId maskedIsZero(Draft& draft, Arguments of) {
  return isZero(draft, draft.binary(Instruction::And, of[0], of[1]));
}

template <Analysis Which> NodeId knownBits(Draft& draft, Arguments of) {
  const NodeId known = draft.analysis(Which, draft.widthOf(of[0]), of);
  const NodeId others = Which == Analysis::KnownZeros ? of[0] : draft.complement(of[0]);
  promise(draft, known, maskedIsZero(draft, {others, known}));
  return known;
}

NodeId survivesShift(Draft& draft, unsigned back, NodeId value, NodeId amount) {
  const NodeId shifted = arithmetic(draft, Instruction::Shl, value, amount);
  return draft.binary(
      Instruction::And, draft.compare(CmpInst::ICMP_ULT, amount, draft.bitsOf(amount)),
      draft.compare(CmpInst::ICMP_EQ, arithmetic(draft, back, shifted, amount), value));
}

template <unsigned Back> NodeId shiftFits(Draft& draft, Arguments of) {
  return survivesShift(draft, Back, of[0], of[1]);
}

NodeId signBits(Draft& draft, Arguments of) {
  const NodeId count = draft.analysis(Analysis::SignBits, draft.widthOf(of[0]), of);
  const NodeId spare = plus(draft, count, -1);
  promise(draft, count, draft.compare(CmpInst::ICMP_ULT, spare, draft.bitsOf(count)));
  promise(draft, count, survivesShift(draft, Instruction::AShr, of[0], spare));
  return draft.resize(count);
}

NodeId isPowerOrZero(Draft& draft, Arguments of) {
  return maskedIsZero(draft, {of[0], plus(draft, of[0], -1)});
}

NodeId isPower(Draft& draft, Arguments of) {
  return unlessZero(draft, of[0], isPowerOrZero(draft, of));
}

NodeId isShiftedMask(Draft& draft, Arguments of) {
  const NodeId filled = draft.binary(Instruction::Or, of[0], plus(draft, of[0], -1));
  return unlessZero(draft, of[0], isPowerOrZero(draft, plus(draft, filled, 1)));
}

NodeId isSignBit(Draft& draft, Arguments of) {
  return draft.compare(CmpInst::ICMP_EQ, of[0],
                       draft.number(draft.widthOf(of[0]), 0, patterns::Base::SignedMinimum));
}

template <id::ID Intrinsic> NodeId fits(Draft& draft, Arguments of) {
  const NodeId both = extreme<Intrinsic>(draft, of);
  draft[both].type.kind = llvm::Type::StructTyID;
  const NodeId overflows =
      draft.instruction(Instruction::ExtractValue, draft.widths.fixed(1), both);
  draft[overflows].indices = {1};
  return draft.complement(overflows);
}

using enum Function::Gives;
using enum patterns::Analysis;

constexpr Function table[] = {
    {"abs", 1, Number, total<id::abs>},
    {"ashr", 2, Number, operation<Instruction::AShr>},
    {"lshr", 2, Number, operation<Instruction::LShr>},
    {"udiv", 2, Number, operation<Instruction::UDiv>},
    {"urem", 2, Number, operation<Instruction::URem>},
    {"max", 2, Number, extreme<id::smax>},
    {"min", 2, Number, extreme<id::smin>},
    {"smax", 2, Number, extreme<id::smax>},
    {"smin", 2, Number, extreme<id::smin>},
    {"umax", 2, Number, extreme<id::umax>},
    {"umin", 2, Number, extreme<id::umin>},
    {"sext", 1, Number, conversion<Instruction::SExt>},
    {"zext", 1, Number, conversion<Instruction::ZExt>},
    {"trunc", 1, Number, conversion<Instruction::Trunc>},
    {"ZExtOrTrunc", 1, Number, resized},
    {"log2", 1, Number, logarithm},
    {"countLeadingZeros", 1, Number, zeros<id::ctlz>},
    {"countTrailingZeros", 1, Number, zeros<id::cttz>},
    {"countPopulation", 1, Number, ones},
    {"width", 1, Measure, width},
    {"computeKnownZeroBits", 1, Measure, knownBits<KnownZeros>},
    {"computeKnownOneBits", 1, Measure, knownBits<KnownOnes>},
    {"ComputeNumSignBits", 1, Measure, signBits},
    {"hasOneUse", 1, Condition, nullptr, OneUse},
    {"isConstant", 1, Condition, nullptr, IsConstant},
    {"noundef", 1, Condition, nullptr, NoUndef},
    {"isSignBit", 1, Condition, isSignBit},
    {"isShiftedMask", 1, Condition, isShiftedMask},
    {"isPowerOf2", 1, Condition, isPower, PowerOfTwo},
    {"isPowerOf2OrZero", 1, Condition, isPowerOrZero, PowerOfTwoOrZero},
    {"MaskedValueIsZero", 2, Condition, maskedIsZero, MaskedZero},
    {"WillNotOverflowSignedAdd", 2, Condition, fits<id::sadd_with_overflow>, NoSignedAddWrap},
    {"WillNotOverflowUnsignedAdd", 2, Condition, fits<id::uadd_with_overflow>, NoUnsignedAddWrap},
    {"WillNotOverflowSignedSub", 2, Condition, fits<id::ssub_with_overflow>, NoSignedSubWrap},
    {"WillNotOverflowUnsignedSub", 2, Condition, fits<id::usub_with_overflow>, NoUnsignedSubWrap},
    {"WillNotOverflowSignedMul", 2, Condition, fits<id::smul_with_overflow>, NoSignedMulWrap},
    {"WillNotOverflowUnsignedMul", 2, Condition, fits<id::umul_with_overflow>, NoUnsignedMulWrap},
    {"WillNotOverflowSignedShl", 2, Condition, shiftFits<Instruction::AShr>},
    {"WillNotOverflowUnsignedShl", 2, Condition, shiftFits<Instruction::LShr>},
};

} // namespace

llvm::ArrayRef<Function> functions() { return table; }

NodeId arithmetic(Draft& draft, unsigned opcode, NodeId left, NodeId right) {
  const NodeId result = draft.binary(opcode, left, right);
  if (!Instruction::isShift(opcode))
    return result;
  const NodeId beyond = opcode == Instruction::AShr
                            ? draft.binary(opcode, left, draft.bitsOf(left, -1))
                            : draft.numberLike(left, 0);
  return draft.select(draft.compare(CmpInst::ICMP_ULT, right, draft.bitsOf(right)), result, beyond);
}

} // namespace assay::alive
