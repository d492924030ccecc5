#pragma once

#include "verifier/solve/linear/simplex.h"

#include <map>

namespace assay::linear {

/// A problem about integers: a circuit, some of whose inputs say that an unknown is at most a
/// limit.
class Constraints {
public:
  struct Atom {
    Unknown unknown;
    Integer limit;
  };

  explicit Constraints(Deadline deadline) : circuit_(deadline) {}

  Circuit& circuit() { return circuit_; }
  Simplex& simplex() { return simplex_; }

  Form addUnknown(Range range);
  /// The coefficients have no common divisor, and the first is positive.
  Unknown unknownFor(const Sum& sum);
  /// Rounded down. `divisor` is positive.
  Form quotient(const Form& dividend, Integer divisor);
  Form remainder(const Form& dividend, Integer divisor);
  Form choose(Wire condition, const Form& ifTrue, const Form& ifFalse);
  /// Requires the range, and returns the form with it.
  Form within(Form form, Range range);
  /// 0 or 1.
  Form numberOf(Wire wire);

  Wire atMost(const Form& left, const Form& right);
  Wire equal(const Form& left, const Form& right);
  Wire atMost(Unknown unknown, Integer limit);
  const std::optional<Atom>& atomAt(std::uint32_t gate) const;

  void require(Wire wire) { clauses_.push_back({wire, wire}); }
  void requireIf(Wire condition, Wire wire) { clauses_.push_back({~condition, wire}); }
  /// What has been required since the last call: one wire of each pair.
  std::vector<std::array<Wire, 2>> takeClauses() { return std::exchange(clauses_, {}); }

  /// Once every unknown is whole.
  Integer valueOf(const Form& form) const;

private:
  Form reducedQuotient(Form dividend, Integer divisor);
  Wire isNonPositive(Form form);

  struct Division {
    Sum sum;
    Integer constant;
    Integer divisor;

    bool operator<(const Division& other) const {
      return std::tie(divisor, constant, sum) < std::tie(other.divisor, other.constant, other.sum);
    }
  };

  Circuit circuit_;
  Simplex simplex_;
  std::map<Sum, Unknown> sums_;
  std::map<Division, Form> quotients_;
  std::map<Unknown, Division> divisions_; ///< By quotient.
  std::map<Wire, Form> bits_;
  std::map<std::pair<Unknown, Integer>, Wire> wires_;
  std::vector<std::optional<Atom>> atoms_{1}; ///< By gate.
  std::vector<std::array<Wire, 2>> clauses_;
};

} // namespace assay::linear
