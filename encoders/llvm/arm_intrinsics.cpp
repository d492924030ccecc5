// The complex intrinsics of MVE, NEON and SVE. LLVM's verifier checks little about them, so
// whatever no instruction stands for is refused here.

#include "encoders/arm/complex.h"
#include "encoders/llvm/float_context.h"
#include "encoders/llvm/intrinsics.h"
#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/IntrinsicsAArch64.h>
#include <llvm/IR/IntrinsicsARM.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;
using arm::ComplexOps;
using arm::Rotation;

enum class Lanes : std::uint8_t { Integers, Floats, Either };

void refuseUnless(bool isValid, const IntrinsicCall& call, std::string_view what) {
  if (!isValid)
    throw NotModelled(
        fmt::format("`{}` with {}",
                    std::string_view(id::getBaseName(call.instruction.getIntrinsicID())), what));
}

bool isPositiveZero(Lane lane) { return lane.bits.isZero(); }

/// Starting a product from +0.0 can change only the sign of a zero, there and in what follows. A
/// source with `nsz` allows either sign, so a target that leaves it open can have the same terms.
bool leavesZeroSignOpen(const IntrinsicCall& call) {
  const EncodingOptions& options = call.frame.options();
  if (!options.shortcuts || call.frame.execution().side() == Side::Source || !options.licences ||
      options.licences->reading == Reading::Lenient)
    return false;
  const FloatFormat format = call.type.laneType(0).format();
  const auto isOpen = [&](Lane lane) {
    return isLayer(peel(format, lane.bits, Layer::NanBits), format, Layer::ZeroSign);
  };
  return llvm::any_of(call.arguments, [&](const Value& argument) {
    return argument.type == call.type &&
           (llvm::all_of(argument.lanes, isPositiveZero) || llvm::any_of(argument.lanes, isOpen));
  });
}

ComplexOps opsOf(const IntrinsicCall& call, Lanes lanes) {
  const auto* type = llvm::dyn_cast<llvm::VectorType>(call.instruction.getType());
  refuseUnless(type && type->getElementCount().isKnownEven(), call, "an odd number of lanes");
  if (lanes != Lanes::Floats && type->isIntOrIntVectorTy())
    return {};
  refuseUnless(lanes != Lanes::Integers && type->isFPOrFPVectorTy(), call, "lanes of this type");
  const bool anyZero = leavesZeroSignOpen(call);
  if (anyZero)
    call.frame.execution().approximate(Approximation::Kind::More,
                                       "the sign of a zero is left open");
  return ComplexOps(floatOpsFor(call.frame, call.instruction, call.type, {.nsz = anyZero}));
}

/// MVE always flushes, but reading it so would refute every use that compilers make of it.
ComplexOps mveOpsOf(const IntrinsicCall& call, Lanes lanes) {
  if (call.instruction.getType()->getScalarType()->isFloatTy())
    call.frame.execution().leanOn(
        "MVE treats subnormal floats as the function's other code does; the hardware flushes them");
  return opsOf(call, lanes);
}

/// Which of the `legal` constants an argument is.
unsigned selector(const IntrinsicCall& call, unsigned argument, llvm::ArrayRef<unsigned> legal) {
  const auto* constant =
      llvm::dyn_cast<llvm::ConstantInt>(call.instruction.getArgOperand(argument));
  const auto* found = constant ? llvm::find(legal, constant->getLimitedValue()) : legal.end();
  refuseUnless(
      found != legal.end(), call,
      fmt::format("an argument {} that is none of {}", argument + 1, fmt::join(legal, ", ")));
  return found - legal.begin();
}

Rotation anyRotation(const IntrinsicCall& call, unsigned argument, unsigned quarter) {
  return static_cast<Rotation>(selector(call, argument, {0, quarter, 2 * quarter, 3 * quarter}));
}

Rotation oddRotation(const IntrinsicCall& call, unsigned argument, unsigned by90, unsigned by270) {
  return selector(call, argument, {by90, by270}) == 0 ? Rotation::By90 : Rotation::By270;
}

Value encodeMveMultiply(const IntrinsicCall& call) {
  const auto& in = call.arguments;
  return mveOpsOf(call, Lanes::Floats).multiply(in[1], in[2], anyRotation(call, 0, 1));
}

Value encodeMveMultiplyAdd(const IntrinsicCall& call) {
  const auto& in = call.arguments;
  return mveOpsOf(call, Lanes::Floats).multiplyAdd(in[1], in[2], in[3], anyRotation(call, 0, 1));
}

Value encodeMveAdd(const IntrinsicCall& call) {
  const auto& in = call.arguments;
  const Rotation rotation = oddRotation(call, 1, 0, 1);
  if (selector(call, 0, {0, 1}) == 0)
    return opsOf(call, Lanes::Integers).halvingAdd(in[2], in[3], rotation);
  return mveOpsOf(call, Lanes::Either).add(in[2], in[3], rotation);
}

template <Rotation By> Value encodeNeonMultiplyAdd(const IntrinsicCall& call) {
  const auto& in = call.arguments;
  return opsOf(call, Lanes::Floats).multiplyAdd(in[0], in[1], in[2], By);
}

template <Rotation By> Value encodeNeonAdd(const IntrinsicCall& call) {
  return opsOf(call, Lanes::Floats).add(call.arguments[0], call.arguments[1], By);
}

/// The predicate has a bit for each lane, not each pair. An inactive lane keeps the first vector's.
Value encodeSveFloatMultiplyAdd(const IntrinsicCall& call) {
  const auto& in = call.arguments;
  const Rotation rotation = anyRotation(call, 4, 90);
  return select(in[0], opsOf(call, Lanes::Floats).multiplyAdd(in[1], in[2], in[3], rotation),
                in[1]);
}

Value encodeSveFloatAdd(const IntrinsicCall& call) {
  const auto& in = call.arguments;
  const Rotation rotation = oddRotation(call, 3, 90, 270);
  return select(in[0], opsOf(call, Lanes::Floats).add(in[1], in[2], rotation), in[1]);
}

Value encodeSveMultiplyAdd(const IntrinsicCall& call) {
  const auto& in = call.arguments;
  return opsOf(call, Lanes::Integers).multiplyAdd(in[0], in[1], in[2], anyRotation(call, 3, 90));
}

Value encodeSveAdd(const IntrinsicCall& call) {
  const auto& in = call.arguments;
  return opsOf(call, Lanes::Integers).add(in[0], in[1], oddRotation(call, 2, 90, 270));
}

Value encodeSveDotProduct(const IntrinsicCall& call) {
  const auto& in = call.arguments;
  refuseUnless(call.instruction.getType()->isIntOrIntVectorTy(), call, "lanes of this type");
  return arm::dotProduct(in[0], in[1], in[2], anyRotation(call, 3, 90));
}

constexpr IntrinsicRow rows[] = {
    {id::arm_mve_vcmulq, encodeMveMultiply},
    {id::arm_mve_vcmlaq, encodeMveMultiplyAdd},
    {id::arm_mve_vcaddq, encodeMveAdd},
    {id::aarch64_neon_vcmla_rot0, encodeNeonMultiplyAdd<Rotation::By0>},
    {id::aarch64_neon_vcmla_rot90, encodeNeonMultiplyAdd<Rotation::By90>},
    {id::aarch64_neon_vcmla_rot180, encodeNeonMultiplyAdd<Rotation::By180>},
    {id::aarch64_neon_vcmla_rot270, encodeNeonMultiplyAdd<Rotation::By270>},
    {id::aarch64_neon_vcadd_rot90, encodeNeonAdd<Rotation::By90>},
    {id::aarch64_neon_vcadd_rot270, encodeNeonAdd<Rotation::By270>},
    {id::aarch64_sve_fcmla, encodeSveFloatMultiplyAdd},
    {id::aarch64_sve_fcadd, encodeSveFloatAdd},
    {id::aarch64_sve_cmla_x, encodeSveMultiplyAdd},
    {id::aarch64_sve_cadd_x, encodeSveAdd},
    {id::aarch64_sve_cdot, encodeSveDotProduct},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> armIntrinsics() { return rows; }

} // namespace assay
