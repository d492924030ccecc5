// Wrapping around, slicing and dividing by a constant are all one thing, a quotient. Multiples of
// the divisor are taken out of a dividend first, so sums that are equal modulo 2^width get the same
// carry and the same form, however they were grouped.

#include "verifier/solve/linear/constraints.h"

namespace assay::linear {

Form Constraints::addUnknown(Range range) {
  if (range.least == range.greatest)
    return Form::of(range.least);
  return {{{simplex_.addUnknown(range), 1}}, 0, range};
}

Unknown Constraints::unknownFor(const Sum& sum) {
  if (sum.size() == 1)
    return sum.front().unknown;
  const auto [entry, isNew] = sums_.try_emplace(sum);
  if (isNew)
    entry->second = simplex_.addSum(sum);
  return entry->second;
}

Wire Constraints::atMost(Unknown unknown, Integer limit) {
  const auto [entry, isNew] = wires_.try_emplace({unknown, limit});
  if (!isNew)
    return entry->second;
  const Wire wire = entry->second = circuit_.input();
  atoms_.resize(circuit_.size());
  atoms_[wire.gate()] = {unknown, limit};
  if (entry != wires_.begin() && std::prev(entry)->first.first == unknown)
    requireIf(std::prev(entry)->second, wire);
  if (const auto next = std::next(entry); next != wires_.end() && next->first.first == unknown)
    requireIf(wire, next->second);
  return wire;
}

const std::optional<Constraints::Atom>& Constraints::atomAt(std::uint32_t gate) const {
  return atoms_[gate < atoms_.size() ? gate : wireOff.gate()];
}

/// It does not trust the form's range, so that it can state it.
Wire Constraints::isNonPositive(Form form) {
  const Range range = simplex_.rangeOf(form.sum);
  if (range.greatest <= -form.constant || range.least > -form.constant)
    return Wire::constant(range.greatest <= -form.constant);
  const bool isNegated = form.sum.front().coefficient < 0;
  if (isNegated)
    form = Form::of(1) - form;
  const Integer limit = floorOf(-form.constant, cancel(form.sum, 0));
  return atMost(unknownFor(form.sum), limit).negatedIf(isNegated);
}

Wire Constraints::atMost(const Form& left, const Form& right) {
  Form difference = left - right;
  if (difference.range.greatest <= 0 || difference.range.least > 0)
    return Wire::constant(difference.range.greatest <= 0);
  return isNonPositive(std::move(difference));
}

Wire Constraints::equal(const Form& left, const Form& right) {
  const Wire below = atMost(left, right);
  return circuit_.both(below, atMost(right, left));
}

Form Constraints::within(Form form, Range range) {
  require(isNonPositive(form + -range.greatest));
  require(isNonPositive(Form::of(range.least) - form));
  form.range = range;
  return form;
}

/// No coefficient is a multiple of the divisor.
Form Constraints::reducedQuotient(Form dividend, Integer divisor) {
  const Integer shared = cancel(dividend.sum, divisor);
  const Division division{dividend.sum, floorOf(dividend.constant, shared), divisor / shared};
  if (const auto known = quotients_.find(division); known != quotients_.end())
    return known->second;
  const Form rest = Form{division.sum, 0, simplex_.rangeOf(division.sum)} + division.constant;
  Form quotient = addUnknown({floorOf(rest.range.least, division.divisor),
                              floorOf(rest.range.greatest, division.divisor)});
  if (!quotient.sum.empty()) {
    within(rest - division.divisor * quotient, {0, division.divisor - 1});
    divisions_.emplace(quotient.sum.front().unknown, division);
  }
  return quotients_.emplace(division, std::move(quotient)).first->second;
}

Form Constraints::quotient(const Form& dividend, Integer divisor) {
  const Range range{floorOf(dividend.range.least, divisor),
                    floorOf(dividend.range.greatest, divisor)};
  if (divisor == 1 || range.least == range.greatest)
    return divisor == 1 ? dividend : Form::of(range.least);

  Sum multiples;
  for (const auto& [unknown, coefficient] : dividend.sum)
    if (const Integer nearest =
            floorOf(plus(coefficient, (divisor - (divisor == 2 ? 1 : 0)) / 2), divisor))
      multiples.push_back({unknown, nearest});
  const Form whole =
      Form{multiples, 0, simplex_.rangeOf(multiples)} + floorOf(dividend.constant, divisor);
  Form rest{combine(1, dividend.sum, -divisor, multiples),
            plus(dividend.constant, -times(divisor, whole.constant)),
            {}};

  // floor((floor(x / a) + k) / b) is floor((x + a k) / (a b)).
  if (rest.sum.size() == 1 && rest.sum.front().coefficient == 1)
    if (const auto inner = divisions_.find(rest.sum.front().unknown); inner != divisions_.end()) {
      const Division& first = inner->second;
      rest = {first.sum, plus(first.constant, times(first.divisor, rest.constant)), {}};
      divisor = times(divisor, first.divisor);
    }
  return within(whole + reducedQuotient(std::move(rest), divisor), range);
}

Form Constraints::remainder(const Form& dividend, Integer divisor) {
  const Form multiples = quotient(dividend, divisor);
  Form rest = dividend - divisor * multiples;
  if (multiples.sum.empty() && rest.range.least >= 0 && rest.range.greatest < divisor)
    return rest;
  return within(std::move(rest), {0, divisor - 1});
}

Form Constraints::numberOf(Wire wire) {
  if (wire.isConstant())
    return Form::of(wire == wireOn ? 1 : 0);
  const auto [entry, isNew] = bits_.try_emplace(wire.positive());
  if (isNew) {
    entry->second = addUnknown({0, 1});
    require(circuit_.differ(wire.positive(), isNonPositive(entry->second)));
  }
  return wire.isNegated() ? Form::of(1) - entry->second : entry->second;
}

Form Constraints::choose(Wire condition, const Form& ifTrue, const Form& ifFalse) {
  if (condition.isConstant())
    return condition == wireOn ? ifTrue : ifFalse;
  const Range range{std::min(ifTrue.range.least, ifFalse.range.least),
                    std::max(ifTrue.range.greatest, ifFalse.range.greatest)};
  Form chosen = addUnknown(range);
  requireIf(condition, equal(chosen, ifTrue));
  requireIf(~condition, equal(chosen, ifFalse));
  return chosen;
}

Integer Constraints::valueOf(const Form& form) const {
  Integer value = form.constant;
  for (const auto& [unknown, coefficient] : form.sum)
    value = plus(value, times(coefficient, simplex_.floorOfValue(unknown)));
  return value;
}

} // namespace assay::linear
