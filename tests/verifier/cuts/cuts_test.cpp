#include "encoders/llvm/encode_pair.h"
#include "verifier/refine/cuts/cuts.h"
#include "verifier/refine/decide.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>

namespace assay {
namespace {

class Pair {
public:
  /// The signature has a bare `@` for the name.
  Pair(llvm::StringRef signature, const std::string& source, const std::string& target) {
    const auto [result, parameters] = signature.split('@');
    llvm::SMDiagnostic error;
    module_ = llvm::parseAssemblyString(
        fmt::format("define {0} @src{1} {{\n{2}\n}}\ndefine {0} @tgt{1} {{\n{3}\n}}", result.str(),
                    parameters.str(), source, target),
        error, context_);
    if (!module_)
      throw std::invalid_argument(error.getMessage().str());
  }

  bool isProvedByCuts(Deadline::Seconds time = ample, EncodingOptions options = {}) const {
    return proveByCuts(encoder(), options, Deadline::after(time)).has_value();
  }
  Outcome outcome() const { return decide(encoder(), {}, Deadline::after(ample)); }

private:
  static constexpr Deadline::Seconds ample{10};

  ObligationEncoder encoder() const {
    return [this](Graph& graph, const EncodingOptions& options) {
      return encodeLlvmPair(graph, *module_->getFunction("src"), *module_->getFunction("tgt"),
                            options);
    };
  }

  llvm::LLVMContext context_;
  std::unique_ptr<llvm::Module> module_;
};

/// The target is right with `right` in place of its `{}`, and wrong with `wrong`.
void expectOnlyRightProved(llvm::StringRef signature, const std::string& source,
                           const std::string& target, const char* right, const char* wrong) {
  EXPECT_TRUE(Pair(signature, source, fmt::format(fmt::runtime(target), right)).isProvedByCuts());
  const Pair flawed(signature, source, fmt::format(fmt::runtime(target), wrong));
  EXPECT_FALSE(flawed.isProvedByCuts());
  EXPECT_EQ(flawed.outcome().verdict, Verdict::Refuted);
}

TEST(Cuts, ASharedValueMayBeReadInTwoWays) {
  const std::string start = "%y = and i8 %x, 1\n";
  expectOnlyRightProved("i8 @(i8 %x)", start + "%r = mul i8 %y, 2\nret i8 %r",
                        start + "%r = {}\nret i8 %r", "shl i8 %y, 1", "add i8 %y, %y");
}

TEST(Cuts, TheSourceReadsOnlyWhatASharedValueCanBe) {
  const std::string start = "%y = and i8 undef, 1\n";
  expectOnlyRightProved("i8 @()", start + "%r = add i8 %y, 2\nret i8 %r",
                        start + "%r = add i8 %y, {}\nret i8 %r", "2", "4");
}

TEST(Cuts, TwoStepsDoNotPickOneFreeze) {
  expectOnlyRightProved("i8 @(i8 %x)",
                        R"(%f = freeze i8 poison
                           %a = add i8 %f, %x
                           %b = add i8 %f, 1
                           %r = sub i8 %a, %b
                           ret i8 %r)",
                        R"(%a = add i8 %x, 5
                           %r = sub i8 %a, {}
                           ret i8 %r)",
                        "6", "7");
}

TEST(Cuts, TwoFreezesOfTheTargetStayApart) {
  expectOnlyRightProved("i8 @(i8 %x)", "%f = freeze i8 %x\n%r = sub i8 %f, %f\nret i8 %r",
                        "%f = freeze i8 %x\n%g = freeze i8 %x\n%r = sub i8 %f, {}\nret i8 %r", "%f",
                        "%g");
}

TEST(Cuts, LanesOfOneReadVaryTogether) {
  expectOnlyRightProved("i16 @(i16 noundef %x)",
                        R"(%byte = zext i8 undef to i16
                           %twice = mul i16 %byte, 257
                           %lanes = bitcast i16 %twice to <2 x i8>
                           %whole = bitcast <2 x i8> %lanes to i16
                           %r = add i16 %whole, %x
                           ret i16 %r)",
                        "%whole = and i16 undef, {}\n%r = add i16 %whole, %x\nret i16 %r", "0",
                        "257");
}

TEST(Cuts, LanesOfOneReadAreNotTakenFromTwo) {
  const std::string body = R"(%bit = zext i1 undef to i4
                              %twice = mul i4 %bit, 5
                              %a = bitcast i4 %twice to <2 x i2>
                              %b = bitcast i4 %twice to <2 x i2>
                              %r = shufflevector <2 x i2> %a, <2 x i2> %b, <2 x i32> <i32 0, i32 {}>
                              ret <2 x i2> %r)";
  const std::string source = fmt::format(fmt::runtime(body), 1);
  expectOnlyRightProved("<2 x i2> @()", source, body, "1", "3");
}

/// A copy of `%v` lies behind other values, so a step could pick `%v` to differ from it.
TEST(Cuts, LaterUndefinedBehaviourExcusesNoStep) {
  constexpr unsigned links = 100;
  std::string body = R"(%odd = or i2 %x, 1
                        %hash = mul i16 %k, 12345
                        %isRare = icmp eq i16 %hash, 23457
                        %f = freeze i2 poison
                        %v = {}
                        %c0 = mul i2 %v, %odd
                       )";
  for (unsigned link = 0; link < links; ++link)
    body += fmt::format("%c{} = mul i2 %c{}, %odd\n", link + 1, link);
  body += fmt::format(R"(%copy = mul i2 %c{}, %odd
                         switch i2 %v, label %set [i2 0, label %clear]
                         set: switch i2 %copy, label %end [i2 0, label %never]
                         clear: switch i2 %copy, label %never [i2 0, label %end]
                         never: unreachable
                         end: ret i2 %v)",
                      links);
  EXPECT_FALSE(Pair("i2 @(i2 noundef %x, i16 noundef %k)",
                    fmt::format(fmt::runtime(body), "call i2 @llvm.fshl(i2 %f, i2 0, i2 %odd)"),
                    fmt::format(fmt::runtime(body), "select i1 %isRare, i2 1, i2 0"))
                   .isProvedByCuts());
}

TEST(Cuts, TheTargetMayStillContract) {
  expectOnlyRightProved("half @(half noundef %x, half noundef %y, half noundef %z)",
                        "%p = fmul contract half %x, %y\n%r = fadd half %p, %z\nret half %r",
                        "%p = fmul contract half %x, %y\n%r = fadd {} half %z, %p\nret half %r", "",
                        "contract");
}

TEST(Cuts, OneChoiceOfAnOperationOnUndefServesAllAddresses) {
  const Pair pair("void @(ptr noundef %p, i64 noundef %n, i64 noundef %m)",
                  R"(%bits = mul i16 undef, 0
                     %zero = bitcast i16 %bits to half
                     %either = fneg nsz half %zero
                     %word = bitcast half %either to i16
                     %sign = icmp slt i16 %word, 0
                     br i1 %sign, label %zeros, label %ones
                     zeros: call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 0)
                     ret void
                     ones: call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 %n, i1 0)
                     ret void)",
                  R"(%some = call i64 @llvm.umin.i64(i64 %m, i64 %n)
                     call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 0)
                     call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 %some, i1 0)
                     ret void)");
  EXPECT_FALSE(pair.isProvedByCuts());
  EXPECT_EQ(pair.outcome().verdict, Verdict::Refuted);
}

TEST(Cuts, AStepHoldsOnlyOnItsBranch) {
  const std::string body = R"(%y = mul i8 %x, %x
                              %c = icmp eq i8 %y, 4
                              br i1 %c, label %yes, label %no
                              yes: %a = {}
                              ret i8 %a
                              no: %b = {}
                              ret i8 %b)";
  const char* sum = "add i8 %y, %x";
  const char* known = "add i8 4, %x";
  const auto pairWith = [&](const char* other) {
    return Pair("i8 @(i8 noundef %x)", fmt::format(fmt::runtime(body), sum, sum),
                fmt::format(fmt::runtime(body), known, other));
  };
  EXPECT_TRUE(pairWith(sum).isProvedByCuts());
  EXPECT_FALSE(pairWith(known).isProvedByCuts());
}

TEST(Cuts, AStepMayUseAFlagThatTheTargetDropped) {
  const std::string rest = "%z = zext i1 %c to i8\n%r = mul i8 %s, %z\nret i8 %r";
  expectOnlyRightProved("i8 @(i8 noundef %x, i8 noundef %y)",
                        "%s = add nsw i8 %x, %y\n%c = icmp sgt i8 %s, %x\n" + rest,
                        "%s = add i8 %x, %y\n%c = icmp {} i8 %y, 0\n" + rest, "sgt", "sge");
}

TEST(Cuts, UndefIsLookedAtAfterAFreezeIsReplaced) {
  const std::string body = R"(%f = freeze i8 %x
                              %a = and i8 {}, 1
                              %b = and i8 %x, 2
                              %s = or i8 %a, %b
                              %one = insertvalue [2 x i8] poison, i8 %s, 0
                              %both = insertvalue [2 x i8] %one, i8 %f, 1
                              ret [2 x i8] %both)";
  const std::string merged = R"(%f = freeze i8 %x
                                %s = and i8 {}, 3
                                %one = insertvalue [2 x i8] poison, i8 %s, 0
                                %both = insertvalue [2 x i8] %one, i8 %f, 1
                                ret [2 x i8] %both)";
  expectOnlyRightProved("[2 x i8] @(i8 %x)", fmt::format(fmt::runtime(body), "%f"), merged, "%f",
                        "%x");
}

TEST(Cuts, TheTargetMayContractThroughAnInteger) {
  const std::string body = R"(%p = fmul {0} half %x, %y
                              %i = bitcast half %p to i16
                              %q = bitcast i16 %i to half
                              %r = fadd {0} half %q, %x
                              ret half %r)";
  expectOnlyRightProved("half @(half noundef %x, half noundef %y)",
                        fmt::format(fmt::runtime(body), ""), body, "", "contract");
}

TEST(Cuts, AnOperationsChoiceIsNoReadOfUndef) {
  const std::string source = R"(%z = mul i16 undef, 0
                                %f = bitcast i16 %z to half
                                %r = fneg nsz half %f
                                ret half %r)";
  EXPECT_FALSE(
      Pair("noundef half @()", source, "%r = select i1 undef, half 0.0, half -0.0\nret half %r")
          .isProvedByCuts());
}

TEST(Cuts, AStepAddsNoUndefinedBehaviourToTheSource) {
  const std::string body = R"(%v = select i1 %c, i8 {}, i8 1
                              %p = call i8 @llvm.smul.fix.i8(i8 %v, i8 100, i32 0)
                              %r = select i1 %c, i8 {}, i8 %p
                              ret i8 %r)";
  EXPECT_FALSE(Pair("i8 @(i1 noundef %c)", fmt::format(fmt::runtime(body), "poison", 0),
                    fmt::format(fmt::runtime(body), 100, 1))
                   .isProvedByCuts());
}

TEST(Cuts, AnIllegalPlaceForALocalExcusesNothing) {
  const Pair pair("i1 @()",
                  R"(%p = alloca i32
                     %q = alloca i32
                     %first = ptrtoint ptr %p to i64
                     %second = ptrtoint ptr %q to i64
                     %isBelow = icmp ult i64 %first, %second
                     %isPlaced = icmp ne i64 %first, 0
                     call void @llvm.assume(i1 %isPlaced)
                     ret i1 %isBelow)",
                  "ret i1 poison");
  EXPECT_FALSE(pair.isProvedByCuts(Deadline::Seconds(1), {.precision = Precision::Exact}));
}

/// Each round uses the two values before it, so its copies for undef would double.
std::string rounds(unsigned count, const char* mix, unsigned special = 0, const char* other = "") {
  const std::string start = R"(%m{0} = mul i32 %v{1}, %v{2}
                               %o{0} = or i32 %m{0}, %v{1}
                               %a{0} = and i32 %m{0}, %v{1}
                               %v{0} = )";
  std::string body = "%v0 = add i32 %x, 1\n%v1 = xor i32 %y, 5\n";
  for (unsigned round = 2; round < count; ++round)
    body += fmt::format(fmt::runtime(start + (round == special ? other : mix) + "\n"), round,
                        round - 1, round - 2);
  return body + fmt::format("ret i32 %v{}", count - 1);
}

constexpr const char* difference = "sub i32 %o{0}, %a{0}";
constexpr const char* exclusive = "xor i32 %m{0}, %v{1}";
constexpr const char* twoWords = "i32 @(i32 %x, i32 %y)";

TEST(Cuts, ProveALongFunctionWithUndefInputs) {
  const Outcome outcome = Pair(twoWords, rounds(200, difference), rounds(200, exclusive)).outcome();
  EXPECT_EQ(outcome.verdict, Verdict::Proved) << outcome.reason;
  EXPECT_EQ(outcome.stage, "cuts");
}

TEST(Cuts, AFaultInALongFunctionIsRefuted) {
  const Pair pair(twoWords, rounds(60, difference), rounds(60, exclusive, 57, "or i32 %m{0}, 1"));
  EXPECT_EQ(pair.outcome().verdict, Verdict::Refuted);
}

TEST(Cuts, AFaultThatNeedsUndefIsNotProved) {
  const Pair pair(twoWords, rounds(20, exclusive, 2, "mul i32 %m{0}, 2"),
                  rounds(20, exclusive, 2, "add i32 %m{0}, %m{0}"));
  EXPECT_FALSE(pair.isProvedByCuts(Deadline::Seconds(0.3)));
}

TEST(Cuts, AProofSaysThatTheSourceIsAlwaysPoison) {
  const char* tooFar = "shl i32 %m{0}, 32";
  const Outcome outcome =
      Pair(twoWords, rounds(60, difference, 59, tooFar), rounds(60, exclusive)).outcome();
  EXPECT_EQ(outcome.verdict, Verdict::Proved);
  EXPECT_EQ(outcome.reason, "only because the source is always UB or poison");
}

} // namespace
} // namespace assay
