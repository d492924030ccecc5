// The functions of `math.h` that no single instruction computes, as intrinsics and as calls.

#include "encoders/llvm/library/math_calls.h"

#include "encoders/llvm/float_context.h"
#include "encoders/llvm/library/functions.h"
#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/library_values.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/traverse.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>

#include <bit>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;

constexpr llvm::StringLiteral functions[] = {
    "acos",  "acosh", "asin",  "asinh", "atan",  "atan2", "atanh", "cbrt",  "cos", "cosh",
    "erf",   "exp",   "exp10", "exp2",  "expm1", "fdim",  "fmod",  "ldexp", "log", "log10",
    "log1p", "log2",  "pow",   "sin",   "sinh",  "sqrt",  "tan",   "tanh"};

Lane positiveDifference(const FloatOps& ops, Lane left, Lane right) {
  const Lane isZero = ops.compare(FloatLess | FloatEqual, left, right);
  const Lane result =
      ite(isZero.bits, ops.pass(definedLane(zeroLike(left.bits))), ops.subtract(left, right));
  return {result.bits, result.poison | isZero.poison};
}

/// By repeated squaring. `count` is not zero.
Lane productOf(const FloatOps& ops, Lane base, std::int64_t count) {
  const std::uint64_t size = std::abs(count);
  Lane product = base;
  for (std::uint64_t bit = std::bit_floor(size) / 2; bit != 0; bit /= 2) {
    product = ops.multiply(product, product);
    if ((size & bit) != 0)
      product = ops.multiply(product, base);
  }
  const Term one = floatConstant(base.bits.graph(), ops.format(), 1);
  return count < 0 ? ops.divide(definedLane(one), product) : product;
}

/// Whether a power of a constant is the same in any order of products.
bool isExactPower(FloatFormat format, Term base, std::int64_t count) {
  const llvm::APFloat factor(semanticsOf(format), base.value());
  llvm::APFloat one = llvm::APFloat::getOne(semanticsOf(format));
  llvm::APFloat product = one;
  for (std::int64_t left = std::abs(count); left > 0; --left)
    if (product.multiply(factor, llvm::APFloat::rmNearestTiesToEven) != llvm::APFloat::opOK)
      return false;
  return count > 0 ||
         (one.divide(product, llvm::APFloat::rmNearestTiesToEven) & llvm::APFloat::opInexact) == 0;
}

/// LLVM's table takes any float type for `long double`, anew for each parameter.
bool isPlainCall(const llvm::CallBase& call) {
  return !call.isStrictFP() && llvm::all_of(call.args(), [&](const llvm::Value* argument) {
    return argument->getType() == call.getType() || argument->getType()->isIntegerTy();
  });
}

Value computeLanes(const IntrinsicCall& call, llvm::StringRef name) {
  const Type& type = call.arguments[0].type;
  const MathOps math(call, type, flagsOn(call.instruction));
  Value result{type, {}};
  for (unsigned lane = 0; lane < type.laneCount(); ++lane) {
    llvm::SmallVector<Lane, 2> operands;
    for (const Value& argument : call.arguments)
      operands.push_back(argument.lanes[argument.type.isScalar() ? 0 : lane]);
    result.lanes.push_back(math.compute(name, operands));
  }
  return result;
}

llvm::StringRef nameOf(id::ID intrinsic) {
  return id::getBaseName(intrinsic).substr(llvm::StringRef("llvm.").size());
}

Value encodeIntrinsic(const IntrinsicCall& call) {
  const llvm::StringRef name = nameOf(call.id);
  return rewriteMath(call, name, computeLanes(call, name));
}

Value encodeSinCos(const IntrinsicCall& call) {
  return structOf({computeLanes(call, "sin"), computeLanes(call, "cos")});
}

/// An error shows in the result. Whether underflow counts as one is the library's choice, which
/// may differ between a subnormal result and zero.
void setErrno(const IntrinsicCall& call, llvm::StringRef name, Lane result) {
  Execution& execution = call.frame.execution();
  const FloatFormat format = call.type.format();
  Term areNumbers = call.frame.graph().boolean(true);
  Term areFinite = areNumbers;
  const Term first = peel(format, call.arguments[0].lanes[0].bits, Layer::ZeroSign);
  for (const Value& argument : call.arguments)
    if (argument.type == call.type) {
      const Term number = peel(format, argument.lanes[0].bits, Layer::ZeroSign);
      areNumbers &= ~isNan(format, number);
      areFinite &= ~isNan(format, number) & ~isInfinite(format, number);
    }
  // What a licence adds to the result decides no error.
  Term number = peel(format, result.bits, Layer::Rewrite);
  // The last bit that is left open at constants decides no error.
  if (llvm::all_of(call.arguments, [](const Value& in) { return in.lanes[0].bits.isConstant(); }))
    number = withDefaults(number, Role::SourceFixed);
  Term isTiny = isSubnormal(format, number);
  if (llvm::is_contained({"exp", "exp2", "exp10", "pow", "ldexp", "atan2"}, name))
    isTiny |= isFloatZero(number) & ~isFloatZero(first);
  // A first power is exact.
  if (name == "pow")
    isTiny &= ne(number, first);
  Term isOutOfRange = isInfinite(format, number);
  if (name != "sqrt" && name != "fmod") {
    World& world = memoryOf(call.frame).world();
    isOutOfRange |=
        isTiny & ite(isFloatZero(number), world.variable("underflow to zero sets errno", 1),
                     world.variable("a subnormal result sets errno", 1));
  }
  const Term isOutOfDomain = areNumbers & isNan(format, number);
  Lane error = definedLane(concat(isOutOfDomain, areFinite & isOutOfRange));
  // An operand that the flags forbid is assumed not to occur.
  for (const Value& argument : call.arguments)
    error.poison |= applyFastMathFlags(call.frame, call.instruction, argument).lanes[0].poison;
  // Neither an approximation nor a result that the flags make poison need come from a call.
  if (const FastMath flags = flagsOn(call.instruction); flags.afn || flags.nnan || flags.ninf)
    error.bits = ite((result.poison | call.frame.graph().boolean(flags.afn)) &
                         ~execution.choose("reports an error", 1, {}),
                     zeroLike(error.bits), error.bits);
  const Value code = execution.freeze({Type::integer(2), {execution.useAfresh(error)}});
  const Term fails = ne(code.lanes[0].bits, zeroLike(error.bits));
  if (fails.isZero())
    return;
  execution.approximate(Approximation::Kind::Opaque, "`" + name.str() + "` may set `errno`");
  affectIf(call, fails, "errno", {code}, {.memory = writing, .hidden = writing, .diverges = false});
}

bool mayWriteErrno(llvm::MemoryEffects effects) {
  return llvm::isModSet(effects.getModRef(llvm::IRMemLocation::ErrnoMem));
}

Value encodeCall(const IntrinsicCall& call) {
  const llvm::StringRef name = plainMathName(call.instruction.getCalledFunction()->getName());
  const Value result = computeLanes(call, name);
  if (!call.instruction.onlyReadsMemory())
    setErrno(call, name, result.lanes[0]);
  return rewriteMath(call, name, result);
}

constexpr IntrinsicRow rows[] = {
    {id::sqrt, encodeIntrinsic},     {id::sin, encodeIntrinsic},   {id::cos, encodeIntrinsic},
    {id::tan, encodeIntrinsic},      {id::asin, encodeIntrinsic},  {id::acos, encodeIntrinsic},
    {id::atan, encodeIntrinsic},     {id::atan2, encodeIntrinsic}, {id::sinh, encodeIntrinsic},
    {id::cosh, encodeIntrinsic},     {id::tanh, encodeIntrinsic},  {id::exp, encodeIntrinsic},
    {id::exp2, encodeIntrinsic},     {id::exp10, encodeIntrinsic}, {id::log, encodeIntrinsic},
    {id::log2, encodeIntrinsic},     {id::log10, encodeIntrinsic}, {id::pow, encodeIntrinsic},
    {id::powi, encodeIntrinsic},     {id::ldexp, encodeIntrinsic}, {id::sincos, encodeSinCos},
    {id::not_intrinsic, encodeCall},
};

} // namespace

llvm::StringRef plainMathName(llvm::StringRef name) {
  if (llvm::is_contained(functions, name))
    return name;
  const bool hasSuffix = name.ends_with("f") || name.ends_with("l");
  return hasSuffix && llvm::is_contained(functions, name.drop_back()) ? name.drop_back() : "";
}

llvm::ArrayRef<IntrinsicRow> mathIntrinsics() { return rows; }

llvm::StringRef mathFunctionOf(const Frame& frame, const llvm::Value& value) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&value);
  if (call == nullptr)
    return "";
  if (const id::ID intrinsic = call->getIntrinsicID(); intrinsic != id::not_intrinsic)
    return llvm::is_contained(llvm::make_pointer_range(rows), findIntrinsic(intrinsic))
               ? nameOf(intrinsic)
               : "";
  const bool isPlain = frame.surroundings().sites().libraryFunctionOf(*call) && isPlainCall(*call);
  return isPlain ? plainMathName(call->getCalledFunction()->getName()) : "";
}

MathOps::MathOps(const IntrinsicCall& call, const Type& type, FastMath flags)
    : call_(call), frame_(call.frame), type_(type),
      ops_(floatOpsFor(call.frame, call.instruction, type, flags)), flags_(flags) {}

LibraryModel MathOps::model() const {
  if (!frame_.surroundings().looksCloser())
    return LibraryModel::Unknown;
  return frame_.options().fastMathLicences ? LibraryModel::CorrectlyRounded
                                           : LibraryModel::Standard;
}

/// The flags of a reciprocal do not bear on its divisor, which may overflow or vanish.
Lane MathOps::anyProduct(Lane base, std::int64_t count) const {
  frame_.execution().leanOn("`reassoc` lets `powi` be any product of its base");
  if (count > 0)
    return productOf(ops_, base, count);
  FastMath inner = flags_;
  inner.ninf = inner.nsz = false;
  return ops_.pass(
      productOf(floatOpsFor(call_.frame, call_.instruction, type_, inner), ops_.pass(base), count));
}

/// A power is some product of its base with itself. So with `reassoc` it is any such product.
Lane MathOps::integerPower(Lane base, Lane power) const {
  if (power.bits.isConstant() && power.poison.isZero() && power.bits.value().isSignedIntN(8) &&
      model() == LibraryModel::CorrectlyRounded) {
    const std::int64_t count = power.bits.value().getSExtValue();
    if (flags_.reassoc && std::abs(count) > 1 && !base.bits.isConstant())
      return anyProduct(base, count);
    const Term exponent = floatConstant(frame_.graph(), ops_.format(), static_cast<double>(count));
    if (flushesSubnormals(frame_, ops_.format()))
      return anyPower(base, power);
    if ((count >= -1 && count <= 2) ||
        (base.bits.isConstant() && isExactPower(ops_.format(), base.bits, count)))
      return compute("pow", {base, definedLane(exponent)});
    // A compiler may fold it as `pow`, but the products may be far from that.
    if (base.bits.isConstant() && frame_.surroundings().isSource()) {
      frame_.execution().approximate(Approximation::Kind::Opaque,
                                     "the order in which `powi` multiplies");
      return compute("pow", {base, definedLane(exponent)});
    }
  }
  return anyPower(base, power);
}

/// An even power does not see the base's sign.
Lane MathOps::anyPower(Lane base, Lane power) const {
  base.bits = ite(truncate(power.bits, 1), base.bits, clearSign(base.bits));
  return ops_.libraryFunction("llvm.powi", base, power);
}

/// Equal constants give the source equal results. A compiler may yet fold only some of its calls.
Lane MathOps::withOneError(llvm::StringRef name, llvm::ArrayRef<Lane> in, Lane result) const {
  std::string key = "error of " + name.str();
  for (Lane operand : in) {
    if (!operand.bits.isConstant())
      return result;
    key += " " + std::to_string(operand.bits.id());
  }
  const Surroundings& surroundings = frame_.surroundings();
  const auto isCall = [&](const llvm::Value& other) {
    return mathFunctionOf(frame_, other) == name;
  };
  if (!surroundings.isSource() && !result.bits.isConstant() &&
      llvm::count_if(llvm::instructions(surroundings.source()), isCall) > 1)
    frame_.execution().approximate(Approximation::Kind::Opaque,
                                   "which calls of `" + name.str() + "` were folded");
  Substitution shared;
  for (Term choice : variablesOf(result.bits, Role::SourceFixed))
    if (choice.symbol().name == errorAtConstants)
      shared.set(choice, memoryOf(frame_).world().variable(key, choice.width(), Role::SourceFixed));
  return {shared(result.bits), shared(result.poison)};
}

Lane MathOps::compute(llvm::StringRef name, llvm::ArrayRef<Lane> in) const {
  if (name == "sqrt")
    return ops_.squareRoot(in[0]);
  if (name == "fmod")
    return ops_.remainder(in[0], in[1]);
  if (name == "fdim")
    return positiveDifference(ops_, in[0], in[1]);
  if (name == "powi")
    return integerPower(in[0], in[1]);
  if (name != "ldexp")
    return withOneError(name, in, ops_.libraryFunction(name.str(), in, {}, model()));
  return frame_.surroundings().looksCloser() ? ops_.scale(in[0], in[1])
                                             : ops_.libraryFunction("ldexp", in[0], in[1]);
}

const IntrinsicRow* findMathFunction(const Frame& frame, const llvm::CallBase& call) {
  if (plainMathName(call.getCalledFunction()->getName()).empty() || !isPlainCall(call))
    return nullptr;
  const bool isModelled =
      call.onlyReadsMemory() ||
      (mayWriteErrno(call.getMemoryEffects()) &&
       mayWriteErrno(frame.function().getMemoryEffects()) && frame.surroundings().looksCloser());
  return isModelled ? &mathIntrinsics().back() : nullptr;
}

} // namespace assay
