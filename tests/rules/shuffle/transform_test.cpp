#include "rules/shuffle/transform.h"

#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

namespace assay::shuffles {
namespace {

class Transform : public testing::Test {
protected:
  llvm::Function& parse(const std::string& body) {
    llvm::SMDiagnostic error;
    module_ = llvm::parseAssemblyString(
        "define void @f(<4 x i8> %x, <4 x i8> %y, <3 x i8> %odd, <vscale x 4 x i8> %v) {\n" + body +
            "\nret void\n}",
        error, context_);
    if (!module_)
      throw std::runtime_error(error.getMessage().str());
    return *module_->begin();
  }

  static bool widen(llvm::Function& function) { return widenShuffles(function, isExactGroup); }

  static std::string opcodes(const llvm::Function& function) {
    EXPECT_FALSE(llvm::verifyFunction(function, &llvm::errs()));
    std::string names;
    for (const llvm::Instruction& instruction : function.front())
      names += std::string(instruction.getOpcodeName()) + " ";
    return names;
  }

  const std::string swap = "%s = shufflevector <4 x i8> %x, <4 x i8> %y, "
                           "<4 x i32> <i32 6, i32 7, i32 0, i32 1>\n"
                           "%r = bitcast <4 x i8> %s to <2 x i16>\n";

private:
  llvm::LLVMContext context_;
  std::unique_ptr<llvm::Module> module_;
};

TEST_F(Transform, NarrowingUndoesWidening) {
  llvm::Function& function = parse(swap);
  ASSERT_TRUE(widen(function));
  EXPECT_EQ(opcodes(function), "bitcast bitcast shufflevector ret ");
  ASSERT_TRUE(narrowShuffles(function));
  EXPECT_EQ(opcodes(function), "shufflevector bitcast ret ");
}

TEST_F(Transform, KeepsAShuffleForItsOtherUsers) {
  llvm::Function& function = parse(swap + "%other = add <4 x i8> %s, %x");
  ASSERT_TRUE(widen(function));
  EXPECT_EQ(opcodes(function), "shufflevector bitcast bitcast shufflevector add ret ");
}

TEST_F(Transform, LeavesWhatHasNoWideLanes) {
  for (const char* body :
       {"%s = shufflevector <3 x i8> %odd, <3 x i8> %odd, <2 x i32> <i32 2, i32 3>\n"
        "%r = bitcast <2 x i8> %s to <1 x i16>",
        "%s = shufflevector <4 x i8> %x, <4 x i8> %y, <2 x i32> <i32 2, i32 3>\n"
        "%r = bitcast <2 x i8> %s to i16",
        "%s = shufflevector <vscale x 4 x i8> %v, <vscale x 4 x i8> %v, <vscale x 4 x i32> poison\n"
        "%r = bitcast <vscale x 4 x i8> %s to <vscale x 2 x i16>"}) {
    llvm::Function& function = parse(body);
    EXPECT_FALSE(widen(function)) << body;
    EXPECT_FALSE(narrowShuffles(function)) << body;
  }
}

} // namespace
} // namespace assay::shuffles
