#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

#include <fmt/format.h>

namespace assay::oracles {
namespace {

constexpr const char* ofOne = "(acos|acosh|asin|asinh|atan|atanh|cbrt|cos|cosh|erf|exp|exp2|expm1|"
                              "log|log10|log1p|log2|sin|sinh|tan|tanh)";

/// The library is taken to round correctly. A `float` result of the `double` function does.
Case asFloat(const std::string& parameters, const std::string& before, const char* base,
             const char* exponent, Rules rules = {}) {
  rules.restated =
      fmt::format("{}%x = fpext float {} to double; %y = fpext float {} to double;"
                  "%z = call double @llvm.pow(double %x, double %y); fptrunc double %z to float",
                  before, base, exponent);
  return {"float (" + parameters + ")",
          fmt::format("{}call float @llvm.pow(float {}, float {})", before, base, exponent),
          {},
          std::move(rules)};
}

Cases constrainedCases() {
  const std::string prefix = "@llvm.experimental.constrained.";
  const std::string quiet = R"(, metadata !"fpexcept.ignore"))";
  const std::string nearest = R"(, metadata !"round.tonearest")" + quiet;
  const char* unary = "$T ($a) strictfp";
  const char* binary = "$T ($a, $b) strictfp";
  const Types usual{usualFloats, "- - 2", "i32 i64 i8"};
  const Types pair{"f64", "- 2", "f32"};
  Cases cases{
      {unary, "call $T " + prefix + "(ceil|floor|trunc|round|roundeven)($a" + quiet, usual},
      {"$U ($a) strictfp",
       "call $U " + prefix + "(fptosi|fptoui)($a" + quiet,
       usual,
       {leavesIntegers}},
      {"$T ($U %a) strictfp", "call $T " + prefix + "fpext($U %a" + quiet, pair},
      {"$<i1> ($a, $b) strictfp",
       "call $<i1> " + prefix + R"x((fcmp|fcmps)($a, $b, metadata !"(oeq|ult|one|uge)")x" + quiet,
       usual},
      {binary,
       "call $T " + prefix +
           R"x((fadd|fdiv)($a, $b, metadata !"round.tonearest", metadata !"fpexcept.(strict|maytrap)"))x",
       usual},
  };
  const Case rounding[] = {
      {binary, "call $T " + prefix + "(fadd|fsub|fmul|fdiv|frem)($a, $b", usual},
      {"$T ($a, $b, $c) strictfp", "call $T " + prefix + "fma($a, $b, $c", usual},
      {unary, "call $T " + prefix + "(sqrt|rint|nearbyint)($a", usual},
      {"$T ($a, i32 %b) strictfp", "call $T " + prefix + "ldexp($a, i32 %b", {usualFloats}},
      {"$T ($U %a) strictfp", "call $T " + prefix + "(sitofp|uitofp)($U %a", usual},
      {"$U ($a) strictfp", "call $U " + prefix + "fptrunc($a", pair},
  };
  for (const Case& start : rounding) {
    cases.push_back({start.signature, start.body + nearest, start.types});
    const std::string result = start.signature.substr(0, 2);
    for (const auto [mode, number] : {std::pair{"towardzero", 0}, {"upward", 2}, {"downward", 3}})
      for (const std::string& call :
           alternativesOf(fmt::format(R"({}, metadata !"round.{}"{})", start.body, mode, quiet)))
        cases.push_back({start.signature,
                         call,
                         start.types,
                         {.open = always,
                          .restated = fmt::format("call void @llvm.set.rounding(i32 {}); %r = {}; "
                                                  "call void @llvm.set.rounding(i32 1); ret {} %r",
                                                  number, call, result)}});
  }
  return cases;
}

} // namespace

Cases mathCases() {
  const char* unary = "$T ($a)";
  const char* binary = "$T ($a, $b)";
  const Types usual{usualFloats, "- - 2"};
  const Rules uninterpreted{.open = always};
  Cases cases{
      {unary, "call $T @llvm.(sin|cos|tan|asin|acos|atan|sinh|cosh|tanh)($a)", usual,
       uninterpreted},
      {unary, "call $T @llvm.(exp|exp2|exp10|log|log2|log10)($a)", usual, uninterpreted},
      {"{$T,$T} ($a)", "call {$T,$T} @llvm.sincos($a)", {usualFloats}, uninterpreted},
      {binary, "call $T @llvm.(pow|atan2)($a, $b)", usual, uninterpreted},
      {"$T ($a, i32 %n)", "call $T @llvm.powi($a, i32 %n)", usual, uninterpreted},
      {unary, "call $T @llvm.powi($a, i32 (0|1))", usual, {.open = readsSignallingNan}},
      {unary, "call $T @llvm.powi($a, i32 (-1|2))", {"f32 f16", "- 2"}},
      // The folder calls the host's `pow`, which may miss the nearest `double`.
      {unary, "call $T @llvm.powi($a, i32 (-1|2))", {"f64", "- 2"}, {.folds = false}},
      {"$T ($a, $<i32> %b)", "call $T @llvm.ldexp($a, $<i32> %b)", {"f32 f64 f16 f128", "- - 2"}},
      {"$T ($a, i16 %b)",
       "%e = sext i16 %b to i32; %s = ashr i32 %e, (0|4|7); call $T @llvm.ldexp($a, i32 %s)",
       {usualFloats}},
      {"$T ($F %a)",
       "%x = (s|u)itofp $F %a to $T; call $T @llvm.exp2($T %x)",
       {usualFloats, "-", "i8 i32 i11"}},
      {"$T ()",
       "call $T @llvm.(sin|exp|log10|tanh|acos)($T (0.5|-0.75|100.0))",
       {usualFloats},
       uninterpreted},
  };
  for (const char* exponent : {"0.0", "1.0", "2.0", "-1.0", "0.5"})
    cases.push_back(asFloat("float %a", "", "%a", exponent, {.open = readsSignallingNan}));
  for (const char* base : {"1.0", "2.0", "0.5", "4.0", "16.0"})
    cases.push_back(asFloat("i8 %a", "%e = sitofp i8 %a to float;", base, "%e", uninterpreted));

  const auto addCalls = [&](const std::string& names, const char* parameters, const char* types,
                            const Rules& rules) {
    for (const std::string& name : alternativesOf(names))
      for (const auto [suffix, element] : {std::pair{"", "f64"}, {"f", "f32"}}) {
        cases.push_back({fmt::format("$T ({})", parameters),
                         fmt::format("call $T @{}{}({}) memory(none)", name, suffix, parameters),
                         {element},
                         rules});
        cases.back().rules.prelude = fmt::format("declare $T @{}{}({})", name, suffix, types);
      }
  };
  addCalls(ofOne, "$a", "$T", uninterpreted);
  addCalls("(pow|atan2)", "$a, $b", "$T, $T", uninterpreted);
  addCalls("(fabs|floor|ceil|trunc|round|roundeven|rint|nearbyint|sqrt)", "$a", "$T", {});
  addCalls("(copysign|fmod|fdim)", "$a, $b", "$T, $T", {});
  addCalls("(fmin|fmax)", "$a, $b", "$T, $T",
           {.open = [](const Place& at) { return readsSignallingNan(at) || readsBothZeros(at); }});
  addCalls("ldexp", "$a, i32 %n", "$T, i32", {});
  llvm::append_range(cases, constrainedCases());
  return cases;
}

} // namespace assay::oracles
