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
    "declare i32 @ffs(i32) declare i32 @ffsl(i64) declare i32 @ffsll(i64)"
    "declare i32 @abs(i32) declare i64 @labs(i64) declare i64 @llabs(i64)"
    "declare i32 @isdigit(i32) declare i32 @isascii(i32) declare i32 @toascii(i32)";

bool isMinimum(const Place& at) { return at['a'].bits.isMinSignedValue(); }

bool isPoison(const Place& at) { return at['a'].isPoison; }

bool isNoCharacter(const Place& at) { return at['a'].isPoison || at['a'].s() < -1; }

} // namespace

Cases libraryCases() {
  const Rules plain{.prelude = declarations};
  const Rules untried{.spread = Spread::Untried, .prelude = declarations};
  const Rules mayFail{.open = always, .spread = Spread::Untried, .prelude = declarations};
  const Rules absolute{.poison = isMinimum, .prelude = declarations};
  const Rules needsValue{.undefined = isPoison, .prelude = declarations};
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

      {"i32 (i32 %a)", "call i32 @ffs(i32 %a)", {}, plain},
      {"i32 (i64 %a)", "call i32 @(ffsl|ffsll)(i64 %a)", {}, plain},
      {"i32 (i32 %a)", "call i32 @abs(i32 %a)", {}, absolute},
      {"i64 (i64 %a)", "call i64 @(labs|llabs)(i64 %a)", {}, absolute},
      {"i32 (i32 %a)", "call i32 @toascii(i32 %a)", {}, needsValue},
      {"i1 (i32 %a)", "%r = call i32 @isascii(i32 %a); icmp ne i32 %r, 0", {}, needsValue},
      {"i1 (i9 %a)",
       "%c = sext i9 %a to i32; %r = call i32 @isdigit(i32 %c); icmp ne i32 %r, 0",
       {},
       {.undefined = isNoCharacter, .prelude = declarations}},
      {"i1 (i4 %a)",
       "%c = sext i4 %a to i32; %d = add i32 %c, 53; %r = call i32 @isdigit(i32 %d); icmp ne i32 "
       "%r, 0",
       {},
       needsValue},
  };
}

} // namespace assay::oracles
