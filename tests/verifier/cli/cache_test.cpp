#include "program.h"

namespace {

class Cache : public Program {
protected:
  bool isHit(const std::string& arguments, int status = 0) const {
    expect("check --json - " + arguments, status, "\"verdict\"");
    return read("log").find("\"cached\": true") != std::string::npos;
  }
};

TEST_F(Cache, GoesByContentsAndOptions) {
  EXPECT_FALSE(isHit("good.ll"));
  EXPECT_TRUE(isHit("good.ll -j 3"));
  EXPECT_FALSE(isHit("good.ll --no-cache"));
  EXPECT_FALSE(isHit("good.ll --bidirectional", 1));
  EXPECT_TRUE(isHit("good.ll --bidirectional", 1));
  write("good.ll", read("bad.ll"));
  EXPECT_FALSE(isHit("good.ll", 1));
}

TEST_F(Cache, GoesByTheProgramItself) {
  EXPECT_FALSE(isHit("good.ll"));
  const std::string count = " && ./copy check good.ll --json - | grep -c cached";
  expectOfScript("cp \"$ASSAY\" copy" + count, 0, "1");
  expectOfScript("objcopy --remove-section .note.gnu.build-id copy 2>/dev/null" + count, 1, "0");
}

TEST_F(Cache, RunsAnOutsideOptimiserEachTime) {
  write("opt.sh", "cat");
  expect("check good.ll --opt 'sh opt.sh'", 0, "proved");
  write("opt.sh", "sed s/mul/add/");
  expect("check good.ll --opt 'sh opt.sh'", 1, "refuted");
}

TEST_F(Cache, TakesADamagedEntryForAMiss) {
  for (const std::string damage : {"sed -i s/refuted/proved/", "truncate -s 99", "truncate -s 0"}) {
    isHit("bad.ll", 1);
    expectOfScript(damage + " cache/assay/results/llvmcache-*", 0, "");
    EXPECT_FALSE(isHit("bad.ll", 1));
    EXPECT_TRUE(isHit("bad.ll", 1));
  }
}

TEST_F(Cache, IsSharedByConcurrentRuns) {
  expectOfScript(
      "for i in 1 2 3 4; do \"$ASSAY\" check good.ll --json $i.json & done | grep -c '^1 proved'",
      0, "4");
  EXPECT_TRUE(isHit("good.ll"));
}

TEST_F(Cache, IsLeftAloneWhenTurnedOff) {
  expect("gate good.ll --no-cache", 0, "1 of 1");
  expectOfScript("test -e cache", 1, "");
  write("cache", "not a directory");
  expect("gate good.ll", 0, "1 of 1");
  expect("gate good.ll --cache-dir cache", 2, "cannot make cache");
}

} // namespace
