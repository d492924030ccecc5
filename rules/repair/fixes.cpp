#include "rules/pattern/flags.h"
#include "rules/repair/edit.h"

#include <fmt/format.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay::repair {
namespace {

using llvm::Attribute;
using llvm::Instruction;
using namespace patterns;
using enum Proposal::Kind;

/// Attributes and metadata that, like flags, promise something about a value.
constexpr Attribute::AttrKind promises[] = {Attribute::NoUndef, Attribute::NonNull,
                                            Attribute::Range, Attribute::NoFPClass};
constexpr std::pair<unsigned, std::string_view> promisingMetadata[] = {
    {llvm::LLVMContext::MD_noundef, "!noundef"},
    {llvm::LLVMContext::MD_nonnull, "!nonnull"},
    {llvm::LLVMContext::MD_range, "!range"}};

Edit dropping(std::string_view what, const std::string& owner, std::function<void(Sides&)> apply) {
  return {{DropFlag, fmt::format("drop `{}` from {} in the target", what, owner)},
          std::move(apply)};
}

bool isPoisonFor(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  return call &&
         llvm::is_contained({llvm::Intrinsic::abs, llvm::Intrinsic::ctlz, llvm::Intrinsic::cttz},
                            call->getIntrinsicID()) &&
         llvm::cast<llvm::Constant>(call->getArgOperand(1))->isOneValue();
}

void addDrops(const Instruction& instruction, size_t at, const std::string& name,
              std::vector<Edit>& edits) {
  for (std::string_view flagName : flagNames) {
    const unsigned flag = flagNamed(flagName);
    // `inbounds` is written alone, so it takes the flag that it implies with it.
    const unsigned implied = flagsOf(instruction) & flagNamed("inbounds") ? flagNamed("nusw") : 0;
    const unsigned dropped = flagName == "inbounds" ? flag | implied : flag;
    if (flagsOf(instruction) & ~implied & flag)
      edits.push_back(dropping(flagName, name, [=](Sides& sides) {
        setFlags(*sides.targetCode[at], flagsOf(*sides.targetCode[at]) & ~dropped);
      }));
  }
  for (const auto& [kind, spelling] : promisingMetadata)
    if (instruction.hasMetadata(kind))
      edits.push_back(dropping(
          spelling, name, [=](Sides& sides) { sides.targetCode[at]->setMetadata(kind, nullptr); }));
  if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction))
    for (Attribute::AttrKind kind : promises)
      if (call->getRetAttributes().hasAttribute(kind))
        edits.push_back(dropping(Attribute::getNameFromAttrKind(kind), name, [=](Sides& sides) {
          llvm::cast<llvm::CallBase>(sides.targetCode[at])->removeRetAttr(kind);
        }));
  if (isPoisonFor(instruction))
    edits.push_back(
        {{DropFlag, fmt::format("pass `i1 false` to {} in the target", name)}, [=](Sides& sides) {
           sides.targetCode[at]->setOperand(1,
                                            llvm::ConstantInt::getFalse(sides.target.getContext()));
         }});
}

void addAttributeDrops(const Sides& sides, const Style& style, std::vector<Edit>& edits) {
  const llvm::AttributeList attributes = sides.target.getAttributes();
  for (unsigned index = 0; index <= sides.target.arg_size(); ++index)
    for (Attribute::AttrKind kind : promises)
      if (const Attribute own = attributes.getAttributeAtIndex(index, kind);
          own.isValid() && own != sides.source.getAttributeAtIndex(index, kind))
        edits.push_back(
            dropping(Attribute::getNameFromAttrKind(kind),
                     index == llvm::AttributeList::ReturnIndex
                         ? "the result"
                         : style.nameOf(*sides.target.getArg(index - 1)),
                     [=](Sides& edited) { edited.target.removeAttributeAtIndex(index, kind); }));
}

void freeze(llvm::Value& value, llvm::BasicBlock::iterator where) {
  auto* frozen = new llvm::FreezeInst(&value, "", where);
  value.replaceUsesWithIf(frozen, [&](llvm::Use& use) { return use.getUser() != frozen; });
}

} // namespace

Sides::Sides(llvm::Function& source, llvm::Function& target) : source(source), target(target) {
  llvm::append_range(sourceCode, llvm::make_pointer_range(llvm::instructions(source)));
  llvm::append_range(targetCode, llvm::make_pointer_range(llvm::instructions(target)));
}

void addFixes(const Sides& sides, const Style& style, std::vector<Edit>& edits) {
  if (sides.source.getFunctionType() != sides.target.getFunctionType())
    return;
  const auto freezing = [&](const llvm::Value& value) {
    return Proposal{Freeze, fmt::format("freeze {} in the target", style.nameOf(value))};
  };
  for (unsigned at = 0; at < sides.source.arg_size(); ++at) {
    const llvm::Argument& argument = *sides.source.getArg(at);
    if (argument.hasAttribute(Attribute::NoUndef))
      continue;
    edits.push_back({freezing(*sides.target.getArg(at)), [=](Sides& edited) {
                       freeze(*edited.target.getArg(at), edited.target.front().begin());
                     }});
    const std::string name = style.nameOf(argument);
    edits.push_back({{NoUndef, style.isIr ? fmt::format("require `noundef` of {}", name)
                                          : fmt::format("require `noundef({})`", name)},
                     [=](Sides& edited) { edited.source.addParamAttr(at, Attribute::NoUndef); }});
  }
  for (size_t at = 0; at < sides.targetCode.size(); ++at) {
    Instruction& instruction = *sides.targetCode[at];
    const std::string name = instruction.getType()->isVoidTy() ? "" : style.nameOf(instruction);
    if (name.empty())
      continue;
    addDrops(instruction, at, name, edits);
    if (!instruction.use_empty() && !instruction.isTerminator() &&
        !llvm::isa<llvm::FreezeInst, llvm::AllocaInst>(instruction) &&
        instruction.getInsertionPointAfterDef())
      edits.push_back({freezing(instruction), [=](Sides& edited) {
                         Instruction& defined = *edited.targetCode[at];
                         freeze(defined, *defined.getInsertionPointAfterDef());
                       }});
  }
  addAttributeDrops(sides, style, edits);
}

} // namespace assay::repair
