#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

namespace assay::oracles {
namespace {

constexpr unsigned scale = 3;

bool isInexact(const Place& at) { return (at['a'].bits * at['b'].bits).countr_zero() < scale; }

/// The product may be rounded either way.
bool fixedProductOverflows(const Place& at) {
  const bool isSigned = at.has("smul");
  const auto fits = isSigned ? fitsSigned : fitsUnsigned;
  const llvm::APSInt product = isSigned ? at['a'].s() * at['b'].s() : at['a'].u() * at['b'].u();
  return !at['a'].isPoison && !at['b'].isPoison &&
         !(fits(product >> scale, at['a'].width()) && fits(-(-product >> scale), at['a'].width()));
}

} // namespace

Cases integerCases() {
  const char* unary = "$T ($a)";
  const char* binary = "$T ($a, $b)";
  const char* shapes = "- - 3";
  const Types integers{anyInteger, shapes};
  const Types wide{"i8 i33 i64 i128", shapes, "i1 i7 i4"};
  const Types fixed{"i8 i32 i13 i64", shapes};
  const Condition isNegative = [](const Place& at) { return at.has("nneg") && at['a'].s() < 0; };
  return {
      {binary, "(add|sub|mul) (|nsw|nuw|nsw nuw) $a, %b", integers, {wraps}},
      {binary, "shl (|nsw|nuw|nsw nuw) $a, %b", integers, {shiftsBadly}},
      {binary, "(lshr|ashr) (|exact) $a, %b", integers, {shiftsBadly}},
      {binary, "(udiv|udiv exact|urem) $a, %b", integers, {leavesRemainder, dividesBadly}},
      {binary,
       "(sdiv|sdiv exact|srem) $a, %b",
       {"i8 i32 i? i64 i3 i128", shapes},
       {leavesRemainder, dividesBadlySigned}},
      {binary, "(and|or|xor) $a, %b", integers},
      {binary, "or disjoint $a, %b", integers, {[](const Place& at) {
         return at['a'].bits.intersects(at['b'].bits);
       }}},
      {"$<i1> ($a, $b)",
       "icmp (|samesign) (eq|ne|ugt|uge|ult|ule|sgt|sge|slt|sle) $a, %b",
       integers,
       {[](const Place& at) {
         return at.has("samesign") && (at['a'].s() < 0) != (at['b'].s() < 0);
       }}},
      {"$U ($a)", "trunc (|nsw|nuw|nsw nuw) $a to $U", wide, {truncatesBadly}},
      {"$T ($U %a)", "(zext|zext nneg|sext) $U %a to $T", wide, {isNegative}},

      {unary, "call $T @llvm.abs($a, i1 (true|false))", integers, {[](const Place& at) {
         return at.has("true") && at['a'].bits.isMinSignedValue();
       }}},
      {unary, "call $T @llvm.(ctlz|cttz)($a, i1 (true|false))", integers, {[](const Place& at) {
         return at.has("true") && at['a'].bits.isZero();
       }}},
      {unary, "call $T @llvm.(ctpop|bitreverse)($a)", integers},
      {unary, "call $T @llvm.bswap($a)", {"i16 i48 i32 i64 i128", shapes}},
      {"$T ($a, $b, $c)", "call $T @llvm.(fshl|fshr)($a, $b, $c)", integers},
      {binary, "call $T @llvm.(u|s)(min|max|add.sat|sub.sat)($a, $b)", integers},
      {binary, "call $T @llvm.(u|s)shl.sat($a, $b)", integers, {shiftsTooFar}},
      {binary, "call $T @llvm.clmul($a, $b)", {"i8 i5 i32", "-"}},
      {"$U ($a, $b)", "call $U @llvm.(u|s)cmp($a, $b)", {anyInteger, shapes, "i2 i8 i64"}},
      {"{$T,$<i1>} ($a, $b)",
       "call {$T,$<i1>} @llvm.(u|s)(add|sub|mul).with.overflow($a, $b)",
       {anyInteger, "- - 2"}},
      {binary,
       "call $T @llvm.(u|s)mul.fix($a, $b, i32 3)",
       fixed,
       {.undefined = fixedProductOverflows, .open = isInexact}},
      {binary, "call $T @llvm.(u|s)mul.fix.sat($a, $b, i32 3)", fixed, {.open = isInexact}},
      {binary, "call $T @llvm.(u|s)mul.fix.sat($a, $b, i32 0)", fixed},

  };
}

} // namespace assay::oracles
