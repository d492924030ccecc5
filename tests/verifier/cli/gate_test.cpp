#include "program.h"

namespace {

std::string rewriteTo(const std::string& body) {
  return function("src", "mul nsw i8 %x, 2") + function("tgt", body);
}

TEST_F(Program, GateRunsLitTestsWithoutAShell) {
  write("lit.ll", "; RUN: opt < %s -passes=instcombine -S | FileCheck %s; touch ran\r\n"
                  "; RUN: opt %s -passes='$(touch ran)'\r\n" +
                      function("f", "mul i8 %x, 2"));
  expect("gate lit.ll --json -", 0, "\"run\": \"--passes=instcombine\"");
  expect("gate lit.ll", 0, "lit.ll:2: skipped: --passes: ");
  expectOfScript("test -e ran", 1, "");
  expect("gate lit.ll --opt 'sed s/mul/add/ #'", 1, "lit.ll @f: refuted");
  write("lit.mlir",
        "// RUN: mlir-opt %s -split-input-file -canonicalize | FileCheck %s\n"
        "func.func @f(%x: i8) -> i8 {\n  %y = arith.subi %x, %x : i8\n  return %y : i8\n}");
  expect("gate lit.mlir --require-change", 0, "1 of 1 cases");
  write("other.ll", "; RUN: llc %s\n" + function("f", "mul i8 %x, 2"));
  expect("gate other.ll", 2, "nothing was checked");
}

TEST_F(Program, GateDoesNotPassOverWhatItCannotRun) {
  const std::string test = "; RUN: opt %s -passes=instcombine\n" + function("f", "mul i8 %x, 2");
  write("lit.ll", test);
  expect("gate lit.ll good.ll --load-pass-plugin ./none.so", 2, "none.so");
  expect("gate lit.ll good.ll --baseline known.txt --update-baseline", 0, "2 of 2");
  write("lit.ll", test + "\nnonsense");
  expect("gate lit.ll good.ll --baseline known.txt", 1, "the test cannot be run");
  expectOfScript("mkdir -p Inputs/t/Inputs && cp bad.ll Inputs/t && cp good.ll Inputs/t/Inputs && "
                 "\"$ASSAY\" gate ./Inputs/t",
                 1, "0 of 1");
}

TEST_F(Program, GateChecksThePairOfALitTestToo) {
  const std::string test = "; RUN: opt %s -passes=instcombine\n" + function("src", "mul i8 %x, 2") +
                           "\n" + function("tgt", "shl i8 %x, 2");
  write("lit.ll", test);
  expect("gate lit.ll", 1, "2 proved (1 unchanged), 1 refuted");
  write("lit.ll", "; expect: refuted\n" + test);
  expect("gate lit.ll", 0, "1 of 1");
}

TEST_F(Program, GateRefusesAMissingPath) {
  expect("gate good.ll none", 2, "");
  EXPECT_EQ(read("log"), "assay: error: cannot read none: No such file or directory\n");
}

TEST_F(Program, ShardsNeedNoBaselineToNoticeATestThatStopsRunning) {
  write("lit.ll", "; RUN: opt %s -passes=dce\nnonsense");
  write("known.txt", "assay baseline 1\n");
  expect("gate good.ll lit.ll --baseline known.txt", 1, "the test cannot be run");
  const std::string whole = read("log");
  expect("gate good.ll lit.ll --shard 1/1 --json 1.json", 0, "skipped");
  expect("merge 1.json", 0, "skipped");
  expect("merge 1.json --baseline known.txt", 1, "");
  EXPECT_EQ(read("log"), whole);
}

TEST_F(Program, BaselineTellsAByteFromItsEscape) {
  const auto wrong = [](const std::string& name) {
    return function("\"src" + name + "\"", "add i8 %x, 1") +
           function("\"tgt" + name + "\"", "add i8 %x, 2");
  };
  const std::string gate = "gate a.ll --baseline known.txt";
  write("a.ll", wrong("\\FF"));
  expect(gate + " --update-baseline", 0, "");
  EXPECT_EQ(read("known.txt"), "assay baseline 2\na.ll\tsrc\\FF\t\trefuted\n");
  write("a.ll", wrong("\\FF") + wrong("\\5CFF"));
  expect(gate, 1, "a.ll @src\\5CFF: refuted");
  expect("gate a.ll --shard 1/1 --json 1.json", 1, "");
  expect("merge 1.json --baseline known.txt", 1, "known in the baseline: 1");
  write("known.txt", "assay baseline 1\na.ll\tsrc\\FF\t\trefuted\n");
  expect(gate, 0, "known in the baseline: 2");
}

TEST_F(Program, ShardsOfOtherFilesDoNotMerge) {
  expect("gate . --shard 1/2 --json 1.json", 1, "");
  write("bad.ll", read("bad.ll") + "\n; changed");
  expect("gate . --shard 2/2 --json 2.json", 0, "");
  expect("merge 1.json 2.json", 2, "");
}

TEST_F(Program, BaselineLetsOnlyRegressionsFail) {
  write("a.ll", rewriteTo("shl i8 %x, 2"));
  write("b.ll", rewriteTo("shl i8 %x, 1") + function("src1", "add i8 %x, 1"));
  const std::string gate = "gate a.ll b.ll good.ll --baseline known.txt";
  expect(gate, 2, "cannot read known.txt");
  expect(gate + " --update-baseline", 0, "known in the baseline: 2");
  const std::string known = "assay baseline 1\na.ll\tsrc\t\trefuted\nb.ll\tsrc1\t\tunknown\n";
  EXPECT_EQ(read("known.txt"), known);
  expect("gate good.ll --baseline known.txt --update-baseline", 0, "1 of 1");
  EXPECT_EQ(read("known.txt"), known);
  expectOfScript("sed -i 's/$/\r/' known.txt && mkdir d && cd d && "
                 "\"$ASSAY\" gate ../a.ll \"$OLDPWD/b.ll\" --baseline ../known.txt",
                 0, "2 of 2");

  write("good.ll", rewriteTo("shl i8 %x, 1") + function("src2", "add i8 %x, 1"));
  expect(gate, 1, "good.ll @src2: unknown");
  EXPECT_TRUE(read("log").starts_with("good.ll @src2"));
  write("a.ll", rewriteTo("shl i8 %x, 1"));
  write("b.ll", function("src1", "add i8 %x, 1") + function("tgt1", "add i8 %x, 2"));
  expect(gate, 1, "expected: unknown, as in the baseline");
  expect(gate, 1, "better than in the baseline: 1");
}

TEST_F(Program, BaselineCannotOverruleACaseOrReplaceAnotherFile) {
  expect("gate bad.ll --baseline known.txt --update-baseline", 1, "expected: proved");
  write("notes.txt", "mine");
  expect("gate good.ll --baseline notes.txt --update-baseline", 2, "no baseline");
  EXPECT_EQ(read("notes.txt"), "mine");
  expect("gate good.ll --baseline known.txt --json ./known.txt", 2, "both name");
}

TEST_F(Program, ShardsMergeIntoTheWholeRun) {
  expectOfScript("parallel --will-cite '\"$ASSAY\" gate . --shard {}/3 --json {}.json' ::: 1 2 3",
                 1, "shard 3/3");
  expect("gate .", 1, "1 of 2 cases");
  const std::string whole = read("log");
  expect("merge 3.json 2.json 1.json", 1, "");
  EXPECT_EQ(read("log"), whole);
  expect("merge 1.json 3.json", 2, "shard 2/3 is missing");
  expect("merge 1.json 2.json 2.json 3.json", 2, "shard 2/3 is repeated");
  expect("merge 1.json 2.json 3.json --json 1.json", 2, "both name");
  expect("gate . --shard 2/3 --json 2.json --timeout 3", 0, "");
  expect("merge 1.json 2.json 3.json", 2, "not of one run");
  expect("merge good.ll", 2, "good.ll: unreadable report");
  expect("gate . --shard 4/3", 2, "from 1 to 3");
}

TEST_F(Program, InterruptionKeepsWhatIsKnown) {
  write("a.ll", function("f", "add i8 %x, 1"));
  write("z.ll", function("waits", "add i8 %x, 1"));
  // The optimiser interrupts the program when it meets the second file.
  write("opt.sh",
        "ir=$(cat); case $ir in *waits*) kill -INT $(cat pid); sleep 2;; esac; echo \"$ir\"");
  expectOfScript(
      "echo $$ >pid && exec \"$ASSAY\" gate a.ll z.ll -j1 --opt 'sh opt.sh' --json part.json"
      " --shard 1/1",
      130, "1 proved (1 unchanged)");
  EXPECT_NE(read("part.json").find("\"complete\": false"), std::string::npos);
  expect("merge part.json", 2, "interrupted");
}

TEST_F(Program, ColourIsOnlyForATerminal) {
  const std::string onTerminal =
      "TERM=xterm script -qec '\"$ASSAY\" gate bad.ll' /dev/null </dev/null";
  expectOfScript("NO_COLOR= " + onTerminal, 1, "\x1b[31mrefuted");
  expectOfScript("NO_COLOR=1 " + onTerminal, 1, "@src: refuted");
}

} // namespace
