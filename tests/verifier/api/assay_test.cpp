#include "verifier/api/assay.h"

#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>

#include <cmath>

namespace assay {
namespace {

class Api : public testing::Test {
protected:
  const llvm::Function& at(const char* name) const { return *module_->getFunction(name); }

  llvm::LLVMContext context_;
  llvm::SMDiagnostic diagnostic_;
  const std::unique_ptr<llvm::Module> module_ = llvm::parseAssemblyString(
      R"(define i8 @"é\FF"(i8 %x) { %y = mul i8 %x, 2  ret i8 %y }
         define i8 @right(i8 %x) { %y = shl i8 %x, 1  ret i8 %y }
         define i8 @wrong(i8 %x) { %y = shl i8 %x, 2  ret i8 %y }
         define i8 @wide(i8 %x) { %y = zext i8 %x to i20000  ret i8 %x }
         define i8 @invalid(i8 %x) { %y = add i8 %y, 1  ret i8 %y }
         declare i8 @declared(i8))",
      diagnostic_, context_);
};

TEST_F(Api, AnswersAsTheProgramDoes) {
  EXPECT_TRUE(checkRefinement(at("é\xFF"), at("right"), {.timeout = HUGE_VAL}).isProved());
  EXPECT_TRUE(checkRefinement(at("é\xFF"), at("wrong")).report.starts_with("@é\\FF: refuted"));
  EXPECT_EQ(checkRefinement(at("wide"), at("right")).report,
            "@wide: unknown: not modelled: a type with more than 16384 bits\n");
}

TEST_F(Api, RefusesWhatItCannotCheck) {
  EXPECT_THROW(checkRefinement(at("right"), at("invalid")), std::invalid_argument);
  EXPECT_THROW(checkRefinement(at("declared"), at("right")), std::invalid_argument);
  EXPECT_THROW(checkRefinement(at("right"), at("right"), {.timeout = NAN}), std::invalid_argument);

  std::string bitcode;
  llvm::raw_string_ostream out(bitcode);
  llvm::WriteBitcodeToFile(*module_, out);
  const auto lazy = llvm::cantFail(llvm::getLazyBitcodeModule({bitcode, "lazy"}, context_));
  EXPECT_THROW(checkRefinement(at("right"), *lazy->getFunction("right")), std::invalid_argument);
}

} // namespace
} // namespace assay
