/// `llvm.experimental.constrained.*`. Rounding to nearest gives the plain operation. In another
/// mode a result that may be inexact has a size that is an unknown function of the operands, and an
/// operation that may raise an exception is an effect with those operands.

#include "encoders/llvm/float_context.h"
#include "encoders/llvm/library/functions.h"
#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/not_modelled.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;
using llvm::ConstrainedFPIntrinsic;
using llvm::RoundingMode;
using Lanes = llvm::ArrayRef<Lane>;

class Constrained {
public:
  explicit Constrained(const IntrinsicCall& call)
      : call_(call), site_(llvm::cast<ConstrainedFPIntrinsic>(call.instruction)),
        world_(memoryOf(call.frame).world()), execution_(call.frame.execution()),
        operands_(llvm::ArrayRef(call.arguments).take_front(site_.getNonMetadataArgCount())),
        mode_(site_.getRoundingMode().value_or(RoundingMode::NearestTiesToEven)),
        type_(isFromInteger() ? call.type : operands_[0].type),
        format_(type_.laneType(0).format()) {}

  Value encode() {
    checkMode();
    Value result{call_.type, {}};
    Lane raises = definedLane(world_.graph().boolean(false));
    for (unsigned index = 0; index < call_.type.laneCount(); ++index) {
      llvm::SmallVector<Lane, 3> in;
      for (const Value& operand : operands_)
        in.push_back(operand.lanes[index]);
      const Lane lane = mode_ == RoundingMode::NearestTiesToEven
                            ? nearest(opsUnder(flagsOn(site_)), in)
                            : directed(in);
      result.lanes.push_back(lane);
      if (site_.getExceptionBehavior() != llvm::fp::ebIgnore)
        raises.bits |= mayRaise(in, lane);
    }
    if (!raises.bits.isZero())
      raise(raises);
    return result;
  }

private:
  bool is(id::ID intrinsic) const { return call_.id == intrinsic; }
  bool isSum() const {
    return is(id::experimental_constrained_fadd) || is(id::experimental_constrained_fsub);
  }
  bool isFromInteger() const {
    return is(id::experimental_constrained_sitofp) || is(id::experimental_constrained_uitofp);
  }
  std::string name() const { return id::getBaseName(call_.id).str(); }
  Term numberOf(Lane lane) const { return peel(format_, lane.bits, Layer::NanBits); }

  /// A mode that is not the actual one is UB, so the target may name one only where the source
  /// does, with no effect between. Each mode is wrong by itself, lest two make a proof vacuous.
  void checkMode() const {
    if (!site_.getRoundingMode() || mode_ == RoundingMode::Dynamic)
      return;
    const std::string what = "a rounding mode that may not be the actual one";
    if (!world_.narrows())
      execution_.undefinedIf(world_.apply("rounding mode is wrong", 1,
                                          {mode(), memoryOf(call_.frame).state().lastEffect}),
                             call_.name + " names " + what);
    else if (execution_.side() == Side::Target)
      execution_.approximate(Approximation::Kind::Fewer, what);
  }

  /// Any other function may change a dynamic one.
  Term mode() const {
    if (mode_ == RoundingMode::Dynamic)
      return world_.apply("rounding mode", 3, memoryOf(call_.frame).state().lastEffect);
    return world_.graph().constant(3, static_cast<unsigned>(mode_));
  }

  /// LangRef has a NaN come out quiet. LLVM's folds ignore that where exceptions are ignored.
  FloatOps opsUnder(FastMath flags) const {
    const FloatOps ops = floatOpsFor(call_.frame, site_, type_, flags);
    if (site_.getExceptionBehavior() != llvm::fp::ebIgnore ||
        !call_.frame.options().fastMathLicences || !call_.frame.surroundings().looksCloser())
      return ops.quieting();
    execution_.leanOn("`fpexcept.ignore` lets a signalling NaN stay as it is");
    return ops;
  }

  Lane nearest(const FloatOps& ops, Lanes in) const {
    const Type& result = call_.type.laneType(0);
    switch (call_.id) {
    case id::experimental_constrained_fadd: return ops.add(in[0], in[1]);
    case id::experimental_constrained_fsub: return ops.subtract(in[0], in[1]);
    case id::experimental_constrained_fmul: return ops.multiply(in[0], in[1]);
    case id::experimental_constrained_fdiv: return ops.divide(in[0], in[1]);
    case id::experimental_constrained_frem: return ops.remainder(in[0], in[1]);
    case id::experimental_constrained_fma: return ops.fusedMultiplyAdd(in[0], in[1], in[2]);
    case id::experimental_constrained_sqrt: return ops.squareRoot(in[0]);
    case id::experimental_constrained_ldexp: return ops.scale(in[0], in[1]);
    case id::experimental_constrained_sitofp: return ops.fromInteger(in[0], true);
    case id::experimental_constrained_uitofp: return ops.fromInteger(in[0], false);
    case id::experimental_constrained_fptosi: return ops.toInteger(in[0], result.width(), true);
    case id::experimental_constrained_fptoui: return ops.toInteger(in[0], result.width(), false);
    case id::experimental_constrained_ceil: return ops.roundToIntegral(in[0], Rounding::Up);
    case id::experimental_constrained_floor: return ops.roundToIntegral(in[0], Rounding::Down);
    case id::experimental_constrained_trunc:
      return ops.roundToIntegral(in[0], Rounding::TowardZero);
    case id::experimental_constrained_round:
      return ops.roundToIntegral(in[0], Rounding::NearestAway);
    case id::experimental_constrained_roundeven:
    case id::experimental_constrained_rint:
    case id::experimental_constrained_nearbyint:
      return ops.roundToIntegral(in[0], Rounding::NearestEven);
    case id::experimental_constrained_fpext:
    case id::experimental_constrained_fptrunc:
      return ops.convert(in[0], result.format(), denormalsOf(call_.frame, result.format()).results);
    default:
      return ops.compare(llvm::cast<llvm::ConstrainedFPCmpIntrinsic>(site_).getPredicate(), in[0],
                         in[1]);
    }
  }

  /// Holds only where nothing is rounded.
  Term isExact(Lanes in) const {
    const Term one = floatConstant(world_.graph(), format_, 1);
    if (isSum())
      return isFloatZero(numberOf(in[0])) | isFloatZero(numberOf(in[1]));
    if (is(id::experimental_constrained_fmul))
      return eq(in[0].bits, one) | eq(in[1].bits, one);
    if (is(id::experimental_constrained_fdiv))
      return eq(in[1].bits, one);
    if (is(id::experimental_constrained_ldexp))
      return isFloatZero(in[0].bits) | isInfinite(format_, in[0].bits) |
             eq(in[1].bits, zeroLike(in[1].bits));
    return world_.graph().boolean(false);
  }

  Lane directed(llvm::MutableArrayRef<Lane> in) const {
    const FastMath flags = flagsOn(site_);
    if (flags.reassoc || flags.contract || flags.arcp || flags.afn)
      execution_.approximate(Approximation::Kind::Fewer, "a rewrite in another rounding mode");
    for (const Type& type : {type_, call_.type})
      if (flushesSubnormals(call_.frame, type.laneType(0).format()))
        throw NotModelled("flushing subnormals while rounding other than to nearest");
    execution_.approximate(Approximation::Kind::Opaque, "rounding other than to nearest");
    llvm::SmallVector<Term, 4> details{mode()};
    for (auto [lane, operand] : llvm::zip_equal(in, operands_)) {
      if (operand.type.laneType(0).kind() == Type::Kind::Float)
        lane = floatOpsFor(call_.frame, site_, type_).pass(lane);
      details.push_back(lane.bits);
    }
    const Lane plain = nearest(opsUnder({}), in);
    const FloatFormat format = call_.type.laneType(0).format();
    const Term other = world_.apply(name() + " from " + type_.laneType(0).toString() + " to " +
                                        std::string(layoutOf(format).name),
                                    plain.bits.width(), details);
    // Only a zero can get another sign, and only a sum does.
    Term sign = plain.bits & signedMinLike(other);
    if (is(id::experimental_constrained_fma))
      sign = ite(isFloatZero(plain.bits), other & signedMinLike(other), sign);
    const Term keepsSize = isExact(in) | isNan(format, plain.bits) | isNan(format, other);
    Term bits = ite(keepsSize, clearSign(plain.bits), clearSign(other)) | sign;
    if (isSum()) {
      const Term added = is(id::experimental_constrained_fsub) ? flipSign(in[1].bits) : in[1].bits;
      const Term isDownward =
          eq(mode(), constantLike(mode(), static_cast<unsigned>(RoundingMode::TowardNegative)));
      bits = ite(isDownward & isFloatZero(plain.bits), (in[0].bits | added) & signedMinLike(bits),
                 bits);
    }
    return floatOpsFor(call_.frame, site_, call_.type).pass({bits, plain.poison});
  }

  Term mayRaise(Lanes in, Lane result) const {
    const Term exact = isExact(in);
    if (exact.isZero())
      return ~exact;
    Term raises = ~exact;
    for (auto [lane, operand] : llvm::zip_equal(in, operands_))
      if (operand.type == type_)
        raises |= isSignallingNan(format_, lane.bits);
    return execution_.freeze({Type::integer(1), {execution_.useAfresh({raises, result.poison})}})
        .lanes[0]
        .bits;
  }

  void raise(Lane raises) const {
    execution_.approximate(Approximation::Kind::Opaque, "floating-point exceptions");
    if (site_.getExceptionBehavior() == llvm::fp::ebMayTrap)
      raises.bits &= execution_.choose("keeps an exception", 1, {});
    std::vector<Value> arguments{{Type::integer(3), {definedLane(mode())}}};
    for (Value operand : operands_) {
      for (Lane& lane : operand.lanes)
        lane = execution_.useAfresh(lane);
      arguments.push_back(std::move(operand));
    }
    affectIf(call_, raises.bits, "the exceptions of " + name() + " to " + call_.type.toString(),
             std::move(arguments), {.memory = probing, .diverges = false});
  }

  const IntrinsicCall& call_;
  const ConstrainedFPIntrinsic& site_;
  World& world_;
  Execution& execution_;
  llvm::ArrayRef<Value> operands_;
  RoundingMode mode_;
  const Type& type_; ///< Of the float operands, or else of the result.
  FloatFormat format_;
};

Value encode(const IntrinsicCall& call) { return Constrained(call).encode(); }

constexpr IntrinsicRow rows[] = {
    {id::experimental_constrained_fadd, encode},      {id::experimental_constrained_fsub, encode},
    {id::experimental_constrained_fmul, encode},      {id::experimental_constrained_fdiv, encode},
    {id::experimental_constrained_frem, encode},      {id::experimental_constrained_fma, encode},
    {id::experimental_constrained_sqrt, encode},      {id::experimental_constrained_ldexp, encode},
    {id::experimental_constrained_sitofp, encode},    {id::experimental_constrained_uitofp, encode},
    {id::experimental_constrained_fptosi, encode},    {id::experimental_constrained_fptoui, encode},
    {id::experimental_constrained_ceil, encode},      {id::experimental_constrained_floor, encode},
    {id::experimental_constrained_trunc, encode},     {id::experimental_constrained_round, encode},
    {id::experimental_constrained_roundeven, encode}, {id::experimental_constrained_rint, encode},
    {id::experimental_constrained_nearbyint, encode}, {id::experimental_constrained_fpext, encode},
    {id::experimental_constrained_fptrunc, encode},   {id::experimental_constrained_fcmp, encode},
    {id::experimental_constrained_fcmps, encode},
};

/// Whether an operation that is not constrained could raise an exception, or round.
bool needsEnvironment(const llvm::Instruction& instruction) {
  const auto isFloat = [](const llvm::Value* value) {
    return value->getType()->isFPOrFPVectorTy();
  };
  if (!isFloat(&instruction) && llvm::none_of(instruction.operand_values(), isFloat))
    return false;
  if (const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction))
    return !llvm::isa<ConstrainedFPIntrinsic>(call) &&
           !llvm::is_contained({id::fabs, id::copysign, id::is_fpclass}, call->getIntrinsicID());
  if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction))
    return !call->isStrictFP();
  return llvm::isa<llvm::BinaryOperator, llvm::FCmpInst, llvm::CastInst>(instruction) &&
         !llvm::isa<llvm::BitCastInst>(instruction);
}

bool isLaxCall(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  return call != nullptr && !llvm::isa<llvm::IntrinsicInst>(call) && !call->isStrictFP();
}

bool usesEnvironment(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<ConstrainedFPIntrinsic>(&instruction);
  return call != nullptr && !call->isDefaultFPEnvironment();
}

llvm::ModRefInfo accessToEnvironment(const llvm::Function& function) {
  return function.getMemoryEffects().getModRef(llvm::IRMemLocation::InaccessibleMem);
}

} // namespace

llvm::ArrayRef<IntrinsicRow> constrainedIntrinsics() { return rows; }

void checkStrictness(const Frame& target) {
  const llvm::Function& before = target.surroundings().source();
  const llvm::Function& after = target.function();
  const auto doubt = [&](const char* what) {
    target.execution().approximate(Approximation::Kind::Fewer, what);
  };
  const bool isStrict = after.hasFnAttribute(llvm::Attribute::StrictFP);
  if (isStrict ? llvm::any_of(llvm::instructions(after), needsEnvironment)
               : before.hasFnAttribute(llvm::Attribute::StrictFP))
    doubt("an operation that is not constrained, despite `strictfp`");
  if (isStrict && llvm::count_if(llvm::instructions(after), isLaxCall) >
                      llvm::count_if(llvm::instructions(before), isLaxCall))
    doubt("a call that lacks `strictfp`");
  if ((accessToEnvironment(before) & accessToEnvironment(after)) != accessToEnvironment(before) &&
      llvm::any_of(llvm::instructions(after), usesEnvironment))
    doubt("the target's `memory` rules out the floating-point environment");
}

} // namespace assay
