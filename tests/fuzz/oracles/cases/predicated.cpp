#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

#include <fmt/format.h>

namespace assay::oracles {
namespace {

bool isTooLong(const Place& at) { return at['n'].isPoison || at['n'].u() > at.all('m').size(); }

bool isInLength(const Place& at, std::size_t lane) { return at['n'].u() > lane; }

bool isOn(const Place& at) { return isInLength(at, at.lane) && at['m'].u() == 1; }

bool isOff(const Place& at) { return !isOn(at); }

bool readsPoison(const Place& at) { return at.readsAny(std::mem_fn(&Scalar::isPoison)); }

bool isOffOrPoison(const Place& at) { return isOff(at) || readsPoison(at); }

bool isOffOrExcluded(const Place& at) {
  return isOffOrPoison(at) || (at.has("true") && (at.has("abs") ? at['a'].bits.isMinSignedValue()
                                                                : at['a'].bits.isZero()));
}

/// A poison lane of the mask may be on, and may be off.
template <Condition DividesBadly> bool dividesBadlyIfOn(const Place& at) {
  return isTooLong(at) || (isInLength(at, at.lane) && at['m'].isPoison) ||
         (isOn(at) && DividesBadly(at));
}

bool reducesPoison(const Place& at) {
  return at['b'].isPoison ||
         llvm::any_of(llvm::enumerate(at.all('a'), at.all('m')), [&](auto lanes) {
           const auto& [number, lane, mask] = lanes;
           return isInLength(at, number) && (mask.isPoison || (mask.u() == 1 && lane.isPoison));
         });
}

bool mergesPoison(const Place& at) {
  return at['n'].isPoison || (isInLength(at, at.lane) && at['m'].isPoison) ||
         at[isOn(at) ? 'a' : 'b'].isPoison;
}

bool reversesPoison(const Place& at) {
  return isOff(at) || at['m'].isPoison ||
         at.all('a')[at['n'].bits.getZExtValue() - 1 - at.lane].isPoison;
}

Rules stated(Condition poison, Condition undefined = isTooLong) {
  return {.poison = poison, .undefined = undefined, .spread = Spread::Stated};
}

Rules ofNumbers(Condition poison) {
  return {.poison = poison,
          .undefined = isTooLong,
          .open = readsSignallingNan,
          .spread = Spread::Stated,
          .machine = Machine::AArch64};
}

} // namespace

Cases predicatedCases() {
  const char* binary = "$T ($a, $b, $m, i32 %n)";
  const char* unary = "$T ($a, $m, i32 %n)";
  const char* ternary = "$T ($a, $b, $c, $m, i32 %n)";
  const char* reduction = "$E ($E %b, $a, $m, i32 %n)";
  const Types integers{usualIntegers, "4"};
  const Types floats{usualFloats, "4"};
  const auto call = [](const char* name) {
    return fmt::format("call $T @llvm.vp.{}($a, $b, $m, i32 %n)", name);
  };
  const auto reduce = [](const char* name) {
    return fmt::format("call $E @llvm.vp.reduce.{}($E %b, $a, $m, i32 %n)", name);
  };
  Rules mayFuse = stated(isOffOrPoison);
  mayFuse.open = always;
  // Only RISC-V's back end has it.
  Rules reverses = stated(reversesPoison);
  reverses.restated =
      "%s = alloca [8 x $E]; %r = call $T @llvm.vector.reverse($a); store $T %r, ptr %s, align 1;"
      "%k = sub i32 4, %n; %p = getelementptr $E, ptr %s, i32 %k; load $T, ptr %p, align 1";
  Cases cases{
      {binary, call("(add|sub|mul|and|or|xor|umin|umax|smin|smax)"), integers,
       stated(isOffOrPoison)},
      {binary, call("(shl|lshr|ashr)"), integers,
       stated([](const Place& at) { return isOffOrPoison(at) || shiftsTooFar(at); })},
      {binary, call("(udiv|urem)"), integers,
       stated(isOffOrPoison, dividesBadlyIfOn<dividesBadly>)},
      {binary, call("(sdiv|srem)"), integers,
       stated(isOffOrPoison, dividesBadlyIfOn<dividesBadlySigned>)},
      {binary, call("(s|u)(add|sub).sat"), integers, stated(isOffOrPoison)},
      {unary,
       "call $T @llvm.vp.(ctpop|bswap|bitreverse)($a, $m, i32 %n)",
       {"i32 i16", "4"},
       stated(isOffOrPoison)},
      {unary, "call $T @llvm.vp.(abs|ctlz|cttz)($a, i1 (true|false), $m, i32 %n)", integers,
       stated(isOffOrExcluded)},
      {ternary, "call $T @llvm.vp.(fshl|fshr)($a, $b, $c, $m, i32 %n)", integers,
       stated(isOffOrPoison)},
      {binary, call("(fadd|fsub|fmul|fdiv|frem)"), floats, stated(isOffOrPoison)},
      {binary, call("(minnum|maxnum)"), floats, ofNumbers(isOffOrPoison)},
      {unary, "call $T @llvm.vp.(fneg|fabs|sqrt)($a, $m, i32 %n)", floats, stated(isOffOrPoison)},
      {ternary, "call $T @llvm.vp.fma($a, $b, $c, $m, i32 %n)", floats, stated(isOffOrPoison)},
      {ternary, "call $T @llvm.vp.fmuladd($a, $b, $c, $m, i32 %n)", floats, mayFuse},
      {reduction, reduce("(add|mul|and|or|xor|umin|umax|smin|smax)"), integers,
       stated(reducesPoison)},
      {reduction, reduce("(fadd|fmul|fminimum|fmaximum)"), floats, stated(reducesPoison)},
      {reduction, reduce("(fmin|fmax)"), floats, ofNumbers(reducesPoison)},
      {binary, "call $T @llvm.vp.merge($m, $a, $b, i32 %n)", integers, stated(mergesPoison, never)},
      {"$T ($a, $m, i32 %n)", "call $T @llvm.experimental.vp.reverse($a, $m, i32 %n)", integers,
       reverses},
  };
  // Nothing expands these for x86.
  for (const char* name : {"copysign", "minimum", "maximum"}) {
    cases.push_back({binary, call(name), floats, stated(isOffOrPoison)});
    cases.back().rules.restated = fmt::format("call $T @llvm.{}($a, $b)", name);
  }
  return cases;
}

} // namespace assay::oracles
