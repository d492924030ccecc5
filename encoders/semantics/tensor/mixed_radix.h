#pragma once

#include "encoders/semantics/tensor/index.h"

#include <llvm/ADT/DenseMap.h>

namespace assay {

/// Converts between an index and its number in row-major order. Both directions hold only for an
/// index within the shape, and for a shape that does not `overflow`.
class MixedRadix {
public:
  explicit MixedRadix(Graph& graph) : graph_(graph) {}

  /// The number of elements. Equal factors give one term, in whatever order they come.
  Term count(ShapeRef shape);
  /// Whether that number is too large to be a size.
  Term overflows(ShapeRef shape) const;

  /// From here on, two sizes are equal in every execution that matters.
  void learnEqual(Term first, Term second);

  Coordinate join(IndexRef index, ShapeRef shape) const;
  Index split(const Coordinate& number, ShapeRef shape) const;

private:
  using Digits = std::vector<Digit>;

  SizeProduct productOf(ShapeRef sizes) const;
  Term termOf(const SizeProduct& product) const;
  Term valueOf(const Digit& digit) const;
  Coordinate coordinateOf(Digits digits, const SizeProduct& size) const;
  Digits takeLow(Digits& digits, SizeProduct wanted, const SizeProduct& size) const;

  Graph& graph_;
  /// What `count` made, and sizes learnt to equal others. A program's own multiplications may wrap,
  /// so they are not taken apart.
  llvm::DenseMap<Term, SizeProduct> counts_;
};

} // namespace assay
