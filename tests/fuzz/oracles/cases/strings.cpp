#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/StringExtras.h>

namespace assay::oracles {
namespace {

/// `%p` and `%q` are strings of at most three bytes, of which many are equal or zero, in blocks of
/// eight. `%c` is such a byte, with other bits above it, and `%n` is at most four.
constexpr const char* start =
    "%p = alloca i64; %q = alloca i64; %x = and i64 %a, u0xFFFFFF00810181; %y = and i64 %b, "
    "u0xFFFFFF00810181;"
    "store i64 %x, ptr %p; store i64 %y, ptr %q; %c = and i32 %d, u0x181; %n = urem i64 %k, 5;";

constexpr const char* constants =
    R"(@none = constant [1 x i8] c"\00" @one = constant [2 x i8] c"\01\00" @two = constant [3 x i8] c"\81\01\00"
  @text = constant [7 x i8] c"abcabd\00" @part = constant [4 x i8] c"abd\00" @format = constant [8 x i8] c"%c%s%%a\00" @plain = constant [3 x i8] c"%s\00"
  @decimal = constant [5 x i8] c" -19\00" @octal = constant [4 x i8] c"017\00" @hex = constant [6 x i8] c"+0x1F\00")";

std::string declarationOf(llvm::StringRef result, llvm::StringRef call) {
  const auto [name, rest] = call.split('(');
  std::vector<std::string> types;
  for (llvm::StringRef argument : llvm::split(rest, ", "))
    types.push_back(argument.split(' ').first.str());
  if (name.ends_with("printf")) {
    types.resize(name == "sprintf" ? 2 : 3);
    types.emplace_back("...");
  }
  return fmt::format("{} @{}({})", result.str(), name.str(), fmt::join(types, ", "));
}

/// How a result `%r` becomes the number `%v`.
struct Result {
  const char* type;
  const char* asNumber;
};
constexpr Result nothing{"void", "%v = add i64 0, 0"};
constexpr Result size{"i64", "%v = add i64 %r, 0"};
constexpr Result number{"i32", "%v = sext i32 %r to i64"};
constexpr Result sign{"i32", "%v = call i64 @llvm.scmp(i32 %r, i32 0)"};
constexpr Result truth{"i32", "%t = icmp ne i32 %r, 0; %v = zext i1 %t to i64"};
constexpr Result place{
    "ptr", "%i = ptrtoaddr ptr %r to i64; %j = ptrtoaddr ptr %p to i64; %o = sub i64 %i, %j;"
           "%t = icmp eq ptr %r, null; %v = select i1 %t, i64 -1, i64 %o"};

constexpr std::pair<Result, const char*> calls[] = {
    {size, "strlen(ptr %p)"},
    {size, "strnlen(ptr %p, i64 %n)"},
    {sign, "strcmp(ptr %p, ptr %q)"},
    {sign, "(strncmp|memcmp)(ptr %p, ptr %q, i64 (%n|4))"},
    {truth, "bcmp(ptr %p, ptr %q, i64 (%n|2))"},

    {place, "(strchr|strrchr)(ptr %p, i32 (%c|0))"},
    {place, "(memchr|memrchr)(ptr %p, i32 %c, i64 %n)"},
    {size, "(strspn|strcspn)(ptr %p, ptr @(none|one|two))"},
    {place, "strpbrk(ptr %p, ptr @(none|one|two))"},
    {place, "strstr(ptr %p, ptr (@none|@one|%p))"},

    {place, "(strcpy|stpcpy|strcat)(ptr %p, ptr %q)"},
    {place, "__(strcpy|stpcpy|strcat)_chk(ptr %p, ptr %q, i64 -1)"},
    {place, "(strncpy|stpncpy|strncat|memcpy|mempcpy|memmove)(ptr %p, ptr %q, i64 %n)"},
    {place,
     "__(strncpy|stpncpy|strncat|memcpy|mempcpy|memmove)_chk(ptr %p, ptr %q, i64 %n, i64 8)"},
    {place, "memccpy(ptr %p, ptr %q, i32 %c, i64 %n)"},
    {place, "memset(ptr %p, i32 %c, i64 %n)"},
    {place, "__memset_chk(ptr %p, i32 %c, i64 %n, i64 8)"},
    {nothing, "bcopy(ptr %q, ptr %p, i64 %n)"},
    {nothing, "bzero(ptr %p, i64 %n)"},
    {number, "sprintf(ptr %p, ptr @format, i32 %c, ptr %q)"},
    {number, "sprintf(ptr %p, ptr @plain, ptr %q)"},
    {number, "snprintf(ptr %p, i64 (%n|8), ptr @format, i32 %c, ptr %q)"},

    {size, "(strtol|strtoll|strtoul|strtoull)(ptr @(decimal|octal|hex), ptr null, i32 (0|16))"},
    {number, "atoi(ptr @(decimal|octal))"},
    {size, "(atol|atoll)(ptr @decimal)"},
};

/// Not every C library has these, so another call that does the same runs.
constexpr std::tuple<Result, const char*, Result, const char*> absent[] = {
    {size, "strlcpy(ptr %p, ptr %q, i64 %n)", number,
     "snprintf(ptr %p, i64 %n, ptr @plain, ptr %q)"},
    {size, "__strlcpy_chk(ptr %p, ptr %q, i64 %n, i64 8)", number,
     "snprintf(ptr %p, i64 %n, ptr @plain, ptr %q)"},
    {place, "__memccpy_chk(ptr %p, ptr %q, i32 %c, i64 %n, i64 8)", place,
     "memccpy(ptr %p, ptr %q, i32 %c, i64 %n)"},
};

/// Returns the result as a number, and what `%p` then holds.
Case caseOf(Result result, const std::string& call) {
  const std::string declaration = declarationOf(result.type, call);
  const std::string type =
      call.find("printf") == std::string::npos
          ? result.type
          : std::string(result.type) + " " + declaration.substr(declaration.find('('));
  return {"{i64,i64} (i64 %a, i64 %b, i32 %d, i64 %k)",
          fmt::format("{}{}call {} @{}; {}; %w = load i64, ptr %p; %s = insertvalue {{i64,i64}} "
                      "poison, i64 %v, 0; insertvalue {{i64,i64}} %s, i64 %w, 1",
                      start, type == "void" ? "" : "%r = ", type, call, result.asNumber),
          {},
          {.spread = Spread::Untried,
           .scansStrings = true,
           .prelude = constants + ("declare " + declaration)}};
}

} // namespace

Cases stringCases() {
  Cases cases{{"i64 ()",
               "%r = call ptr @strstr(ptr @text, ptr @part); %i = ptrtoaddr ptr %r to i64; %j = "
               "ptrtoaddr ptr @text to i64; sub i64 %i, %j",
               {},
               {.prelude = std::string(constants) + "declare ptr @strstr(ptr, ptr)"}}};
  for (const auto& [result, written] : calls)
    for (const std::string& call : alternativesOf(written))
      cases.push_back(caseOf(result, call));
  for (const auto& [result, call, sameResult, same] : absent) {
    const Case restated = caseOf(sameResult, same);
    Rules& rules = cases.emplace_back(caseOf(result, call)).rules;
    rules.restated = restated.body;
    rules.prelude += restated.rules.prelude.substr(std::string_view(constants).size());
  }
  return cases;
}

} // namespace assay::oracles
