#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

#include <fmt/format.h>

namespace assay::oracles {
namespace {

constexpr int size = 8;

/// `%s` holds the eight lanes of `%a`, and `%p` and `%q` are `%i` and `%j` lanes into it.
Case inBuffer(const char* result, const std::string& parameters, const std::string& body,
              const char* elements, Rules rules, const char* others = "i8") {
  const bool hasTwo = llvm::StringRef(parameters).contains("%j");
  const bool returnsBuffer = llvm::StringRef(result) == "$T";
  return {fmt::format("{} ($a, i64 %i{})", result, parameters),
          fmt::format("%s = alloca $T, align 64; store $a, ptr %s, align 1; %p = getelementptr $E, "
                      "ptr %s, i64 %i;{}{}{}",
                      hasTwo ? "%q = getelementptr $E, ptr %s, i64 %j;" : "", body,
                      returnsBuffer ? "; load $T, ptr %s, align 1" : ""),
          {elements, "8", others},
          std::move(rules)};
}

Rules undefinedIf(Condition undefined) {
  return {.undefined = undefined, .spread = Spread::Traced, .keepsNans = true};
}

bool leavesBuffer(const Place& at, char offset, const llvm::APSInt& bytes) {
  return bytes > 0 && (bytes > size || isOutside(at[offset], 0, size - bytes.getExtValue()));
}

bool accessesBadly(const Place& at, unsigned width) {
  return isOutside(at['i'], 0, size - llvm::divideCeil(width, 8)) ||
         (at.has("align 2") && at['i'].bits[0]);
}

bool movesBadly(const Place& at) {
  return leavesBuffer(at, 'i', at['n'].u()) || leavesBuffer(at, 'j', at['n'].u());
}

bool copiesBadly(const Place& at) {
  const llvm::APInt distance = (at['i'].s() - at['j'].s()).abs();
  return movesBadly(at) || (!distance.isZero() && distance.ult(at['n'].u()));
}

/// The offsets are computed in 64 bits, and wrap.
bool maskedLaneLeaves(const Place& at) {
  const unsigned stride = at['a'].width() / 8;
  std::uint64_t next = 0;
  for (auto [lane, mask] : llvm::enumerate(at.all('m'))) {
    const bool isPacked = at.has("expand") || at.has("compress");
    const llvm::APInt first = at.has("%k") ? at['i'].bits + at.all('k')[lane].bits
                                           : at['i'].bits + (isPacked ? next : lane);
    if (mask.u() == 1 && (first * stride).uge(std::uint64_t{size} * stride))
      return true;
    next += mask.bits.getZExtValue();
  }
  return false;
}

/// From address `%a`, by `%b` pairs and then `%c` bytes.
bool stepWraps(const Place& at) {
  const llvm::APSInt first = at['b'].s() * llvm::APSInt(llvm::APInt(1024, 2), false);
  const bool wrapsSigned = !fitsSigned(first, 64) || !fitsSigned(first + at['c'].s(), 64) ||
                           !fitsUnsigned(at['a'].u() + first, 64) ||
                           !fitsUnsigned(at['a'].u() + first + at['c'].s(), 64);
  const bool wrapsUnsigned = !fitsUnsigned(at['a'].u() + (at['b'].u() << 1) + at['c'].u(), 64);
  return (at.has("nusw") && wrapsSigned) || (at.has("nuw") && wrapsUnsigned);
}

bool stepLeaves(const Place& at) {
  return at['j'].u() != 0 && (isOutside(at['i'], 0, size) || at['i'].s() + at['j'].s() < 0 ||
                              at['i'].s() + at['j'].s() > size);
}

} // namespace

Cases memoryCases() {
  const char* scalars = "i16 f32 i8 i64 i24";
  const char* lanes = "i32 i8 f64";
  const char* distance = "%x = ptrtoint ptr %r to i64; %y = ptrtoint ptr %s to i64; sub i64 %x, %y";
  const std::string masked = ", <4 x i1> %m, <4 x $E> %b";
  // Otherwise a poison pointer would do no harm where no lane is on.
  const std::string defined = R"(call void @llvm.assume(i1 true) ["noundef"(i64 %i)];)";
  const std::string spread = "%v = getelementptr $E, ptr %p, <4 x i64> %k;";
  const Rules maskedRules{
      .undefined = maskedLaneLeaves, .spread = Spread::Traced, .keepsNans = true};
  const Rules scattered{
      .undefined = maskedLaneLeaves, .spread = Spread::Untried, .keepsNans = true};
  const Rules copies{.undefined = copiesBadly, .spread = Spread::Untried};
  return {
      inBuffer("$F", "", "load $F, ptr %p, align (1|2)", "i8",
               undefinedIf([](const Place& at) { return accessesBadly(at, at.result().width()); }),
               scalars),
      inBuffer("$T", ", $F %b", "store $F %b, ptr %p, align (1|2)", "i8",
               undefinedIf([](const Place& at) { return accessesBadly(at, at['b'].width()); }),
               scalars),
      inBuffer("{i8,i16,[2 x i8]}", "", "load {i8,i16,[2 x i8]}, ptr %p, align 1", "i8",
               undefinedIf([](const Place& at) { return accessesBadly(at, 48); })),
      {"$T ($a)",
       "%s = alloca $T; store $a, ptr %s; fence seq_cst; load $T, ptr %s",
       {"i8 f16 i128", "- 3"},
       undefinedIf(never)},
      {"$T ($a)",
       "%s = alloca $T; store $a, ptr %s; load $T, ptr %s",
       {"i1 i13", "- 3"},
       {.spread = Spread::Untried}},
      {"i8 (<8 x i1> %a)", "%s = alloca i8; store <8 x i1> %a, ptr %s; load i8, ptr %s"},
      {"$T ($a, $b, i1 %m)",
       "%x = alloca $T; %y = alloca $T; %s = alloca ptr; store $a, ptr %x; store $b, ptr %y;"
       "%p = select i1 %m, ptr %x, ptr %y; store ptr %p, ptr %s; %q = load ptr, ptr %s; load $T, "
       "ptr %q",
       {anyLane},
       undefinedIf(never)},
      {"i8 (i8 %a, i8 %n, i8 %i)",
       "%s = alloca i8, i8 %n; %p = getelementptr i8, ptr %s, i8 %i; store i8 %a, ptr %p; load i8, "
       "ptr %p",
       {},
       undefinedIf([](const Place& at) { return at['i'].s() < 0 || at['i'].s() >= at['n'].u(); })},
      {"i16 (i64 %i)",
       "%p = getelementptr i8, ptr @g, i64 %i; load i16, ptr %p, align 1",
       {},
       {.undefined = [](const Place& at) { return accessesBadly(at, 16); },
        .spread = Spread::Traced,
        .prelude = "@g = constant {i8,i8,i16,float} {i8 1, i8 -2, i16 772, float 1.5}"}},
      {"$T ($a)",
       "%s = alloca $T; call void @llvm.lifetime.start(ptr %s); store $a, ptr %s; %r = load $T, "
       "ptr %s;"
       "call void @llvm.lifetime.end(ptr %s); ret $T %r",
       {usualIntegers}},

      {"i64 (i64 %a, $E %b, $E %c)",
       "%p = inttoptr i64 %a to ptr; %q = getelementptr (|nusw|nuw|nusw nuw) [2 x i8], ptr %p, $E "
       "%b, $E %c;"
       "(ptrtoint|ptrtoaddr) ptr %q to i64",
       {"i64"},
       {stepWraps}},
      {"$<i64> ($a, $b)",
       "%q = getelementptr {i8,[3 x i32],i16}, ptr null, $a, i32 1, $b; ptrtoint $<ptr> %q to "
       "$<i64>",
       {"i8 i64 i128 i33", "- 2"}},
      {"$U ($a)",
       "%p = inttoptr $a to $<ptr>; ptrtoint $<ptr> %p to $U",
       {"i32 i128 i64", "- 2", "i8 i128 i64"}},
      {"i1 (i64 %a, i64 %b)",
       "%p = inttoptr i64 %a to ptr; %q = inttoptr i64 %b to ptr; icmp (eq|ult|sgt) ptr %p, %q"},
      {"i64 (i64 %a, i64 %b)", "%p = inttoptr i64 %a to ptr; %q = call ptr @llvm.ptrmask(ptr %p, "
                               "i64 %b); ptrtoint ptr %q to i64"},
      inBuffer("i64", ", i64 %j",
               std::string("%r = getelementptr inbounds i8, ptr %p, i64 %j;") + distance, "i8",
               {.poison = stepLeaves, .spread = Spread::Untried}),

      inBuffer("$T", ", i64 %j, i64 %n",
               "call void @llvm.(memcpy|memcpy.inline)(ptr %p, ptr %q, i64 %n, i1 false)", "i8",
               copies),
      inBuffer("$T", ", i64 %j, i8 %n", "call void @llvm.memmove(ptr %p, ptr %q, i8 %n, i1 false)",
               "i8", {.undefined = movesBadly, .spread = Spread::Untried}),
      inBuffer("$T", ", i64 %j", "call void @llvm.memmove(ptr %p, ptr %q, i64 3, i1 false)", "i8",
               undefinedIf([](const Place& at) {
                 return isOutside(at['i'], 0, 5) || isOutside(at['j'], 0, 5);
               })),
      inBuffer("$T", ", i8 %b, i32 %n",
               "call void @llvm.(memset|memset.inline)(ptr %p, i8 %b, i32 %n, i1 false)", "i8",
               {.undefined = [](const Place& at) { return leavesBuffer(at, 'i', at['n'].u()); },
                .spread = Spread::Untried}),

      inBuffer("<4 x $E>", masked,
               defined + "call <4 x $E> @llvm.masked.(load|expandload)(ptr %p" + masked + ")",
               lanes, maskedRules),
      inBuffer("$T", masked,
               defined +
                   "call void @llvm.masked.(store|compressstore)(<4 x $E> %b, ptr %p, <4 x i1> %m)",
               lanes, maskedRules),
      inBuffer("<4 x $E>", masked + ", <4 x i64> %k",
               spread + "call <4 x $E> @llvm.masked.gather(<4 x ptr> %v" + masked + ")", lanes,
               scattered),
      inBuffer("$T", masked + ", <4 x i64> %k",
               spread + "call void @llvm.masked.scatter(<4 x $E> %b, <4 x ptr> %v, <4 x i1> %m)",
               lanes, scattered),
  };
}

} // namespace assay::oracles
