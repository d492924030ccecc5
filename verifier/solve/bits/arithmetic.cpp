// Ripple-carry circuits throughout: a SAT solver gains nothing from a shallow circuit. They are
// laid out so that structural hashing shares their parts: a comparison is the carry chain of the
// subtraction, an overflow test contains the product, and quotient and remainder are one divider.

#include "verifier/solve/bits/arithmetic.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/bit.h>

namespace assay::circuits {
namespace {

Wire anySet(Circuit& circuit, BusRef value) {
  Wire any = wireOff;
  for (Wire wire : value)
    any = circuit.either(any, wire);
  return any;
}

std::size_t openWires(BusRef value) {
  return llvm::count_if(value, [](Wire wire) { return !wire.isConstant(); });
}

/// Adds to the bits of `sum` from `low` up.
void addAt(Circuit& circuit, Bus& sum, unsigned low, BusRef addend, Wire carry) {
  for (unsigned bit = low; bit < sum.size(); ++bit) {
    const Wire left = sum[bit];
    const Wire right = addend[bit - low];
    sum[bit] = circuit.differ(circuit.differ(left, right), carry);
    carry = circuit.majority(left, right, carry);
  }
}

/// A run of ones in the factor costs one subtraction and one addition.
Bus multiplyByConstant(Circuit& circuit, BusRef value, BusRef factor) {
  Bus product(value.size());
  bool carry = false;
  for (unsigned bit = 0; bit < factor.size(); ++bit) {
    if ((factor[bit] == wireOn) == carry)
      continue;
    carry = bit + 1 < factor.size() && factor[bit + 1] == wireOn;
    addAt(circuit, product, bit, carry ? BusRef(inverted(value)) : value, Wire::constant(carry));
  }
  return product;
}

} // namespace

Bus inverted(BusRef value) {
  return Bus(llvm::map_range(value, [](Wire wire) { return ~wire; }));
}

Bus reversed(BusRef value) { return {value.rbegin(), value.rend()}; }

Bus resized(BusRef value, unsigned width, Wire fill) {
  Bus result(value);
  result.resize(width, fill);
  return result;
}

Bus choose(Circuit& circuit, Wire condition, BusRef ifTrue, BusRef ifFalse) {
  Bus result;
  for (auto [first, second] : llvm::zip_equal(ifTrue, ifFalse))
    result.push_back(circuit.choose(condition, first, second));
  return result;
}

Wire equal(Circuit& circuit, BusRef left, BusRef right) {
  Bus differences;
  for (auto [first, second] : llvm::zip_equal(left, right))
    differences.push_back(circuit.differ(first, second));
  llvm::sort(differences);
  return ~anySet(circuit, differences);
}

Wire lessUnsigned(Circuit& circuit, BusRef left, BusRef right) {
  Wire carry = wireOn;
  for (auto [first, second] : llvm::zip_equal(left, right))
    carry = circuit.majority(first, ~second, carry);
  return ~carry;
}

Wire lessSigned(Circuit& circuit, BusRef left, BusRef right) {
  return circuit.majority(left.back(), ~right.back(),
                          lessUnsigned(circuit, left.drop_back(), right.drop_back()));
}

Bus add(Circuit& circuit, BusRef left, BusRef right, Wire carry) {
  Bus sum(left);
  addAt(circuit, sum, 0, right, carry);
  return sum;
}

Bus subtract(Circuit& circuit, BusRef left, BusRef right) {
  return add(circuit, left, inverted(right), wireOn);
}

Bus multiply(Circuit& circuit, BusRef left, BusRef right) {
  if (std::pair(openWires(left), Bus(left)) < std::pair(openWires(right), Bus(right)))
    std::swap(left, right);
  if (openWires(right) == 0)
    return multiplyByConstant(circuit, left, right);
  Bus product(left.size());
  for (unsigned bit = 0; bit < right.size(); ++bit) {
    if (right[bit] == wireOff)
      continue;
    Bus row;
    for (Wire wire : left.drop_back(bit))
      row.push_back(circuit.both(wire, right[bit]));
    addAt(circuit, product, bit, row, wireOff);
  }
  return product;
}

/// Either the operands have too many significant bits between them, or the product fits in one
/// more bit, which then tells.
Wire productOverflows(Circuit& circuit, BusRef left, BusRef right, bool isSigned) {
  const unsigned width = left.size();
  const Wire leftSign = isSigned ? left.back() : wireOff;
  const Wire rightSign = isSigned ? right.back() : wireOff;
  const unsigned digits = isSigned ? width - 1 : width;
  Wire tooLong = wireOff;
  Wire rightReaches = wireOff;
  for (unsigned bit = 1; bit < digits; ++bit) {
    rightReaches = circuit.either(rightReaches, circuit.differ(right[digits - bit], rightSign));
    tooLong =
        circuit.either(tooLong, circuit.both(circuit.differ(left[bit], leftSign), rightReaches));
  }
  const Bus product =
      multiply(circuit, resized(left, width + 1, leftSign), resized(right, width + 1, rightSign));
  return circuit.either(tooLong,
                        circuit.differ(product[width], isSigned ? product[width - 1] : wireOff));
}

/// Long division. The running remainder is no wider than the digits brought down so far, nor than
/// the divisor.
Division divide(Circuit& circuit, BusRef dividend, BusRef divisor) {
  const unsigned width = dividend.size();
  Bus reaches(width + 1); // Whether the divisor has a one at this place or above.
  for (unsigned bit = width; bit-- > 0;)
    reaches[bit] = circuit.either(reaches[bit + 1], divisor[bit]);

  Bus quotient(width);
  Bus remainder;
  for (unsigned bit = width; bit-- > 0;) {
    remainder.insert(remainder.begin(), dividend[bit]);
    const BusRef low = divisor.take_front(remainder.size());
    quotient[bit] = ~circuit.either(reaches[low.size()], lessUnsigned(circuit, remainder, low));
    remainder = choose(circuit, quotient[bit], subtract(circuit, remainder, low), remainder);
    if (reaches[remainder.size() - 1] == wireOff)
      remainder.pop_back();
  }
  if (remainder.size() < width)
    remainder = choose(circuit, reaches[0], resized(remainder, width), dividend);
  return {quotient, remainder};
}

Bus shiftRight(Circuit& circuit, BusRef value, BusRef amount, Wire fill) {
  const unsigned width = value.size();
  const unsigned stages = llvm::bit_width(width - 1);
  Bus result(value);
  for (unsigned stage = 0; stage < stages; ++stage)
    result = choose(circuit, amount[stage],
                    resized(BusRef(result).drop_front(1U << stage), width, fill), result);
  return choose(circuit, anySet(circuit, amount.drop_front(stages)), Bus(width, fill), result);
}

/// A tree of adders over the sorted wires, so that a permutation of them has the same circuit.
Bus countOnes(Circuit& circuit, BusRef value) {
  Bus sorted(value);
  llvm::sort(sorted);
  std::vector<Bus> counts;
  for (Wire wire : sorted)
    if (wire != wireOff)
      counts.push_back({wire});
  for (std::size_t next = 0; next + 1 < counts.size(); next += 2) {
    const unsigned width = std::max(counts[next].size(), counts[next + 1].size()) + 1;
    counts.push_back(add(circuit, resized(counts[next], width), resized(counts[next + 1], width)));
  }
  return resized(counts.empty() ? BusRef() : counts.back(), value.size());
}

Bus countTrailingZeros(Circuit& circuit, BusRef value) {
  const unsigned width = value.size();
  Bus count(width);
  Wire seen = wireOff;
  for (unsigned place = 0; place <= width; ++place) {
    const Wire wire = place < width ? value[place] : wireOn;
    const Wire isFirst = circuit.both(wire, ~seen);
    seen = circuit.either(seen, wire);
    for (unsigned bit = 0; place >> bit != 0; ++bit)
      if ((place >> bit & 1) != 0)
        count[bit] = circuit.either(count[bit], isFirst);
  }
  return count;
}

} // namespace assay::circuits
