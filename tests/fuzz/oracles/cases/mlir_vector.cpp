#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

#include <fmt/format.h>

namespace assay::oracles {
namespace {

constexpr const char* integerKinds = "(add|mul|minui|minsi|maxui|maxsi|and|or|xor)";

bool isOpenExtremum(const Place& at) {
  return at.has("numf") && (readsSignallingNan(at) || readsBothZeros(at));
}

/// `%i` and `%j` start a transfer of 2 by 3 in a tensor of 3 by 4.
bool transfersBadly(const Place& at) {
  const bool isTransposed = at.has("(y, x)");
  if (!at.has("in_bounds = [true, true]"))
    return at['i'].s() < 0 || at['j'].s() < 0;
  return isOutside(at['i'], 0, isTransposed ? 0 : 1) || isOutside(at['j'], 0, isTransposed ? 2 : 1);
}

/// The lowering adds to the start, which then wraps.
bool startsFarOut(const Place& at) {
  return at['i'].s() > INT64_MAX - 4 || at['j'].s() > INT64_MAX - 4;
}

/// The lowering puts the smallest subnormal number in the lanes that are off.
bool masksExtremum(const Place& at) {
  return at.has("imumf") &&
         llvm::any_of(at.all('m'), [](const Scalar& lane) { return lane.u() == 0; });
}

/// Without an accumulator the lowering starts a sum from +0, though the canonicaliser does not.
bool sumsNegativeZeros(const Place& at) {
  return !at.has("%b") && llvm::all_of(at.all('a'), [](const Scalar& lane) {
    return lane.isFloat() && lane.f().isNegZero();
  });
}

bool gathersBadly(const Place& at) {
  const llvm::APInt column = at['j'].bits + at['k'].bits.sext(64);
  return at['m'].u() == 1 && (isOutside(at['i'], 0, 2) || column.uge(4));
}

Cases reductions() {
  const Rules traced{.spread = Spread::Traced};
  const Rules selected{.spread = Spread::Untried};
  const Rules ordered{.open = isOpenExtremum, .misleads = sumsNegativeZeros};
  const Rules scans{.spread = Spread::Traced,
                    .lowering = "transform.apply_patterns to %f { "
                                "transform.apply_patterns.vector.lower_scan } : !transform.any_op"};
  const std::string kinds = integerKinds;
  const char* floatKinds = "(add|mul|minimumf|maximumf|minnumf|maxnumf)";
  const Types integers{usualIntegers, "3 4"};
  const Types floats{usualFloats, "3 4"};
  const Types matrices{usualIntegers, "2x3"};
  const std::string contraction =
      R"(vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>,)"
      R"(affine_map<(i, j, k) -> ((i, j|j, i))>], iterator_types = ["parallel", "parallel", "reduction"]})"
      " %a, %b, %c : $T, $T into vector<2x2x$F>";
  Cases cases{
      {"($a, %b: vector<2x$E>) -> vector<2x$E>",
       "vector.multi_reduction <" + kinds + ">, %a, %b [1] : $T to vector<2x$E>", matrices, traced},
      {"($a, %b: $E) -> $E", "vector.multi_reduction <(add|minsi)>, %a, %b [0, 1] : $T to $E",
       matrices},
      {"($a, %b: vector<3x$E>) -> vector<3x$E>",
       "vector.multi_reduction <(add|mul|maximumf)>, %a, %b [0] : $T to vector<3x$E>",
       {usualFloats, "1x3"},
       traced},
      {"($a, $b, %c: vector<2x2x$F>) -> vector<2x2x$F>",
       contraction,
       {"i32", "2x3", "i32"},
       traced},
      {"($a, $b, %c: vector<2x2x$F>) -> vector<2x2x$F>",
       contraction,
       {"i8 i16", "2x3", "i32"},
       traced},
      {"(%a: vector<2x$E>, %b: vector<3x$E>) -> $T",
       "vector.outerproduct %a, %b : vector<2x$E>, vector<3x$E>",
       {"i8 f32", "2x3"},
       traced},
      {"(%a: vector<2x$E>, %b: vector<3x$E>, $c) -> $T",
       "vector.outerproduct %a, %b, %c {kind = #vector.kind<(add|mul|maxsi)>} : vector<2x$E>, "
       "vector<3x$E>",
       matrices, traced},
      // Against its manual a sum lowers to `fmuladd`, so it runs where that is fused.
      {"($a, %b: $E, $c) -> $T",
       "vector.outerproduct %a, %b, %c {kind = #vector.kind<(add|mul|minimumf)>} : $T, $E",
       floats,
       {.machine = Machine::AArch64}},
      {"($a, %b: vector<2x$E>) -> ($T, vector<2x$E>)",
       "%r:2 = vector.scan <(add|mul|maxsi)>, %a, %b {inclusive = (true|false), reduction_dim = 1}"
       ": $T, vector<2x$E>; return %r#0, %r#1 : $T, vector<2x$E>",
       matrices, scans},
      {"($a, %b: vector<2x$E>, $m) -> vector<2x$E>",
       "vector.mask %m { vector.multi_reduction <(add|minui)>, %a, %b [1] : $T to vector<2x$E> }"
       ": $<i1> -> vector<2x$E>",
       matrices, selected},
  };
  for (const auto& [kind, types] : {std::pair{integerKinds, integers}, {floatKinds, floats}}) {
    const std::string reduction = fmt::format("vector.reduction <{}>, %a", kind);
    cases.push_back({"($a) -> $E", reduction + " : $T into $E", types, ordered});
    cases.push_back({"($a, %b: $E) -> $E", reduction + ", %b : $T into $E", types, ordered});
    cases.push_back(
        {"($a, %b: $E, $m) -> $E",
         "vector.mask %m { " + reduction + ", %b : $T into $E } : $<i1> -> $E",
         types,
         {.open = isOpenExtremum, .misleads = masksExtremum, .spread = Spread::Untried}});
  }
  return cases;
}

Cases transfers() {
  const std::string read = "vector.transfer_read %a[%i, %j], %b";
  const std::string from = "(%a: tensor<3x4x$E>, %i: index, %j: index, %b: $E";
  const std::string into = "(%a: tensor<3x4x$E>, %i: index, %j: index, $b";
  const std::string layout = " {in_bounds = [(true, true|false, false)], permutation_map = "
                             "affine_map<(x, y) -> ((x, y|y, x))>}";
  const Types types{"i8 f32", "2x3"};
  const Rules rules{.undefined = transfersBadly,
                    .misleads = startsFarOut,
                    .spread = Spread::Traced,
                    .keepsNans = true};
  const Rules masked{.undefined = transfersBadly,
                     .misleads = startsFarOut,
                     .spread = Spread::Untried,
                     .keepsNans = true};
  return {
      {from + ") -> $T", read + layout + " : tensor<3x4x$E>, $T", types, rules},
      {from + ", $m) -> $T", read + ", %m : tensor<3x4x$E>, $T", types, masked},
      {from + ", $m) -> $T", "vector.mask %m { " + read + " : tensor<3x4x$E>, $T } : $<i1> -> $T",
       types, masked},
      {from + ") -> $T",
       read + " {in_bounds = [true, false], permutation_map = affine_map<(x, y) -> (0, y)>} : "
              "tensor<3x4x$E>, $T",
       types,
       {.undefined = [](const Place& at) { return isOutside(at['i'], 0, 2) || at['j'].s() < 0; },
        .misleads = startsFarOut,
        .spread = Spread::Traced,
        .keepsNans = true}},
      {into + ") -> tensor<3x4x$E>",
       "vector.transfer_write %b, %a[%i, %j]" + layout + " : $T, tensor<3x4x$E>", types, rules},
      {into + ", $m) -> tensor<3x4x$E>",
       "vector.transfer_write %b, %a[%i, %j], %m : $T, tensor<3x4x$E>", types, masked},
      {into + ", %k: $<i32>, $m) -> $T",
       "vector.gather %a[%i, %j][%k], %m, %b : tensor<3x4x$E>, $<i32>, $<i1>, $T into $T",
       {"i8 f32", "2"},
       {.undefined = gathersBadly, .spread = Spread::Untried, .keepsNans = true}},
  };
}

} // namespace

Cases mlirVectorCases() {
  const Types matrix{anyLane, "2x3"};
  const Types four{anyLane, "4"};
  const Types scalable{"i32 f32", "[4]"};
  const Rules moves{.spread = Spread::Traced, .keepsNans = true};
  const Rules onSve{.spread = Spread::Traced, .keepsNans = true, .machine = Machine::AArch64};
  const Rules indexed{.poison = [](const Place& at) { return isOutside(at['i'], 0, 2); },
                      .spread = Spread::Selected,
                      .keepsNans = true};
  Cases cases{
      {"($a) -> vector<3x$E>", "vector.extract %a[(0|1)] : vector<3x$E> from $T", matrix, moves},
      {"($a, %i: index) -> $E", "vector.extract %a[1, %i] : $E from $T", matrix, indexed},
      {"($a, %b: vector<3x$E>) -> $T", "vector.insert %b, %a[(0|1)] : vector<3x$E> into $T", matrix,
       moves},
      {"($a, %b: $E, %i: index) -> $T", "vector.insert %b, %a[1, %i] : $E into $T", matrix,
       indexed},
      {"(%a: $E) -> $T", "vector.broadcast %a : $E to $T", matrix, moves},
      {"($a) -> vector<2x2x3x$E>",
       "vector.broadcast %a : $T to vector<2x2x3x$E>",
       {anyLane, "2x1 3 1x3 2x3"},
       moves},
      {"($a) -> vector<3x4x2x$E>",
       "vector.transpose %a, [1, 2, 0] : $T to vector<3x4x2x$E>",
       {anyLane, "2x3x4"},
       moves},
      {"($a) -> vector<3x2x$E>",
       "vector.shape_cast %a : $T to vector<3x2x$E>",
       {anyLane, "2x3 6 1x6x1"},
       moves},
      {"($a, %b: vector<2x$E>) -> vector<3x$E>",
       "vector.shuffle %a, %b [5, -1, (0|3|4)] : $T, vector<2x$E>",
       four,
       {.poison = [](const Place& at) { return at.lane == 1; },
        .spread = Spread::Traced,
        .keepsNans = true}},
      {"($a, $b) -> vector<3x3x$E>", "vector.shuffle %a, %b [3, 0, 2] : $T, $T", matrix, moves},
      {"($a, $b) -> vector<2x6x$E>", "vector.interleave %a, %b : $T -> vector<2x6x$E>", matrix,
       moves},
      {"($a) -> (vector<2x$E>, vector<2x$E>)",
       "%r:2 = vector.deinterleave %a : $T -> vector<2x$E>; return %r#0, %r#1 : vector<2x$E>, "
       "vector<2x$E>",
       four, moves},
      {"($a) -> vector<2x2xi24>",
       "vector.bitcast %a : $T to vector<2x2xi24>",
       {"i16 f16", "2x3"},
       moves},
      {"($a) -> vector<16xi8>", "vector.bitcast %a : $T to vector<16xi8>", {"i32 f32", "4"}, moves},
      {"($a) -> vector<1x2x$E>",
       "vector.extract_strided_slice %a {offsets = [(1, 0|0, 1)], sizes = [1, 2], strides = [1, "
       "1]} : $T to vector<1x2x$E>",
       matrix, moves},
      {"($a, %b: vector<2x$E>) -> $T",
       "vector.insert_strided_slice %b, %a {offsets = [(1, 0|0, 1)], strides = [1]} : vector<2x$E> "
       "into $T",
       matrix, moves},
      {"($a) -> $T",
       "%e:4 = vector.to_elements %a : $T; vector.from_elements %e#3, %e#0, %e#0, %e#1 : $T",
       {anyLane, "4 2x2"},
       moves},
      {"(%i: index, %j: index) -> $T", "vector.create_mask %i, %j : $T", {"i1", "2x3"}},
      {"() -> $T", "vector.constant_mask [(1, 2|2, 3|0, 0)] : $T", {"i1", "2x3"}},
      {"() -> $T", "vector.step : $T", {"index", "5"}},

      {"() -> index", "vector.vscale", {}, onSve},
      {"() -> $T", "vector.step : $T", {"index", "[2]"}, onSve},
      {"() -> $T", "vector.constant_mask [(0|4)] : $T", {"i1", "[4]"}, onSve},
      {"($a) -> vector<4x$E>", "vector.scalable.extract %a[(0|4)] : vector<4x$E> from $T", scalable,
       onSve},
      {"($a) -> vector<[2]x$E>", "vector.scalable.extract %a[2] : vector<[2]x$E> from $T", scalable,
       onSve},
      {"($a, %b: vector<4x$E>) -> $T",
       "vector.scalable.insert %b, %a[(0|4)] : vector<4x$E> into $T", scalable, onSve},
      {"($a, %b: vector<[2]x$E>) -> $T",
       "vector.scalable.insert %b, %a[2] : vector<[2]x$E> into $T", scalable, onSve},
  };
  llvm::append_range(cases, reductions());
  llvm::append_range(cases, transfers());
  return cases;
}

} // namespace assay::oracles
