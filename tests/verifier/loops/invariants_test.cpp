#include "encoders/llvm/encode_pair.h"
#include "verifier/refine/decide.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>

namespace assay {
namespace {

/// The sides agree as long as the counter is not negative. At one value it starts again.
Verdict verdictOf(int restart, Finder finder) {
  constexpr const char* function = R"(define i64 @{}(i32 noundef %n) {{
    entry:
      br label %loop
    loop:
      %i = phi i32 [ 0, %entry ], [ %next, %loop ]
      %square = mul i32 %i, %i
      %cube = mul i32 %square, %i
      %isRare = icmp eq i32 %cube, 123456789
      %sum = add nsw i32 %i, 1
      %next = select i1 %isRare, i32 {}, i32 %sum
      %again = icmp ne i32 %next, %n
      br i1 %again, label %loop, label %exit
    exit:
      %r = {} i32 %i to i64
      ret i64 %r
    }})";
  llvm::LLVMContext context;
  llvm::SMDiagnostic error;
  const auto module = llvm::parseAssemblyString(fmt::format(function, "src", restart, "sext") +
                                                    fmt::format(function, "tgt", restart, "zext"),
                                                error, context);
  const auto encode = [&](Graph& graph, const EncodingOptions& options) {
    return encodeLlvmPair(graph, *module->getFunction("src"), *module->getFunction("tgt"), options);
  };
  return decide(encode, {.sourceUnroll = 2, .targetUnroll = 2, .techniques = {.finder = finder}},
                Deadline::after(std::chrono::minutes(1)))
      .verdict;
}

TEST(Invariants, OneThatIsNotShownIsNotAssumed) {
  EXPECT_EQ(verdictOf(7, Finder::All), Verdict::Proved);
  // Samples neither find that value nor rule it out, as if time had run out.
  EXPECT_NE(verdictOf(-7, Finder::Run), Verdict::Proved);
}

} // namespace
} // namespace assay
