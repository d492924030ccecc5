#include "program.h"

namespace {

class Paranoid : public Program {
protected:
  /// A lemma proves this at once, but as a circuit it is out of reach.
  void writeHardRule() const {
    const std::string body = "%q = udiv i64 %x, %y\n%p = mul i64 %q, %y\n%r = sub i64 %x, %p\n";
    write("hard.opt", body + "=>\n%r = urem %x, %y\n");
    write("hard.ll", "define i64 @f(i64 %x, i64 %y) {\n" + body + "ret i64 %r\n}\n");
  }
};

TEST_F(Paranoid, LeavesConfirmedVerdictsAsTheyAre) {
  expect("check --paranoid good.ll", 0, "good.ll @src: proved\n");
  expect("check --paranoid bad.ll", 1, "refuted");
  EXPECT_EQ(read("log").find("unconfirmed"), std::string::npos);
  expect("gate --paranoid good.ll", 0, "1 of 1");
  write("double.opt", "%r = mul %x, 2\n=>\n%r = shl %x, 1\n");
  expect("prove --paranoid --widths 2-8 double.opt", 0, "proved");
  expect("apply --paranoid --rule double.opt good.ll", 0, "proved");
}

TEST_F(Paranoid, TakesATimeoutForNoAgreement) {
  writeHardRule();
  write("case.ll", "; flags: --rule hard.opt\n" + read("hard.ll"));
  const std::string flags = " --timeout 0.3 --disable-undef-input";
  for (const auto& [command, status] : {std::pair{"check --rule hard.opt hard.ll", 3},
                                        {"prove hard.opt", 3},
                                        {"gate case.ll", 1},
                                        {"apply --rule hard.opt hard.ll -o new.ll", 3}}) {
    expect(command + flags, 0, "proved");
    expect(command + flags + " --paranoid", status, "unknown: unconfirmed");
  }
  EXPECT_NE(read("new.ll").find("udiv"), std::string::npos);
}

TEST_F(Paranoid, IsPartOfTheCacheKey) {
  const std::string hits = " --json - | grep -c cached";
  expect("check good.ll", 0, "proved");
  expect("check good.ll --paranoid" + hits, 1, "0");
  expect("check good.ll --paranoid" + hits, 0, "1");
}

} // namespace
