#include "encoders/term/simplify/match.h"

#include <llvm/ADT/SmallVector.h>

namespace assay::simplify {
namespace {

// match:  ~c ? x : y
// result: c ? y : x
Term negatedCondition(Term term) {
  return term[0].is(Op::Not) ? ite(term[0][0], term[2], term[1]) : Term();
}

// match:  c ? (c ? x : y) : z, c ? x : (c ? y : z)
// result: c ? x : z
Term repeatedCondition(Term term) {
  const auto arm = [&](unsigned index) {
    return term[index].is(Op::Ite) && term[index][0] == term[0] ? term[index][index] : term[index];
  };
  return arm(1) == term[1] && arm(2) == term[2] ? Term() : ite(term[0], arm(1), arm(2));
}

// match:  c ? (d ? x : y) : y, and its mirror images
// result: (c & d) ? x : y
Term sharedArm(Term term) {
  for (unsigned outer : {1U, 2U}) {
    const Term inner = term[outer];
    const Term shared = term[3 - outer];
    if (!inner.is(Op::Ite) || (inner[1] != shared && inner[2] != shared))
      continue;
    const Term entered = outer == 1 ? term[0] : ~term[0];
    return inner[2] == shared ? ite(entered & inner[0], inner[1], shared)
                              : ite(entered & ~inner[0], inner[2], shared);
  }
  return {};
}

// match:  x == y ? x : y
// result: y
Term armsCompared(Term term) {
  return term[0].is(Op::Eq) && otherOperand(term[0], term[1]) == term[2] ? term[2] : Term();
}

// match:  c ? x : y on one bit, where an arm is a constant or c
// result: a conjunction or a disjunction
Term oneBitIte(Term term) {
  if (term.width() != 1)
    return {};
  const Term condition = term[0];
  if (term[1].isAllOnes() || term[1] == condition)
    return condition | term[2];
  if (term[2].isZero() || term[2] == condition)
    return condition & term[1];
  if (term[1].isZero())
    return ~condition & term[2];
  return term[2].isAllOnes() ? ~condition | term[1] : Term();
}

// match:  c ? 1 : 0, c ? -1 : 0, and their mirror images
// result: zext(c), sext(c)
Term iteAsExtension(Term term) {
  for (unsigned arm : {1U, 2U}) {
    if (!term[3 - arm].isZero() || !term[arm].isConstant())
      continue;
    const APInt& value = term[arm].value();
    if (!value.isOne() && !value.isAllOnes())
      continue;
    const Term condition = arm == 1 ? term[0] : ~term[0];
    return (value.isOne() ? zeroExtend : signExtend)(condition, term.width());
  }
  return {};
}

/// A term that a condition sets to one of two constants.
struct TwoValued {
  Term condition;
  Term ifTrue;
  Term ifFalse;
};

TwoValued asTwoValued(Term term) {
  if (term.is(Op::Ite) && term[1].isConstant() && term[2].isConstant())
    return {term[0], term[1], term[2]};
  if (isZeroExtension(term) && term[1].width() == 1)
    return {term[1], constantLike(term, 1), zeroLike(term)};
  if (term.is(Op::SignExtend) && term[0].width() == 1)
    return {term[0], allOnesLike(term), zeroLike(term)};
  return {};
}

// match:  f(c ? j : k, constants)
// result: c ? f(j, constants) : f(k, constants)
Term foldIntoArms(Term term) {
  Term condition;
  llvm::SmallVector<Term, 3> ifTrue;
  llvm::SmallVector<Term, 3> ifFalse;
  for (Term operand : term.operands()) {
    const TwoValued arms =
        operand.isConstant() ? TwoValued{condition, operand, operand} : asTwoValued(operand);
    if (!arms.ifTrue || (condition && arms.condition != condition))
      return {};
    condition = arms.condition;
    ifTrue.push_back(arms.ifTrue);
    ifFalse.push_back(arms.ifFalse);
  }
  Graph& graph = term.graph();
  return ite(condition, graph.withOperands(term, ifTrue), graph.withOperands(term, ifFalse));
}

// match:  x & sext(c), x | sext(c), x ^ sext(c), x * sext(c), x * zext(c)
// result: c ? x & -1 : x & 0, and so on
Term maskAsChoice(Term term) {
  return eitherOrder(term, [&](Term mask, Term other) {
    const TwoValued arms = asTwoValued(mask);
    if (!arms.condition || mask.is(Op::Ite) || (isZeroExtension(mask) && !term.is(Op::Mul)))
      return Term();
    return ite(arms.condition, binary(term.op(), other, arms.ifTrue),
               binary(term.op(), other, arms.ifFalse));
  });
}

} // namespace

Family iteSimplifications() {
  using enum Op;
  return {{"negated-condition", {Ite}, negatedCondition},
          {"repeated-condition", {Ite}, repeatedCondition},
          {"arms-compared", {Ite}, armsCompared},
          {"one-bit-ite", {Ite}, oneBitIte},
          {"ite-as-extension", {Ite}, iteAsExtension},
          {"shared-arm", {Ite}, sharedArm},
          {"fold-into-arms",
           {Not,  And,      Or,          Xor,          Add,          Sub,           Mul,  UDiv,
            SDiv, URem,     SRem,        Shl,          LShr,         AShr,          Eq,   Ult,
            Slt,  Concat,   SignExtend,  PopCount,     LeadingZeros, TrailingZeros, FAdd, FMul,
            FDiv, FConvert, FFromSigned, FFromUnsigned},
           foldIntoArms},
          {"mask-as-choice", {And, Or, Xor, Mul}, maskAsChoice}};
}

} // namespace assay::simplify
