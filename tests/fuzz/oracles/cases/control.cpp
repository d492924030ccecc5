#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

namespace assay::oracles {
namespace {

bool leavesRange(const Place& at) { return isOutside(at['a'], -1, 3); }

bool isPoison(const Place& at) { return at['a'].isPoison; }

} // namespace

Cases controlCases() {
  const Types integers{usualIntegers};
  const Rules steered{.spread = Spread::Traced};
  const char* scope = "!0 = !{!1} !1 = distinct !{!1, !2} !2 = distinct !{!2}";
  return {
      {"$T (i1 %p, $a, $b)",
       "br i1 %p, label %x, label %y; x: br label %z; y: br label %z; z:; phi $T [%a, %x], [%b, "
       "%y]",
       integers, steered},
      {"$T ($a, $b, $c, $F %i)",
       "switch $F %i, label %x [$F 0, label %y $F 2, label %y $F -1, label %z $F 1, label %u];"
       "x: ret $a; y: ret $b; z: ret $c; u: unreachable",
       {usualIntegers, "-", "i8 i3 i64"},
       {.undefined = [](const Place& at) { return at['i'].u() == 1; }, .spread = Spread::Traced}},
      {"$T ($a, $b, i8 %n)",
       "br label %l; l: %k = phi i8 [0, %0], [%j, %l]; %x = phi $T [%a, %0], [%y, %l];"
       "%y = phi $T [%b, %0], [%x, %l]; %j = add i8 %k, 1; %c = icmp ult i8 %k, %n; br i1 %c, "
       "label %l, label %e; e: ret $T %x",
       integers, steered},

      {"$T ($a, i1 %p)",
       "call void @llvm.assume(i1 %p); ret $a",
       integers,
       {.undefined = [](const Place& at) { return at['p'].u() == 0; }, .spread = Spread::Traced}},
      {"$T ($a)",
       R"(call void @llvm.assume(i1 true) ["noundef"($a)]; ret $a)",
       integers,
       {.undefined = isPoison}},
      {"$T ($a)", "call $T @llvm.expect($a, $T 1)", integers},
      {"$T ($a)", "call $T @llvm.expect.with.probability($a, $T 1, double 0.5)", integers},
      {"$T ($a)", "call $T @llvm.ssa.copy($a)", integers, {.restated = "ret $a"}},
      {"i1 ()", "call i1 @llvm.is.constant($T 3)", integers},
      {"$T ($a)", "call void @llvm.(donothing|sideeffect)(); ret $a", integers},
      {"$T ($a)", "call void (...) @llvm.fake.use($a); ret $a", integers},
      {"$T ($a)", "call void @llvm.prefetch(ptr null, i32 0, i32 3, i32 1); ret $a", integers},
      {"$T ($a)",
       "call void @llvm.experimental.noalias.scope.decl(metadata !0); ret $a",
       integers,
       {.prelude = scope}},

      {"$T ($a)", "call $T @llvm.annotation($a, ptr null, ptr null, i32 0)", integers},
      {"$T ($a)",
       "%s = alloca $T; %p = call ptr @llvm.(launder|strip).invariant.group(ptr %s); store $a, ptr "
       "%p; load $T, ptr %s",
       integers},
      {"$T ($a)",
       "%s = alloca $T; %p = call ptr @llvm.ptr.annotation(ptr %s, ptr null, ptr null, i32 0, ptr "
       "null); store $a, ptr %p;"
       "call void @llvm.var.annotation(ptr %s, ptr null, ptr null, i32 0, ptr null); call void "
       "@llvm.codeview.annotation(metadata !{}); load $T, ptr %s",
       integers},
      {"i1 ()", "call i1 @llvm.allow.runtime.check(metadata !{})", {}, {.open = always}},
      {"i1 ()", "call i1 @llvm.allow.ubsan.check(i8 1)", {}, {.open = always}},
      {"i1 ()",
       "call i1 @llvm.experimental.widenable.condition()",
       {},
       {.open = always, .restated = "ret i1 true"}},
      // Whatever the answer is, it bounds the five bytes that are left.
      {"i1 ()", "%s = alloca i64; %p = getelementptr i8, ptr %s, i64 3; %x = call i64 "
                "@llvm.objectsize(ptr %p, i1 true, i1 false, i1 false);"
                "%y = call i64 @llvm.objectsize(ptr %p, i1 false, i1 false, i1 false); %l = icmp "
                "ule i64 %x, 5; %h = icmp uge i64 %y, 5; and i1 %l, %h"},
      {"i64 ()",
       "%s = alloca i64; %p = getelementptr i8, ptr %s, i64 3; call i64 @llvm.objectsize(ptr %p, "
       "i1 (true|false), i1 false, i1 false)",
       {},
       {.open = always}},

      {"$T ($T range($E -1, 4) %a)", "ret $a", {usualIntegers, "- 2"}, {leavesRange}},
      {"$T ($a)",
       "call $T @llvm.smax($a, $a), !range !{$E -1, $E 2, $E 3, $E 4}",
       integers,
       {[](const Place& at) { return leavesRange(at) || at['a'].s() == 2; }}},
      {"$T ($a)", "call noundef $T @llvm.smax($a, $a)", integers, {.undefined = isPoison}},
      {"$T ($T nofpclass(nan pinf nzero) %a)", "ret $a", {anyFloat, "- 2"}, {[](const Place& at) {
         return at['a'].f().isNaN() || at['a'].f().isPosInfinity() || at['a'].f().isNegZero();
       }}},
      {"i64 (i64 %a)",
       "%p = inttoptr i64 %a to ptr; %q = call (nonnull|align 4) ptr @llvm.ptrmask(ptr %p, i64 "
       "-1); ptrtoint ptr %q to i64",
       {},
       {[](const Place& at) {
         return at.has("nonnull") ? at['a'].u() == 0 : at['a'].bits.countr_zero() < 2;
       }}},
  };
}

} // namespace assay::oracles
