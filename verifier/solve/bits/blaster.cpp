#include "verifier/solve/bits/blaster.h"

#include "encoders/term/traverse.h"
#include "verifier/solve/float/lower_float.h"
#include "verifier/solve/signed_division.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

using namespace circuits;

BusRef Blaster::operator()(Term term) {
  visitBottomUp(
      term, [&](Term part) { return buses_.contains(part); },
      [&](Term part) { buses_.try_emplace(part, blast(part)); });
  return wiresOf(term);
}

// What a lowering adds has a circuit of its own, so this recurses one level at most.
Bus Blaster::blast(Term term) {
  if (term.is(Op::SDiv) || term.is(Op::SRem))
    return Bus((*this)(lowerSignedDivision(term)));
  if (isFloatOp(term.op())) {
    if (!canLowerFloat(term))
      throw CircuitTooLarge();
    return Bus((*this)(lowerFloat(term)));
  }

  Bus result;
  if (term.isConstant()) {
    for (unsigned bit = 0; bit < term.width(); ++bit)
      result.push_back(Wire::constant(term.value()[bit]));
  } else if (term.is(Op::Variable) || term.is(Op::Apply)) {
    for (unsigned bit = 0; bit < term.width(); ++bit)
      result.push_back(circuit_.input());
    symbols_.push_back(term);
  } else {
    result = blastOperation(term);
  }
  return result;
}

Bus Blaster::blastOperation(Term term) {
  const BusRef left = wiresOf(term[0]);
  const BusRef right = wiresOf(term.operands().back());
  const auto bitwise = [&](Wire (Circuit::*gate)(Wire, Wire)) {
    Bus result;
    for (auto [first, second] : llvm::zip_equal(left, right))
      result.push_back((circuit_.*gate)(first, second));
    return result;
  };
  switch (term.op()) {
  case Op::Not: return inverted(left);
  case Op::And: return bitwise(&Circuit::both);
  case Op::Or: return bitwise(&Circuit::either);
  case Op::Xor: return bitwise(&Circuit::differ);
  case Op::Add: return add(circuit_, left, right);
  case Op::Sub: return subtract(circuit_, left, right);
  case Op::Mul: return multiply(circuit_, left, right);
  case Op::UDiv: return divide(circuit_, left, right).quotient;
  case Op::URem: return divide(circuit_, left, right).remainder;
  case Op::Shl: return reversed(shiftRight(circuit_, reversed(left), right, wireOff));
  case Op::LShr: return shiftRight(circuit_, left, right, wireOff);
  case Op::AShr: return shiftRight(circuit_, left, right, left.back());
  case Op::Eq: return {equal(circuit_, left, right)};
  case Op::Ult: return {lessUnsigned(circuit_, left, right)};
  case Op::Slt: return {lessSigned(circuit_, left, right)};
  case Op::UMulOverflow: return {productOverflows(circuit_, left, right, /*isSigned=*/false)};
  case Op::SMulOverflow: return {productOverflows(circuit_, left, right, /*isSigned=*/true)};
  case Op::Ite: return choose(circuit_, left.front(), wiresOf(term[1]), right);
  case Op::Extract: return Bus(left.slice(term.parameter(), term.width()));
  case Op::Concat: return llvm::to_vector<4>(llvm::concat<const Wire>(right, left));
  case Op::SignExtend: return resized(left, term.width(), left.back());
  case Op::PopCount: return countOnes(circuit_, left);
  case Op::LeadingZeros: return countTrailingZeros(circuit_, reversed(left));
  case Op::TrailingZeros: return countTrailingZeros(circuit_, left);
  default: llvm_unreachable("has no circuit of its own");
  }
}

} // namespace assay
