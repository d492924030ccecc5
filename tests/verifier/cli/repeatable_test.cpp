#include "program.h"

namespace {

/// The same input gives the same output, however the jobs fall and wherever things are in memory.
class Repeatable : public Program {
protected:
  /// Compares the text, the JSON and all that is written to `out`.
  void expectSame(const std::string& arguments, const std::string& text) const {
    write("same.sh", R"sh(
      for jobs in 1 2 7; do
        mkdir out
        MALLOC_PERTURB_=$jobs "$ASSAY" "$@" -j$jobs --no-cache --json json >text 2>&1
        sed 's/([0-9.]* s)$//' text >out/text
        grep -v '"seconds"' json >out/json
        mv out $jobs
      done
      cat 1/text
      diff -r 1 2 && diff -r 1 7 && rm -r 1 2 7)sh");
    expectOfScript("sh same.sh " + arguments, 0, text);
  }

  const std::string saving = " --reproducer out --dump-smt out";
};

TEST_F(Repeatable, Check) {
  expectSame("check good.ll bad.ll '" ASSAY_CORPUS "/llvm/flags' --repair" + saving, "refuted");
}

/// The fault shows after 40 trips, and so many get only a small share of the timeout.
TEST_F(Repeatable, ASlowerProcessorUnrollsAsFar) {
  expectOfScript("for factor in 1 12; do SLOWDOWN=$factor " + withMishaps +
                     "\"$ASSAY\" check '" ASSAY_CORPUS "/loops/memory/uninitialised-read-late.ll' "
                     "--timeout 20 --no-cache --json - | grep -v '\"seconds\"' >$factor; done; "
                     "grep verdict 1; diff 1 12",
                 0, "\"refuted\"");
}

TEST_F(Repeatable, ProveReduceAndExplore) {
  const std::string rule = " widen-shuffle:unaligned";
  expectSame("prove" + rule, "instance:");
  expectSame("reduce -o out/small.ll --rule" + rule +
                 " '" ASSAY_CORPUS "/widen-shuffle/unaligned.ll'",
             "reduced from");
  expectSame("explore -o out --max-faults 1 --rule" + rule + " '" ASSAY_CORPUS "/seeds/shuffle.ll'",
             "distinct faults: 1");
}

TEST_F(Repeatable, AWarningComesOnceHoweverManyWorkersLoadTheFile) {
  write("many.ll", function("f", "mul i8 %x, 2") + function("g", "mul i8 %x, 4"));
  expectSame("check --passes instcombine --mtriple x86_64 --mattr +nonsense many.ll",
             "not a recognized");
}

TEST_F(Repeatable, TheTypesInACommandsOutputKeepTheirNames) {
  std::string module = "%pair = type { i8, i8 }\n";
  for (const std::string name : {"f", "g", "h", "i"})
    module += "define i8 @" + name + "(%pair %p) {\n  %x = extractvalue %pair %p, 0\n" +
              "  %y = add i8 %x, 1\n  ret i8 %y\n}\n";
  write("types.ll", module);
  write("opt.sh", "sed s/add/sub/");
  expectSame("check types.ll --opt 'sh opt.sh' --passes wrong", "first wrong pass: wrong");
}

} // namespace
