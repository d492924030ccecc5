#pragma once

#include "verifier/solve/bits/circuit.h"
#include "verifier/solve/budget.h"
#include "verifier/solve/linear/linear_form.h"

#include <optional>

namespace assay::linear {

/// Finds rational values for unknowns between bounds, of which some are sums of others.
class Simplex {
public:
  /// The reasons of bounds that cannot all hold.
  using Conflict = llvm::SmallVector<Wire, 16>;

  Unknown addUnknown(Range range);
  /// An unknown that equals the sum.
  Unknown addSum(const Sum& sum);

  std::size_t size() const { return unknowns_.size(); }
  /// The distance between its present bounds.
  Integer spanOf(Unknown unknown) const;
  /// From the ranges that the unknowns were added with.
  Range rangeOf(const Sum& sum) const;

  /// The reason of a bound that always holds is wireOn.
  std::optional<Conflict> tighten(Unknown unknown, bool isUpper, Integer limit, Wire reason);
  /// Moves the values between their bounds. If the budget ends first, that is no conflict,
  /// and none of the budget is left.
  std::optional<Conflict> repair(Budget& budget);

  /// A point to which `undo` can take the bounds back.
  std::size_t mark() const { return replaced_.size(); }
  void undo(std::size_t mark);

  Integer floorOfValue(Unknown unknown) const;
  bool isWhole(Unknown unknown) const;
  /// For an unknown whose value is not whole: it, less the whole multiples of the others that move
  /// with it. That has the same fraction, and often only a few possible values.
  Sum withoutWholeMultiples(Unknown unknown) const;

private:
  static constexpr std::uint32_t noRow = ~0U;

  struct Bound {
    Integer limit;
    Wire reason = wireOn;
  };
  struct State {
    std::array<Bound, 2> bounds; ///< Lower, then upper.
    Integer value;               ///< Without a row: whole, and between the bounds.
    Range widest;
    std::uint32_t row = noRow;
  };
  /// scale * basic = sum, of unknowns that have no row.
  struct Row {
    Unknown basic;
    Integer scale; ///< Positive.
    Sum sum;
    Integer total = 0;           ///< The value of the sum.
    std::uint64_t signature = 0; ///< The unknowns of the sum, modulo 64.
    bool isChecked = false;      ///< Known to be between its bounds.
  };
  struct Replaced {
    Unknown unknown;
    bool isUpper;
    Bound bound;
  };
  struct Violation {
    std::uint32_t row;
    bool isUpper;
  };

  static Integer coefficientOf(const Row& row, Unknown unknown);
  static void substitute(Row& row, const Row& definition, Integer coefficient);
  void refresh(Row& row) const;
  void move(Unknown unknown, Integer value);
  std::optional<Violation> findViolation();
  std::optional<Unknown> findRemedy(Violation violation, bool takesFirst) const;
  void pivot(Violation violation, Unknown entering);

  std::vector<State> unknowns_;
  std::vector<Row> rows_;
  std::vector<Replaced> replaced_;
  std::uint64_t unchargedWork_ = 0; ///< In summands written.
};

} // namespace assay::linear
