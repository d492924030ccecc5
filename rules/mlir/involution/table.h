#pragma once

/// No op of MLIR 22 carries the Involution trait, so the properties are kept here. The transform
/// reads these tables, and the lemmas and the instances are made from them.

#include <cstdint>
#include <string_view>
#include <vector>

namespace assay::involutions {

enum class Law : std::uint8_t {
  Involution, ///< f(f(x)) = x
  Idempotent, ///< f(f(x)) = f(x)
};

/// A pure elementwise op that is a function `f` of one operand.
struct Function {
  std::string_view op;
  /// The element types at which its lemma is proved.
  std::vector<std::string_view> types;
  /// Where its other operand, a constant, may stand; empty for a unary op.
  std::vector<unsigned> constantPlaces = {};
};

/// An op whose every element is one of its first operand's, at a place that no value decides.
struct Mover {
  std::string_view op;
  std::string_view from; ///< The types in the sample.
  std::string_view to;
  std::string_view sample; ///< Makes `{out}` from `{in}`.
};

/// A condition that a flawed variant leaves out.
enum class Flaw : std::uint8_t {
  None,
  Reverse,          ///< Takes the reversal of a vector for `f`.
  Sort,             ///< Takes a sort of two lanes for `f`.
  IgnoresConstants, ///< Compares the two uses of `f` by name.
  NonSplat,         ///< Takes any constant.
  SecondInput,      ///< Passes a shuffle that also picks from elsewhere.
};

/// All that defines one of these rules.
struct Folding {
  Law law;
  std::vector<Function> functions;
  std::vector<Mover> movers;
  Flaw flaw = Flaw::None;
};

Folding soundFolding(Law law);

/// False entries, for the flawed variants.
Function floatSubtraction();
Function floatAbsolute();
Function integerAbsolute();
Mover padding();

} // namespace assay::involutions
