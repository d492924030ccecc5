#include "program.h"

#include <set>

namespace {

namespace fs = std::filesystem;

class MlirRules : public Program {
protected:
  /// Passes the last command's output through mlir-opt.
  static constexpr const char* accepted = " -o new.mlir && '" ASSAY_MLIR_OPT "' new.mlir >log 2>&1";
};

/// The rule that a corpus case names in its flags; empty if there is none.
std::string ruleOf(const fs::path& path) {
  std::ifstream file(path);
  std::string word;
  while (file >> word && word != "--rule") {
  }
  return file >> word ? word : "";
}

TEST_F(Program, ApplyKeepsLocationsAndResources) {
  write("a.mlir", R"(func.func @f(%x: f32) -> f32 {
  %a = arith.negf %x : f32
  %b = arith.negf %a : f32
  return %b : f32 loc("model.py":3:4)
}
{-# external_resources: { notes: { origin: "kept" } } #-})");
  expect("apply --rule fold-involution --require-change a.mlir", 0, R"("model.py":3:4)");
  expect("apply --rule fold-involution --require-change a.mlir", 0, R"(origin: "kept")");
}

TEST_F(MlirRules, ApplyPrintsValidMlirAndProveRefutesEachVariant) {
  std::set<std::string> variants;
  for (const char* rule :
       {"fold-involution", "fold-idempotent", "lower-nd-vector", "fold-elementwise-constant"}) {
    expect("rules", 0, rule);
    for (const fs::path& path : fs::directory_iterator(fs::path(ASSAY_CORPUS) / rule)) {
      if (const std::string named = ruleOf(path); named == rule)
        expect("apply --rule " + named + " '" + path.string() + "'" + accepted, 0, "func.func");
      else if (!named.empty())
        variants.insert(named);
    }
  }
  EXPECT_EQ(variants.size(), 14);
  for (const std::string& variant : variants)
    expect("prove " + variant, 1, variant + ": refuted");
}

TEST_F(MlirRules, ApplyLeavesWhatIsNotProved) {
  const std::string file = " '" ASSAY_CORPUS "/fold-involution/abs.mlir'";
  expect("apply --rule fold-involution:abs -o new.mlir" + file, 1, "left as it was");
  expect("check new.mlir --require-change" + file, 2, "nothing changed");
  expect("check --rule fold-involution good.ll", 2, "is for MLIR");
  expect("check --rule widen-shuffle" + file, 2, "is for LLVM IR");
}

TEST_F(MlirRules, ConditionsThatAreMissedLeaveTheCodeAlone) {
  for (const char* name : {"more-than-one-use", "not-element-preserving", "names-only", "non-splat",
                           "second-input", "through-pad"})
    expect(std::string("check --require-change --rule fold-involution '" ASSAY_CORPUS
                       "/fold-involution/") +
               name + ".mlir'",
           2, "changed nothing");
  expect("check --require-change --rule fold-elementwise-constant '" ASSAY_CORPUS
         "/fold-elementwise-constant/division-by-zero.mlir'",
         2, "changed nothing");
}

TEST_F(MlirRules, EveryElementOfALargeConstantCounts) {
  std::string values = "0.5";
  for (int value = 1; value < 5000; ++value)
    values += ", " + std::to_string(value) + ".25";
  const std::string constant = "%c = arith.constant dense<[" + values + "]> : !t\n";
  const std::string head = "!t = tensor<5000xf32>\nfunc.func @f() -> !t {\n";
  const auto expectFolded = [&](const std::string& kind, const std::string& text) {
    write("fold.mlir", head + constant + "%r = linalg.elementwise kind=#linalg.elementwise_kind<" +
                           kind + "> ins(%c : !t) outs(%c : !t) -> !t\nreturn %r : !t }");
    expect("check --rule fold-elementwise-constant --require-change fold.mlir", 0, text);
  };
  expectFolded("square", "proved");
  expectFolded("log", "last place");
  const std::string before = head + constant + "return %c : !t }";
  write("before.mlir", before);
  write("after.mlir", std::string(before).replace(before.find("4321.25"), 7, "4321.75"));
  expect("check before.mlir after.mlir", 1, "4321.75");
}

TEST_F(MlirRules, APatternGoesFromWrongToGated) {
  const std::string include = "#include \"mlir/Dialect/Arith/IR/ArithOps.td\"\n";
  write("swap.pdll", "\xEF\xBB\xBFPattern Unsubtract {\r\n  replace op<arith.subi>(x: Value, "
                     "op<arith.addi>(x, y: Value)) with y;\r\n}");
  expect("prove swap.pdll", 1, "Unsubtract: refuted");
  write("swap.pdll", include + "Pattern Unsubtract {\n  replace op<arith.subi>(op<arith.addi>(x: "
                               "Value, y: Value), x) with y;\n}");
  expect("prove swap.pdll", 0, "tensor<?xT>");
  expect("gate swap.pdll", 0, "1 of 1 cases");
  write("code.mlir", "func.func @f(%x: i8, %y: i8) -> i8 {\n%s = arith.addi %x, %y : i8\n%r = "
                     "arith.subi %s, %x : i8\nreturn %r : i8 }");
  expect(std::string("apply --rule swap.pdll code.mlir") + accepted, 0, "return %arg1");
}

TEST_F(MlirRules, NamesTheMistakeInARuleFile) {
  write("syntax.pdll", "Pattern P {\n  replace;\n}");
  expect("prove syntax.pdll", 2, "syntax.pdll:2:");
  write("typo.pdll", "Pattern P { replace op<arith.addii>(x: Value, x) with x; }");
  expect("prove typo.pdll", 2, "`arith.addii`");
  write("empty.pdl", "");
  expect("prove empty.pdl", 2, "holds no rule");
  expect("prove '" ASSAY_CORPUS "/rule-files/pdl/pair.mlir'", 0, "proved");
}

TEST_F(MlirRules, APluginGoesFromWrongToGated) {
  const std::string plugins =
      " --load-dialect-plugin '" ASSAY_MLIR_PLUGIN "' --load-pass-plugin '" ASSAY_MLIR_PLUGIN "' ";
  const std::string check = "check '" ASSAY_EXAMPLES "/mlir-plugin/means.mlir'" + plugins;
  expect(check + "--passes cancel-halves", 3, "halves.half");
  expect(check + "--lower-with lower-halves --passes cse,cancel-halves-carelessly,canonicalize", 1,
         "first wrong pass: cancel-halves-carelessly");
  expect(check + "--lower-with lower-halves --passes cancel-halves", 0,
         "what `lower-halves` lowers it to");
  expect("gate '" ASSAY_EXAMPLES "/mlir-plugin'" + plugins, 0, "1 of 1 cases");
  expect(check + "--lower-with nonsense --passes cse", 2, "--lower-with");
  expect(check + "--load-dialect-plugin missing.so --passes cse", 2, "missing.so");
}

} // namespace
