#include "program.h"

namespace {

/// What becomes of a run when a worker dies or hangs. See mishaps.cpp for how it is made to.
class Workers : public Program {
protected:
  void SetUp() override {
    Program::SetUp();
    std::string functions;
    for (int index = 0; index < 200; ++index)
      functions += function("f" + std::to_string(index), "mul i8 %x, 2") + "\n";
    write("many.ll", functions);
    write("one.ll", function("f", "mul i8 %x, 2"));
  }

  void expectAfter(const std::string& mishap, const std::string& arguments, int status,
                   const std::string& text) const {
    SCOPED_TRACE(mishap);
    expectOfScript("rm -rf mishap.*; MISHAP='" + mishap + "' " + preload + " " + arguments +
                       "; status=$?; test -d mishap.0 || test -z '" + mishap +
                       "' || status=99; exit $status",
                   status, text);
  }

  bool said(const std::string& text) const { return read("log").find(text) != std::string::npos; }

  const std::string preload = withMishaps + "\"$ASSAY\"";
  const std::string checkMany = "check --passes instcombine many.ll -j1 --timeout 0.05 --no-cache";
  const std::string checkOne = "check --passes instcombine one.ll -j1 --timeout 0.05";
};

TEST_F(Workers, ACheckThatDiesInABatchCostsOneResult) {
  for (auto [event, cause] : {std::pair{"kill", "was killed by signal 9 (Killed)"},
                              {"terminate", "was killed by signal 15 (Terminated)"},
                              {"stop", "was stopped by a signal"},
                              {"crash", "crashed (Aborted)"},
                              {"fork-and-crash", "crashed (Aborted)"},
                              {"spin", "hit the hard timeout"}}) {
    expectAfter(std::string("check ") + event + " 1 20", checkMany, 3, "199 proved, 1 unknown");
    EXPECT_TRUE(said(std::string("unknown: the check ") + cause)) << read("log");
  }
}

TEST_F(Workers, ACheckThatSleepsIsEnded) {
  expectAfter("check sleep 1", checkOne, 3, "the check hit the hard timeout while it waited");
}

TEST_F(Workers, ADeathIsNeverCached) {
  for (const std::string mishap : {"check kill 1", "check crash 1", "pass crash 9"}) {
    expectOfScript("rm -rf cache", 0, "");
    expectAfter(mishap, checkOne, mishap.starts_with("pass") ? 1 : 3, "");
    expectAfter("", checkOne + " --json -", 0, "\"proved\"");
    EXPECT_FALSE(said("\"cached\""));
    expectAfter("", checkOne + " --json -", 0, "\"cached\"");
  }
}

/// Only a check that takes a while is kept by what a command printed.
TEST_F(Workers, TheCacheGoesByAllThatACommandPrints) {
  const std::string module = R"(target datalayout = "e"
    @c = constant i8 1
    declare void @g() nounwind
    define i8 @f() {
      call void @g()
      %x = load i8, ptr @c, !range !{i8 0, i8 9}
      %y = mul i8 %x, 2
      ret i8 %y
    })";
  write("in.ll", module);
  const auto isHit = [&](const std::string& edit) {
    write("edits", "s/mul i8 %x, 2/shl i8 %x, 1/;" + edit);
    expectOfScript("rm -rf mishap.*; MISHAP='check linger 1' " + preload +
                       " check in.ll --opt 'sed -f edits' --json - | grep -c 'cached\\|verdict'",
                   0, "");
    return read("log") == "2\n";
  };
  for (const char* edit : {"", "s/constant i8 1/constant i8 2/", "s/nounwind/noreturn/",
                           "s/i8 0, i8 9/i8 2, i8 9/", R"(s/"e"/"E"/)"}) {
    EXPECT_FALSE(isHit(edit)) << edit;
    EXPECT_TRUE(isHit(edit)) << edit;
  }
}

TEST_F(Workers, ALackOfMemoryIsNamedAndNotCached) {
  expectAfter("check hog 1", checkOne, 3, "unknown: the check ran out of memory");
  expectAfter("pass hog 9", checkOne, 1, "broken: pipeline `instcombine` ran out of memory");
  expectAfter("read hog 9", checkOne, 2, "the reader ran out of memory");
  expectAfter("", checkOne, 0, "1 proved");
}

#if !__has_feature(address_sanitizer) // Its shadow memory is past any cap.
TEST_F(Workers, APassIsNotBlamedForTheSizeOfAModule) {
  std::string functions;
  for (int index = 0; index < 10'000; ++index)
    functions += function("f" + std::to_string(index), "mul i8 %x, 2") + "\n";
  write("large.ll", functions);
  expectOfScript("for cap in 32 36 40 4096; do \"$ASSAY\" check --passes dce large.ll --func f0 "
                 "--memory $cap -j1; done",
                 0, "the reader ran out of memory");
  EXPECT_FALSE(said("broken")) << read("log");
}

TEST_F(Workers, ALackOfMemoryInZ3IsNoTimeout) {
  write("wide.ll", R"(
    define i256 @src(i256 noundef %x, i256 noundef %y) {
      %xy = mul i256 %x, %y
      %r = add i256 %xy, %xy
      ret i256 %r
    }
    define i256 @tgt(i256 noundef %x, i256 noundef %y) {
      %all = or i256 %y, %x
      %common = and i256 %y, %x
      %sum = add i256 %all, %common
      %again = sub i256 %sum, %x
      %xy = mul i256 %x, %again
      %r = shl i256 %xy, 1
      ret i256 %r
    })");
  expect("check wide.ll --paranoid --memory 80", 3, "the check ran out of memory");
}
#endif

TEST_F(Workers, OneThatIsLostBetweenJobsCostsNothing) {
  for (const char* mishap :
       {"receive kill 1 0", "receive kill 1 2", "receive kill 1 5", "receive stop 1 2",
        "send kill 1 0", "send kill 1 1", "send kill 1 3", "send stop 1 3"})
    expectAfter(mishap, checkMany, 0, "200 proved");
}

TEST_F(Workers, OneThatIsKilledWhileItReadsOrTransformsCostsNothing) {
  for (const char* mishap : {"read kill 1", "pass kill 1", "pass stop 1"})
    expectAfter(mishap, checkMany, 0, "200 proved");
  expectAfter("read kill 1", "check good.ll --no-cache", 0, "1 proved");
  expectAfter("read kill 1",
              "apply --rule widen-shuffle '" ASSAY_CORPUS "/widen-shuffle/swap-halves.ll'", 0,
              "1 proved");
}

TEST_F(Workers, APassIsNotBlamedForBeingKilled) {
  expectAfter("pass kill 99", checkOne, 3, "@f: unknown: the check was killed by signal 9");
  expectAfter("pass kill 2", checkMany, 3, "(Killed) on the module, but on no function alone");
  expectAfter("pass spin 9", checkOne, 1, "broken: pipeline `instcombine` hit the hard timeout");
}

TEST_F(Workers, AGateDoesNotSkipATestWhoseReaderIsKilled) {
  write("test.ll", "; RUN: opt -passes=instcombine -S %s\n" + read("one.ll"));
  expectAfter("read kill 99", "gate test.ll good.ll", 1, "0 of 2 cases");
  EXPECT_TRUE(said("unknown: the check was killed"));
}

TEST_F(Workers, AReaderThatSpinsIsEnded) {
  expectAfter("read spin 1", "check good.ll --timeout 0.01", 2, "the reader hit the hard timeout");
}

TEST_F(Workers, WorkersThatCannotStartAreNotReplacedForEver) {
  expectAfter("receive crash 99", "check good.ll", 2, "the reader crashed");
}

TEST_F(Workers, EachCommandSurvivesADeath) {
  const std::string flawed = " --rule widen-shuffle:unaligned ";
  const std::string file = "'" ASSAY_CORPUS "/widen-shuffle/";
  write("rule.opt", "%r = mul i8 %x, 2\n=>\n%r = shl i8 %x, 1\n");
  expectAfter("check kill 1", "prove rule.opt", 3, "unknown: the check was killed");
  expectAfter("check kill 1", "apply --rule widen-shuffle " + file + "swap-halves.ll'", 3,
              "left as it was");
  expectAfter("check kill 1", "gate good.ll", 1, "unknown: the check was killed");
  const std::string reduce = "reduce" + flawed + file + "unaligned.ll'";
  for (const char* mishap : {"send kill 1 0", "send stop 1 1", "receive kill 1 2"})
    expectAfter(mishap, reduce, 0, "expect: refuted");
  expectAfter("receive kill 1 4",
              "explore --max-faults 1" + flawed + "'" ASSAY_CORPUS "/seeds/shuffle.ll'", 1,
              "distinct faults: 1");
}

TEST_F(Workers, AFailedForkIsAnErrorAndTheReportsSaySo) {
  const std::string error = "cannot start a worker process: Resource temporarily unavailable";
  for (const char* command :
       {"check good.ll", "gate good.ll", "prove widen-shuffle", "apply --rule widen-shuffle one.ll",
        "reduce --passes dce one.ll", "explore --passes dce one.ll"})
    expectAfter("fork fail 9", command, 2, error);
  expectAfter("fork fail 9", "check good.ll --json out.json", 2, error);
  EXPECT_NE(read("out.json").find("\"complete\": false"), std::string::npos);
  // The worker forks a keeper, which forks the shell.
  for (const char* mishap : {"command fail 1 0", "command fail 1 1"})
    expectAfter(mishap, "check --opt cat one.ll", 2, "--opt: cannot run a command: Resource");
}

TEST_F(Workers, TooFewDescriptorsAreAnErrorOrNoHarm) {
  const std::string script = R"sh(
    export ASAN_OPTIONS="$ASAN_OPTIONS:detect_leaks=0" # The search needs descriptors too.
    for limit in 4 5 6 7 8 9 10 11 12 13 14 20; do
      (ulimit -n $limit && exec "$ASSAY" check --opt 'sed s/nsw//' good.ll one.ll -j2) >out 2>&1
      case $? in
        0) grep -q '^3 proved' out && echo proved;;
        2 | 127) grep -q 'Too many open files\|Error 24' out && echo refused;;
        *) false;;
      esac || { cat out; exit 1; }
    done)sh";
  expectOfScript(script, 0, "refused\nproved");
}

TEST_F(Workers, ASuspendedRunBlamesNoPass) {
  // As Ctrl-Z does, for longer than a pass may sleep.
  write("opt.sh", "kill -STOP $(cat pid); sleep 5; kill -CONT $(cat pid); cat");
  expectOfScript("sh -c 'echo $$ >pid; exec \"$ASSAY\" check --opt \"sh opt.sh\" one.ll --timeout "
                 "0.01'",
                 0, "1 proved");
}

TEST_F(Workers, ACommandIsNotBlamedIfItsKeeperIsKilled) {
  expect("check one.ll --opt 'mkdir once && kill -KILL $PPID; cat'", 0, "1 proved");
  EXPECT_FALSE(said("broken"));
}

TEST_F(Workers, Z3IsTimedByTheProcessor) {
  write("product.ll", R"(
    define i6 @src(i6 noundef %x, i6 noundef %y) {
      %q = udiv i6 %x, %y
      %p = mul i6 %q, %y
      %r = sub i6 %x, %p
      ret i6 %r
    }
    define i6 @tgt(i6 noundef %x, i6 noundef %y) {
      %r = urem i6 %x, %y
      ret i6 %r
    })");
  expectAfter("z3 starve 1", "check product.ll --paranoid --timeout 0.9", 0, "1 proved");
}

TEST_F(Workers, AFileThatGoesAwayCostsOnlyItself) {
  expect("check --opt 'rm -f one.ll; cat' one.ll good.ll -j1", 0, "3 proved");
}

TEST_F(Workers, AFileThatIsSavedMeanwhileIsNotMixedWithItself) {
  write("next.ll", function("g", "mul i8 %x, 4"));
  // The second worker reads what the first one's command has saved.
  expectAfter("receive kill 1 2", "check --opt 'cp next.ll one.ll; sed s/mul/add/' one.ll -j1", 2,
              "one.ll changed while it was being checked");
}

} // namespace
