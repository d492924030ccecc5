#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

namespace assay::oracles {
namespace {

bool isZeroUnderNsz(const Scalar& lane, const Place& at) {
  return at.has("nsz") && lane.f().isZero();
}

/// `nsz` frees the sign of an operand too, which these operations show in other ways.
bool showsSignOfZero(const Place& at) { return isZeroUnderNsz(at['b'], at); }

bool isSpecial(const Place& at) { return !at['a'].f().isFinite(); }

/// x86's back end moves a `bfloat` by way of a conversion, which changes a NaN.
bool movesBfloatNan(const Place& at) {
  return at.has("bfloat") && at.readsAny([](const Scalar& lane) { return lane.f().isNaN(); });
}

} // namespace

Cases floatCases() {
  const char* unary = "$T ($a)";
  const char* binary = "$T ($a, $b)";
  const char* ternary = "$T ($a, $b, $c)";
  const char* shapes = "- - 2";
  const Types floats{anyFloat, shapes};
  const Types usual{usualFloats, shapes};
  const Types withIntegers{anyFloat, shapes, "i8 i32 i64 i1 i16 i128 i13"};
  const Rules flagged{.poison = breaksFastMath};
  const Rules signs{.poison = breaksFastMath, .misleads = movesBfloatNan, .keepsNans = true};
  // The folder ignores the mode in a call.
  const Rules flushing{.open = mayBeFlushed,
                       .misleads = mayRoundUpToNormal,
                       .folds = false,
                       .machine = Machine::FlushingAArch64};
  const std::string flushes = R"( "denormal-fp-math"="preserve-sign")";
  Cases cases{
      {binary, "(fadd|fsub|fmul|frem) (|nnan|ninf|nsz) $a, %b", floats, flagged},
      {binary,
       "fdiv (|nnan|ninf|nsz) $a, %b",
       floats,
       {.poison = breaksFastMath, .open = showsSignOfZero}},
      {unary, "fneg (|nnan|ninf|nsz) $a", floats, signs},
      {"$<i1> ($a, $b)",
       "fcmp (false|oeq|ogt|oge|olt|ole|one|ord|ueq|ugt|uge|ult|ule|une|uno|true) $a, %b", floats},
      {"$<i1> ($a, $b)", "fcmp (nnan|ninf|nsz) (olt|ueq) $a, %b", floats, flagged},
      {"$T ($m, $a, $b)",
       "select (nnan|ninf|nsz) $m, $a, $b",
       usual,
       {.poison = breaksFastMath, .spread = Spread::Selected, .keepsNans = true}},
      {"$U ($a)", "(fptosi|fptoui) $a to $U", withIntegers, {leavesIntegers}},
      {"$U ($a)", "call $U @llvm.(fptosi|fptoui).sat($a)", withIntegers},
      {"$T ($U %a)", "(sitofp|uitofp|uitofp nneg) $U %a to $T", withIntegers, {[](const Place& at) {
         return at.has("nneg") && at['a'].s() < 0;
       }}},
      {ternary,
       "%p = fmul contract $a, %b; (fadd|fsub) contract $T (%p, %c|%c, %p)",
       usual,
       {.open = always}},

      {unary, "call (|nnan|ninf|nsz) $T @llvm.fabs($a)", floats, signs},
      {unary, "call $T @llvm.arithmetic.fence($a)", usual, signs},
      {binary,
       "call (|nnan|ninf|nsz) $T @llvm.copysign($a, $b)",
       floats,
       {.poison = breaksFastMath,
        .open = showsSignOfZero,
        .misleads = movesBfloatNan,
        .keepsNans = true}},
      {unary, "call (|nnan|ninf|nsz) $T @llvm.(sqrt|floor)($a)", floats, flagged},
      {unary, "call $T @llvm.(ceil|trunc|round|roundeven|rint|nearbyint)($a)", floats},
      {unary, "call $T @llvm.canonicalize($a)", usual},
      // The back end rounds twice for `bfloat`.
      {ternary,
       "call (|nnan|ninf|nsz) $T @llvm.fma($a, $b, $c)",
       {"f32 f16 f64 f128", shapes},
       flagged},
      {ternary, "call $T @llvm.fmuladd($a, $b, $c)", floats, {.open = always}},
      // It has no code for `fp128`.
      {binary,
       "call (|nnan|nsz) $T @llvm.(min|max)(imum|imumnum)($a, $b)",
       {"f32 f16 f64 bf16", shapes},
       flagged},
      // On x86 these ignore the order of zeros.
      {binary,
       "call (|nnan|nsz) $T @llvm.(min|max)num($a, $b)",
       {"f32 f64 f16", shapes},
       {.poison = breaksFastMath, .open = readsSignallingNan, .machine = Machine::AArch64}},
      {"$<i1> ($a)",
       "call $<i1> @llvm.is.fpclass($a, i32 (1|2|4|8|16|32|64|128|256|512|0|615))",
       floats,
       {.misleads = movesBfloatNan}},
      // The back end loses the exponents of a vector.
      {"$T ($a)", "%r = call {$T,$<i32>} @llvm.frexp($a); extractvalue {$T,$<i32>} %r, 0", floats},
      {"$<i32> ($a)",
       "%r = call {$T,$<i32>} @llvm.frexp($a); extractvalue {$T,$<i32>} %r, 1",
       {anyFloat},
       {.open = isSpecial}},

      {"$E ($E %b, $a)",
       "call (|nnan|nsz) $E @llvm.vector.reduce.(fadd|fmul)($E %b, $a)",
       {"f32 f16 f64", "3 4"},
       flagged},
      {"$E ($a)",
       "call (|nnan) $E @llvm.vector.reduce.f(min|max)imum($a)",
       {usualFloats, "3 4"},
       flagged},
      {"$E ($a)",
       "call (|nnan) $E @llvm.vector.reduce.f(min|max)($a)",
       {usualFloats, "4 2"},
       {.poison = breaksFastMath, .open = readsSignallingNan, .machine = Machine::AArch64}},

      {binary + flushes, "(fadd|fmul|fdiv) $a, %b", usual, flushing},
      {binary + flushes, "call $T @llvm.(minimum|maximum)($a, $b)", usual, flushing},
      {unary + flushes, "call $T @llvm.(sqrt|ceil|fabs)($a)", usual, flushing},
      {"$<i1> ($a, $b)" + flushes, "fcmp (oeq|ult) $a, %b", usual, flushing},
  };
  // The runtime rounds a `double` twice on its way to `bfloat`.
  for (const Types& pair : {Types{"f32", shapes, "f16 bf16"},
                            {"f64", shapes, "f32 f16"},
                            {"f128", "-", "f16 f32 f64"}}) {
    cases.push_back({"$U ($a)", "fptrunc (|nnan|ninf) $a to $U", pair, flagged});
    cases.push_back({"$T ($U %a)", "fpext (|nsz) $U %a to $T", pair});
  }
  return cases;
}

} // namespace assay::oracles
