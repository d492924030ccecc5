// `llvm.vp.*`: operations on the lanes that a mask and an explicit length enable.

#include "encoders/llvm/float_context.h"
#include "encoders/llvm/intrinsics.h"
#include "encoders/semantics/float/reduction.h"
#include "encoders/semantics/integer_arithmetic.h"
#include "encoders/semantics/lane_masks.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;
using enum IntegerOp;

/// LLVM's verifier lets these intrinsics have any lanes.
void requireLanes(const IntrinsicCall& call, bool fit) {
  if (!fit)
    throw NotModelled("`" + call.instruction.getCalledFunction()->getName().str() +
                      "`, whose lanes do not fit its operation");
}

/// The explicit length, which is the last argument. More than the vector has is UB.
Lane lengthOf(const IntrinsicCall& call, const Value& vector) {
  const Lane length = call.arguments.back().lanes[0];
  call.frame.execution().undefinedIf(
      length.poison | ult(constantLike(length.bits, vector.lanes.size()), length.bits),
      call.name + " has a vector length that is poison or too large");
  return definedLane(length.bits);
}

/// Poison in the mask does not count beyond the length.
Value below(Lane length, const Value& mask) {
  const Lane zero = definedLane(zeroLike(length.bits));
  const Lane off = definedLane(length.bits.graph().boolean(false));
  return select(activeLaneMask(zero, length, mask.lanes.size()), mask,
                mapLanes(mask.type, [&] { return off; }));
}

/// For calls that end in a mask and a length.
Value enabledLanes(const IntrinsicCall& call) {
  const Value& mask = call.arguments.end()[-2];
  return below(lengthOf(call, mask), mask);
}

Value orPoison(const IntrinsicCall& call, const Value& enabled, const Value& value) {
  return select(enabled, value, poisonValue(call.frame.graph(), call.type));
}

template <IntegerOp Operation> Value encodeBinary(const IntrinsicCall& call) {
  requireLanes(call, call.instruction.getType()->isIntOrIntVectorTy());
  const Value enabled = enabledLanes(call);
  Value left = call.arguments[0];
  Value right = call.arguments[1];
  // A disabled lane cannot divide by zero, nor overflow, as it would in `i1`, where 1 is -1.
  if (Operation == UDiv || Operation == SDiv || Operation == URem || Operation == SRem) {
    const Lane one = definedLane(constantLike(right.lanes[0].bits, 1));
    right = select(enabled, right, mapLanes(call.type, [&] { return one; }));
    if (const Lane zero = definedLane(zeroLike(one.bits)); one.bits.isAllOnes())
      left = select(enabled, left, mapLanes(call.type, [&] { return zero; }));
  }
  return orPoison(call, enabled,
                  integerOperation(call.frame.execution(), Operation, {}, left, right, call.name));
}

bool fitsPlain(id::ID plain, const llvm::FunctionType& type) {
  llvm::Type* result = type.getReturnType();
  llvm::SmallVector<llvm::Type*> overloads;
  return id::getIntrinsicSignature(
             plain, llvm::FunctionType::get(result, type.params().drop_back(2), /*isVarArg=*/false),
             overloads) &&
         (plain != id::bswap || result->getScalarSizeInBits() % 16 == 0);
}

/// The plain intrinsic, on the arguments before the mask.
template <id::ID Plain> Value encodeAsPlain(const IntrinsicCall& call) {
  requireLanes(call, fitsPlain(Plain, *call.instruction.getFunctionType()));
  const Value enabled = enabledLanes(call);
  IntrinsicCall plain = call;
  plain.arguments.pop_back_n(2);
  plain.id = Plain;
  return orPoison(call, enabled, findIntrinsic(Plain)->encode(plain));
}

template <auto Operation, std::size_t... Index> Value encodeFloat(const IntrinsicCall& call) {
  requireLanes(call, call.instruction.getType()->isFPOrFPVectorTy());
  const Value enabled = enabledLanes(call);
  const FloatOps ops = floatOpsFor(call.frame, call.instruction, call.type);
  const auto apply = [&](auto... lanes) { return (ops.*Operation)(lanes...); };
  return orPoison(call, enabled, mapLanes(call.type, apply, call.arguments[Index]...));
}

template <IntegerOp Operation> Value encodeReduce(const IntrinsicCall& call) {
  requireLanes(call, call.instruction.getType()->isIntOrIntVectorTy());
  Lane total = call.arguments[0].lanes[0];
  const Value enabled = enabledLanes(call);
  for (auto [lane, on] : llvm::zip_equal(call.arguments[1].lanes, enabled.lanes)) {
    total = ite(on.bits, reduce(Operation, {total, lane}), total);
    total.poison |= on.poison;
  }
  return {call.type, {total}};
}

template <FloatReduction Kind> Value encodeFloatReduce(const IntrinsicCall& call) {
  requireLanes(call, call.instruction.getType()->isFPOrFPVectorTy());
  const FloatOps ops = floatOpsFor(call.frame, call.instruction, call.type);
  const Lane neutral = neutralOf(call.frame.graph(), ops.format(), Kind, flagsOn(call.instruction));
  const Value& vector = call.arguments[1];
  Value all = select(enabledLanes(call), vector, mapLanes(vector.type, [&] { return neutral; }));
  all.lanes.insert(all.lanes.begin(), call.arguments[0].lanes[0]);
  return {call.type, {reduce(ops, Kind, all.lanes)}};
}

/// The last argument is a pivot and not a length, so it may lie beyond the vector.
Value encodeMerge(const IntrinsicCall& call) {
  const auto& in = call.arguments;
  return select(below(in[3].lanes[0], in[0]), in[1], in[2]);
}

Value encodeReverse(const IntrinsicCall& call) {
  const Value enabled = enabledLanes(call);
  const Term length = call.arguments[2].lanes[0].bits;
  std::uint64_t place = 0;
  const Value reversed = mapLanes(call.type, [&] {
    return extractElement(call.arguments[0], definedLane(length - constantLike(length, ++place)));
  });
  return orPoison(call, enabled, reversed);
}

constexpr IntrinsicRow rows[] = {
    {id::vp_add, encodeBinary<Add>},
    {id::vp_sub, encodeBinary<Sub>},
    {id::vp_mul, encodeBinary<Mul>},
    {id::vp_udiv, encodeBinary<UDiv>},
    {id::vp_sdiv, encodeBinary<SDiv>},
    {id::vp_urem, encodeBinary<URem>},
    {id::vp_srem, encodeBinary<SRem>},
    {id::vp_shl, encodeBinary<Shl>},
    {id::vp_lshr, encodeBinary<LShr>},
    {id::vp_ashr, encodeBinary<AShr>},
    {id::vp_and, encodeBinary<And>},
    {id::vp_or, encodeBinary<Or>},
    {id::vp_xor, encodeBinary<Xor>},
    {id::vp_umin, encodeBinary<UMin>},
    {id::vp_umax, encodeBinary<UMax>},
    {id::vp_smin, encodeBinary<SMin>},
    {id::vp_smax, encodeBinary<SMax>},
    {id::vp_fadd, encodeFloat<&FloatOps::add, 0, 1>},
    {id::vp_fsub, encodeFloat<&FloatOps::subtract, 0, 1>},
    {id::vp_fmul, encodeFloat<&FloatOps::multiply, 0, 1>},
    {id::vp_fdiv, encodeFloat<&FloatOps::divide, 0, 1>},
    {id::vp_frem, encodeFloat<&FloatOps::remainder, 0, 1>},
    {id::vp_fneg, encodeFloat<&FloatOps::negate, 0>},
    {id::vp_fabs, encodeAsPlain<id::fabs>},
    {id::vp_sqrt, encodeAsPlain<id::sqrt>},
    {id::vp_copysign, encodeAsPlain<id::copysign>},
    {id::vp_minnum, encodeAsPlain<id::minnum>},
    {id::vp_maxnum, encodeAsPlain<id::maxnum>},
    {id::vp_minimum, encodeAsPlain<id::minimum>},
    {id::vp_maximum, encodeAsPlain<id::maximum>},
    {id::vp_fma, encodeAsPlain<id::fma>},
    {id::vp_fmuladd, encodeAsPlain<id::fmuladd>},
    {id::vp_abs, encodeAsPlain<id::abs>},
    {id::vp_ctpop, encodeAsPlain<id::ctpop>},
    {id::vp_ctlz, encodeAsPlain<id::ctlz>},
    {id::vp_cttz, encodeAsPlain<id::cttz>},
    {id::vp_bswap, encodeAsPlain<id::bswap>},
    {id::vp_bitreverse, encodeAsPlain<id::bitreverse>},
    {id::vp_fshl, encodeAsPlain<id::fshl>},
    {id::vp_fshr, encodeAsPlain<id::fshr>},
    {id::vp_sadd_sat, encodeAsPlain<id::sadd_sat>},
    {id::vp_uadd_sat, encodeAsPlain<id::uadd_sat>},
    {id::vp_ssub_sat, encodeAsPlain<id::ssub_sat>},
    {id::vp_usub_sat, encodeAsPlain<id::usub_sat>},
    {id::vp_reduce_add, encodeReduce<Add>},
    {id::vp_reduce_mul, encodeReduce<Mul>},
    {id::vp_reduce_and, encodeReduce<And>},
    {id::vp_reduce_or, encodeReduce<Or>},
    {id::vp_reduce_xor, encodeReduce<Xor>},
    {id::vp_reduce_umin, encodeReduce<UMin>},
    {id::vp_reduce_umax, encodeReduce<UMax>},
    {id::vp_reduce_smin, encodeReduce<SMin>},
    {id::vp_reduce_smax, encodeReduce<SMax>},
    {id::vp_reduce_fadd, encodeFloatReduce<FloatReduction::Add>},
    {id::vp_reduce_fmul, encodeFloatReduce<FloatReduction::Mul>},
    {id::vp_reduce_fmin, encodeFloatReduce<FloatReduction::MinNum>},
    {id::vp_reduce_fmax, encodeFloatReduce<FloatReduction::MaxNum>},
    {id::vp_reduce_fminimum, encodeFloatReduce<FloatReduction::Minimum>},
    {id::vp_reduce_fmaximum, encodeFloatReduce<FloatReduction::Maximum>},
    {id::vp_merge, encodeMerge},
    {id::experimental_vp_reverse, encodeReverse},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> predicatedIntrinsics() { return rows; }

} // namespace assay
