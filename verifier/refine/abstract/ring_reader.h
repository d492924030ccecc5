#pragma once

#include "encoders/term/term.h"
#include "verifier/refine/abstract/polynomial.h"

#include <llvm/ADT/DenseMap.h>

#include <map>
#include <optional>

namespace assay {

/// Reads terms as polynomials whose atoms are the unsigned values of other terms.
class RingReader {
public:
  /// The terms to be read are parts of `formula`, or stand for them.
  explicit RingReader(Term formula);

  /// Congruent to `term` modulo 2^width. Operands that were not read before are atoms.
  const Polynomial& read(Term term);

  /// Whether the work allowed for one formula is used up. Terms read after that are atoms.
  bool isExhausted() const;

private:
  std::optional<Polynomial> expand(Term term);
  std::optional<Polynomial> bitwise(Term term);
  std::optional<Polynomial> product(const Polynomial& left, const Polynomial& right);
  Polynomial whole(Term term, unsigned width) { return above(term, 0, width, 0); }
  Polynomial above(Term term, unsigned low, unsigned width, unsigned depth);
  std::optional<Polynomial> throughWiring(Term term, unsigned low, unsigned width, unsigned depth);
  Polynomial truncated(const Polynomial& polynomial, unsigned width, unsigned depth);
  Polynomial atom(Term term, unsigned low, unsigned width);

  std::map<std::uint32_t, Polynomial> known_;    ///< By id.
  std::vector<std::pair<Term, unsigned>> atoms_; ///< Each is a term's bits from some bit up.
  llvm::DenseMap<std::pair<Term, unsigned>, std::uint32_t> atomNumbers_;
  /// How many bitwise operations each two words meet in.
  llvm::DenseMap<std::pair<Term, Term>, unsigned> meetings_;
  std::size_t work_ = 0;
};

} // namespace assay
