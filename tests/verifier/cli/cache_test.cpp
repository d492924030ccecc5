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

TEST_F(Cache, GoesByEachOptionThatBearsOnAVerdict) {
  EXPECT_FALSE(isHit("good.ll"));
  for (const std::string option : {"--disable-undef-input",
                                   "--disable-poison-input",
                                   "--shuffle-mask undef",
                                   "--strict",
                                   "--paranoid",
                                   "--unroll 3",
                                   "--src-unroll 3",
                                   "--tgt-unroll 3",
                                   "--timeout 9",
                                   "--smt-to 9000",
                                   "--memory 999",
                                   "--mtriple aarch64",
                                   "--mcpu x",
                                   "--mattr +x",
                                   "--data-layout E",
                                   "--func src",
                                   "--tgt-fn src",
                                   "--src-fn src",
                                   "--widths 8",
                                   "--strengthen",
                                   "--repair",
                                   "--passes dce",
                                   "--passes dce --aa-pipeline none",
                                   "--rule widen-shuffle",
                                   "--reproducer bugs",
                                   "--dump-smt queries"})
    EXPECT_FALSE(isHit("good.ll " + option)) << option;
}

TEST_F(Cache, DoesNotKeepWhatAPassMadeOfAnotherFile) {
  write("f.mlir", "func.func @f(%x: i8) -> i8 {\n  return %x : i8\n}");
  write("library.mlir", "module attributes {transform.with_named_sequence} {}");
  const std::string arguments =
      "f.mlir --passes 'transform-preload-library{transform-library-paths=library.mlir}'";
  EXPECT_FALSE(isHit(arguments));
  write("library.mlir", "nonsense");
  EXPECT_FALSE(isHit(arguments, 1));
}

TEST_F(Cache, TakesADamagedEntryForAMiss) {
  for (const std::string damage : {"sed -i s/refuted/proved/", "truncate -s 99", "truncate -s 0"}) {
    isHit("bad.ll", 1);
    expectOfScript(damage + " cache/assay/results/llvmcache-*", 0, "");
    EXPECT_FALSE(isHit("bad.ll", 1));
    EXPECT_TRUE(isHit("bad.ll", 1));
  }
}

TEST_F(Cache, TakesWhatIsNoFileForAMiss) {
  for (const std::string make : {"mkfifo", "mkdir"}) {
    isHit("bad.ll", 1);
    expectOfScript("entry=$(echo cache/assay/results/llvmcache-*); rm $entry; " + make + " $entry",
                   0, "");
    EXPECT_FALSE(isHit("bad.ll", 1));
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
