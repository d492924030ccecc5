#include "encoders/semantics/tensor/index.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

bool isOne(Term term) { return term.isConstant() && term.value().isOne(); }

} // namespace

Term indexConstant(Graph& graph, std::int64_t value) { return graph.constant(indexBits, value); }

Shape constantShape(Graph& graph, llvm::ArrayRef<std::int64_t> values) {
  Shape shape;
  for (std::int64_t value : values)
    shape.push_back(indexConstant(graph, value));
  return shape;
}

Shape valuesOf(IndexRef index) {
  Shape values;
  for (const Coordinate& coordinate : index)
    values.push_back(coordinate.value);
  return values;
}

Term plus(Term left, Term right) {
  return left.isZero() ? right : right.isZero() ? left : left + right;
}

Term minus(Term left, Term right) { return right.isZero() ? left : left - right; }

Term times(Term left, Term right) {
  if (isOne(left) || right.isZero())
    return right;
  return isOne(right) || left.isZero() ? left : left * right;
}

Term differ(Term left, Term right) {
  return left == right ? left.graph().boolean(false) : ne(left, right);
}

std::optional<std::uint64_t> staticCount(ShapeRef shape) {
  std::uint64_t count = 1;
  for (Term size : shape) {
    if (!size.isConstant())
      return std::nullopt;
    count = llvm::SaturatingMultiply(count, size.value().getZExtValue());
  }
  return count;
}

bool isSmall(ShapeRef shape) {
  constexpr std::uint64_t limit = 256;
  return staticCount(shape).value_or(limit + 1) <= limit;
}

Term contains(Graph& graph, ShapeRef shape, IndexRef index) {
  Term inside = graph.boolean(true);
  for (auto [size, coordinate] : llvm::zip_equal(shape, index))
    inside &= ult(coordinate.value, size);
  return inside;
}

Term isSameIndex(Graph& graph, ShapeRef left, ShapeRef right) {
  Term same = graph.boolean(true);
  for (auto [first, second] : llvm::zip_equal(left, right))
    same &= ~differ(first, second);
  return same;
}

std::vector<Index> allIndices(ShapeRef shape) {
  std::vector<Index> indices(staticCount(shape).value(), Index(shape.size()));
  for (auto [number, index] : llvm::enumerate(indices)) {
    std::uint64_t rest = number;
    for (std::size_t axis = shape.size(); axis-- > 0;) {
      const std::uint64_t size = shape[axis].value().getZExtValue();
      index[axis] = constantLike(shape[axis], rest % size);
      rest /= size;
    }
  }
  return indices;
}

std::vector<Term> indexVariables(ShapeRef shape, const std::string& name, Role role) {
  std::vector<Term> variables;
  for (Term size : shape) {
    const unsigned bits =
        size.isConstant() ? bitsBelow(size.value().getZExtValue()) : indexBits - 1;
    variables.push_back(isOne(size) ? zeroLike(size) : size.graph().variable(name, bits, role));
  }
  return variables;
}

Index indexFrom(llvm::ArrayRef<Term> variables) {
  Index index;
  for (Term variable : variables)
    index.emplace_back(zeroExtendOrTruncate(variable, indexBits));
  return index;
}

unsigned bitsBelow(std::uint64_t count) { return count <= 2 ? 1 : llvm::Log2_64_Ceil(count); }

} // namespace assay
