#include "program.h"

namespace {

class Search : public Program {
protected:
  /// Explores until the first fault, which no seed may show, and gates the case.
  void expectFind(const std::string& options, const std::string& seed) const {
    expect("explore --max-faults 1 --time-limit 600 " + options + seeds + seed, 1,
           "distinct faults: 1");
    EXPECT_EQ(read("log").find("the seed fails"), std::string::npos) << options;
    expectOfScript("\"$ASSAY\" gate faults && rm -r faults", 0, "1 of 1 cases as expected");
  }

  const std::string seeds = " '" ASSAY_CORPUS "/seeds'/";
  const std::string careless = " --load-pass-plugin '" ASSAY_PLUGIN "' --passes halve-carelessly";
};

TEST_F(Search, ExploreFindsFlawedRulesOnLlvmIr) {
  for (std::string flaw : {"unaligned", "reversed", "no-bitcast"})
    expectFind("--rule widen-shuffle:" + flaw, "shuffle.ll");
  for (std::string flaw : {"swapped-conjugate", "first-lane", "positive-zero", "no-contract"})
    expectFind("--rule complex-deinterleave:" + flaw, "complex-product.ll");
  expectFind("--rule complex-deinterleave:wrong-rotation", "complex-crossed.ll");
  expectFind("--rule complex-deinterleave:mixed-operands", "complex-shared.ll");
}

TEST_F(Search, ExploreFindsFlawedRulesOnMlir) {
  for (std::string flaw : {"not-elementwise", "names-only", "non-splat", "second-input",
                           "through-pad", "abs", "float-sub"})
    expectFind("--rule fold-involution:" + flaw, "involution.mlir");
  expectFind("--rule fold-idempotent:sort", "idempotent.mlir");
  for (std::string flaw : {"swapped-extensions", "skipped-position", "swapped-indices"})
    expectFind("--rule lower-nd-vector:" + flaw, "nd-vector.mlir");
  for (std::string flaw : {"ignored-map", "as-if-splat", "signed"})
    expectFind("--rule fold-elementwise-constant:" + flaw, "elementwise.mlir");
}

TEST_F(Search, ExploreFindsThreeFaultsInLlvm) {
  expect("explore --passes complex-deinterleaving --mtriple=aarch64 --mattr=+complxnum "
         "--max-faults 3 --time-limit 600" +
             seeds + "complex-product.ll",
         1, "distinct faults: 3");
  EXPECT_EQ(read("log").find("the seed fails"), std::string::npos);
  expect("gate faults", 0, "3 of 3 cases as expected");
}

TEST_F(Search, ExploreSavesNothingForASoundRule) {
  expect("explore --rule widen-shuffle --max-mutants 100" + seeds + "shuffle.ll", 0,
         "mutants: 100, ");
  expectOfScript("[ -e faults ]", 1, "");
  expect("explore --rule widen-shuffle --max-mutants 10 good.ll", 2, "nothing was checked");
}

TEST_F(Search, ExploreGivesTheSameCasesForAnyNumberOfWorkers) {
  const std::string explore =
      "explore --rule widen-shuffle:reversed --seed 7 --max-mutants 150" + seeds + "shuffle.ll";
  expect(explore + " -j 1 -o one", 1, "refuted");
  expect(explore + " -j 3 -o three", 1, "refuted");
  expectOfScript("diff -r one three", 0, "");
}

TEST_F(Search, CrashCostsOneMutant) {
  write("crash", "x=$(cat); case $x in *nuw*) kill -SEGV $$;; esac; echo \"$x\"");
  write("seed.ll", function("f", "add i8 %x, 1"));
  expect("explore --opt 'exec sh crash' --max-mutants 60 seed.ll", 1, "mutants: 60, ");
  expect("gate --opt 'exec sh crash' faults", 0, "as expected");
  expectOfScript("cat faults/broken-*", 0, "; expect: broken");
}

TEST_F(Search, CaseFindsItsRuleFile) {
  write("shift.opt", "%r = sdiv %x, 2\n=>\n%r = ashr %x, 1\n");
  write("seed.ll", function("f", "sdiv i8 %x, 2"));
  expect("explore --rule shift.opt -o 'a b/c' seed.ll", 1, "the seed fails as it is");
  expectOfScript("cd 'a b' && \"$ASSAY\" gate c", 0, "1 of 1 cases");
}

TEST_F(Search, ReduceDropsFunctionsBranchesAndStores) {
  write("big.ll", function("other", "add i8 %x, 1") + R"(
@unused = global i8 0
define i32 @f(i32 noundef %0, ptr %p, i1 %c) nounwind {
  %2 = mul nsw i32 %0, 77
  store i32 %2, ptr %p
  br i1 %c, label %yes, label %no
yes:
  %3 = sdiv i32 %2, 2
  br label %no
no:
  %r = phi i32 [%3, %yes], [%0, %1]
  %s = xor i32 %r, 5
  ret i32 %s
})");
  expect("reduce big.ll -o small.ll" + careless, 0, " lines to 5\n");
  EXPECT_NE(read("small.ll").find("sdiv i8 %"), std::string::npos) << read("small.ll");
  expect("gate small.ll --load-pass-plugin '" ASSAY_PLUGIN "'", 0, "1 of 1 cases");
}

TEST_F(Search, ReduceTakesTheFlagsOfACaseInMlir) {
  write("case.mlir", R"(// flags: --rule fold-involution:abs
func.func @f(%x: f32, %y: f32) -> f32 {
  %sum = arith.addf %x, %y : f32
  %a = math.absf %sum : f32
  %b = math.absf %a : f32
  %r = arith.mulf %b, %y : f32
  return %r : f32
})");
  expect("reduce case.mlir -o small.mlir", 0, "reduced from");
  EXPECT_EQ(read("small.mlir").find("arith."), std::string::npos) << read("small.mlir");
  expect("gate small.mlir", 0, "1 of 1 cases");
}

TEST_F(Search, MistakesAreNamed) {
  expect("reduce good.ll", 2, "needs --passes");
  expect("reduce --passes instcombine good.ll", 2, "nothing to reduce");
  expect("reduce --passes instcombine good.ll -o good.ll", 2, "would overwrite");
  expect("explore --passes nonsense good.ll", 2, "unknown pass name");
  expect("explore --rule fold-involution good.ll", 2, "is for MLIR");
  write("torn.ll", "define i8 @f(");
  expect("explore --passes instcombine torn.ll", 2, "torn.ll:1:");
}

} // namespace
