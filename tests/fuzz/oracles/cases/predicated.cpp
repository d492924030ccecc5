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

} // namespace

Cases predicatedCases() {
  const char* binary = "$T ($a, $b, $m, i32 %n)";
  const char* reduction = "$E ($E %b, $a, $m, i32 %n)";
  const Types integers{usualIntegers, "4"};
  const Types floats{usualFloats, "4"};
  const auto call = [](const char* name) {
    return fmt::format("call $T @llvm.vp.{}($a, $b, $m, i32 %n)", name);
  };
  const auto reduce = [](const char* name) {
    return fmt::format("call $E @llvm.vp.reduce.{}($E %b, $a, $m, i32 %n)", name);
  };
  Rules ofNumbers = stated(reducesPoison);
  ofNumbers.open = readsSignallingNan;
  ofNumbers.machine = Machine::AArch64;
  // Only RISC-V's back end has it.
  Rules reverses = stated(reversesPoison);
  reverses.restated =
      "%s = alloca [8 x $E]; %r = call $T @llvm.vector.reverse($a); store $T %r, ptr %s, align 1;"
      "%k = sub i32 4, %n; %p = getelementptr $E, ptr %s, i32 %k; load $T, ptr %p, align 1";
  return {
      {binary, call("(add|sub|mul|and|or|xor|umin|umax|smin|smax)"), integers,
       stated(isOffOrPoison)},
      {binary, call("(shl|lshr|ashr)"), integers,
       stated([](const Place& at) { return isOffOrPoison(at) || shiftsTooFar(at); })},
      {binary, call("(udiv|urem)"), integers,
       stated(isOffOrPoison, dividesBadlyIfOn<dividesBadly>)},
      {binary, call("(sdiv|srem)"), integers,
       stated(isOffOrPoison, dividesBadlyIfOn<dividesBadlySigned>)},
      {reduction, reduce("(add|mul|and|or|xor|umin|umax|smin|smax)"), integers,
       stated(reducesPoison)},
      {reduction, reduce("(fadd|fmul|fminimum|fmaximum)"), floats, stated(reducesPoison)},
      {reduction, reduce("(fmin|fmax)"), floats, ofNumbers},
      {binary, "call $T @llvm.vp.merge($m, $a, $b, i32 %n)", integers, stated(mergesPoison, never)},
      {"$T ($a, $m, i32 %n)", "call $T @llvm.experimental.vp.reverse($a, $m, i32 %n)", integers,
       reverses},
  };
}

} // namespace assay::oracles
