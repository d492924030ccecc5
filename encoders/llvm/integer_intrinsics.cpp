#include "encoders/llvm/intrinsics.h"
#include "encoders/semantics/fixed_point.h"
#include "encoders/semantics/integer_bits.h"
#include "encoders/semantics/integer_compare.h"
#include "encoders/semantics/loops/monotony.h"
#include "encoders/term/build.h"

namespace assay {
namespace {

namespace id = llvm::Intrinsic;
using enum IntegerOp;
using enum Signedness;

template <class Function> Value mapPairs(const IntrinsicCall& call, Function function) {
  return mapLanes(call.type, function, call.arguments[0], call.arguments[1]);
}

template <Lane (*Function)(Lane)> Value encodeUnary(const IntrinsicCall& call) {
  return mapLanes(call.type, Function, call.arguments[0]);
}

/// The second argument says whether one special operand gives poison.
template <Lane (*Function)(Lane, bool)> Value encodeFlagged(const IntrinsicCall& call) {
  const bool flag = call.immediate(1) != 0;
  return mapLanes(call.type, [&](Lane lane) { return Function(lane, flag); }, call.arguments[0]);
}

template <Lane (*Function)(Lane, Lane, Lane)> Value encodeTernary(const IntrinsicCall& call) {
  return mapLanes(call.type, Function, call.arguments[0], call.arguments[1], call.arguments[2]);
}

template <IntegerOp Operation> Value encodeBinary(const IntrinsicCall& call) {
  return integerOperation(call.frame.execution(), Operation, {}, call.arguments[0],
                          call.arguments[1], call.name);
}

template <IntegerOp Operation, Signedness Sign> Value encodeOverflow(const IntrinsicCall& call) {
  return withOverflow(Operation, Sign, call.arguments[0], call.arguments[1]);
}

template <IntegerOp Operation, Signedness Sign> Value encodeSaturating(const IntrinsicCall& call) {
  return mapPairs(call,
                  [](Lane left, Lane right) { return saturating(Operation, Sign, left, right); });
}

template <Signedness Sign> Value encodeThreeWay(const IntrinsicCall& call) {
  const unsigned width = call.type.laneType(0).width();
  return mapPairs(call,
                  [&](Lane left, Lane right) { return compareThreeWay(Sign, left, right, width); });
}

template <Signedness Sign, bool Saturates> Value encodeFixedProduct(const IntrinsicCall& call) {
  const FixedPointFormat format{Sign, static_cast<unsigned>(call.immediate(2)), Saturates};
  return mapPairs(call, [&](Lane left, Lane right) {
    Execution& execution = call.frame.execution();
    Lane product;
    undefinedUnlessPoison(execution, call.frame.options(), left.poison | right.poison, [&] {
      product = fixedPointProduct(execution, format, left, right, call.name);
    });
    return product;
  });
}

constexpr IntrinsicRow rows[] = {
    {id::abs, encodeFlagged<absolute>},
    {id::ctlz, encodeFlagged<leadingZeros>},
    {id::cttz, encodeFlagged<trailingZeros>},
    {id::ctpop, encodeUnary<popCount>},
    {id::bswap, encodeUnary<reverseBytes>},
    {id::bitreverse, encodeUnary<reverseBits>},
    {id::fshl, encodeTernary<funnelShiftLeft>},
    {id::fshr, encodeTernary<funnelShiftRight>},
    {id::umin, encodeBinary<UMin>},
    {id::umax, encodeBinary<UMax>},
    {id::smin, encodeBinary<SMin>},
    {id::smax, encodeBinary<SMax>},
    {id::clmul, encodeBinary<CarrylessMul>},
    {id::ucmp, encodeThreeWay<Unsigned>},
    {id::scmp, encodeThreeWay<Signed>},
    {id::uadd_with_overflow, encodeOverflow<Add, Unsigned>},
    {id::sadd_with_overflow, encodeOverflow<Add, Signed>},
    {id::usub_with_overflow, encodeOverflow<Sub, Unsigned>},
    {id::ssub_with_overflow, encodeOverflow<Sub, Signed>},
    {id::umul_with_overflow, encodeOverflow<Mul, Unsigned>},
    {id::smul_with_overflow, encodeOverflow<Mul, Signed>},
    {id::uadd_sat, encodeSaturating<Add, Unsigned>},
    {id::sadd_sat, encodeSaturating<Add, Signed>},
    {id::usub_sat, encodeSaturating<Sub, Unsigned>},
    {id::ssub_sat, encodeSaturating<Sub, Signed>},
    {id::ushl_sat, encodeSaturating<Shl, Unsigned>},
    {id::sshl_sat, encodeSaturating<Shl, Signed>},
    {id::umul_fix, encodeFixedProduct<Unsigned, false>},
    {id::smul_fix, encodeFixedProduct<Signed, false>},
    {id::umul_fix_sat, encodeFixedProduct<Unsigned, true>},
    {id::smul_fix_sat, encodeFixedProduct<Signed, true>},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> integerIntrinsics() { return rows; }

} // namespace assay
