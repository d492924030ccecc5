#include "verifier/gate/lit_test.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

/// The runs as options, and then the reasons for what was skipped.
std::string reading(const std::string& text, const std::string& path = "a.ll") {
  const LitTest test = readLitTest(path, text);
  std::string all;
  for (const LitRun& run : test.runs)
    all += std::to_string(run.line) + ": " + commandLineOf(run.arguments) + "\n";
  for (const Skip& skip : test.skipped)
    all += std::to_string(skip.line) + ": " + skip.reason + "\n";
  return all;
}

TEST(LitTest, FollowsOpt) {
  EXPECT_EQ(reading("; RUN: opt < %s -S \\\r\n; RUN:  -passes='sroa,gvn<pre>' 2>&1 | grep 'a|b'"),
            "1: --passes='sroa,gvn<pre>'\n");
  EXPECT_EQ(reading("\n;RUN: opt -p dce --mtriple aarch64 %s -o %t && opt -O2 -mattr=+sve <%s"),
            "2: --passes=dce --mtriple=aarch64\n2: --passes='default<O2>' --mattr=+sve\n");
  EXPECT_EQ(reading("; RUN: cat %s | opt -passes=dce\n; RUN: opt %s -passes=dce -verify-each"),
            "1: --passes=dce\n");
  EXPECT_EQ(reading("; A comment on RUN: opt -passes=dce %s"), "");
}

TEST(LitTest, FollowsMlirOpt) {
  EXPECT_EQ(reading("// RUN: mlir-opt %s -split-input-file -canonicalize=\"top-down=0\" --cse\n"
                    "// RUN: mlir-opt %s -pass-pipeline='builtin.module(cse)' | FileCheck %s",
                    "a.mlir"),
            "1: --passes='canonicalize{top-down=0},cse'\n2: --passes='builtin.module(cse)'\n");
  EXPECT_EQ(reading("// RUN: mlir-opt %s -cse -verify-diagnostics\n// expected-error", "a.mlir"),
            "1: it expects the tool to fail\n");
}

TEST(LitTest, SaysWhyALineIsSkipped) {
  const auto why = [](const std::string& line) { return reading("; RUN: " + line); };
  EXPECT_EQ(why("llc < %s"), "1: it runs neither opt nor mlir-opt\n");
  EXPECT_EQ(why("opt -S %s"), "1: it runs no pass\n");
  EXPECT_EQ(why("not --crash opt -passes=dce %s"), "1: it expects the tool to fail\n");
  EXPECT_EQ(why("opt -passes=dce %t"), "1: it reads %t, not the test's own file\n");
  EXPECT_EQ(why("sed s/a/b/ %s | opt -passes=dce"),
            "1: it reads another command's output, not the test's own file\n");
  EXPECT_EQ(why("opt -load-pass-plugin=x.so -passes=x %s"),
            "1: opt's option `-load-pass-plugin` is not supported\n");
  EXPECT_EQ(why("opt -passes=%{passes} %s"), "1: `%{passes}` needs a substitution\n");
  EXPECT_EQ(why("opt -passes='dce %s"), "1: a quote is not closed\n");
  EXPECT_EQ(why("opt -passes=dce %s \\"), "1: its last line ends in a backslash\n");
}

} // namespace
} // namespace assay
