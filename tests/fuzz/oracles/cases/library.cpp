#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

#include <fmt/format.h>

namespace assay::oracles {
namespace {

constexpr const char* declarations =
    "declare ptr @malloc(i64) declare ptr @calloc(i64, i64) declare ptr @realloc(ptr, i64) declare "
    "void @free(ptr)"
    "declare ptr @_Znwm(i64) declare void @_ZdlPv(ptr) declare void @_ZdlPvm(ptr, i64)"
    "declare ptr @_Znam(i64) declare void @_ZdaPv(ptr) declare void @_ZdaPvm(ptr, i64)"
    "declare i64 @strlen(ptr) declare i64 @strnlen(ptr, i64) declare i32 @strcmp(ptr, ptr)"
    "declare i32 @strncmp(ptr, ptr, i64) declare i32 @memcmp(ptr, ptr, i64) declare i32 @bcmp(ptr, "
    "ptr, i64)"
    "declare i32 @ffs(i32) declare i32 @ffsl(i64) declare i32 @ffsll(i64)"
    "declare i32 @abs(i32) declare i64 @labs(i64) declare i64 @llabs(i64)"
    "declare double @fabs(double) declare double @floor(double) declare double @ceil(double)"
    "declare double @trunc(double) declare double @round(double) declare double @roundeven(double)"
    "declare double @rint(double) declare double @nearbyint(double) declare double @sqrt(double) "
    "memory(none)"
    "declare double @copysign(double, double) declare double @fmin(double, double) declare double "
    "@fmax(double, double)";

/// `%p` and `%q` are strings of at most three bytes, of which many are equal or zero.
constexpr const char* strings =
    "%p = alloca i32; %q = alloca i32; %x = and i32 %a, u0x810181; %y = and i32 %b, u0x810181;"
    "store i32 %x, ptr %p; store i32 %y, ptr %q;";

bool isMinimum(const Place& at) { return at['a'].bits.isMinSignedValue(); }

} // namespace

Cases libraryCases() {
  const std::string text = strings;
  const std::string sign = "; call i32 @llvm.scmp(i32 %r, i32 0)";
  const char* bytes = "i32 (i32 %a, i32 %b)";
  const Rules plain{.prelude = declarations};
  const Rules untried{.spread = Spread::Untried, .scansStrings = true, .prelude = declarations};
  const Rules mayFail{.open = always, .spread = Spread::Untried, .prelude = declarations};
  const Rules absolute{.poison = isMinimum, .prelude = declarations};
  const auto unlessNull = [](const std::string& allocation, const std::string& use) {
    return allocation +
           "; %z = icmp eq ptr %p, null; br i1 %z, label %no, label %yes; no: ret i32 -1; yes:" +
           use + "; %r = load i32, ptr %p; call void @free(ptr %p); ret i32 %r";
  };
  const auto withNew = [](const char* allocator, const char* release) {
    return fmt::format("%p = call ptr @{}(i64 4); store i32 %a, ptr %p; %r = load i32, ptr %p; "
                       "call void @{}; ret i32 %r",
                       allocator, release);
  };
  return {
      {"i32 (i32 %a)",
       unlessNull("%p = call ptr @malloc(i64 4)", "store i32 %a, ptr %p"),
       {},
       mayFail},
      {"i32 (i8 %a)",
       unlessNull("%p = call ptr @calloc(i64 2, i64 2)", "store i8 %a, ptr %p"),
       {},
       mayFail},
      {"i32 (i32 %a)",
       unlessNull("%o = call ptr @malloc(i64 4); %e = icmp eq ptr %o, null; br i1 %e, label %no, "
                  "label %grow;"
                  "grow: store i32 %a, ptr %o; %p = call ptr @realloc(ptr %o, i64 8)",
                  ""),
       {},
       mayFail},
      {"i32 (i32 %a)", withNew("_Znwm", "_ZdlPv(ptr %p)"), {}, untried},
      {"i32 (i32 %a)", withNew("_Znwm", "_ZdlPvm(ptr %p, i64 4)"), {}, untried},
      {"i32 (i32 %a)", withNew("_Znam", "_ZdaPv(ptr %p)"), {}, untried},
      {"i32 (i32 %a)", withNew("_Znam", "_ZdaPvm(ptr %p, i64 4)"), {}, untried},

      {"i64 (i32 %a, i32 %b)", text + "call i64 @strlen(ptr %p)", {}, untried},
      {"i64 (i32 %a, i32 %b)", text + "call i64 @strnlen(ptr %p, i64 (0|2|9))", {}, untried},
      {bytes, text + "%r = call i32 @strcmp(ptr %p, ptr %q)" + sign, {}, untried},
      {bytes,
       text + "%r = call i32 @(strncmp|memcmp)(ptr %p, ptr %q, i64 (0|2|4))" + sign,
       {},
       untried},
      {"i1 (i32 %a, i32 %b)",
       text + "%r = call i32 @bcmp(ptr %p, ptr %q, i64 2); icmp eq i32 %r, 0",
       {},
       untried},

      {"i32 (i32 %a)", "call i32 @ffs(i32 %a)", {}, plain},
      {"i32 (i64 %a)", "call i32 @(ffsl|ffsll)(i64 %a)", {}, plain},
      {"i32 (i32 %a)", "call i32 @abs(i32 %a)", {}, absolute},
      {"i64 (i64 %a)", "call i64 @(labs|llabs)(i64 %a)", {}, absolute},
      {"$T ($a)",
       "call $T @(fabs|floor|ceil|trunc|round|roundeven|rint|nearbyint|sqrt)($a)",
       {"f64"},
       plain},
      {"$T ($a, $b)", "call $T @copysign($a, $b)", {"f64"}, plain},
      {"$T ($a, $b)",
       "call $T @(fmin|fmax)($a, $b)",
       {"f64"},
       {.open = [](const Place& at) { return readsSignallingNan(at) || readsBothZeros(at); },
        .prelude = declarations}},
  };
}

} // namespace assay::oracles
