#include "encoders/term/simplify/match.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

namespace assay::simplify {
namespace {

/// Longer chains keep their shape, so that reordering costs a bounded amount for each term.
constexpr unsigned maxChain = 10;
/// A mask with more runs of equal bits stays a mask.
constexpr unsigned maxRuns = 3;

// match:  ~~x
// result: x
Term doubleNot(Term term) { return term[0].is(Op::Not) ? term[0][0] : Term(); }

// match:  ~x & ~y, ~x | ~y
// result: ~(x | y), ~(x & y)
Term deMorgan(Term term) {
  if (!term[0].is(Op::Not) || !term[1].is(Op::Not))
    return {};
  return ~binary(term.is(Op::And) ? Op::Or : Op::And, term[0][0], term[1][0]);
}

// match:  x ^ 0, x ^ -1
// result: x, ~x
Term xorUniform(Term term) {
  if (term[1].isZero())
    return term[0];
  return term[1].isAllOnes() ? ~term[0] : Term();
}

// match:  ~x ^ y, ~x ^ k
// result: ~(x ^ y), x ^ ~k
Term xorNot(Term term) {
  if (term[0].is(Op::Not) && term[1].isConstant())
    return term[0][0] ^ ~term[1];
  return eitherOrder(term, [](Term x, Term y) { return x.is(Op::Not) ? ~(x[0] ^ y) : Term(); });
}

// match:  ~(x ^ k)
// result: x ^ ~k
Term notXorConstant(Term term) {
  return isWithConstant(term[0], Op::Xor) ? term[0][0] ^ ~term[0][1] : Term();
}

// match:  a short chain of one of &, | and ^
// result: its leaves in canonical order, without repeats
Term sortChain(Term term) {
  const Op op = term.op();
  llvm::SmallVector<Term, maxChain + 1> leaves(term.operands());
  for (unsigned index = 0; index < leaves.size(); ++index) {
    while (leaves[index].is(op)) {
      if (leaves.size() == maxChain)
        return {};
      leaves.push_back(leaves[index][1]);
      leaves[index] = leaves[index][0];
    }
  }
  llvm::sort(leaves, comesBefore);

  Term chain;
  Term constant = op == Op::And ? allOnesLike(term) : zeroLike(term);
  const Term neutral = constant;
  for (unsigned index = 0; index < leaves.size(); ++index) {
    const Term leaf = leaves[index];
    if (leaf.isConstant())
      constant = binary(op, constant, leaf);
    else if (index + 1 < leaves.size() && leaf == leaves[index + 1])
      index += op == Op::Xor ? 1 : 0;
    else if (!chain)
      chain = leaf;
    else
      chain = comesBefore(chain, leaf) ? binary(op, chain, leaf) : binary(op, leaf, chain);
  }
  if (!chain)
    return constant;
  return constant == neutral ? chain : binary(op, chain, constant);
}

/// A bitwise operation done on the bits above and below `split` separately.
Term splitAt(Term term, unsigned split) {
  return concat(binary(term.op(), bitsAbove(term[0], split), bitsAbove(term[1], split)),
                binary(term.op(), truncate(term[0], split), truncate(term[1], split)));
}

// match:  x & k, x | k, where k has few runs of equal bits
// result: slices of x and constants, concatenated
Term maskAsSlices(Term term) {
  if (!term[1].isConstant())
    return {};
  const APInt& mask = term[1].value();
  const APInt runEnds = mask ^ mask.ashr(1);
  if (runEnds.isZero() || runEnds.popcount() >= maxRuns)
    return {};
  return splitAt(term, runEnds.getActiveBits());
}

/// Whether one of the first few pieces of a concatenation is a constant.
bool hasConstantPiece(Term term) {
  for (unsigned piece = 0; piece < maxChain && term.is(Op::Concat); ++piece, term = term[1])
    if (term[0].isConstant() || term[1].isConstant())
      return true;
  return false;
}

// match:  (a :: b) op y, where a piece is constant or y is a constant or a concatenation
// result: (a op y[high]) :: (b op y[low])
Term bitwiseOfConcat(Term term) {
  return eitherOrder(term, [&](Term x, Term y) {
    const bool pays = hasConstantPiece(x) || y.isConstant() || y.is(Op::Concat);
    return x.is(Op::Concat) && pays ? splitAt(term, x[1].width()) : Term();
  });
}

// match:  ~(a :: b)
// result: ~a :: ~b
Term notOfConcat(Term term) {
  return term[0].is(Op::Concat) ? concat(~term[0][0], ~term[0][1]) : Term();
}

// match:  sext(a) op sext(b)
// result: sext(a op b)
Term bitwiseOfSignExtends(Term term) {
  if (!term[0].is(Op::SignExtend) || !term[1].is(Op::SignExtend) ||
      term[0][0].width() != term[1][0].width())
    return {};
  return signExtend(binary(term.op(), term[0][0], term[1][0]), term.width());
}

// match:  ~sext(a)
// result: sext(~a)
Term notOfSignExtend(Term term) {
  return term[0].is(Op::SignExtend) ? signExtend(~term[0][0], term.width()) : Term();
}

} // namespace

Family bitwiseSimplifications() {
  using enum Op;
  return {{"double-not", {Not}, doubleNot},
          {"not-xor-constant", {Not}, notXorConstant},
          {"not-of-concat", {Not}, notOfConcat},
          {"not-of-sign-extend", {Not}, notOfSignExtend},
          {"de-morgan", {And, Or}, deMorgan},
          {"xor-uniform", {Xor}, xorUniform},
          {"xor-not", {Xor}, xorNot},
          {"mask-as-slices", {And, Or}, maskAsSlices},
          {"bitwise-of-concat", {And, Or, Xor}, bitwiseOfConcat},
          {"bitwise-of-sign-extends", {And, Or, Xor}, bitwiseOfSignExtends},
          {"sort-chain", {And, Or, Xor}, sortChain}};
}

} // namespace assay::simplify
