#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

#include <fmt/format.h>

namespace assay::oracles {
namespace {

bool isOpenExtremum(const Place& at) { return readsSignallingNan(at) || readsBothZeros(at); }

bool isNegativePowerOfZero(const Place& at) {
  return (at['b'].isPoison || at['b'].s() < 0) && (at['a'].isPoison || at['a'].u() == 0);
}

Cases complexCases() {
  const char* unary = "(%a: complex<$E>) -> complex<$E>";
  const char* binary = "(%a: complex<$E>, %b: complex<$E>) -> complex<$E>";
  const char* toPart = "(%a: complex<$E>) -> $E";
  const Types parts{usualFloats};
  const Rules moves{.spread = Spread::Traced, .keepsNans = true};
  const Rules mixes{.poison = [](const Place& at) { return llvm::any_of(at.row, anyPoison); },
                    .spread = Spread::Stated};
  Rules uninterpreted = mixes;
  uninterpreted.open = always;
  return {
      {binary, "complex.(add|sub) %a, %b : complex<$E>", parts},
      {binary, "complex.mul %a, %b : complex<$E>", parts, mixes},
      {unary, "complex.(neg|conj) %a : complex<$E>", parts, moves},
      {toPart, "complex.(re|im) %a : complex<$E>", parts, moves},
      {"($a, $b) -> complex<$E>", "complex.create %a, %b : complex<$E>", parts, moves},
      {"() -> complex<$E>", "complex.constant [1.5 : $E, -2.0 : $E] : complex<$E>", parts},
      {"(%a: complex<$E>, %b: complex<$E>) -> i1", "complex.(eq|neq) %a, %b : complex<$E>", parts},
      {"(%a: i64) -> complex<f32>",
       "complex.bitcast %a : i64 to complex<f32>",
       {},
       {.keepsNans = true,
        .restated = // It has no lowering.
        "%v = llvm.bitcast %a : i64 to vector<2xf32>; %p:2 = vector.to_elements %v : vector<2xf32>;"
        "complex.create %p#0, %p#1 : complex<f32>"}},
      {toPart, "complex.(abs|angle) %a : complex<$E>", parts, uninterpreted},
      {unary, "complex.(cos|exp|expm1|log|log1p|rsqrt|sign|sin|sqrt|tan|tanh) %a : complex<$E>",
       parts, uninterpreted},
      {binary, "complex.(atan2|div|pow) %a, %b : complex<$E>", parts, uninterpreted},
      {"(%a: complex<$E>, %n: i32) -> complex<$E>", "complex.powi %a, %n : complex<$E>, i32", parts,
       uninterpreted},
  };
}

} // namespace

Cases mlirScalarCases() {
  const char* unary = "($a) -> $T";
  const char* binary = "($a, $b) -> $T";
  const char* ternary = "($a, $b, $c) -> $T";
  const char* shapes = "- 3 - t2 2x2";
  const Types integers{"i8 index i32 i13 i1 i64", shapes};
  const Types fixed{"i8 i32 i13 i64", shapes};
  const Types wide{"i8 i33 i64", shapes, "i1 i7 i4"};
  const Types index{"index"};
  const Types floats{"f32 f16 f64 bf16", shapes};
  const Types usual{usualFloats, "- 2"};
  const Types withIntegers{"f32 f16 f64", shapes, "i8 i32 i64 i1 i13"};
  const Rules flagged{.poison = breaksFastMath};
  const Rules signs{.keepsNans = true};
  const Rules uninterpreted{.open = always};
  Cases cases{
      {binary,
       "arith.(addi|subi|muli) %a, %b overflow<(none|nsw|nuw|nsw, nuw)> : $T",
       integers,
       {wraps}},
      {binary, "arith.shli %a, %b overflow<(none|nsw|nuw)> : $T", integers, {shiftsBadly}},
      {binary, "arith.(shrui|shrsi) %a, %b (|exact) : $T", integers, {shiftsBadly}},
      {binary,
       "arith.(divui %a, %b exact|divui %a, %b|remui %a, %b|ceildivui %a, %b) : $T",
       fixed,
       {leavesRemainder, dividesBadly}},
      // The manual has no overflow in `remsi`, but its lowering traps on one.
      {binary,
       "arith.(divsi %a, %b exact|divsi %a, %b|remsi %a, %b) : $T",
       fixed,
       {leavesRemainder, dividesBadlySigned}},
      {binary, "arith.(ceil|floor)divsi %a, %b : $T", fixed, {.undefined = dividesBadlySigned}},
      {binary, "arith.(andi|ori|xori|minui|maxui|minsi|maxsi) %a, %b : $T", integers},
      {"($a, $b) -> $<i1>", "arith.cmpi (eq|ne|slt|sle|sgt|sge|ult|ule|ugt|uge), %a, %b : $T",
       integers},
      {"($a, $b) -> ($T, $<i1>)",
       "%x, %y = arith.addui_extended %a, %b : $T, $<i1>; return %x, %y : $T, $<i1>",
       {anyInteger, "- 2"}},
      {"($a, $b) -> ($T, $T)",
       "%x, %y = arith.mul(s|u)i_extended %a, %b : $T; return %x, %y : $T, $T",
       {anyInteger, "- 2"}},
      {"(%a: $U) -> $T", "arith.ext(s|u)i %a : $U to $T", wide},
      {"($a) -> $U", "arith.trunci %a overflow<(none|nsw|nuw)> : $T to $U", wide, {truncatesBadly}},
      {"($a) -> $<index>", "arith.index_cast(|ui) %a : $T to $<index>", {"i8 i128 i64", shapes}},
      {"(%a: $<index>) -> $T", "arith.index_cast(|ui) %a : $<index> to $T", {"i8 i128", shapes}},
      {"($a) -> $<i$W>", "arith.bitcast %a : $T to $<i$W>", floats},
      {"($m, $a, $b) -> $T",
       "arith.select %m, %a, %b : $<i1>, $T",
       {anyLane, shapes},
       {.spread = Spread::Selected, .keepsNans = true}},
      {"(%p: i1, $a, $b) -> $T",
       "arith.select %p, %a, %b : $T",
       {anyLane, "3 t2"},
       {.spread = Spread::Selected, .keepsNans = true}},
      {"() -> $T",
       "arith.constant dense<(-3|[[1, -2], [3, 4]])> : $T",
       {"i8 index i64", "2x2 t2x2"}},
      {"() -> $T",
       "arith.constant sparse<[[0, 1], [1, 0]], [1.5, -2.0]> : $T",
       {usualFloats, "t2x3"}},
      {"($a, $m) -> $T",
       "%p = ub.poison : $T; arith.select %m, %a, %p : $<i1>, $T",
       {anyLane, "- 3"},
       {.poison = [](const Place& at) { return at['m'].u() == 0; }, .keepsNans = true}},

      {binary, "index.(add|sub|mul|and|or|xor|minu|maxu|mins|maxs) %a, %b", index},
      {binary, "index.(shl|shru|shrs) %a, %b", index, {shiftsTooFar}},
      {binary, "index.(divu|remu|ceildivu) %a, %b", index, {.undefined = dividesBadly}},
      {binary, "index.(divs|rems|floordivs) %a, %b", index, {.undefined = dividesBadlySigned}},
      {binary,
       "index.ceildivs %a, %b",
       index,
       {.undefined = dividesBadlySigned, .misleads = roundsUpAtEnd}},
      {"($a, $b) -> i1", "index.cmp (eq|ne|slt|sle|sgt|sge|ult|ule|ugt|uge)(%a, %b)", index},
      {"($a) -> index", "index.cast(s|u) %a : $T to index", {"i8 i128"}},
      {"(%a: index) -> $T", "index.cast(s|u) %a : index to $T", {"i8 i128"}},
      {"() -> index", "index.(sizeof|constant -7)"},
      {"() -> i1", "index.bool.constant (true|false)"},

      {binary,
       "arith.(addf|subf|mulf|divf|remf|minimumf|maximumf) %a, %b fastmath<(none|nnan|ninf)> : $T",
       floats, flagged},
      {binary, "arith.(addf|mulf) %a, %b fastmath<nsz> : $T", floats},
      {binary, "arith.(min|max)numf %a, %b : $T", usual, {.open = isOpenExtremum}},
      {unary, "(arith.negf|math.absf) %a : $T", floats, signs},
      {"($a, $b) -> $<i1>",
       "arith.cmpf (false|oeq|ogt|oge|olt|ole|one|ord|ueq|ugt|uge|ult|ule|une|uno|true), %a, %b : "
       "$T",
       floats},
      {"(%a: $U) -> $T", "arith.extf %a : $U to $T", {usualFloats, shapes, "f16 bf16"}},
      {"($a) -> $U", "arith.truncf %a : $T to $U", {"f64", shapes, "f16 f32"}},
      {"(%a: $U) -> $T", "arith.(s|u)itofp %a : $U to $T", withIntegers},
      {"($a) -> $U", "arith.(fptosi|fptoui) %a : $T to $U", withIntegers, {leavesIntegers}},

      {unary, "math.(absi|ctlz|cttz|ctpop) %a : $T", fixed},
      {binary, "math.ipowi %a, %b : $T", {"i8 i32"}, {.undefined = isNegativePowerOfZero}},
      {binary, "math.copysign %a, %b : $T", floats, signs},
      {unary, "math.(sqrt|rsqrt|ceil|floor|trunc|round|roundeven) %a : $T", floats},
      {ternary, "math.fma %a, %b, %c : $T", usual},
      // Against its manual this lowers to `fmuladd`, so it runs where that is fused.
      {ternary,
       "vector.fma %a, %b, %c : $T",
       {usualFloats, "3 2x2"},
       {.machine = Machine::AArch64}},
      {ternary, "math.clampf %a to [%b, %c] : $T", usual},
      {"($a) -> $<i1>", "math.is(nan|finite) %a : $T", floats},
      // These have no lowering.
      {"($a) -> $<i1>",
       "math.isinf %a : $T",
       usual,
       {.restated = R"("llvm.intr.is.fpclass"(%a) <{bit = 516 : i32}> : ($T) -> $<i1>)"}},
      {"($a) -> $<i1>",
       "math.isnormal %a : $T",
       usual,
       {.restated = R"("llvm.intr.is.fpclass"(%a) <{bit = 264 : i32}> : ($T) -> $<i1>)"}},
      {unary, "math.(acos|acosh|asin|asinh|atan|atanh|cbrt|cos|cosh|erf|erfc|exp) %a : $T", usual,
       uninterpreted},
      {unary, "math.(exp2|expm1|log|log10|log1p|log2|sin|sinh|tan|tanh) %a : $T", usual,
       uninterpreted},
      {binary, "math.(atan2|powf) %a, %b : $T", usual, uninterpreted},
      {"($a, %n: i32) -> $T", "math.fpowi %a, %n : $T, i32", {usualFloats}, uninterpreted},
      {"($a) -> ($T, $T)",
       "%s, %c = math.sincos %a : $T; return %s, %c : $T, $T",
       {usualFloats},
       uninterpreted},

      // The `llvm` dialect goes through its translation, whatever the op.
      {binary, "llvm.(add|mul) %a, %b overflow<(nsw|nuw)> : $T", {usualIntegers, "- 3"}, {wraps}},
      {"(%a: index) -> i64", "builtin.unrealized_conversion_cast %a : index to i64"},
  };
  // No back end rounds as told, so the restatement has the floats of one binade become integers.
  for (const auto [mode, rounding] : {std::pair{"to_nearest_even", "roundeven"},
                                      {"downward", "floor"},
                                      {"upward", "ceil"},
                                      {"toward_zero", "trunc"},
                                      {"to_nearest_away", "round"}}) {
    const std::string inBinade =
        "%f = arith.constant 0x803FFFFF : i32; %e = arith.constant 0x44800000 : i32; %x = "
        "arith.andi %a, %f : i32;"
        "%y = arith.ori %x, %e : i32; %g = arith.constant 0xFFFFF001 : i32; %h = arith.andi %y, %g "
        ": i32; %z = arith.bitcast %h : i32 to f32;";
    cases.push_back(
        {"(%a: i32) -> f16",
         inBinade + fmt::format("arith.truncf %z {} : f32 to f16", mode),
         {},
         {.restated = inBinade + fmt::format("%w = math.{} %z : f32; arith.truncf %w : f32 to f16",
                                             rounding)}});
  }
  llvm::append_range(cases, complexCases());
  return cases;
}

} // namespace assay::oracles
