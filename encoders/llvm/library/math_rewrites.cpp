/// What `reassoc` and `afn` license for the functions of `math.h`. Each rewrite gives the same real
/// number wherever the original has one. So `log(pow(x, y))` is not `y * log(x)`: `x` may be
/// negative. As with arithmetic, each instruction that is rewritten needs the flag.

#include "encoders/llvm/float_context.h"
#include "encoders/llvm/library/math_calls.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/float/float_bits.h"

#include <llvm/IR/PatternMatch.h>

#include <numbers>

namespace assay {
namespace {

using namespace llvm::PatternMatch;
using Rewritten = std::optional<Value>;

/// The outer function undoes the inner one. Where that has a smaller domain, its NaN is lost.
struct Inverse {
  llvm::StringRef outer;
  llvm::StringRef inner;
  bool losesNan = false;
};

constexpr Inverse inverses[] = {
    {"log", "exp"},           {"log2", "exp2"},        {"log10", "exp10"},
    {"tan", "atan"},          {"atanh", "tanh"},       {"sinh", "asinh"},
    {"asinh", "sinh"},        {"exp", "log", true},    {"exp2", "log2", true},
    {"exp10", "log10", true}, {"cosh", "acosh", true}, {"tanh", "atanh", true}};

/// The natural logarithm of the base of a function whose name starts with `family`.
std::optional<long double> logarithmOfBase(llvm::StringRef name, llvm::StringRef family) {
  if (!name.consume_front(family) || !llvm::is_contained({"", "2", "10"}, name))
    return std::nullopt;
  return name.empty()  ? 1
         : name == "2" ? std::numbers::ln2_v<long double>
                       : std::numbers::ln10_v<long double>;
}

Rewritten composed(const IntrinsicCall& call, llvm::StringRef name) {
  Frame& frame = call.frame;
  const auto* inner = llvm::dyn_cast<llvm::Instruction>(call.instruction.getArgOperand(0));
  const FastMath flags =
      inner != nullptr ? flagsOn(call.instruction) & flagsOn(*inner) : FastMath();
  // In a loop, the inner operand may have moved on to another trip.
  if (!flags.reassoc || inner->getParent() != call.instruction.getParent())
    return std::nullopt;
  const MathOps math(call, call.type, flags);
  const FloatOps& ops = math.floats();
  const auto with = [&](auto function) {
    const auto keepingPoison = [&](Lane operand, Lane given, Lane last) {
      const Lane result = function(operand, last);
      return Lane{result.bits, result.poison | given.poison};
    };
    return mapLanes(call.type, keepingPoison, frame.operand(*inner, 0), call.arguments[0],
                    call.arguments.back());
  };
  const auto times = [&](Lane lane, long double factor) {
    return ops.multiply(
        lane, definedLane(floatConstant(frame.graph(), ops.format(), static_cast<double>(factor))));
  };
  if (name == "sqrt" && inner->getOpcode() == llvm::Instruction::FMul &&
      inner->getOperand(0) == inner->getOperand(1))
    return with([&](Lane x, Lane) { return ops.absolute(x); });

  const llvm::StringRef innerName = mathFunctionOf(frame, *inner);
  for (const Inverse& inverse : inverses)
    if (inverse.outer == name && inverse.inner == innerName && (!inverse.losesNan || flags.nnan) &&
        flags.nsz)
      return with([&](Lane x, Lane) { return ops.pass(x); });
  const std::optional<long double> innerBase = logarithmOfBase(innerName, "exp");
  if (!innerBase)
    return std::nullopt;
  if (name == "sqrt")
    return with([&](Lane x, Lane) { return math.compute(innerName, times(x, 0.5)); });
  if (name == "pow" && flags.nnan && flags.ninf)
    return with([&](Lane x, Lane y) { return math.compute(innerName, ops.multiply(x, y)); });
  if (const std::optional<long double> base = logarithmOfBase(name, "log");
      base && flags.nsz && ops.format() != FloatFormat::Quad)
    return with([&](Lane x, Lane) { return times(x, *innerBase / *base); });
  return std::nullopt;
}

/// `pow` as products, and a square root for a remaining half.
Rewritten asProducts(const IntrinsicCall& call) {
  constexpr unsigned width = 32;
  Frame& frame = call.frame;
  const FastMath flags = flagsOn(call.instruction);
  const MathOps math(call, call.type, flags);
  const FloatOps& ops = math.floats();
  const auto power = [&](Lane base, Lane count) { return math.compute("powi", {base, count}); };
  const llvm::Value* exponent = call.instruction.getArgOperand(1);
  if (const auto* cast = llvm::dyn_cast<llvm::CastInst>(exponent);
      llvm::isa_and_present<llvm::SIToFPInst, llvm::UIToFPInst>(cast) && call.type.isScalar() &&
      cast->getParent() == call.instruction.getParent()) {
    const bool isSigned = llvm::isa<llvm::SIToFPInst>(cast);
    const Lane count = frame.operand(*cast, 0).lanes[0];
    // A conversion that rounds could turn an odd power into an even one.
    const unsigned digits = count.bits.width() - (isSigned ? 1 : 0);
    if (digits >= width || digits > layoutOf(ops.format()).fractionBits + 1)
      return std::nullopt;
    const Term wide = (isSigned ? signExtendOrTruncate : zeroExtendOrTruncate)(count.bits, width);
    return Value{call.type, {power(call.arguments[0].lanes[0], {wide, count.poison})}};
  }

  const llvm::APFloat* constant = nullptr;
  if (!match(exponent, m_APFloat(constant)))
    return std::nullopt;
  llvm::APSInt halves(width, /*isUnsigned=*/false);
  bool isExact = false;
  (*constant + *constant).convertToInteger(halves, llvm::APFloat::rmTowardZero, &isExact);
  // The root of -0 has its sign, and that of negative infinity is NaN.
  if (!isExact || (halves[0] && (!flags.ninf || !flags.nsz)))
    return std::nullopt;
  // The whole power below a negative half may overflow where `pow` does not.
  if (halves[0] && halves.isNegative() && !flags.reassoc)
    return std::nullopt;
  const Lane count = definedLane(frame.graph().constant(halves.ashr(1)));
  const auto product = [&](Lane base) {
    return halves[0] ? ops.multiply(power(base, count), ops.squareRoot(base)) : power(base, count);
  };
  return mapLanes(call.type, product, call.arguments[0]);
}

/// A function of a widened operand, whose result is only narrowed again, in the narrow format.
Rewritten narrowed(const IntrinsicCall& call, llvm::StringRef name) {
  Frame& frame = call.frame;
  const auto* widening = llvm::dyn_cast<llvm::FPExtInst>(call.instruction.getArgOperand(0));
  const FastMath flags = flagsOn(call.instruction);
  // Only `reassoc` lets the narrow result overflow into poison.
  if (widening == nullptr || widening->getParent() != call.instruction.getParent() ||
      call.arguments.size() != 1 || (flags.ninf && !flags.reassoc) ||
      !llvm::all_of(call.instruction.users(), [&](const llvm::User* user) {
        return llvm::isa<llvm::FPTruncInst>(user) && user->getType() == widening->getSrcTy();
      }))
    return std::nullopt;
  const Value operand = frame.operand(*widening, 0);
  const MathOps math(call, operand.type, flags);
  const FloatOps exact = floatOpsFor(frame, call.instruction, operand.type, {});
  const auto compute = [&](Lane lane) {
    return exact.convert(math.compute(name, lane), call.type.laneType(0).format());
  };
  return mapLanes(call.type, compute, operand);
}

} // namespace

Value rewriteMath(const IntrinsicCall& call, llvm::StringRef name, Value result) {
  Licences* licences = call.frame.options().licences;
  if (licences == nullptr || licences->reading != Reading::Licensed ||
      !call.frame.surroundings().isSource())
    return result;
  const FloatFormat format = call.type.laneType(0).format();
  if (!licences->target.like(format, result.lanes[0].bits).empty())
    return result;
  const char* flag = "reassoc";
  Rewritten rewritten = composed(call, name);
  if (!rewritten && flagsOn(call.instruction).afn) {
    flag = "afn";
    rewritten = name == "pow" ? asProducts(call) : narrowed(call, name);
  }
  if (!rewritten)
    return result;
  licences->used.insert(flag);
  // Where the original is poison, the source may as well stay so.
  for (auto [lane, original] : llvm::zip_equal(rewritten->lanes, result.lanes))
    lane.poison |= original.poison;
  return std::move(*rewritten);
}

} // namespace assay
