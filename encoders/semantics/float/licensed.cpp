/// The flags that license rewrites, in each of the readings of licences.h.

#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/float_ops.h"
#include "encoders/semantics/float/layers.h"
#include "encoders/semantics/float/regroup.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>

#include <cmath>
#include <map>

namespace assay {
namespace {

bool isReciprocalQuotient(FloatFormat format, Term bits) {
  const Term inner = innermost(format, bits).term;
  return inner.is(Op::FDiv) && isArithmetic(format, inner) && flagsOf(inner).arcp;
}

/// When selects and conversions lead from an operand of a sum to a product that could be fused with
/// it. Null if they never do. Unless `isExact`, that is all it tells, and it makes no terms.
Term whenProductIsHidden(FloatFormat format, llvm::ArrayRef<Term> addends, bool isExact) {
  struct Way {
    FloatFormat format;
    Term bits;
    Term when;
  };
  llvm::SmallVector<Way> pending;
  for (Term addend : addends)
    if (const Term part = innermost(format, addend).term; !part.is(Op::FMul))
      pending.push_back({format, part, addend.graph().boolean(true)});
  // Later terms first, so that all ways to a term are known before it is followed.
  std::map<std::uint32_t, Way, std::greater<>> ways;
  for (Term found;;) {
    for (Way way : std::exchange(pending, {})) {
      way.bits = innermost(way.format, way.bits).term;
      if (const auto [known, isNew] = ways.try_emplace(way.bits.id(), way); !isNew && isExact)
        known->second.when |= way.when;
    }
    if (ways.empty())
      return found;
    const auto [inner, part, when] = ways.extract(ways.begin()).mapped();
    if (part.is(Op::FMul) && flagsOf(part).contract)
      found = found && isExact ? found | when : when;
    else if (part.is(Op::FConvert))
      pending = {{FloatParameter::unpack(part.parameter()).format, part[0], when}};
    else if (part.is(Op::Ite))
      pending = {{inner, part[1], isExact ? when & part[0] : when},
                 {inner, part[2], isExact ? when & ~part[0] : when}};
  }
}

/// Whether `contract` may do more than fuse a sum with its own operand, which is a plain choice.
bool contractsFurther(FloatFormat format, Term operation) {
  return operation.is(Op::FConvert) ||
         (operation.is(Op::FAdd) &&
          whenProductIsHidden(format, operation.operands(), /*isExact=*/false));
}

/// The flags that give this operation some freedom. A conversion is one that could cancel.
llvm::SmallVector<const char*, 3> licencesOf(FloatFormat format, FastMath flags, Term operation) {
  llvm::SmallVector<const char*, 3> names;
  if (operation.isConstant())
    return names;
  if (flags.reassoc)
    names.push_back("reassoc");
  else if (flags.contract && contractsFurther(format, operation))
    names.push_back("contract");
  if (flags.arcp &&
      (operation.is(Op::FDiv) ||
       (operation.is(Op::FMul) && llvm::any_of(operation.operands(), [&](Term factor) {
          return isReciprocalQuotient(format, factor);
        }))))
    names.push_back("arcp");
  if (flags.afn && (operation.is(Op::FSqrt) || operation.is(Op::Apply)))
    names.push_back("afn");
  return names;
}

/// A small whole number, or in wide formats a small multiple of 1/16. A sum or product of such
/// numbers that is one too was not rounded.
Term isPlainNumber(FloatFormat format, Term number) {
  Graph& graph = number.graph();
  const int precision = static_cast<int>(layoutOf(format).fractionBits) + 1;
  const int places = precision > 16 ? 4 : 0;
  const Term limit =
      floatConstant(graph, format, std::ldexp(1, std::min(precision - 2 * places, 16)));
  const Term scaled = floatTerm(Op::FMul, format, {},
                                {number, floatConstant(graph, format, std::ldexp(1, places))});
  return ult(clearSign(number), limit) &
         eq(scaled, floatTerm(Op::FRoundToIntegral, format, {}, scaled));
}

bool rounds(FloatFormat format, Term operation) {
  return isArithmetic(format, operation) || operation.is(Op::FSqrt);
}

Term hasNanOperand(FloatFormat format, Term operation) {
  Term any = operation.graph().boolean(false);
  if (isArithmetic(format, operation))
    for (Term operand : operation.operands())
      any |= isNan(format, operand);
  return any;
}

/// Whether no way of writing an operation could round or overflow on these operands.
Term isExact(FloatFormat format, Term operation) {
  Graph& graph = operation.graph();
  if (!rounds(format, operation))
    return graph.boolean(false);
  Term exact = isPlainNumber(format, operation);
  for (Term operand : operation.operands()) {
    exact &= isPlainNumber(format, operand);
    // Flushing is rounding too, so what counts is the operand before it.
    if (const Term layered = withoutNegation(operand).term;
        isLayer(layered, format, Layer::Rewrite))
      exact &= ~isSubnormal(format, layered[2]);
  }
  if (operation.is(Op::FDiv))
    exact &= eq(clearSign(floatTerm(Op::FMul, format, {}, {operation, operation[1]})),
                clearSign(operation[0]));
  if (operation.is(Op::FSqrt))
    exact &= eq(floatTerm(Op::FMul, format, {}, {operation, operation}), clearSign(operation[0]));
  return exact | hasNanOperand(format, operation);
}

} // namespace

FloatOps::Computed FloatOps::underLicences(Term plain, Term number,
                                           llvm::ArrayRef<Lane> operands) const {
  Computed result{number, poisonOf(operands)};
  const Term operation = withoutNegation(plain).term;
  auto flags = licencesOf(format_, flags_, operation);
  // Whatever the target may fuse, a source with the flag throughout may have fused.
  if (licences_ != nullptr && !isSource() && licences_->throughoutSource.contract &&
      operation.is(Op::FAdd))
    llvm::erase(flags, std::string_view("contract"));
  if (licences_ != nullptr && isSource() && reading() == Reading::Exact)
    licences_->throughoutSource = licences_->throughoutSource & flags_;
  if (reading() == Reading::Lenient && licences_->inSource && rounds(format_, operation)) {
    if (!isSource())
      execution_.assume(isExact(format_, operation));
    else if (flags.empty())
      result.poison |= ~isExact(format_, operation);
  }
  if (flags.empty())
    return result;
  if (licences_ != nullptr)
    (isSource() ? licences_->inSource : licences_->inTarget) = true;

  if (reading() == Reading::Opaque || reading() == Reading::Licensed) {
    for (const char* flag : flags)
      if (std::string_view(flag) == "reassoc" && isInOneRegion(operation))
        licences_->used.insert(flag);
      else
        result.number = withFreedom(flag, result.number, operands);
    if (reading() == Reading::Licensed && isSource() && mayRewrite_)
      return withRewrites(plain, result, operands);
  } else if (reading() == Reading::Lenient && isSource()) {
    execution_.approximate(Approximation::Kind::More, "fast-math flags are read leniently");
    licences_->nanOperands.push_back(hasNanOperand(format_, operation));
    FloatOps lenient = *this;
    lenient.flags_.nsz = true;
    result = {lenient.withAnyZeroSign(number, operands),
              result.poison | ~isExact(format_, operation)};
  } else {
    execution_.approximate(Approximation::Kind::Fewer,
                           std::string("`") + flags.front() + "` permits other results");
  }
  return result;
}

/// Where the whole source is one region, what it computes needs no freedom on either side. Any
/// other expression of the target, of two operations or more, may stand for something that was
/// exact.
bool FloatOps::isInOneRegion(Term operation) const {
  if (reading() != Reading::Licensed || !licences_->throughoutSource.reassoc)
    return false;
  const auto fingerprintOf = [&](Term term) {
    return licences_->target.fingerprintOf(format_, term);
  };
  const auto mayRegroup = [&](Term operand) {
    const Term inner = innermost(format_, operand).term;
    return isFloatOp(inner.op()) && flagsOf(inner).reassoc;
  };
  if (!isSource())
    return llvm::none_of(operation.operands(), mayRegroup) ||
           licences_->inRegion.contains(fingerprintOf(operation));
  licences_->inRegion.insert({fingerprintOf(operation), fingerprintOf(flipSign(operation))});
  return true;
}

/// A fence ends a region, so a target that drops it has more freedom. An unknown function that both
/// sides share makes it stay.
Term FloatOps::sealed(Term bits) const {
  // Any operand counts: a constant may be regrouped, and a pass may find flagged arithmetic behind
  // what hides it here.
  if (reading() != Reading::Opaque && reading() != Reading::Licensed)
    return bits ^ zeroLike(bits);
  execution_.approximate(Approximation::Kind::Opaque, "the effect of a fence");
  const Term number = peel(format_, bits, Layer::ZeroSign);
  const FunctionSymbol error =
      graph().sharedFunction("fence." + std::string(layoutOf(format_).name), bits.width());
  return bits ^
         ite(isNan(format_, number), zeroLike(bits), graph().apply(error, clearSign(number)));
}

Term FloatOps::withFreedom(const char* flag, Term number, llvm::ArrayRef<Lane> operands) const {
  execution_.approximate(Approximation::Kind::Opaque, std::string("the effect of `") + flag + "`");
  // The function sees no sign, so that it does not matter where negations stand.
  const FunctionSymbol error = graph().sharedFunction(
      flag + ("." + std::string(layoutOf(format_).name)), layoutOf(format_).width());
  const auto isTaken = [&] {
    return chooseSwitch(flag, operands, clearSign(number)) & ~isNan(format_, number);
  };
  Term result = number;
  // Each addend that may fuse is a freedom of its own.
  if (const Term sum = innermost(format_, number).term;
      std::string_view(flag) == "contract" && sum.is(Op::FAdd))
    for (Term addend : sum.operands())
      if (const Term when = whenProductIsHidden(format_, addend, /*isExact=*/true)) {
        const FunctionSymbol fusing = graph().sharedFunction(
            "fused addend." + std::string(layoutOf(format_).name), layoutOf(format_).width());
        const Term moved = number ^ graph().apply(fusing, {clearSign(number), clearSign(addend)});
        result = wrap(Layer::Rewrite, format_, isTaken() & when, moved, result);
      }
  if (result != number)
    return result;
  return wrap(Layer::Rewrite, format_, isTaken(), number ^ graph().apply(error, clearSign(number)),
              number);
}

Lane FloatOps::performUnrewritten(Op op, FastMath flags, llvm::ArrayRef<Lane> operands) const {
  FloatOps other = *this;
  other.flags_ = flags;
  other.mayRewrite_ = false;
  switch (op) {
  case Op::FAdd: return other.add(operands[0], operands[1]);
  case Op::FMul: return other.multiply(operands[0], operands[1]);
  case Op::FDiv: return other.divide(operands[0], operands[1]);
  default: return other.fusedMultiplyAdd(operands[0], operands[1], operands[2]);
  }
}

FloatOps::Computed FloatOps::withRewrites(Term plain, Computed result,
                                          llvm::ArrayRef<Lane> operands) const {
  const auto offer = [&](const char* flag, Term taken, Lane rewritten) {
    licences_->used.insert(flag);
    const Term number =
        peel(format_, rewritten.bits, flags_.nsz ? Layer::ZeroSign : Layer::NanBits);
    result = {wrap(Layer::Rewrite, format_, taken, number, result.number),
              result.poison | (taken & rewritten.poison)};
  };
  const auto perform = [&](Op op, FastMath flags, llvm::ArrayRef<Lane> lanes) {
    return performUnrewritten(op, flags, lanes);
  };
  if (const auto regrouped = regroupLikeTarget(format_, plain, licences_->target, perform)) {
    // Always taken, but left unfolded: a later operation's region reaches through the layer.
    offer("reassoc", eq(plain, plain), *regrouped);
    return result;
  }

  const auto [operation, negated] = withoutNegation(plain);
  if (!flags_.arcp || (!operation.is(Op::FDiv) && !operation.is(Op::FMul)))
    return result;
  // a / (b / c) and a * (c / b) are interchangeable, and b may be read as b / 1.
  const Op opposite = operation.is(Op::FDiv) ? Op::FMul : Op::FDiv;
  const auto offerInverted = [&, negated = negated](Term kept, Term above, Term below, bool flips,
                                                    FastMath flags) {
    const Lane inverted =
        below == floatConstant(graph(), format_, 1)
            ? definedLane(above)
            : performUnrewritten(Op::FDiv, flags, {definedLane(above), definedLane(below)});
    const Lane first = definedLane(negated != flips ? flipSign(kept) : kept);
    const Lane rewritten = performUnrewritten(opposite, flags, {first, inverted});
    const Term computed = innermost(format_, rewritten.bits).term;
    offer("arcp", chooseSwitch("reciprocal", operands, computed, Hint::Kind::Alternative),
          rewritten);
  };
  if (operation.is(Op::FDiv))
    offerInverted(operation[0], floatConstant(graph(), format_, 1), operation[1], false, flags_);
  for (unsigned index = operation.is(Op::FDiv) ? 1 : 0; index < 2; ++index)
    if (isReciprocalQuotient(format_, operation[index])) {
      const auto [quotient, flips] = innermost(format_, operation[index]);
      FastMath flags = flags_ & flagsOf(quotient);
      // A factor that becomes a divisor may be zero.
      flags.ninf &= opposite == Op::FMul;
      offerInverted(operation[1 - index], quotient[1], quotient[0], flips, flags);
    }
  return result;
}

/// A comparison or a conversion turns a last bit into any difference, so it never grounds a
/// refutation when the source's operand was computed under a licence.
Term FloatOps::magnifiesRounding(llvm::ArrayRef<Lane> operands) const {
  const auto isLicensed = [&](Term term) {
    return isFloatOp(term.op()) && !term.is(Op::FConvert) &&
           !licencesOf(format_, flagsOf(term), term).empty();
  };
  return graph().boolean(reading() == Reading::Lenient && isSource() &&
                         llvm::any_of(operands, [&](Lane operand) {
                           return llvm::any_of(subterms(operand.bits), isLicensed);
                         }));
}

} // namespace assay
