#pragma once

#include "encoders/term/build.h"

#include <llvm/ADT/SmallVector.h>

#include <optional>
#include <vector>

namespace assay {

/// The width of sizes and coordinates. A size is never negative.
constexpr unsigned indexBits = 64;

using Shape = llvm::SmallVector<Term, 4>;
using ShapeRef = llvm::ArrayRef<Term>;

/// A product of sizes that does not overflow.
struct SizeProduct {
  std::uint64_t constant = 1;
  llvm::SmallVector<Term, 2> factors; ///< In order of id.

  bool operator==(const SizeProduct&) const = default;
};

/// `whole / below % radix`, or without the remainder if it is the top digit of `whole`.
struct Digit {
  Term whole;
  SizeProduct below;
  SizeProduct radix;
  bool isTop = true;
};

/// A place along one axis. Its digits hold only within that axis's size, so an operation that reads
/// an axis of another size passes on just the value.
struct Coordinate {
  Coordinate() = default;
  Coordinate(Term value) : value(value) {}

  Term value;
  std::vector<Digit> digits; ///< How reshapes made the value, most significant first; or none.
};

using Index = llvm::SmallVector<Coordinate, 4>;
using IndexRef = llvm::ArrayRef<Coordinate>;

Term indexConstant(Graph& graph, std::int64_t value);
Shape constantShape(Graph& graph, llvm::ArrayRef<std::int64_t> values);
Shape valuesOf(IndexRef index);

/// These leave out a neutral operand, so that an index which does not move stays the same term.
Term plus(Term left, Term right);
Term minus(Term left, Term right);
Term times(Term left, Term right);
Term differ(Term left, Term right);

/// The number of elements, if the sizes are constants; it saturates.
std::optional<std::uint64_t> staticCount(ShapeRef shape);
/// Whether there are so few elements that each gets terms of its own.
bool isSmall(ShapeRef shape);

Term contains(Graph& graph, ShapeRef shape, IndexRef index);
Term isSameIndex(Graph& graph, ShapeRef left, ShapeRef right);

/// Every index of a static shape, in row-major order.
std::vector<Index> allIndices(ShapeRef shape);

/// New variables that can be any index of a shape, and are no wider than that takes.
std::vector<Term> indexVariables(ShapeRef shape, const std::string& name, Role role);
Index indexFrom(llvm::ArrayRef<Term> variables);

/// The bits that hold every number below `count`.
unsigned bitsBelow(std::uint64_t count);

} // namespace assay
