#include "program.h"

namespace {

class Passes : public Program {
protected:
  const std::string mean = " '" ASSAY_EXAMPLES "/llvm-plugin/mean.ll'";
  const std::string plugin = " --load-pass-plugin '" ASSAY_PLUGIN "'";
  const std::string opt = " --opt '" ASSAY_OPT "'";
};

TEST_F(Passes, PluginIsRefutedRepairedAndGated) {
  const std::string check = "check" + plugin + mean + " --passes ";
  expect(check + "instsimplify,halve-carelessly,instcombine", 1,
         "  first wrong pass: halve-carelessly: ");
  expect(check + "halve", 0, "2 proved (1 unchanged)");
  expect("gate '" ASSAY_EXAMPLES "/llvm-plugin'" + plugin, 0, "1 of 1 cases");
}

TEST_F(Passes, CulpritIsShownWithItsOwnInputAndOutput) {
  const std::string pipeline = " --passes 'function(instsimplify,halve-carelessly),globaldce'";
  const std::string check = "check --func mean" + plugin + pipeline + mean;
  for (const std::string& arguments : {check, check + opt})
    expect(arguments, 1, R"(  before it:
    define i32 @mean(i32 %a, i32 %b) {
      %sum = add nsw i32 %a, %b
      %half = sdiv i32 %sum, 2
      ret i32 %half
    }
  after it:
    define i32 @mean(i32 %a, i32 %b) {
      %sum = add nsw i32 %a, %b
      %half = ashr i32 %sum, 1
)");
  expect("check --json -" + plugin + pipeline + mean, 1, R"("pass": "halve-carelessly")");
}

TEST_F(Passes, PluginErrorsNameTheirCause) {
  expect("check --load-pass-plugin missing.so --passes halve good.ll", 2, "missing.so");
  expect("check good.ll" + plugin, 2, "needs --passes");
  expect("check --passes halve good.ll", 2, "unknown pass name 'halve'");
}

TEST_F(Passes, AnyCommandCanBeThePass) {
  expect("check --opt cat good.ll", 0, "2 proved (2 unchanged)");
  expect("check --opt 'cat | sed s/nsw//' good.ll", 0, "2 proved (1 unchanged)");
  expect("check --opt 'sed s/shl/lshr/' good.ll", 1, "@tgt: refuted");
  expect("check --passes instcombine good.ll" + opt, 0, "2 proved (1 unchanged)");
}

TEST_F(Passes, CommandCanBeThePassForMlir) {
  write("sum.mlir", "func.func @f(%x: i8, %y: i8) -> i8 {\n"
                    "  %s = arith.addi %x, %y : i8\n  return %s : i8\n}");
  expect("check --opt 'sed s/addi/subi/' sum.mlir", 1, "@f: refuted");
  write("my-opt", R"sh(case $1 in *'(cse,func.func(mine'*) sed s/addi/subi/;; *) cat;; esac)sh");
  expect("check --opt 'sh my-opt' --passes 'cse,func.func(mine,cse)' sum.mlir", 1,
         "first wrong pass: mine: ");
}

TEST_F(Passes, FailingCommandIsBlamedOnlyIfItRunsAtAll) {
  expect("check --opt 'sed s/shl/frob/' good.ll", 1, "printed invalid IR");
  expect("check --opt 'if grep -q shl; then kill -SEGV $$; fi; echo' good.ll", 1, "crashed (Segm");
  write("one.ll", function("f", "add i8 %x, 1"));
  expect("check --opt 'sleep 60' --timeout 0.01 one.ll", 1, "hard timeout");
  expect("check --opt ./missing good.ll", 2, "not found");
  expect("check --opt true good.ll", 2, "printed nothing");
  expect("check --passes nonsense good.ll" + opt, 2, "unknown pass name");
}

TEST_F(Passes, CaseCannotNameCodeToRun) {
  write("case.ll", "; flags: --opt cat\n" + function("f", "add i8 %x, 1"));
  expect("gate case.ll", 2, "unknown option `--opt`");
}

} // namespace
