#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

namespace assay::oracles {
namespace {

using llvm::APSInt;

bool overflowsIf(const Place& at, std::initializer_list<APSInt> steps) {
  return !llvm::any_of(at.row, anyPoison) &&
         llvm::any_of(steps, [](const APSInt& step) { return !fitsSigned(step, 64); });
}

bool isNotPositive(const Scalar& number) { return number.isPoison || number.s() <= 0; }

/// The lowering of a switch looks at 32 bits.
bool isWide(const Place& at) { return !fitsSigned(at['i'].s(), 32); }

/// The lowering of a loop then goes on from the other end.
bool counterMayWrap(const Place& at) {
  return at.has("unsigned") ? !fitsUnsigned(at['j'].u() + at['k'].u(), at['j'].width())
                            : !fitsSigned(at['j'].s() + at['k'].s(), at['j'].width());
}

bool linearisationOverflows(const Place& at) {
  const APSInt scaled = at['i'].s() << 2;
  return !(at.has("disjoint") && (at['i'].s() >= 3 || isOutside(at['j'], 0, 3))) &&
         overflowsIf(at, {scaled, scaled + at['j'].s()});
}

bool delinearisationFails(const Place& at) {
  return isNotPositive(at['n']) || !fitsSigned(at['n'].s() << (at.has("2, ") ? 3 : 2), 64);
}

} // namespace

Cases mlirControlCases() {
  const Types values{"i8 f32 index", "- 2"};
  const Types index{"index"};
  const Rules steered{.spread = Spread::Traced, .keepsNans = true};
  const Rules composite{.spread = Spread::Untried};
  const char* three = "($a, %n: index) -> (index, index, index)";
  const std::string returnThree = "; return %r#0, %r#1, %r#2 : index, index, index";
  return {
      {"(%p: i1, $a, $b) -> $T",
       "scf.if %p -> $T { scf.yield %a : $T } else { scf.yield %b : $T }",
       {anyLane, "- 2 t2"},
       steered},
      {"(%i: index, $a, $b, $c) -> $T",
       "scf.index_switch %i -> $T case 2 { scf.yield %a : $T } case -1 { scf.yield %b : $T } "
       "default { scf.yield %c : $T }",
       values,
       {.misleads = isWide, .spread = Spread::Traced, .keepsNans = true}},
      {"($a) -> $T", "scf.execute_region -> $T { scf.yield %a : $T }", values, steered},
      {"(%i: $E, %j: $E, %k: $E, $a) -> $T",
       "scf.for (|unsigned) %x = %i to %j step %k iter_args(%s = %a) -> ($T) : $E {"
       "%t = arith.muli %s, %s : $E %u = arith.addi %t, %x : $E scf.yield %u : $E }",
       {"i64 i32"},
       {.undefined =
            [](const Place& at) {
              return at.has("unsigned") ? at['k'].u() == 0 : at['k'].s() <= 0;
            },
        .misleads = counterMayWrap,
        .spread = Spread::Untried}},
      {"(%n: $E, $a) -> $T",
       "%one = arith.constant 1 : $E; %r:2 = scf.while (%x = %n, %s = %a) : ($E, $E) -> ($E, $E) {"
       "%c = arith.cmpi sgt, %x, %one : $E; %t = arith.addi %s, %x : $E; scf.condition(%c) %x, %t "
       ": $E, $E } do {"
       "^body(%y: $E, %u: $E): %z = arith.subi %y, %one : $E; scf.yield %z, %u : $E, $E }; return "
       "%r#1 : $E",
       {usualIntegers},
       composite},
      {"($a, $b) -> $T",
       "func.call @second(%b, %a) : ($T, $T) -> $T",
       values,
       {.spread = Spread::Traced,
        .keepsNans = true,
        .prelude = "func.func @second($a, $b) -> $T { return %b : $T }"}},
      {"(%p: i1, $a, $b) -> $T",
       "cf.cond_br %p, ^x, ^y(%b : $T); ^x: cf.br ^y(%a : $T); ^y(%r: $T): return %r : $T", values,
       steered},
      {"(%i: i8, $a, $b, $c) -> $T",
       "cf.switch %i : i8, [default: ^y(%a : $T), 0: ^y(%b : $T), -1: ^y(%c : $T), 1: ^x];"
       "^x: ub.unreachable; ^y(%r: $T): return %r : $T",
       values,
       {.undefined = [](const Place& at) { return at['i'].u() == 1; },
        .spread = Spread::Traced,
        .keepsNans = true}},

      {"($a) -> index",
       "affine.apply affine_map<(x) -> (x (floordiv|ceildiv|mod) (4|7))>(%a)",
       index,
       {.misleads = roundsUpAtEnd}},
      {"($a, %n: index) -> index",
       "affine.apply affine_map<(x)[s] -> (x (floordiv|ceildiv|mod) s)>(%a)[%n]",
       index,
       {.undefined = [](const Place& at) { return isNotPositive(at['n']); },
        .misleads = roundsUpAtEnd}},
      {"($a, $b) -> index",
       "affine.(min|max) affine_map<(x, y) -> (x * 4 + y, 5, y)>(%a, %b)",
       index,
       {.undefined =
            [](const Place& at) {
              return overflowsIf(at, {at['a'].s() << 2, (at['a'].s() << 2) + at['b'].s()});
            }}},
      {"(%i: index, %j: index) -> index",
       "affine.linearize_index (|disjoint) [%i, %j] by (3, 4) : index",
       index,
       {[](const Place& at) {
          return at.has("disjoint") && (at['i'].s() >= 3 || isOutside(at['j'], 0, 3));
        },
        linearisationOverflows}},
      {three,
       "%r:3 = affine.delinearize_index %a into (%n, 4) : index, index, index" + returnThree,
       index,
       {.undefined = delinearisationFails}},
      {three,
       "%r:3 = affine.delinearize_index %a into (2, %n, 4) : index, index, index" + returnThree,
       index,
       {[](const Place& at) { return at['a'].u() >= at['n'].s() << 3; }, delinearisationFails}},
  };
}

} // namespace assay::oracles
