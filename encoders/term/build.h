#pragma once

/// One function per operation of op.h, and the common compounds. Operands have equal widths unless
/// a function says otherwise. `a == b` compares handles; the term for equality is `eq(a, b)`.

#include "encoders/term/graph.h"

namespace assay {

/// A constant as wide as `like`.
Term constantLike(Term like, std::uint64_t value);
Term zeroLike(Term like);
Term allOnesLike(Term like);
Term signedMinLike(Term like);
Term signedMaxLike(Term like);

/// Any operation on two operands of one width whose parameter is unused.
Term binary(Op op, Term left, Term right);

Term operator~(Term operand);
Term operator-(Term operand);
inline Term operator&(Term left, Term right) { return binary(Op::And, left, right); }
inline Term operator|(Term left, Term right) { return binary(Op::Or, left, right); }
inline Term operator^(Term left, Term right) { return binary(Op::Xor, left, right); }
inline Term operator+(Term left, Term right) { return binary(Op::Add, left, right); }
inline Term operator-(Term left, Term right) { return binary(Op::Sub, left, right); }
inline Term operator*(Term left, Term right) { return binary(Op::Mul, left, right); }
inline Term& operator&=(Term& left, Term right) { return left = left & right; }
inline Term& operator|=(Term& left, Term right) { return left = left | right; }

inline Term udiv(Term left, Term right) { return binary(Op::UDiv, left, right); }
inline Term sdiv(Term left, Term right) { return binary(Op::SDiv, left, right); }
inline Term urem(Term left, Term right) { return binary(Op::URem, left, right); }
inline Term srem(Term left, Term right) { return binary(Op::SRem, left, right); }
inline Term shl(Term value, Term amount) { return binary(Op::Shl, value, amount); }
inline Term lshr(Term value, Term amount) { return binary(Op::LShr, value, amount); }
inline Term ashr(Term value, Term amount) { return binary(Op::AShr, value, amount); }

inline Term eq(Term left, Term right) { return binary(Op::Eq, left, right); }
inline Term ne(Term left, Term right) { return ~eq(left, right); }
inline Term ult(Term left, Term right) { return binary(Op::Ult, left, right); }
inline Term ule(Term left, Term right) { return ~binary(Op::Ult, right, left); }
inline Term slt(Term left, Term right) { return binary(Op::Slt, left, right); }
inline Term sle(Term left, Term right) { return ~binary(Op::Slt, right, left); }
inline Term umulOverflows(Term left, Term right) { return binary(Op::UMulOverflow, left, right); }
inline Term smulOverflows(Term left, Term right) { return binary(Op::SMulOverflow, left, right); }
inline Term implies(Term premise, Term conclusion) { return ~premise | conclusion; }

/// `condition` is one bit wide.
Term ite(Term condition, Term ifTrue, Term ifFalse);

/// The conjunction and the disjunction of any number of conditions.
Term allOf(Graph& graph, llvm::ArrayRef<Term> conditions);
Term anyOf(Graph& graph, llvm::ArrayRef<Term> conditions);

/// `width` bits of `value`, from bit `low` up.
Term extract(Term value, unsigned low, unsigned width);
inline Term signBit(Term value) { return extract(value, value.width() - 1, 1); }
inline Term truncate(Term value, unsigned width) { return extract(value, 0, width); }
Term concat(Term high, Term low);
Term zeroExtend(Term value, unsigned width);
Term signExtend(Term value, unsigned width);
Term zeroExtendOrTruncate(Term value, unsigned width);
Term signExtendOrTruncate(Term value, unsigned width);

Term popCount(Term value);
Term leadingZeros(Term value);
Term trailingZeros(Term value);

} // namespace assay
