#pragma once

#include "rules/pdl/samples.h"

namespace assay::pdl {

/// One way to fill in a pattern, as far as its ops have been read. Values go by number.
struct Draft {
  using Numbers = llvm::SmallVector<unsigned, 2>;

  struct Op {
    mlir::OperationName name;
    Numbers operands;
    Numbers results;
    mlir::NamedAttrList attributes;

    /// The op, in no block yet.
    mlir::Operation* build(mlir::ValueRange values, const Types& resultTypes) const;
  };

  /// The type of each value. One that is no op's result is an argument.
  Types types;
  std::vector<Op> ops;

  /// What the pattern's variables stand for. An op stands for its results.
  llvm::SmallDenseMap<mlir::Value, Numbers, 8> valuesOf;
  llvm::SmallDenseMap<mlir::Value, Types> typesOf;
  llvm::SmallDenseMap<mlir::Value, mlir::Attribute> attributeOf;

  /// What a type variable, which may be null, stands for, if that is settled.
  std::optional<Types> typesFixedFor(mlir::Value variable) const;
  /// The values that an operand stands for; nothing if it is a result that its op lacks.
  std::optional<Numbers> valuesBehind(mlir::Value operand) const;
  bool isNewestOpValid() const;

  Types typesAt(llvm::ArrayRef<unsigned> numbers) const {
    return llvm::map_to_vector<4>(numbers, [&](unsigned number) { return types[number]; });
  }
};

} // namespace assay::pdl
