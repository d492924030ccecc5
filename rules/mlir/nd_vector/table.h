#pragma once

#include "rules/mlir/nd_vector/walk.h"

#include <string_view>
#include <vector>

namespace assay::nd_vectors {

/// The attributes that an op can have, each of which the instances try.
enum class Attributes : std::uint8_t {
  None,
  Overflow,
  Exact,
  FastMath,
  IntegerPredicate,
  FloatPredicate
};

/// Element types at which the instances use an op.
struct Signature {
  std::vector<std::string_view> operands;
  std::string_view result;
};

/// An elementwise op, and the op of the `llvm` dialect that does the same on one row.
struct Lowering {
  std::string_view from;
  std::string_view to;
  Signature sample;
  Attributes attributes = Attributes::None;
  /// An attribute of `to` that would bring in poison, and is set to false.
  std::string_view poisonSwitch = {};
};

/// The transform reads this table, and the instances are made from it.
std::vector<Lowering> lowerings(Flaw flaw);

} // namespace assay::nd_vectors
