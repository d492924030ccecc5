// The functions of `math.h` that no single instruction computes, as intrinsics and as calls.

#include "encoders/llvm/float_context.h"
#include "encoders/llvm/library.h"
#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/reads.h"

#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;

constexpr llvm::StringLiteral functions[] = {
    "acos",  "acosh", "asin",  "asinh", "atan",  "atan2", "atanh", "cbrt",  "cos", "cosh",
    "erf",   "exp",   "exp10", "exp2",  "expm1", "fdim",  "fmod",  "ldexp", "log", "log10",
    "log1p", "log2",  "pow",   "sin",   "sinh",  "sqrt",  "tan",   "tanh"};

/// Without the suffix that gives its type. Empty for any other function.
llvm::StringRef mathFunctionOf(const llvm::CallBase& call) {
  const llvm::StringRef name = call.getCalledFunction()->getName();
  if (llvm::is_contained(functions, name))
    return name;
  const bool hasSuffix = name.ends_with("f") || name.ends_with("l");
  return hasSuffix && llvm::is_contained(functions, name.drop_back()) ? name.drop_back() : "";
}

LibraryModel modelFor(const IntrinsicCall& call) {
  if (!call.frame.surroundings().looksCloser())
    return LibraryModel::Unknown;
  return call.frame.options().fastMathLicences ? LibraryModel::CorrectlyRounded
                                               : LibraryModel::Standard;
}

Lane positiveDifference(const FloatOps& ops, Lane left, Lane right) {
  const Lane isZero = ops.compare(FloatLess | FloatEqual, left, right);
  const Lane result =
      ite(isZero.bits, ops.pass(definedLane(zeroLike(left.bits))), ops.subtract(left, right));
  return {result.bits, result.poison | isZero.poison};
}

/// A power is some product of its base with itself, so an even one does not see the base's sign.
Lane integerPower(const IntrinsicCall& call, const FloatOps& ops, Lane base, Lane power) {
  if (power.bits.isConstant() && power.poison.isZero() && power.bits.value().isSignedIntN(8)) {
    const std::int64_t count = power.bits.value().getSExtValue();
    if ((base.bits.isConstant() || (count >= -1 && count <= 2)) &&
        modelFor(call) == LibraryModel::CorrectlyRounded)
      return ops.libraryFunction("pow",
                                 {base, definedLane(floatConstant(call.frame.graph(), ops.format(),
                                                                  static_cast<double>(count)))},
                                 {}, LibraryModel::CorrectlyRounded);
  }
  base.bits = ite(truncate(power.bits, 1), base.bits, clearSign(base.bits));
  return ops.libraryFunction("llvm.powi", base, power);
}

Lane compute(const IntrinsicCall& call, const FloatOps& ops, llvm::StringRef name,
             llvm::ArrayRef<Lane> in) {
  if (name == "sqrt")
    return ops.squareRoot(in[0]);
  if (name == "fmod")
    return ops.remainder(in[0], in[1]);
  if (name == "fdim")
    return positiveDifference(ops, in[0], in[1]);
  if (name == "powi")
    return integerPower(call, ops, in[0], in[1]);
  if (name != "ldexp")
    return ops.libraryFunction(name.str(), in, {}, modelFor(call));
  return call.frame.surroundings().looksCloser() ? ops.scale(in[0], in[1])
                                                 : ops.libraryFunction("ldexp", in[0], in[1]);
}

Value computeLanes(const IntrinsicCall& call, llvm::StringRef name) {
  const Type& type = call.arguments[0].type;
  const FloatOps ops = floatOpsFor(call.frame, call.instruction, type);
  Value result{type, {}};
  for (unsigned lane = 0; lane < type.laneCount(); ++lane) {
    llvm::SmallVector<Lane, 2> operands;
    for (const Value& argument : call.arguments)
      operands.push_back(argument.lanes[argument.type.isScalar() ? 0 : lane]);
    result.lanes.push_back(compute(call, ops, name, operands));
  }
  return result;
}

Value encodeIntrinsic(const IntrinsicCall& call) {
  return computeLanes(call, id::getBaseName(call.id).substr(llvm::StringRef("llvm.").size()));
}

Value encodeSinCos(const IntrinsicCall& call) {
  return structOf({computeLanes(call, "sin"), computeLanes(call, "cos")});
}

/// An error shows in the result. Whether underflow counts as one is the library's choice.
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
  Term number = peel(format, result.bits, Layer::ZeroSign);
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
  if (name != "sqrt" && name != "fmod")
    isOutOfRange |= isTiny & memoryOf(call.frame).world().variable("underflow sets errno", 1);
  const Term isOutOfDomain = areNumbers & isNan(format, number);
  Lane error{concat(isOutOfDomain, areFinite & isOutOfRange), result.poison};
  // An approximation need not be a call.
  if (call.instruction.hasApproxFunc())
    error.poison = call.frame.graph().boolean(true);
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
  const llvm::StringRef name = mathFunctionOf(call.instruction);
  const Value result = computeLanes(call, name);
  if (!call.instruction.onlyReadsMemory())
    setErrno(call, name, result.lanes[0]);
  return result;
}

constexpr IntrinsicRow rows[] = {
    {id::sin, encodeIntrinsic},   {id::cos, encodeIntrinsic},  {id::tan, encodeIntrinsic},
    {id::asin, encodeIntrinsic},  {id::acos, encodeIntrinsic}, {id::atan, encodeIntrinsic},
    {id::atan2, encodeIntrinsic}, {id::sinh, encodeIntrinsic}, {id::cosh, encodeIntrinsic},
    {id::tanh, encodeIntrinsic},  {id::exp, encodeIntrinsic},  {id::exp2, encodeIntrinsic},
    {id::exp10, encodeIntrinsic}, {id::log, encodeIntrinsic},  {id::log2, encodeIntrinsic},
    {id::log10, encodeIntrinsic}, {id::pow, encodeIntrinsic},  {id::powi, encodeIntrinsic},
    {id::ldexp, encodeIntrinsic}, {id::sincos, encodeSinCos},  {id::not_intrinsic, encodeCall},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> mathIntrinsics() { return rows; }

const IntrinsicRow* findMathFunction(const Frame& frame, const llvm::CallBase& call) {
  if (mathFunctionOf(call).empty() || call.isStrictFP())
    return nullptr;
  const bool isModelled =
      call.onlyReadsMemory() ||
      (mayWriteErrno(call.getMemoryEffects()) &&
       mayWriteErrno(frame.function().getMemoryEffects()) && frame.surroundings().looksCloser());
  return isModelled ? &mathIntrinsics().back() : nullptr;
}

} // namespace assay
