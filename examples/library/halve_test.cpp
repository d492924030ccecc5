#include <assay/assay.h>
#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>

namespace {

class Halve : public testing::Test {
protected:
  assay::RefinementAnswer check(const char* source, const char* target) const {
    return assay::checkRefinement(*module_->getFunction(source), *module_->getFunction(target));
  }

private:
  llvm::LLVMContext context_;
  llvm::SMDiagnostic diagnostic_;
  std::unique_ptr<llvm::Module> module_ = llvm::parseAssemblyString(R"(
    define i8 @udiv(i8 %x) { %y = udiv i8 %x, 2  ret i8 %y }
    define i8 @sdiv(i8 %x) { %y = sdiv i8 %x, 2  ret i8 %y }
    define i8 @lshr(i8 %x) { %y = lshr i8 %x, 1  ret i8 %y }
    declare i8 @elsewhere(i8))",
                                                                    diagnostic_, context_);
};

TEST_F(Halve, UnsignedIsAShift) {
  const assay::RefinementAnswer answer = check("udiv", "lshr");
  EXPECT_TRUE(answer.isProved()) << answer.report;
}

TEST_F(Halve, SignedIsNot) {
  const assay::RefinementAnswer answer = check("sdiv", "lshr");
  EXPECT_EQ(answer.verdict, "refuted");
  EXPECT_NE(answer.report.find("%x = -"), std::string::npos) << answer.report;
}

TEST_F(Halve, NeedsBodies) { EXPECT_THROW(check("udiv", "elsewhere"), std::invalid_argument); }

} // namespace
