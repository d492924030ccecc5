#include "encoders/semantics/integer_arithmetic.h"

#include "encoders/semantics/lanes.h"
#include "encoders/term/build.h"

namespace assay {
namespace {

Term carrylessProduct(Term left, Term right) {
  Term product = zeroLike(left);
  for (unsigned bit = 0; bit < left.width(); ++bit)
    product =
        product ^ ite(extract(right, bit, 1), shl(left, constantLike(left, bit)), zeroLike(left));
  return product;
}

Term wrappedResult(IntegerOp op, Term left, Term right) {
  switch (op) {
  case IntegerOp::Add: return left + right;
  case IntegerOp::Sub: return left - right;
  case IntegerOp::Mul: return left * right;
  case IntegerOp::UDiv: return udiv(left, right);
  case IntegerOp::SDiv: return sdiv(left, right);
  case IntegerOp::URem: return urem(left, right);
  case IntegerOp::SRem: return srem(left, right);
  case IntegerOp::Shl: return shl(left, right);
  case IntegerOp::LShr: return lshr(left, right);
  case IntegerOp::AShr: return ashr(left, right);
  case IntegerOp::And: return left & right;
  case IntegerOp::Or: return left | right;
  case IntegerOp::Xor: return left ^ right;
  case IntegerOp::UMin: return ite(ult(left, right), left, right);
  case IntegerOp::UMax: return ite(ult(left, right), right, left);
  case IntegerOp::SMin: return ite(slt(left, right), left, right);
  case IntegerOp::SMax: return ite(slt(left, right), right, left);
  case IntegerOp::CarrylessMul: return carrylessProduct(left, right);
  }
  llvm_unreachable("unknown integer operation");
}

Term overflows(IntegerOp op, Signedness signedness, Term left, Term right) {
  const bool isSigned = signedness == Signedness::Signed;
  const Term result = wrappedResult(op, left, right);
  switch (op) {
  case IntegerOp::Add:
    return isSigned ? eq(signBit(left), signBit(right)) & ne(signBit(result), signBit(left))
                    : ult(result, left);
  case IntegerOp::Sub:
    return isSigned ? ne(signBit(left), signBit(right)) & ne(signBit(result), signBit(left))
                    : ult(left, right);
  case IntegerOp::Mul: return isSigned ? smulOverflows(left, right) : umulOverflows(left, right);
  case IntegerOp::Shl: return ne(isSigned ? ashr(result, right) : lshr(result, right), left);
  default: llvm::reportFatalInternalError("this operation cannot wrap");
  }
}

Term isInexact(IntegerOp op, Term left, Term right) {
  switch (op) {
  case IntegerOp::UDiv: return ne(urem(left, right), zeroLike(left));
  case IntegerOp::SDiv: return ne(srem(left, right), zeroLike(left));
  case IntegerOp::LShr:
  case IntegerOp::AShr: return ne(shl(lshr(left, right), right), left);
  default: llvm::reportFatalInternalError("this operation cannot be inexact");
  }
}

bool isShift(IntegerOp op) {
  return op == IntegerOp::Shl || op == IntegerOp::LShr || op == IntegerOp::AShr;
}

bool isSignedDivision(IntegerOp op) { return op == IntegerOp::SDiv || op == IntegerOp::SRem; }

bool isDivision(IntegerOp op) {
  return op == IntegerOp::UDiv || op == IntegerOp::URem || isSignedDivision(op);
}

Lane resultLane(IntegerOp op, IntegerFlags flags, Lane left, Lane right) {
  // A poison divisor is UB, so the result need not mention it.
  Term poison = isDivision(op) ? left.poison : left.poison | right.poison;
  if (isShift(op))
    poison |= ule(constantLike(right.bits, right.bits.width()), right.bits);
  if (flags.noUnsignedWrap)
    poison |= overflows(op, Signedness::Unsigned, left.bits, right.bits);
  if (flags.noSignedWrap)
    poison |= overflows(op, Signedness::Signed, left.bits, right.bits);
  if (flags.exact)
    poison |= isInexact(op, left.bits, right.bits);
  if (flags.disjoint)
    poison |= ne(left.bits & right.bits, zeroLike(left.bits));
  return {wrappedResult(op, left.bits, right.bits), poison};
}

void checkDivision(Execution& execution, IntegerOp op, Lane dividend, Lane divisor,
                   const std::string& name) {
  execution.undefinedIf(divisor.poison, name + " divides by poison");
  execution.undefinedIf(eq(divisor.bits, zeroLike(divisor.bits)), name + " divides by zero");
  if (!isSignedDivision(op))
    return;
  const Term byMinusOne = eq(divisor.bits, allOnesLike(divisor.bits));
  execution.undefinedIf(byMinusOne & dividend.poison, name + " divides poison by -1");
  execution.undefinedIf(byMinusOne & eq(dividend.bits, signedMinLike(dividend.bits)),
                        name + " divides the minimum value by -1");
}

} // namespace

Value integerOperation(Execution& execution, IntegerOp op, IntegerFlags flags, const Value& left,
                       const Value& right, const std::string& name) {
  const auto operation = [&](Lane first, Lane second) {
    if (isDivision(op))
      checkDivision(execution, op, first, second, name);
    return resultLane(op, flags, first, second);
  };
  return mapLanes(left.type, operation, left, right);
}

Value withOverflow(IntegerOp op, Signedness signedness, const Value& left, const Value& right) {
  const auto wrapped = [&](Lane first, Lane second) { return resultLane(op, {}, first, second); };
  const auto overflowed = [&](Lane first, Lane second) {
    return Lane{overflows(op, signedness, first.bits, second.bits), first.poison | second.poison};
  };
  const Type bit = Type::integer(1);
  const Type bits = left.type.isScalar() ? bit : Type::vector(left.type.memberCount(), bit);
  return structOf(
      {mapLanes(left.type, wrapped, left, right), mapLanes(bits, overflowed, left, right)});
}

Lane saturating(IntegerOp op, Signedness signedness, Lane left, Lane right) {
  const Term first = left.bits;
  // A signed result that overflows always does so on the side of the first operand's sign.
  const Term limit = signedness == Signedness::Signed
                         ? ite(signBit(first), signedMinLike(first), signedMaxLike(first))
                     : op == IntegerOp::Sub ? zeroLike(first)
                                            : allOnesLike(first);
  const Lane wrapped = resultLane(op, {}, left, right);
  return {ite(overflows(op, signedness, first, right.bits), limit, wrapped.bits), wrapped.poison};
}

/// Up to a length this is the chain that scalar code has. Past it, the normal forms of all the
/// partial sums would take quadratic work, so each half is reduced alone.
Lane reduce(IntegerOp op, llvm::ArrayRef<Lane> lanes) {
  constexpr std::size_t longestChain = 256;
  if (const std::size_t half = lanes.size() / 2; lanes.size() > longestChain) {
    const Lane first = reduce(op, lanes.take_front(half));
    return resultLane(op, {}, first, reduce(op, lanes.drop_front(half)));
  }
  Lane result = lanes.front();
  for (Lane lane : lanes.drop_front())
    result = resultLane(op, {}, result, lane);
  return result;
}

} // namespace assay
