#pragma once

#include "encoders/term/model.h"

#include <z3++.h>

#include <optional>

namespace assay {

/// Turns a formula into Z3's arithmetic on unbounded integers. The result has every model of the
/// formula, and more if it has shifts, bitwise, counting or float operations or applications.
class IntegerTranslator {
public:
  explicit IntegerTranslator(z3::context& context) : context_(context), facts_(context) {}

  z3::expr operator()(Term formula);

  /// The values of the symbols, which need not satisfy the formula.
  Model readBack(const z3::model& found) const;

private:
  /// A term as an unsigned and as a signed number.
  struct Views {
    z3::expr natural;
    z3::expr integer;
  };
  struct Division {
    z3::expr quotient;
    z3::expr remainder;
  };

  std::optional<z3::expr> condition(Term term);
  Views number(Term term);
  void addCongruence(llvm::ArrayRef<Term> terms);
  Views product(const Views& left, const Views& right, unsigned width);
  z3::expr shiftFactor(const z3::expr& amount, unsigned width);
  Views shift(Term term);
  Views division(Term term);
  Views bitwise(Term term);
  Division divide(const z3::expr& dividend, const z3::expr& divisor, bool isSigned);

  Views unknown(unsigned width);
  Views fromNatural(const z3::expr& value, unsigned width) const;
  Views fromInteger(const z3::expr& value, unsigned width) const;
  z3::expr named(const z3::expr& value);
  z3::expr fresh();
  z3::expr numeral(const llvm::APInt& value) const;
  z3::expr power(unsigned exponent) const;
  z3::expr fitsSigned(const z3::expr& value, unsigned width) const;
  const Views& viewsOf(Term term) const { return *views_.at(term); }
  z3::expr holds(Term term) const;

  z3::context& context_;
  z3::expr_vector facts_; ///< What defines the fresh variables.
  llvm::DenseMap<Term, std::optional<Views>> views_;
  llvm::DenseMap<Term, std::optional<z3::expr>> conditions_;
  llvm::DenseMap<std::tuple<unsigned, unsigned, unsigned>, std::optional<Division>> divisions_;
  llvm::DenseMap<unsigned, std::optional<z3::expr>> names_;
  std::vector<Term> symbols_;
  int freshCount_ = 0;
  bool hasSigned_ = false;
  bool hasUnsigned_ = false;
};

} // namespace assay
