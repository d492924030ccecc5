#include "encoders/llvm/float_context.h"
#include "encoders/llvm/intrinsics.h"
#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/reduction.h"

#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;
using enum Extremum;
using enum NanOperand;

FloatOps opsOf(const IntrinsicCall& call) {
  return floatOpsFor(call.frame, call.instruction, call.arguments[0].type);
}

/// Calls `function` with the operations and the same lane of the first few arguments.
template <std::size_t... Index, class Function>
Value mapArguments(const IntrinsicCall& call, Function function) {
  const FloatOps ops = opsOf(call);
  return mapLanes(
      call.type, [&](auto... lanes) { return std::invoke(function, ops, lanes...); },
      call.arguments[Index]...);
}

template <auto Operation, std::size_t... Index> Value encodeLanewise(const IntrinsicCall& call) {
  return mapArguments<Index...>(call, Operation);
}

template <Rounding Mode> Value encodeRound(const IntrinsicCall& call) {
  return mapArguments<0>(
      call, [](const FloatOps& ops, Lane lane) { return ops.roundToIntegral(lane, Mode); });
}

template <Extremum Which, NanOperand Nan>
Lane extremum(const FloatOps& ops, Lane left, Lane right) {
  return ops.extremum(Which, Nan, left, right);
}

/// The row serves C's functions too.
template <Extremum Which> Value encodeOfNumbers(const IntrinsicCall& call) {
  return mapArguments<0, 1>(call, [&](const FloatOps& ops, Lane left, Lane right) {
    const Lane ordered = ops.extremum(Which, IgnoredIfQuiet, left, right);
    return call.instruction.getIntrinsicID() != id::not_intrinsic
               ? ordered
               : withEitherZero(call.frame.execution(), ordered, {left, right});
  });
}

template <bool IsSigned> Value encodeSaturate(const IntrinsicCall& call) {
  const unsigned width = call.type.laneType(0).width();
  return mapArguments<0>(call, [&](const FloatOps& ops, Lane lane) {
    return ops.toIntegerSaturating(lane, width, IsSigned);
  });
}

/// Whether it reads its operands as numbers, and not as bits.
bool isArithmetic(const llvm::Value* value) {
  if (const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(value))
    return llvm::is_contained({id::fma, id::fmuladd, id::sqrt}, call->getIntrinsicID());
  return llvm::isa<llvm::BinaryOperator, llvm::FCmpInst, llvm::FPExtInst, llvm::FPTruncInst>(value);
}

/// It may be left out after arithmetic, or before nothing else. A NaN may then stay signalling.
Value encodeCanonicalize(const IntrinsicCall& call) {
  const bool mayGo = isArithmetic(call.instruction.getArgOperand(0)) ||
                     llvm::all_of(call.instruction.users(), isArithmetic);
  return mapArguments<0>(call, [&](const FloatOps& ops, Lane lane) {
    return (mayGo ? ops : ops.quieting()).canonicalize(lane);
  });
}

Value encodeIsClass(const IntrinsicCall& call) {
  return mapArguments<0>(call, [&](const FloatOps& ops, Lane lane) {
    return Lane{isInClasses(ops.format(), lane.bits, call.immediate(1)), lane.poison};
  });
}

Value encodeSplit(const IntrinsicCall& call) {
  const FloatOps ops = opsOf(call);
  std::array parts{Value{call.type.member(0), {}}, Value{call.type.member(1), {}}};
  for (Lane lane : call.arguments[0].lanes) {
    const auto [fraction, exponent] = ops.split(lane, parts[1].type.laneType(0).width());
    parts[0].lanes.push_back(fraction);
    parts[1].lanes.push_back(exponent);
  }
  return structOf(parts);
}

/// In order, from the start value if there is one. `reassoc` frees the order as it does elsewhere.
template <FloatReduction Kind> Value encodeReduce(const IntrinsicCall& call) {
  llvm::SmallVector<Lane> lanes;
  for (const Value& argument : call.arguments)
    llvm::append_range(lanes, argument.lanes);
  return {call.type, {reduce(opsOf(call), Kind, lanes)}};
}

constexpr IntrinsicRow rows[] = {
    {id::fabs, encodeLanewise<&FloatOps::absolute, 0>},
    {id::copysign, encodeLanewise<&FloatOps::copySign, 0, 1>},
    {id::canonicalize, encodeCanonicalize},
    {id::fma, encodeLanewise<&FloatOps::fusedMultiplyAdd, 0, 1, 2>},
    {id::fmuladd, encodeLanewise<&FloatOps::multiplyAdd, 0, 1, 2>},
    {id::arithmetic_fence, encodeLanewise<&FloatOps::fence, 0>},
    {id::floor, encodeRound<Rounding::Down>},
    {id::ceil, encodeRound<Rounding::Up>},
    {id::trunc, encodeRound<Rounding::TowardZero>},
    {id::round, encodeRound<Rounding::NearestAway>},
    {id::roundeven, encodeRound<Rounding::NearestEven>},
    {id::rint, encodeRound<Rounding::NearestEven>},
    {id::nearbyint, encodeRound<Rounding::NearestEven>},
    {id::minnum, encodeOfNumbers<Minimum>},
    {id::maxnum, encodeOfNumbers<Maximum>},
    {id::minimum, encodeLanewise<extremum<Minimum, Propagates>, 0, 1>},
    {id::maximum, encodeLanewise<extremum<Maximum, Propagates>, 0, 1>},
    {id::minimumnum, encodeLanewise<extremum<Minimum, Ignored>, 0, 1>},
    {id::maximumnum, encodeLanewise<extremum<Maximum, Ignored>, 0, 1>},
    {id::is_fpclass, encodeIsClass},
    {id::frexp, encodeSplit},
    {id::fptosi_sat, encodeSaturate<true>},
    {id::fptoui_sat, encodeSaturate<false>},
    {id::vector_reduce_fadd, encodeReduce<FloatReduction::Add>},
    {id::vector_reduce_fmul, encodeReduce<FloatReduction::Mul>},
    {id::vector_reduce_fmin, encodeReduce<FloatReduction::MinNum>},
    {id::vector_reduce_fmax, encodeReduce<FloatReduction::MaxNum>},
    {id::vector_reduce_fminimum, encodeReduce<FloatReduction::Minimum>},
    {id::vector_reduce_fmaximum, encodeReduce<FloatReduction::Maximum>},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> floatIntrinsics() { return rows; }

} // namespace assay
