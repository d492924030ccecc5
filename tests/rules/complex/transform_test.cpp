// What the rule emits and what it leaves alone. The corpus and `assay prove` check that it is
// right.

#include "rules/complex/instances.h"
#include "rules/complex/transform.h"

#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

namespace assay::complex {
namespace {

class ComplexTransform : public testing::Test {
protected:
  /// An instance of the rule's proof, such as "neon.product".
  llvm::Function& instance(const std::string& name) {
    ProofPlan plan;
    addInstances(plan);
    for (const auto& makeText : plan.instances) {
      if (const std::string text = makeText(); text.find("@" + name + "(") != std::string::npos) {
        llvm::SMDiagnostic error;
        module_ = llvm::parseAssemblyString(text, error, context_);
        return *module_->getFunction(name);
      }
    }
    throw std::runtime_error("no instance " + name);
  }

  /// The Arm intrinsics and the arithmetic after the rewrite, or "unchanged".
  static std::string rewritten(llvm::Function& function) {
    if (!deinterleave(function, Recipe(Flaw::None)))
      return "unchanged";
    EXPECT_FALSE(llvm::verifyFunction(function, &llvm::errs()));
    std::string names;
    for (const llvm::Instruction& instruction : llvm::instructions(function)) {
      const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
      if (call && call->getCalledFunction()->isTargetIntrinsic())
        names +=
            llvm::Intrinsic::getBaseName(call->getIntrinsicID()).rsplit('.').second.str() + " ";
      else if (instruction.isBinaryOp())
        names += std::string(instruction.getOpcodeName()) + " ";
    }
    return names;
  }

private:
  llvm::LLVMContext context_;
  std::unique_ptr<llvm::Module> module_;
};

TEST_F(ComplexTransform, PicksRotationsBySigns) {
  EXPECT_EQ(rewritten(instance("neon.product")), "rot0 rot90 ");
  EXPECT_EQ(rewritten(instance("neon.conjugate")), "rot0 rot270 ");
  EXPECT_EQ(rewritten(instance("neon.negated")), "rot270 rot180 ");
  EXPECT_EQ(rewritten(instance("neon.add270")), "rot270 ");
  EXPECT_EQ(rewritten(instance("mve.product")), "vcmulq vcmlaq ");
}

TEST_F(ComplexTransform, MovesAnAddendOnlyUnderReassoc) {
  EXPECT_EQ(rewritten(instance("neon.accumulate")), "rot0 rot90 ");
  EXPECT_EQ(rewritten(instance("neon.accumulate.last")), "rot0 rot90 fadd ");
  EXPECT_EQ(rewritten(instance("sve.accumulate.last")), "fcmla fcmla ");
}

TEST_F(ComplexTransform, CutsLongVectorsIntoRegisters) {
  EXPECT_EQ(rewritten(instance("neon.wide.product")), "rot0 rot0 rot90 rot90 ");
  EXPECT_EQ(rewritten(instance("mve.odd.add90")), "vcaddq vcaddq ");
}

TEST_F(ComplexTransform, LeavesNearMisses) {
  for (const char* name :
       {"neon.irregular", "neon.strict", "neon.mixed", "neon.wide.mixed", "mve.odd.product"})
    EXPECT_EQ(rewritten(instance(name)), "unchanged") << name;
}

TEST_F(ComplexTransform, LeavesAValueThatOtherCodeUses) {
  llvm::Function& function = instance("neon.product.add90");
  llvm::Instruction& imaginary = *llvm::find_if(function.front(), [](const llvm::Instruction& sum) {
    return sum.getOpcode() == llvm::Instruction::FAdd;
  });
  llvm::UnaryOperator::CreateFNeg(&imaginary, "other", function.front().back().getIterator());
  EXPECT_EQ(rewritten(function), "fmul fmul fadd fmul fmul fsub rot90 ");
}

TEST_F(ComplexTransform, NeedsTheTargetAndItsFeatures) {
  llvm::Function& function = instance("neon.product");
  for (const char* features : {"+neon", "+complxnum,-complxnum"}) {
    function.addFnAttr("target-features", features);
    EXPECT_EQ(rewritten(function), "unchanged") << features;
  }
  function.addFnAttr("target-features", "+neon,+complxnum");
  function.getParent()->setTargetTriple(llvm::Triple("x86_64"));
  EXPECT_EQ(rewritten(function), "unchanged");
  function.getParent()->setTargetTriple({});
  EXPECT_EQ(rewritten(function), "rot0 rot90 ");
}

} // namespace
} // namespace assay::complex
