#include "program.h"

#include <vector>

namespace {

/// Output that cannot be written gives status 2, and costs no file that was there before.
class Output : public Program {
protected:
  void SetUp() override {
    Program::SetUp();
    expectOfScript("cp '" ASSAY_CORPUS "/widen-shuffle/swap-halves.ll' right.ll && "
                   "cp '" ASSAY_CORPUS "/widen-shuffle/unaligned.ll' wrong.ll && "
                   "\"$ASSAY\" gate good.ll --shard 1/1 --json shard.json",
                   0, "");
    write("rule.opt", "%r = mul i8 %x, 2\n=>\n%r = shl i8 %x, 1\n");
  }

  const std::string flawed = " --rule widen-shuffle:unaligned wrong.ll";
  /// Each is followed by the path of a file to write.
  const std::vector<std::string> writers{"check good.ll --json",
                                         "check good.ll --junit",
                                         "check good.ll --sarif",
                                         "check good.ll --markdown",
                                         "check good.ll --html",
                                         "gate good.ll --json",
                                         "prove rule.opt --json",
                                         "merge shard.json --json",
                                         "apply --rule widen-shuffle right.ll -o",
                                         "apply --rule widen-shuffle right.ll -o new.ll --json",
                                         "reduce" + flawed + " -o",
                                         "reduce" + flawed + " --json",
                                         "explore" + flawed + " --json"};
};

TEST_F(Output, ToAFullOrClosedStandardOutput) {
  expectOfScript("mkfifo pipe", 0, "");
  for (const std::string& command : std::vector<std::string>{
           "check good.ll", "check good.ll --json -", "check good.ll --html -", "gate good.ll",
           "prove rule.opt", "merge shard.json", "apply --rule widen-shuffle right.ll",
           "reduce" + flawed, "explore" + flawed, "rules", "--help", "check --help", "--version",
           "--man"}) {
    const std::string error = "cannot write to standard output: ";
    expect(command + " >/dev/full", 2, error + "No space left");
    expect(command + " >&-", 2, error + "Bad file descriptor");
    expectOfScript("exec 4<>pipe 5>pipe 4<&-; \"$ASSAY\" " + command + " >&5", 2,
                   error + "Broken pipe");
  }
}

TEST_F(Output, AClosedStreamIsNotTakenForASocket) {
  expect("check good.ll <&- 2>&-", 0, "1 proved");
  expect("check --opt cat good.ll <&- 2>&-", 0, "2 proved");
  expect("check - <&-", 2, "Bad file descriptor");
  expect("prove rule.opt <&- >&- 2>&-", 2, "");
}

TEST_F(Output, AReportOnStandardErrorCountsToo) {
  for (const std::string stream : {"2>/dev/full", "2>&-"})
    expect("apply --rule widen-shuffle right.ll " + stream, 2, "define");
}

TEST_F(Output, ReportFilesSayThatTheTextWasCut) {
  write("out.json", "old");
  expect("check good.ll --json out.json >/dev/full", 2, "No space left");
  EXPECT_NE(read("out.json").find("cannot write to standard output"), std::string::npos);
}

TEST_F(Output, ASearchEndsWhenNobodyReadsIt) {
  expect("explore --time-limit 1e6 --rule widen-shuffle:unaligned '" ASSAY_CORPUS
         "/seeds/shuffle.ll' >/dev/full",
         2, "No space left");
}

TEST_F(Output, ToAFullDevice) {
  for (const std::string& command : writers)
    expect(command + " /dev/full", 2, "cannot write /dev/full: No space left");
}

TEST_F(Output, PastTheLimitOnFileSizeTheOldFileSurvives) {
  const auto limited = [](const std::string& command) {
    return "{ (ulimit -f 0; exec \"$ASSAY\" " + command + "); echo status $?; } 2>&1 | cat";
  };
  std::vector<std::string> commands = writers;
  std::erase_if(commands, [](auto& command) { return command.find("new.ll") != command.npos; });
  commands.emplace_back("gate bad.ll --update-baseline --baseline");
  for (const std::string& command : commands) {
    write("old", "assay baseline 1\n");
    expectOfScript(limited(command + " old"), 0, "File too large");
    EXPECT_TRUE(read("log").ends_with("status 2\n")) << command;
    EXPECT_EQ(read("old"), "assay baseline 1\n") << command;
  }
  for (const char* command : {"check bad.ll --reproducer bugs", "check bad.ll --dump-smt queries",
                              "check --opt cat good.ll"}) {
    expectOfScript(limited(command), 0, "File too large");
    EXPECT_TRUE(read("log").ends_with("status 2\n")) << command;
  }
  expectOfScript(limited("check bad.ll"), 0, "1 refuted\nstatus 1");
  expectOfScript("find . -name '*.tmp' | grep .", 1, "");
}

TEST_F(Output, OnAFullDisk) {
  write("full.sh", R"sh(
    mkdir disk && mount -t tmpfs -o size=16k none disk || exit 77
    cp right.ll disk/in.ll
    cat /dev/zero >disk/filler
    "$ASSAY" apply --rule widen-shuffle disk/in.ll -o disk/in.ll; echo status $?
    "$ASSAY" check bad.ll --reproducer disk/bugs >/dev/null; echo status $?
    for run in 1 2; do "$ASSAY" check bad.ll --cache-dir disk/cache >/dev/null; echo status $?; done
    cmp right.ll disk/in.ll && ! find disk -name '*.tmp' | grep .)sh");
  expectOfScript("unshare -rm mount -t tmpfs none . || echo no mounts", 0, "");
  if (!read("log").empty())
    GTEST_SKIP() << read("log");
  expectOfScript("unshare -rm sh full.sh >out && xargs <out", 0,
                 "status 2 status 2 status 1 status 1");
}

TEST_F(Output, GoesWhereThePathSays) {
  const std::string longName(250, 'n');
  expectOfScript("mkdir 100% && \"$ASSAY\" check good.ll --json 100%/" + longName +
                     " --cache-dir 100% && grep proved 100%/" + longName + " 100%/results/*-*",
                 0, "100%/results/llvmcache-");
  write("all", "before\n");
  expect("check good.ll --json /dev/stdout >>all", 0, "");
  EXPECT_TRUE(read("all").starts_with("before\ngood.ll"));
  EXPECT_TRUE(read("all").ends_with("}\n"));
  expectOfScript("touch real && chmod 640 real && ln -s real link && \"$ASSAY\" check good.ll "
                 "--json link && test -L link && test -s real && stat -c %a real",
                 0, "640");
}

} // namespace
