#include "rules/alive/parser.h"
#include "rules/pattern/from_pair.h"
#include "rules/pattern/rewrite.h"
#include "rules/rule.h"

#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

namespace assay::patterns {
namespace {

class Rewrite : public testing::Test {
protected:
  std::unique_ptr<llvm::Module> parse(const std::string& text) {
    llvm::SMDiagnostic error;
    auto module = llvm::parseAssemblyString(text, error, context_);
    if (!module)
      throw std::runtime_error(error.getMessage().str());
    return module;
  }

  /// The instructions, joined by `;`, that become of a body which defines `%r`. Empty if unchanged.
  std::string rewrite(const std::vector<Pattern>& rules, const std::string& body,
                      const std::string& type = "i8") {
    const auto module = parse("define " + type + " @f(" + type + " %x, " + type + " %y) {" + body +
                              " ret " + type + " %r }");
    llvm::Function& function = *module->getFunction("f");
    const bool changed = rewriteWith(rules, {}, function);
    EXPECT_FALSE(llvm::verifyModule(*module, &llvm::errs()));
    for (const llvm::Function& other : *module)
      EXPECT_TRUE(&other == &function || !other.use_empty());
    std::string text;
    for (const llvm::Instruction& instruction : function.front())
      llvm::raw_string_ostream(text) << instruction << ";";
    return changed ? text : "";
  }

  std::string rewrite(const char* rules, const std::string& body) {
    return rewrite(alive::parseRules(rules, "r.opt"), body);
  }

private:
  llvm::LLVMContext context_;
};

TEST_F(Rewrite, WorksOutConstantsUnderThePrecondition) {
  const char* rule = "Pre: isPowerOf2(C)\n%r = mul nuw %x, C\n=>\n%r = shl nuw %x, log2(C)";
  EXPECT_EQ(rewrite(rule, "%r = mul nuw nsw i8 %x, 16"), "  %r = shl nuw i8 %x, 4;  ret i8 %r;");
  EXPECT_EQ(rewrite(rule, "%r = mul nuw i8 %x, 12"), "");
  EXPECT_EQ(rewrite(rule, "%r = mul nuw i8 %x, %y"), "");
  EXPECT_EQ(rewrite(rule, "%r = mul i8 %x, 16"), "");
}

TEST_F(Rewrite, KnowsEachFunctionOnConstants) {
  const std::pair<std::string, std::string> cases[] = {{"C >> 2", "-5"},
                                                       {"C u>> 2", "59"},
                                                       {"C << 8", "0"},
                                                       {"C >> 9", "-1"},
                                                       {"C / 3", "-6"},
                                                       {"C /u 3", "78"},
                                                       {"C % 3", "-2"},
                                                       {"C %u 5", "1"},
                                                       {"abs(C)", "20"},
                                                       {"max(C, 1)", "1"},
                                                       {"umax(C, 1)", "-20"},
                                                       {"countTrailingZeros(C)", "2"},
                                                       {"log2(C)", "7"},
                                                       {"1 + 2 * 3 << 1 | 1", "15"},
                                                       {"width(C) - ~C", "-11"},
                                                       {"countLeadingZeros(-C)", "3"},
                                                       {"countPopulation(C)", "5"}};
  for (const auto& [expression, value] : cases)
    EXPECT_EQ(rewrite(("%r = add %x, C\n=>\n%r = " + expression).c_str(), "%r = add i8 %x, -20"),
              "  ret i8 " + value + ";")
        << expression;
  EXPECT_EQ(rewrite("%r = add %x, C\n=>\n%r = 1 / C", "%r = add i8 %x, 0"), "");
}

TEST_F(Rewrite, BindsEachNameOnce) {
  const char* rule = "%a = sub %x, %y\n%r = add %a, %y\n=>\n%r = %x";
  EXPECT_EQ(rewrite(rule, "%a = sub i8 %y, %x %r = add i8 %a, %x"), "  ret i8 %y;");
  EXPECT_EQ(rewrite(rule, "%a = sub i8 %y, %x %r = add i8 %a, %y"), "");
  EXPECT_EQ(rewrite("%r = or %x, 255\n=>\n%r = 0", "%r = or i8 %x, -1"), "");
}

TEST_F(Rewrite, AsksAnalysesAndAddsAFlagOnce) {
  const char* rule = "Pre: WillNotOverflowUnsignedAdd(%x, %y) && hasOneUse(%x)\n"
                     "%r = add %x, %y\n=>\n%r = add nuw %x, %y";
  EXPECT_EQ(rewrite(rule, "%a = and i8 %x, 7 %r = add i8 %a, 1"),
            "  %a = and i8 %x, 7;  %r = add nuw i8 %a, 1;  ret i8 %r;");
  EXPECT_EQ(rewrite(rule, "%a = and i8 %x, 7 %r = add nsw i8 %a, 1"),
            "  %a = and i8 %x, 7;  %r = add nuw nsw i8 %a, 1;  ret i8 %r;");
  EXPECT_EQ(rewrite(rule, "%a = and i8 %x, 7 %r = add i8 %a, %a"), "");
  EXPECT_EQ(rewrite(rule, "%r = add i8 %x, 1"), "");
}

TEST_F(Rewrite, StopsRulesThatGrowTheCode) {
  EXPECT_THROW(rewrite("%r = or %x, %y\n=>\n%a = or %x, %y\n%b = or %y, %x\n%r = and %a, %b",
                       "%r = or i8 %x, %y"),
               RuleFault);
}

TEST_F(Rewrite, TakesAPairAtOtherWidthsOnlyIfGeneral) {
  const auto pair =
      parse("define i32 @src(i32 %v) { %s = ashr i32 %v, 31 %n = sub i32 0, %s ret i32 %n }"
            "define i32 @tgt(i32 %v) { %n = lshr i32 %v, 31 ret i32 %n }");
  const auto rules = [&](PairWidths widths) {
    return std::vector{
        patternFromPair(*pair->getFunction("src"), *pair->getFunction("tgt"), widths)};
  };
  const std::string body = "%s = ashr i8 %y, 7 %r = sub i8 0, %s";
  EXPECT_EQ(rewrite(rules(PairWidths::General), body), "  %r = lshr i8 %y, 7;  ret i8 %r;");
  EXPECT_EQ(rewrite(rules(PairWidths::AsWritten), body), "");
  EXPECT_EQ(rewrite(rules(PairWidths::AsWritten), "%s = ashr i32 %y, 31 %r = sub i32 0, %s", "i32"),
            "  %r = lshr i32 %y, 31;  ret i32 %r;");
}

} // namespace
} // namespace assay::patterns
