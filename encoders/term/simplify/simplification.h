#pragma once

#include "encoders/term/term.h"

#include <string_view>
#include <vector>

namespace assay::simplify {

/// A named equivalence. Its function is given a term with simplified operands in canonical order,
/// and returns an equal term, or null if it does not match. Only its reach depends on that form:
/// what it returns is equal for any term with one of its operations.
struct Simplification {
  std::string_view name;
  std::vector<Op> ops;
  Term (*apply)(Term term);
};

using Family = std::vector<Simplification>;

Family floatSimplifications();
Family bitwiseSimplifications();
Family junctionSimplifications();
Family iteSimplifications();
Family extractSimplifications();
Family concatSimplifications();
Family shiftSimplifications();
Family sumSimplifications();
Family productSimplifications();
Family equalitySimplifications();
Family orderSimplifications();

/// Every family's simplifications.
Family allSimplifications();

/// The simplifications of one operation, in the order in which they are tried.
llvm::ArrayRef<Simplification> simplificationsOf(Op op);

/// The canonical order of commutative operands: older terms first, and constants last.
inline bool comesBefore(Term left, Term right) {
  return left.isConstant() == right.isConstant() ? left.id() < right.id() : right.isConstant();
}

} // namespace assay::simplify
