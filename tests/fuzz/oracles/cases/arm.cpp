#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

#include <fmt/format.h>

namespace assay::oracles {
namespace {

/// A register of each of these, as an element and a shape.
using Registers = std::initializer_list<Types>;

} // namespace

Cases armCases() {
  const Rules onMve{.open = mayBeFlushed,
                    .misleads = mayRoundUpToNormal,
                    .spread = Spread::Traced,
                    .machine = Machine::CortexM55};
  const Rules onAArch64{.spread = Spread::Selected, .machine = Machine::AArch64};
  const std::string binary = "$T ($a, $b)";
  const std::string ternary = "$T ($a, $b, $c)";
  Cases cases;
  const auto add = [&](const std::string& signature, const std::string& call, Registers registers) {
    for (const Types& types : registers) {
      const bool isMve = call.starts_with("arm.mve");
      const bool flushes = isMve && llvm::StringRef(types.elements) == "f32";
      cases.push_back({signature + (flushes ? R"( "denormal-fp-math"="preserve-sign")" : ""),
                       "call $T @llvm." + call, types, isMve ? onMve : onAArch64});
    }
  };
  const Registers mveFloats{{"f16", "8"}, {"f32", "4"}};
  add(binary, "arm.mve.vcmulq(i32 (0|1|2|3), $a, $b)", mveFloats);
  add(ternary, "arm.mve.vcmlaq(i32 (0|1|2|3), $a, $b, $c)", mveFloats);
  add(binary, "arm.mve.vcaddq(i32 1, i32 (0|1), $a, $b)", mveFloats);
  add(binary, "arm.mve.vcaddq(i32 (0|1), i32 (0|1), $a, $b)",
      {{"i8", "16"}, {"i16", "8"}, {"i32", "4"}});

  const Registers neon{{"f16 f32", "4"}, {"f64 f32", "2"}};
  add(ternary, "aarch64.neon.vcmla.rot(0|90|180|270)($a, $b, $c)", neon);
  add(binary, "aarch64.neon.vcadd.rot(90|270)($a, $b)", neon);

  const Registers sveFloats{{"f16", "[8]"}, {"f32", "[4]"}, {"f64", "[2]"}};
  const Registers sveIntegers{{"i8", "[16]"}, {"i16", "[8]"}, {"i32", "[4]"}, {"i64", "[2]"}};
  add("$T ($m, $a, $b, $c)", "aarch64.sve.fcmla($m, $a, $b, $c, i32 (0|90|180|270))", sveFloats);
  add("$T ($m, $a, $b)", "aarch64.sve.fcadd($m, $a, $b, i32 (90|270))", sveFloats);
  add(ternary, "aarch64.sve.cmla.x($a, $b, $c, i32 (0|90|180|270))", sveIntegers);
  add(binary, "aarch64.sve.cadd.x($a, $b, i32 (90|270))", sveIntegers);
  for (const auto& [narrow, wide] : {std::pair{"<vscale x 16 x i8>", Types{"i32", "[4]"}},
                                     {"<vscale x 8 x i16>", {"i64", "[2]"}}}) {
    const std::string arguments = fmt::format("$a, {0} %b, {0} %c", narrow);
    add("$T (" + arguments + ")", "aarch64.sve.cdot(" + arguments + ", i32 (0|90|180|270))",
        {wide});
  }
  return cases;
}

} // namespace assay::oracles
