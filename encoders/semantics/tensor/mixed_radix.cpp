/// A reshape numbers an index in one shape and splits the number in another. Left to a solver, the
/// divisions in a chain of reshapes are slow at any size and hopeless at dynamic ones. So a
/// coordinate remembers its digits: joining lists them and merges neighbours from one number, and
/// splitting deals them out again. Only where sizes do not divide is a real division left.

#include "encoders/semantics/tensor/mixed_radix.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

SizeProduct operator*(SizeProduct left, const SizeProduct& right) {
  left.constant *= right.constant;
  left.factors.append(right.factors);
  std::ranges::sort(left.factors, {}, &Term::id);
  return left;
}

std::optional<SizeProduct> exactQuotient(SizeProduct dividend, const SizeProduct& divisor) {
  if (divisor.constant == 0 || dividend.constant % divisor.constant != 0)
    return std::nullopt;
  dividend.constant /= divisor.constant;
  for (Term factor : divisor.factors) {
    const auto* found = llvm::find(dividend.factors, factor);
    if (found == dividend.factors.end())
      return std::nullopt;
    dividend.factors.erase(found);
  }
  return dividend;
}

bool isOne(const SizeProduct& product) { return product == SizeProduct{}; }

unsigned bitsBelow(const SizeProduct& size) {
  return size.factors.empty() ? assay::bitsBelow(size.constant) : indexBits;
}

/// A term without the zeros that extend it.
Term significantPart(Term term) { return term.is(Op::Concat) && term[0].isZero() ? term[1] : term; }

Term resized(Term term, unsigned width) {
  return zeroExtendOrTruncate(significantPart(term), width);
}

Digit wholeDigit(Term value, const SizeProduct& size) {
  if (significantPart(value).width() > bitsBelow(size))
    value = resized(resized(value, bitsBelow(size)), indexBits);
  return {value, {}, size, true};
}

/// Digits whose radices multiply to exactly the size.
std::vector<Digit> digitsFilling(const Coordinate& coordinate, const SizeProduct& size) {
  if (std::vector<Digit> digits = coordinate.digits; !digits.empty()) {
    SizeProduct lower;
    for (const Digit& digit : llvm::drop_begin(digits))
      lower = lower * digit.radix;
    const std::optional<SizeProduct> first = exactQuotient(size, lower);
    if (first && (digits.front().isTop || digits.front().radix == *first)) {
      digits.front().radix = *first;
      return digits;
    }
  }
  return {{coordinate.value, {}, size, true}};
}

void appendDigit(std::vector<Digit>& digits, const Digit& low) {
  if (digits.empty() || low.isTop || digits.back().whole != low.whole ||
      digits.back().below != low.below * low.radix) {
    digits.push_back(low);
    return;
  }
  digits.back().below = low.below;
  digits.back().radix = digits.back().radix * low.radix;
}

} // namespace

SizeProduct MixedRadix::productOf(ShapeRef sizes) const {
  SizeProduct product;
  for (Term size : sizes)
    product = product * (size.isConstant() ? SizeProduct{size.value().getZExtValue(), {}}
                                           : counts_.lookup_or(size, SizeProduct{1, {size}}));
  return product;
}

Term MixedRadix::termOf(const SizeProduct& product) const {
  Term term = indexConstant(graph_, 1);
  for (Term factor : product.factors)
    term = times(term, factor);
  return times(term, graph_.constant(indexBits, product.constant));
}

Term MixedRadix::count(ShapeRef shape) {
  const SizeProduct product = productOf(shape);
  const Term term = termOf(product);
  counts_.try_emplace(term, product);
  return term;
}

void MixedRadix::learnEqual(Term first, Term second) {
  for (auto [one, other] : {std::pair{first, second}, {second, first}}) {
    const SizeProduct known = productOf(one);
    const std::optional<SizeProduct> value = exactQuotient(productOf(other), {known.constant, {}});
    if (known.factors.size() != 1 || !value || value->constant == 0 ||
        llvm::is_contained(value->factors, known.factors.front()))
      continue;
    const Term unknown = known.factors.front();
    for (auto& [term, product] : counts_)
      while (const auto rest = exactQuotient(product, {1, {unknown}}))
        product = *rest * *value;
    counts_[unknown] = *value;
    return;
  }
}

Term MixedRadix::overflows(ShapeRef shape) const {
  const SizeProduct product = productOf(shape);
  Term overflow = graph_.boolean(false);
  Term partial;
  for (Term factor : product.factors) {
    if (partial)
      overflow |= smulOverflows(partial, factor);
    partial = partial ? partial * factor : factor;
  }
  std::uint64_t constant = 1;
  for (Term size : shape)
    constant = llvm::SaturatingMultiply(constant, productOf(size).constant);
  constexpr std::uint64_t largest = std::numeric_limits<std::int64_t>::max();
  if (partial && product.constant > 1)
    overflow |= ult(constantLike(partial, largest / product.constant), partial);
  return overflow | graph_.boolean(constant > largest);
}

Term MixedRadix::valueOf(const Digit& digit) const {
  Term value = significantPart(digit.whole);
  const auto apply = [&](Op op, const SizeProduct& operand) {
    if (!operand.factors.empty() || !llvm::isUIntN(value.width(), operand.constant))
      value = resized(value, indexBits);
    value = binary(op, value, resized(termOf(operand), value.width()));
  };
  if (!isOne(digit.below))
    apply(Op::UDiv, digit.below);
  if (!digit.isTop)
    apply(Op::URem, digit.radix);
  return resized(value, indexBits);
}

Coordinate MixedRadix::coordinateOf(Digits digits, const SizeProduct& size) const {
  if (digits.empty())
    return indexConstant(graph_, 0);
  Term value = valueOf(digits.front());
  for (const Digit& digit : llvm::drop_begin(digits)) {
    const unsigned bits = bitsBelow(size);
    value = resized(plus(times(resized(value, bits), resized(termOf(digit.radix), bits)),
                         resized(valueOf(digit), bits)),
                    indexBits);
  }
  Coordinate coordinate(value);
  const bool isPlain = digits.size() == 1 && digits.front().whole == value;
  if (!value.isConstant() && !isPlain)
    coordinate.digits = std::move(digits);
  return coordinate;
}

Coordinate MixedRadix::join(IndexRef index, ShapeRef shape) const {
  Digits digits;
  for (auto [coordinate, size] : llvm::zip_equal(index, shape))
    if (const SizeProduct radix = productOf(size); !isOne(radix))
      for (const Digit& digit : digitsFilling(coordinate, radix))
        appendDigit(digits, digit);
  return coordinateOf(std::move(digits), productOf(shape));
}

/// Moves the digits worth `wanted` off the low end of a number that is below `size`.
MixedRadix::Digits MixedRadix::takeLow(Digits& digits, SizeProduct wanted,
                                       const SizeProduct& size) const {
  Digits taken;
  while (!isOne(wanted) && !digits.empty()) {
    Digit& last = digits.back();
    const bool isUnbounded = digits.size() == 1 && last.isTop;
    if (const auto rest = exactQuotient(wanted, last.radix); rest && !isUnbounded) {
      wanted = *rest;
      taken.insert(taken.begin(), last);
      digits.pop_back();
    } else if (const auto high = exactQuotient(last.radix, wanted); high || isUnbounded) {
      taken.insert(taken.begin(), {last.whole, last.below, wanted, false});
      last.below = last.below * wanted;
      last.radix = high.value_or(SizeProduct{});
      break;
    } else {
      digits = {wholeDigit(coordinateOf(digits, size).value, size)};
    }
  }
  return taken;
}

Index MixedRadix::split(const Coordinate& number, ShapeRef shape) const {
  Index index(shape.size(), indexConstant(graph_, 0));
  const auto* top = llvm::find_if(shape, [&](Term size) { return !isOne(productOf(size)); });
  const SizeProduct total = productOf(shape);
  if (top == shape.end() || total.constant == 0)
    return index;
  const std::size_t first = top - shape.begin();
  if (productOf(*top) == total) {
    index[first] = number;
    return index;
  }
  Digits digits = number.digits.empty() ? Digits{wholeDigit(number.value, total)} : number.digits;
  for (std::size_t axis = shape.size() - 1; axis > first; --axis) {
    const SizeProduct size = productOf(shape[axis]);
    index[axis] = coordinateOf(takeLow(digits, size, total), size);
  }
  index[first] = coordinateOf(std::move(digits), productOf(*top));
  return index;
}

} // namespace assay
