#include "rules/pattern/flags.h"
#include "rules/pattern/from_pair.h"
#include "rules/repair/edit.h"

#include <fmt/format.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay::repair {
namespace {

using llvm::Attribute;
using llvm::Instruction;
using namespace patterns;
using enum Proposal::Kind;

/// A proof does not show that a licence to change a result may be handed on.
constexpr unsigned licences = fastMathFlags & ~flagNamed("nnan") & ~flagNamed("ninf");

void waive(Instruction& assumption) {
  assumption.setOperand(0, llvm::ConstantInt::getTrue(assumption.getContext()));
}

void keepOnlyPrecondition(Sides& sides) {
  llvm::LLVMContext& context = sides.source.getContext();
  const auto assumed = assumedValues(sides.source);
  for (Instruction* instruction : llvm::reverse(sides.sourceCode))
    if (!assumed.contains(instruction))
      instruction->eraseFromParent();
  llvm::Type* result = sides.source.getReturnType();
  llvm::ReturnInst::Create(context,
                           result->isVoidTy() ? nullptr : llvm::Constant::getNullValue(result),
                           &sides.source.front());
  for (Attribute::AttrKind kind : {Attribute::NonNull, Attribute::Range, Attribute::NoFPClass})
    sides.source.removeRetAttr(kind);
  llvm::BasicBlock* entry = &sides.target.front();
  new llvm::UnreachableInst(context, llvm::BasicBlock::Create(context, "", &sides.target, entry));
}

} // namespace

void addFlags(const Sides& sides, const Style& style, std::vector<Edit>& edits) {
  for (size_t at = 0; at < sides.targetCode.size(); ++at) {
    const Instruction& instruction = *sides.targetCode[at];
    const unsigned missing = flagsAllowed(instruction) & ~flagsOf(instruction) & ~licences;
    const std::string name = missing ? style.nameOf(instruction) : "";
    for (std::string_view flag : flagNames)
      if (!name.empty() && (missing & flagNamed(flag)))
        edits.push_back({{AddFlag, fmt::format("{} can have `{}` in the target", name, flag)},
                         [=](Sides& edited) {
                           Instruction& flagged = *edited.targetCode[at];
                           setFlags(flagged, flagsOf(flagged) | flagNamed(flag));
                         }});
  }
}

void addWaivers(const Sides& sides, const Style& style, std::vector<Edit>& edits) {
  for (size_t at = 0; at < sides.sourceCode.size(); ++at)
    if (const auto* call = llvm::dyn_cast<llvm::AssumeInst>(sides.sourceCode[at]);
        call && !call->hasOperandBundles())
      edits.push_back({{DropCondition, fmt::format("`llvm.assume({})` is not needed",
                                                   style.nameOf(*call->getOperand(0)))},
                       [=](Sides& edited) { waive(*edited.sourceCode[at]); }});
  for (unsigned at = 0; at < std::min(sides.source.arg_size(), sides.target.arg_size()); ++at)
    if (sides.source.hasParamAttribute(at, Attribute::NoUndef))
      edits.push_back({{DropCondition, fmt::format("`noundef {}` is not needed",
                                                   style.nameOf(*sides.source.getArg(at)))},
                       [=](Sides& edited) {
                         edited.source.removeParamAttr(at, Attribute::NoUndef);
                         edited.target.removeParamAttr(at, Attribute::NoUndef);
                       }});
}

Edit keepingOnlyPrecondition() { return {{KeepOnlyPrecondition, ""}, keepOnlyPrecondition}; }

} // namespace assay::repair
