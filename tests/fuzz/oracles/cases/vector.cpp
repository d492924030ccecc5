#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

#include <fmt/format.h>

namespace assay::oracles {
namespace {

bool isPastEnd(const Place& at) { return at['i'].u() >= at.all('a').size(); }

bool isAllZero(const Place& at) {
  return at.has("true") &&
         llvm::all_of(at.all('a'), [](const Scalar& lane) { return lane.u() == 0; });
}

/// Only RISC-V's back end has all factors, so those above two are restated lane by lane.
Cases interleavings(unsigned factor) {
  const std::string whole = fmt::format("<{} x $E>", 2 * factor);
  const std::string parts =
      fmt::format("{{{}}}", fmt::join(std::vector<std::string>(factor, "$T"), ","));
  Rules joins{.spread = Spread::Traced, .keepsNans = true};
  Rules splits = joins;
  std::vector<std::string> arguments;
  arguments.reserve(factor);
  for (unsigned part = 0; part < factor; ++part)
    arguments.push_back(fmt::format("$T %{:c}", 'a' + part));
  if (factor > 2) {
    joins.restated = "%w0 = freeze " + whole + " poison;";
    splits.restated = "%w0 = freeze " + parts + " poison;";
    for (unsigned lane = 0; lane < 2 * factor; ++lane)
      joins.restated += fmt::format("%x{0} = extractelement {1}, i32 {2}; %w{3} = insertelement "
                                    "{4} %w{0}, $E %x{0}, i32 {0};",
                                    lane, arguments[lane % factor], lane / factor, lane + 1, whole);
    for (unsigned part = 0; part < factor; ++part)
      splits.restated += fmt::format("%x{0} = shufflevector {1} %a, {1} poison, $<i32> <i32 {0}, "
                                     "i32 {2}>; %w{3} = insertvalue {4} %w{0}, $T %x{0}, {0};",
                                     part, whole, part + factor, part + 1, parts);
    joins.restated += fmt::format("ret {} %w{}", whole, 2 * factor);
    splits.restated += fmt::format("ret {} %w{}", parts, factor);
  }
  const Types types{"i8 f32 i64", "2"};
  return {{fmt::format("{} ({})", whole, fmt::join(arguments, ", ")),
           fmt::format("call {} @llvm.vector.interleave{}({})", whole, factor,
                       fmt::join(arguments, ", ")),
           types, joins},
          {fmt::format("{} ({} %a)", parts, whole),
           fmt::format("call {} @llvm.vector.deinterleave{}({} %a)", parts, factor, whole), types,
           splits}};
}

} // namespace

Cases vectorCases() {
  const Types four{anyLane, "4"};
  const Types scalable{"i32 f32", "[4]"};
  const Rules moves{.spread = Spread::Traced, .keepsNans = true};
  const Rules selects{.spread = Spread::Selected, .keepsNans = true};
  const Rules indexed{.poison = isPastEnd, .spread = Spread::Selected, .keepsNans = true};
  const Rules onSve{.spread = Spread::Traced, .keepsNans = true, .machine = Machine::AArch64};
  Cases cases{
      {"$T ($m, $a, $b)", "select $m, $a, $b", {anyLane, "- 3"}, selects},
      {"$T (i1 %p, $a, $b)", "select i1 %p, $a, $b", four, selects},
      {"$T ($a)",
       "freeze $a",
       {anyLane, "- 3"},
       {.open = [](const Place& at) { return at['a'].isPoison; },
        .spread = Spread::Stated,
        .keepsNans = true}},
      {"$E ($a, $F %i)", "extractelement $a, $F %i", {anyLane, "4 3", "i32 i2 i64 i8"}, indexed},
      {"$T ($a, $E %b, $F %i)",
       "insertelement $a, $E %b, $F %i",
       {anyLane, "4 3", "i32 i2 i64 i8"},
       indexed},
      {"<5 x $E> ($a, $b)",
       "shufflevector $a, $b, <5 x i32> <i32 7, i32 0, i32 poison, i32 (4|2), i32 (0|3)>",
       four,
       {.poison = [](const Place& at) { return at.lane == 2; },
        .spread = Spread::Traced,
        .keepsNans = true}},
      {"$E ({i8,[2 x $E],$F} %a)",
       "extractvalue {i8,[2 x $E],$F} %a, 1, (0|1)",
       {anyLane, "-", "i64 f16"},
       moves},
      {"{i8,[2 x $T]} ({i8,[2 x $T]} %a, $b)",
       "insertvalue {i8,[2 x $T]} %a, $b, 1, (0|1)",
       {anyLane, "- 2"},
       moves},

      {"$E ($a)",
       "call $E @llvm.vector.reduce.(add|mul|and|or|xor|umin|umax|smin|smax)($a)",
       {anyInteger, "4 3 1"}},
      {"<2 x $E> (<2 x $E> %a, $b)",
       "call <2 x $E> @llvm.vector.partial.reduce.add(<2 x $E> %a, $b)",
       {"i64", "4"},
       {.open = always, .spread = Spread::Untried}},
      {"$E (<2 x $E> %a, $b)",
       "%s = call <2 x $E> @llvm.vector.partial.reduce.add(<2 x $E> %a, $b); call $E "
       "@llvm.vector.reduce.add(<2 x $E> %s)",
       {"i64", "2"}},
      {"$T ($a)", "call $T @llvm.vector.reverse($a)", {anyLane, "4 3"}, moves},
      {"$T ($a, <2 x $E> %b)", "call $T @llvm.vector.insert($a, <2 x $E> %b, i64 (0|2))", four,
       moves},
      {"<2 x $E> ($a)", "call <2 x $E> @llvm.vector.extract($a, i64 (0|2))", four, moves},
      {"$T ($a, $b)", "call $T @llvm.vector.splice.left($a, $b, i32 (0|1|3))", four, moves},
      {"$T ($a, $b)", "call $T @llvm.vector.splice.right($a, $b, i32 (0|1|4))", four, moves},
      {"$T ()", "call $T @llvm.stepvector()", {usualIntegers, "4 5"}},
      // The folder lets a base of 64 bits wrap.
      {"$<i1> ($E %a, $E %b)",
       "call $<i1> @llvm.get.active.lane.mask($E %a, $E %b)",
       {"i32 i8 i64", "4 8"},
       {.folds = false}},
      {"$F ($a)",
       "call $F @llvm.experimental.cttz.elts($a, i1 (true|false))",
       {"i1 i8", "4 2", "i32 i8"},
       {isAllZero}},
      {"$T ($a, $m, $b)",
       "call $T @llvm.experimental.vector.compress($a, $m, $b)",
       {"i32 f32 i8", "4"},
       {.poison = [](const Place& at) { return anyPoison(at.all('m')); },
        .spread = Spread::Selected,
        .keepsNans = true}},

      {"$E ()", "call $E @llvm.vscale()", {"i64 i32"}, onSve},
      {"$T ()", "call $T @llvm.stepvector()", {"i32", "[4]"}, onSve},
      {"$T ($a)", "shufflevector $a, $T poison, $<i32> zeroinitializer", scalable, onSve},
      {"$T ($a)", "call $T @llvm.vector.reverse($a)", scalable, onSve},
      {"$T ($a, $b)", "call $T @llvm.vector.splice.(left|right)($a, $b, i32 1)", scalable, onSve},
      {"$T ($a, <4 x $E> %b)", "call $T @llvm.vector.insert($a, <4 x $E> %b, i64 (0|4))", scalable,
       onSve},
      {"<vscale x 2 x $E> ($a)", "call <vscale x 2 x $E> @llvm.vector.extract($a, i64 (0|2))",
       scalable, onSve},
      {"$T ($a, <vscale x 2 x $E> %b)",
       "call $T @llvm.vector.insert($a, <vscale x 2 x $E> %b, i64 2)", scalable, onSve},
      {"i64 (i64 %a)", "%p = getelementptr $T, ptr null, i64 %a; ptrtoint ptr %p to i64", scalable,
       onSve},
  };
  // The folder is wrong unless one lane is a multiple of the other.
  for (const auto [one, other, folds] : {std::tuple{"<4 x i8>", "i32", true},
                                         {"<8 x i1>", "i8", true},
                                         {"<2 x i32>", "double", true},
                                         {"<2 x half>", "<4 x i8>", true},
                                         {"<3 x i16>", "<2 x i24>", false},
                                         {"<4 x i3>", "<3 x i4>", false}})
    for (const auto [from, to] : {std::pair{one, other}, {other, one}})
      cases.push_back({fmt::format("{} ({} %a)", to, from),
                       fmt::format("bitcast {} %a to {}", from, to),
                       {},
                       {.spread = Spread::Traced, .keepsNans = true, .folds = folds}});
  for (unsigned factor = 2; factor <= 8; ++factor)
    llvm::append_range(cases, interleavings(factor));
  return cases;
}

} // namespace assay::oracles
