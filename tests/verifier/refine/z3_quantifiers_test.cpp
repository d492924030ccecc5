#include "encoders/llvm/encode_pair.h"
#include "verifier/refine/decide.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>

namespace assay {
namespace {

constexpr const char* body = R"(
  %flags = alloca [2 x i1]
  %flag = getelementptr i1, ptr %flags, i64 0
  store i1 %a, ptr %flag
  %bytes = alloca [2 x i8]
  %first = getelementptr i8, ptr %bytes, i64 0
  %wide = sext i1 %a to i8
  store i8 %wide, ptr %first
  %one = or i1 %a, true
  %unused = udiv i1 true, %one
  %true = freeze i1 true
  %low = and i1 %true, %true
  %second = getelementptr i8, ptr %bytes, i64 1
  %byte = load i8, ptr %second
  %bit = trunc i8 %byte to i1
  %same = ashr i1 %bit, false
  %high = select i1 %same, i1 %same, i1 %same
  %half = insertelement <2 x i1> poison, i1 %low, i64 0
  %both = insertelement <2 x i1> %half, i1 %high, i64 1
)";

// The dropped freeze is wrong. With its pattern matching on, Z3 never returns from this.
TEST(Z3Quantifiers, HeedTheDeadline) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic error;
  const auto pair = llvm::parseAssemblyString(
      fmt::format("define <2 x i1> @src(i1 %a) {{ {0} %r = freeze <2 x i1> %both\n"
                  "ret <2 x i1> %r }}\n"
                  "define <2 x i1> @tgt(i1 %a) {{ {0} ret <2 x i1> %both }}",
                  body),
      error, context);
  ASSERT_TRUE(pair) << error.getMessage().str();
  const Outcome outcome = decide(
      [&](Graph& graph, const EncodingOptions& options) {
        return encodeLlvmPair(graph, *pair->getFunction("src"), *pair->getFunction("tgt"), options);
      },
      {.techniques = {.simplify = false, .split = false, .witnesses = false, .finder = Finder::Z3}},
      Deadline::after(std::chrono::milliseconds(300)));
  EXPECT_NE(outcome.verdict, Verdict::Proved);
}

} // namespace
} // namespace assay
