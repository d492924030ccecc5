// The functions of the C and C++ libraries that have a meaning here.

#include "encoders/llvm/intrinsics.h"
#include "encoders/llvm/library/heap_functions.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/calls/strings.h"
#include "encoders/term/build.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;
using enum llvm::LibFunc;

StringCall stringCallOf(const IntrinsicCall& call) {
  return {call.frame.surroundings().activation(), call.name, call.type};
}

Value encodeLength(const IntrinsicCall& call) {
  const Pointer text = pointerIn(call.arguments[0]);
  return stringLength(stringCallOf(call), text,
                      call.arguments.size() > 1 ? sizeArgument(call, 1, text) : Term());
}

template <Comparing How> Value encodeCompare(const IntrinsicCall& call) {
  const Pointer left = pointerIn(call.arguments[0]);
  return compareBytes(stringCallOf(call), How, left, pointerIn(call.arguments[1]),
                      call.arguments.size() > 2 ? sizeArgument(call, 2, left) : Term());
}

Value encodeFirstSet(const IntrinsicCall& call) {
  const Lane lane = call.arguments[0].lanes[0];
  const Term position = zeroExtendOrTruncate(trailingZeros(lane.bits), call.type.width());
  return {call.type,
          {{ite(eq(lane.bits, zeroLike(lane.bits)), zeroLike(position),
                position + constantLike(position, 1)),
            lane.poison}}};
}

Value encodeAbsolute(const IntrinsicCall& call) {
  const Lane lane = call.arguments[0].lanes[0];
  return {call.type,
          {{ite(signBit(lane.bits), -lane.bits, lane.bits),
            lane.poison | eq(lane.bits, signedMinLike(lane.bits))}}};
}

struct LibraryRow {
  std::initializer_list<llvm::LibFunc> functions;
  IntrinsicRow row;
};

constexpr id::ID none = id::not_intrinsic;
const LibraryRow rows[] = {
    {{LibFunc_strlen, LibFunc_strnlen}, {none, encodeLength}},
    {{LibFunc_memcmp}, {none, encodeCompare<Comparing::Order>}},
    {{LibFunc_bcmp}, {none, encodeCompare<Comparing::Equality>}},
    {{LibFunc_strcmp, LibFunc_strncmp}, {none, encodeCompare<Comparing::Strings>}},
    {{LibFunc_ffs, LibFunc_ffsl, LibFunc_ffsll}, {none, encodeFirstSet}},
    {{LibFunc_abs, LibFunc_labs, LibFunc_llabs}, {none, encodeAbsolute}},
};

/// These abort if their size is more than their last argument.
constexpr std::pair<llvm::LibFunc, id::ID> checkedTwins[] = {{LibFunc_memcpy_chk, id::memcpy},
                                                             {LibFunc_memmove_chk, id::memmove},
                                                             {LibFunc_memset_chk, id::memset}};

bool passesCheck(const llvm::CallBase& call) {
  const auto* size = llvm::dyn_cast<llvm::ConstantInt>(call.getArgOperand(2));
  const auto* room = llvm::dyn_cast<llvm::ConstantInt>(call.getArgOperand(3));
  return room != nullptr &&
         (room->isMinusOne() || (size != nullptr && size->getValue().ule(room->getValue())));
}

/// A function that means what an intrinsic means.
struct Twin {
  llvm::LibFunc first;
  llvm::LibFunc second;
  id::ID intrinsic;
};

constexpr Twin twins[] = {
    {LibFunc_memcpy, LibFunc_memcpy, id::memcpy},
    {LibFunc_memmove, LibFunc_memmove, id::memmove},
    {LibFunc_memset, LibFunc_memset, id::memset},
    {LibFunc_fabs, LibFunc_fabsf, id::fabs},
    {LibFunc_copysign, LibFunc_copysignf, id::copysign},
    {LibFunc_floor, LibFunc_floorf, id::floor},
    {LibFunc_ceil, LibFunc_ceilf, id::ceil},
    {LibFunc_trunc, LibFunc_truncf, id::trunc},
    {LibFunc_round, LibFunc_roundf, id::round},
    {LibFunc_roundeven, LibFunc_roundevenf, id::roundeven},
    {LibFunc_rint, LibFunc_rintf, id::rint},
    {LibFunc_nearbyint, LibFunc_nearbyintf, id::nearbyint},
    {LibFunc_fmin, LibFunc_fminf, id::minnum},
    {LibFunc_fmax, LibFunc_fmaxf, id::maxnum},
};

} // namespace

const IntrinsicRow* findLibraryFunction(llvm::LibFunc function) {
  for (const LibraryRow& entry : rows)
    if (llvm::is_contained(entry.functions, function))
      return &entry.row;
  return findHeapFunction(function);
}

id::ID intrinsicFor(llvm::LibFunc function, const llvm::CallBase& call) {
  for (const auto [checked, plain] : checkedTwins)
    if (function == checked && passesCheck(call))
      return plain;
  for (const Twin& twin : twins)
    if ((twin.first == function || twin.second == function) && !call.isStrictFP())
      return twin.intrinsic;
  return none;
}

} // namespace assay
