#include "program.h"

namespace {

/// Nothing that the program starts outlives it. All its descendants inherit a lock, and the test
/// waits for that to be free.
class Orphans : public Program {
protected:
  void SetUp() override {
    Program::SetUp();
    write("slow.ll", function("slow", "add i8 %x, 1"));
    // It leaves its process group and its session, as `timeout` and daemons do.
    write("opt.sh", R"sh(
      ir=$(cat)
      exec 8>>lock && flock -s 8
      setsid sleep 60 &
      case $ir in *slow*) touch started; timeout 60 sleep 60;; esac
      echo "$ir")sh");
  }

  void expectNoneAfter(const std::string& script, int status) const {
    expectOfScript("rm -f started; mkdir -p tmp; export TMPDIR=$PWD/tmp; "
                   "hold() { exec 9>>lock; flock -s 9; exec \"$@\"; }; "
                   "await() { for i in $(seq 3000); do test -e ${1:-started} && break; sleep 0.01; "
                   "done; }; " +
                       script +
                       "; status=$?; flock -w 20 lock echo none is left && rmdir tmp && "
                       "! find . -name '*.tmp' | grep . && exit $status; exit 99",
                   status, "none is left");
  }
};

TEST_F(Orphans, NoneAfterASignal) {
  for (auto [signal, status] : {std::pair{"KILL", 137}, {"TERM", 130}, {"INT", 130}, {"HUP", 129}})
    expectNoneAfter("hold env --default-signal \"$ASSAY\" check --opt 'sh opt.sh' slow.ll good.ll "
                    "-j2 --json out.json & await; kill -" +
                        std::string(signal) + " $!; wait $!",
                    status);
}

TEST_F(Orphans, NoneAfterASignalToTheWholeGroup) {
  expectNoneAfter("hold setsid \"$ASSAY\" check --opt 'sh opt.sh' slow.ll & await; "
                  "kill -KILL -$!; wait $!",
                  137);
}

TEST_F(Orphans, NoneAfterASearchIsEnded) {
  for (const std::string command : {"reduce", "explore"})
    expectNoneAfter("hold \"$ASSAY\" " + command +
                        " --opt 'sh opt.sh' slow.ll & await; kill -TERM $!; wait $!",
                    143);
}

TEST_F(Orphans, NoneAfterAnEndOrAnError) {
  expectNoneAfter("(hold \"$ASSAY\" check --opt 'sh opt.sh' good.ll)", 0);
  expectNoneAfter("(hold \"$ASSAY\" check --opt 'sh opt.sh' good.ll slow.ll -j2 >/dev/full)", 2);
}

TEST_F(Orphans, AProofOfARuleIsInterruptedToo) {
  // The worker falls asleep, so the proof cannot end before the signal comes.
  expectNoneAfter("hold env MISHAP='check sleep 1' " + withMishaps +
                      "\"$ASSAY\" prove widen-shuffle -j1 & await mishap.0; "
                      "kill -TERM $!; wait $!",
                  130);
}

} // namespace
