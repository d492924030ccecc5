#include "program.h"

namespace {

constexpr const char* sum = "%inner = add nsw %x, C1\r\n%r = add nsw %inner, C2\r\n=>\r\n"
                            "%r = add nsw %x, C1 + C2";

std::string pair(const std::string& parameters, const std::string& source,
                 const std::string& target) {
  return "define i8 @src(" + parameters + ") {" + source + " ret i8 %r }\n" + "define i8 @tgt(" +
         parameters + ") {" + target + " ret i8 %r }";
}

TEST_F(Program, TakesAWrongRuleToAGatedOne) {
  write("sum.opt", sum);
  expect("prove sum.opt --widths 1-6", 1, "proved fix: drop `nsw` from %r in the target");
  expect("prove sum.opt --widths 1-6", 1, "proved fix: require `WillNotOverflowSignedAdd(C1, C2)`");
  expect("gate sum.opt", 1, "expected: proved or bounded");

  write("sum.opt", std::string("\xEF\xBB\xBF; flags: --widths 1-8\r\n"
                               "Pre: WillNotOverflowSignedAdd(C1, C2)\r\n") +
                       sum);
  expect("prove sum.opt --widths 1-4,8", 0, "scope: %x at i1 to i4, i8");
  write("code.ll", "define i8 @f(i8 %x) { %a = add nsw i8 %x, 3 %b = add nsw i8 %a, 4 ret i8 %b }");
  expect("apply --rule sum.opt code.ll", 0, "%b = add nsw i8 %x, 7");
  expect("gate sum.opt", 0, "1 of 1 cases");
}

TEST_F(Program, RefusesWhatARuleFileCannotDo) {
  write("sum.opt", sum);
  expect("apply --rule sum.opt good.ll -o sum.opt", 2, "would overwrite the rule file");
  expect("prove --json sum.opt good.ll", 2, "would overwrite");
  expect("prove sum.opt --widths 8-4", 2, "--widths: expected a number from 8");
  expect("prove widen-shuffle --widths 8", 2, "--widths goes with rule files");
  expect("prove missing.opt", 2, "cannot read missing.opt");
  write("load.opt", "%r = load %p\n=>\n%r = 0");
  expect("apply --rule load.opt good.ll", 2, "cannot be applied: not modelled: instruction `load`");
  write("loose.ll", pair("i8 %x, i8 %y", "%r = mul i8 %x, 0", "%r = and i8 %y, 0"));
  expect("apply --rule loose.ll good.ll", 2, "%y is no operand in the source");
  write("self.opt", "%r = mul %x, C\n=>\n%r = freeze %r");
  expect("apply --rule self.opt good.ll", 2, "the target uses the source's %r");
}

TEST_F(Program, OffersOnlyFixesThatAreProved) {
  write("flags.ll", pair("i8 %x, i8 %y", "%a = add nuw i8 %x, %y %r = shl i8 %a, 1",
                         "%a = add nuw nsw i8 %y, %x %r = shl nuw i8 %a, 1"));
  expect("check flags.ll", 1,
         "proved fix: drop `nsw` from %a in the target, and drop `nuw` from %r in the target\n");
  write("twice.ll", pair("i8 %x", "%r = mul i8 %x, 2", "%r = add i8 %x, %x"));
  expect("check twice.ll", 1, "require `noundef` of %x\n  proved fix: freeze %x in the target\n1");
  expect("check twice.ll --json - --repair", 1, "\"fixes\"");
  expect("check twice.ll --no-repair", 1, "(from undef)\n1 refuted");
  // Any fix would have to leave nothing to prove.
  write("wrong.opt", "%r = shl i8 %x, C\n=>\n%s = shl %x, C\n%r = xor %s, 1");
  expect("prove wrong.opt", 1, "result = 1\n1 refuted");
}

TEST_F(Program, AProofCannotChooseForAFreezeThatOthersSee) {
  const std::string rule = "%f = freeze i8 %x\n%r = add %f, 1\n=>\n%g = freeze %x\n%r = add %g, 1";
  write("shared.opt", rule);
  expect("prove shared.opt", 1,
         "proved fix: require `noundef(%x)`\n  proved fix: require `hasOneUse(%f)`\n1 refuted");
  write("alone.opt", "Pre: hasOneUse(%f)\n" + rule);
  expect("prove alone.opt", 0, "as written\n1 proved");
}

TEST_F(Program, StrengthensAndWarns) {
  write("weak.opt", "Pre: C != 0 && isPowerOf2(C) && hasOneUse(%x)\n%r = mul nuw %x, C\n=>\n"
                    "%r = shl %x, log2(C)");
  expect("prove weak.opt --widths 1-6 --strengthen", 0,
         "checked)\n  stronger: `C != 0` is not needed\n"
         "  stronger: %r can have `nuw` in the target\n1 proved");
  expect("check good.ll --strengthen", 0, "stronger: %y can have `nsw` in the target\n1 proved");
  write("never.opt", "Pre: C u< 0\n%r = add i8 %x, C\n=>\n%r = 0");
  expect("prove never.opt", 0, "warning: the precondition never holds");
  write("poison.opt", "Pre: C u>= width(C)\n%r = shl i8 %x, C\n=>\n%r = 0");
  expect("prove poison.opt", 0, "warning: the source is always UB or poison");
  write("never.ll",
        pair("i8 %x", "%c = icmp ult i8 %x, 0 call void @llvm.assume(i1 %c) %r = add i8 %x, 1",
             "%r = add i8 %x, 2"));
  expect("check never.ll", 0, "warning: the precondition never holds");
}

} // namespace
