#pragma once

#include "encoders/term/model.h"

#include <z3++.h>

#include <optional>

namespace assay {

/// Copies, since assigning a temporary to an expression never releases its old value.
inline void replace(z3::expr& variable, const z3::expr& value) { variable = value; }

/// Turns terms into Z3's expressions, and Z3's models into ours. A
/// one-bit term becomes a Boolean.
class Z3Translator {
public:
  explicit Z3Translator(z3::context& context) : context_(context) {}

  z3::expr operator()(Term term);

  /// The values of the symbols translated so far.
  Model readBack(const z3::model& found) const;

private:
  z3::expr translate(Term term);
  z3::expr translateBits(Term term);
  z3::expr apply(Term application);
  z3::expr numeral(const llvm::APInt& value) const;
  z3::expr bitsOf(Term term) const;
  z3::expr resultOf(Term term) const { return *results_.at(term); }
  z3::sort sortOf(Term term) const;

  z3::context& context_;
  llvm::DenseMap<Term, std::optional<z3::expr>> results_;
  std::vector<Term> symbols_; ///< Variables and applications.
};

} // namespace assay
