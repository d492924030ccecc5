// The simplex method in the form that suits a search: bounds come and go, and the equations stay.
// Each row has whole coefficients and one scale, and an unknown without a row has a whole value, so
// no fraction is ever stored.

#include "verifier/solve/linear/simplex.h"

#include "verifier/solve/work.h"

#include <llvm/ADT/STLExtras.h>

namespace assay::linear {
namespace {

/// After this many pivots in one repair, always taking the first unknown rules out a cycle.
constexpr unsigned greedyPivots = 30;
/// Writing this many summands takes about as long as a conflict does in a SAT solver.
constexpr std::uint64_t workPerConflict = 500;

std::uint64_t signatureOf(Unknown unknown) { return std::uint64_t{1} << (unknown % 64); }

} // namespace

Unknown Simplex::addUnknown(Range range) {
  unknowns_.push_back({{Bound{range.least}, Bound{range.greatest}},
                       std::clamp<Integer>(0, range.least, range.greatest),
                       range});
  return unknowns_.size() - 1;
}

Unknown Simplex::addSum(const Sum& sum) {
  Row row{addUnknown(rangeOf(sum)), 1, sum};
  refresh(row);
  for (const Summand& summand : sum)
    if (const std::uint32_t defining = unknowns_[summand.unknown].row; defining != noRow) {
      substitute(row, rows_[defining], coefficientOf(row, summand.unknown));
      refresh(row);
    }
  unknowns_[row.basic].row = rows_.size();
  return rows_.emplace_back(std::move(row)).basic;
}

Integer Simplex::spanOf(Unknown unknown) const {
  return plus(unknowns_[unknown].bounds[1].limit, -unknowns_[unknown].bounds[0].limit);
}

Range Simplex::rangeOf(const Sum& sum) const {
  Range total;
  for (const auto& [unknown, coefficient] : sum) {
    const Range part = (coefficient * Form{{}, 0, unknowns_[unknown].widest}).range;
    total = {plus(total.least, part.least), plus(total.greatest, part.greatest)};
  }
  return total;
}

Integer Simplex::coefficientOf(const Row& row, Unknown unknown) {
  if ((row.signature & signatureOf(unknown)) != 0)
    for (const Summand& summand : row.sum)
      if (summand.unknown == unknown)
        return summand.coefficient;
  return 0;
}

void Simplex::refresh(Row& row) const {
  row.total = 0;
  row.signature = 0;
  row.isChecked = false;
  for (const auto& [unknown, coefficient] : row.sum) {
    row.total = plus(row.total, times(coefficient, unknowns_[unknown].value));
    row.signature |= signatureOf(unknown);
  }
}

void Simplex::move(Unknown unknown, Integer value) {
  const Integer change = plus(value, -std::exchange(unknowns_[unknown].value, value));
  for (Row& row : rows_)
    if (const Integer coefficient = coefficientOf(row, unknown)) {
      row.total = plus(row.total, times(coefficient, change));
      row.isChecked = false;
    }
}

std::optional<Simplex::Conflict> Simplex::tighten(Unknown unknown, bool isUpper, Integer limit,
                                                  Wire reason) {
  State& state = unknowns_[unknown];
  const auto excludes = [&](Integer value) { return isUpper ? value > limit : value < limit; };
  if (!excludes(state.bounds[isUpper].limit))
    return std::nullopt;
  if (excludes(state.bounds[!isUpper].limit))
    return Conflict{reason, state.bounds[!isUpper].reason};
  replaced_.push_back({unknown, isUpper, std::exchange(state.bounds[isUpper], {limit, reason})});
  if (state.row != noRow)
    rows_[state.row].isChecked = false;
  else if (excludes(state.value))
    move(unknown, limit);
  return std::nullopt;
}

void Simplex::undo(std::size_t mark) {
  for (; replaced_.size() > mark; replaced_.pop_back()) {
    const auto& [unknown, isUpper, bound] = replaced_.back();
    unknowns_[unknown].bounds[isUpper] = bound;
  }
}

/// That of the first unknown that has one.
std::optional<Simplex::Violation> Simplex::findViolation() {
  std::optional<Violation> first;
  for (auto [index, row] : llvm::enumerate(rows_)) {
    if (row.isChecked || (first && rows_[first->row].basic < row.basic))
      continue;
    const auto& [lower, upper] = unknowns_[row.basic].bounds;
    const bool isAbove = row.total > times(row.scale, upper.limit);
    row.isChecked = !isAbove && row.total >= times(row.scale, lower.limit);
    if (!row.isChecked)
      first = {static_cast<std::uint32_t>(index), isAbove};
  }
  return first;
}

/// An unknown of the row that can move the right way: the first, or the one that can do the most.
std::optional<Unknown> Simplex::findRemedy(Violation violation, bool takesFirst) const {
  std::optional<Unknown> best;
  double bestReach = 0;
  for (const auto& [unknown, coefficient] : rows_[violation.row].sum) {
    const State& state = unknowns_[unknown];
    const Integer limit = state.bounds[violation.isUpper == (coefficient < 0)].limit;
    if (limit == state.value)
      continue;
    if (takesFirst)
      return unknown;
    // Leaving the carries without a row keeps them whole.
    const auto reach = static_cast<double>(magnitude(plus(limit, -state.value)));
    if (reach > bestReach) {
      bestReach = reach;
      best = unknown;
    }
  }
  return best;
}

/// Replaces the basic unknown of `definition`, which has this coefficient in the row.
void Simplex::substitute(Row& row, const Row& definition, Integer coefficient) {
  const Integer shared = definition.scale == 1 ? 1 : commonDivisor(coefficient, definition.scale);
  const Integer factor = floorOf(definition.scale, shared);
  llvm::erase_if(row.sum, [&](const Summand& part) { return part.unknown == definition.basic; });
  row.sum = combine(factor, row.sum, floorOf(coefficient, shared), definition.sum);
  row.scale = times(factor, row.scale);
  row.scale = floorOf(row.scale, cancel(row.sum, row.scale));
}

/// Puts the row's unknown on the bound that it breaks, and gives the row to `entering`.
void Simplex::pivot(Violation violation, Unknown entering) {
  Row& solved = rows_[violation.row];
  State& leaving = unknowns_[solved.basic];
  leaving.value = leaving.bounds[violation.isUpper].limit;
  leaving.row = noRow;
  unknowns_[entering].row = violation.row;

  const Integer coefficient = coefficientOf(solved, entering);
  const Integer sign = coefficient < 0 ? -1 : 1;
  llvm::erase_if(solved.sum, [&](const Summand& part) { return part.unknown == entering; });
  solved.sum = combine(-sign, solved.sum, sign, {{solved.basic, solved.scale}});
  solved.scale = magnitude(coefficient);
  solved.basic = entering;
  refresh(solved);
  for (Row& row : rows_)
    if (const Integer inRow = coefficientOf(row, entering)) {
      substitute(row, solved, inRow);
      refresh(row);
      unchargedWork_ += row.sum.size();
    }
}

std::optional<Simplex::Conflict> Simplex::repair(Budget& budget) {
  for (unsigned pivots = 0;; ++pivots) {
    budget.conflicts -= static_cast<std::int64_t>(unchargedWork_ / workPerConflict);
    budget.deadline.charge(Work::LinearStep, unchargedWork_ / workPerConflict);
    unchargedWork_ %= workPerConflict;
    if (pivots >= greedyPivots && budget.isSpent()) {
      budget.conflicts = std::min<std::int64_t>(budget.conflicts, 0);
      return std::nullopt;
    }
    const std::optional<Violation> violation = findViolation();
    if (!violation)
      return std::nullopt;
    if (const std::optional<Unknown> entering = findRemedy(*violation, pivots >= greedyPivots)) {
      pivot(*violation, *entering);
      continue;
    }
    const Row& row = rows_[violation->row];
    Conflict conflict{unknowns_[row.basic].bounds[violation->isUpper].reason};
    for (const auto& [unknown, coefficient] : row.sum)
      conflict.push_back(unknowns_[unknown].bounds[violation->isUpper == (coefficient < 0)].reason);
    return conflict;
  }
}

Integer Simplex::floorOfValue(Unknown unknown) const {
  const State& state = unknowns_[unknown];
  return state.row == noRow ? state.value : floorOf(rows_[state.row].total, rows_[state.row].scale);
}

bool Simplex::isWhole(Unknown unknown) const {
  const std::uint32_t row = unknowns_[unknown].row;
  return row == noRow || rows_[row].scale == 1 ||
         times(rows_[row].scale, floorOfValue(unknown)) == rows_[row].total;
}

Sum Simplex::withoutWholeMultiples(Unknown unknown) const {
  const Row& row = rows_[unknowns_[unknown].row];
  Sum multiples;
  for (const auto& [other, coefficient] : row.sum)
    if (const Integer nearest = floorOf(plus(coefficient, (row.scale - 1) / 2), row.scale);
        nearest != 0 && spanOf(other) > 1)
      multiples.push_back({other, nearest});
  return combine(1, {{unknown, 1}}, -1, multiples);
}

} // namespace assay::linear
