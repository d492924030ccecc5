// What the source guarantees to the code generator, to callers or to other threads, and the target
// may not. Its instructions show that, but its terms do not.

#include "encoders/llvm/changes/same_contents.h"
#include "encoders/llvm/changes/unseen_changes.h"
#include "encoders/llvm/events.h"
#include "encoders/llvm/surroundings.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

using llvm::CallBase;
using llvm::Function;
using llvm::Instruction;

template <class Test> std::size_t countIn(const Function& function, Test test) {
  return llvm::count_if(llvm::instructions(function), test);
}

bool isConvergentCall(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<CallBase>(&instruction);
  return call != nullptr && call->isConvergent();
}

/// Whether a function of the program's own is taken for the library's, as when `nobuiltin` is lost.
bool makesBuiltin(const CallSites& sites, const Function& source, const Function& target) {
  llvm::StringSet<> own;
  for (const Instruction& instruction : llvm::instructions(source))
    if (const auto* call = llvm::dyn_cast<CallBase>(&instruction);
        call != nullptr && call->getIntrinsicID() == llvm::Intrinsic::not_intrinsic &&
        !sites.libraryFunctionOf(*call))
      own.insert(call->getCalledOperand()->getName());
  return llvm::any_of(llvm::instructions(target), [&](const Instruction& instruction) {
    const auto* call = llvm::dyn_cast<CallBase>(&instruction);
    return call != nullptr && sites.libraryFunctionOf(*call) &&
           own.contains(call->getCalledOperand()->getName());
  });
}

/// Such a load is undefined unless the same type was stored, which the terms take for granted of
/// memory from outside.
bool loadsNewPartOfByte(const Function& source, const Function& target) {
  return llvm::any_of(llvm::instructions(target), [&](const Instruction& load) {
    const std::uint64_t bits = llvm::isa<llvm::LoadInst>(load) ? oddBitsOf(load) : 0;
    return bits != 0 && !llvm::isa<llvm::AllocaInst>(load.getOperand(0)) &&
           llvm::none_of(llvm::instructions(source),
                         [&](const Instruction& other) { return oddBitsOf(other) == bits; });
  });
}

/// Whether inline assembly needs a constant where it gets none, so that no code can be made of it.
bool lacksImmediate(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<CallBase>(&instruction);
  if (call == nullptr || !call->isInlineAsm())
    return false;
  const auto isImmediate = [](const std::string& code) {
    return code.size() == 1 && llvm::StringRef("insEFIJKLMNOP").contains(code[0]);
  };
  const auto needsImmediate = [&](const llvm::InlineAsm::ConstraintInfo& constraint) {
    const auto only = [&](const auto& part) {
      return !part.Codes.empty() && llvm::all_of(part.Codes, isImmediate);
    };
    return constraint.isMultipleAlternative ? llvm::all_of(constraint.multipleAlternatives, only)
                                            : only(constraint);
  };
  unsigned index = 0;
  for (const auto& constraint :
       llvm::cast<llvm::InlineAsm>(call->getCalledOperand())->ParseConstraints())
    if (constraint.hasArg() && !llvm::isa<llvm::Constant>(call->getArgOperand(index++)) &&
        needsImmediate(constraint))
      return true;
  return false;
}

bool haveSamePrefix(const Function& source, const Function& target) {
  return !source.hasPrefixData() ||
         (target.hasPrefixData() &&
          haveSameContents(*source.getPrefixData(), *target.getPrefixData(),
                           source.getDataLayout()));
}

llvm::StringRef collectorOf(const Function& function) {
  return function.hasGC() ? llvm::StringRef(function.getGC()) : "";
}

llvm::StringRef personalityOf(const Function& function) {
  return function.hasPersonalityFn() ? function.getPersonalityFn()->getName() : "";
}

} // namespace

bool castsNonIntegralPointer(const Instruction& instruction) {
  if (!llvm::isa<llvm::PtrToIntInst, llvm::IntToPtrInst>(instruction))
    return false;
  const llvm::DataLayout& layout = instruction.getDataLayout();
  return layout.isNonIntegralPointerType(instruction.getType()->getScalarType()) ||
         layout.isNonIntegralPointerType(instruction.getOperand(0)->getType()->getScalarType());
}

std::uint64_t oddBitsOf(const Instruction& instruction) {
  if (!llvm::isa<llvm::LoadInst, llvm::StoreInst>(instruction))
    return 0;
  const std::uint64_t bits =
      llvm::getLoadStoreType(&instruction)->getPrimitiveSizeInBits().getKnownMinValue();
  return bits % 8 != 0 ? bits : 0;
}

void checkLostGuarantees(const Frame& target) {
  const Function& function = target.function();
  const Function& source = target.surroundings().source();
  if (source.isConvergent() && !function.isConvergent() && countIn(function, isConvergentCall) != 0)
    ruleOutProof(target, "the target drops `convergent` but makes a convergent call");
  if (makesBuiltin(target.surroundings().sites(), source, function))
    ruleOutProof(target, "a call is to the library in the target alone");
  if (source.hasPersonalityFn() && personalityOf(source) != personalityOf(function) &&
      countIn(function, llvm::IsaPred<llvm::LandingPadInst>) != 0)
    ruleOutProof(target, "a change of personality");
  if (countIn(function, llvm::IsaPred<llvm::PtrToAddrInst>) != 0 &&
      countIn(source, llvm::IsaPred<llvm::PtrToIntInst>) != 0)
    ruleOutProof(target, "`ptrtoaddr` may take the place of a `ptrtoint`, which exposes a block");
  if (countIn(function, castsNonIntegralPointer) > countIn(source, castsNonIntegralPointer))
    ruleOutProof(target, "a new cast of a non-integral pointer");
  if (loadsNewPartOfByte(source, function))
    ruleOutProof(target, "a part of a byte is read with another type");
  if (function.doesNotThrow() && !source.doesNotThrow() && countIn(function, cleansUp) != 0)
    ruleOutProof(target, "the search for a handler passes a function that gains `nounwind`");
  if (countIn(function, lacksImmediate) > countIn(source, lacksImmediate))
    ruleOutProof(target, "inline assembly needs a constant where it gets another value");
  if (const llvm::MDNode* type = source.getMetadata(llvm::LLVMContext::MD_kcfi_type);
      type != nullptr && type != function.getMetadata(llvm::LLVMContext::MD_kcfi_type))
    ruleOutProof(target, "a change of `!kcfi_type`, which indirect callers check");
  if (!haveSamePrefix(source, function))
    ruleOutProof(target, "a change of prefix data");
  if (collectorOf(source) != collectorOf(function))
    ruleOutProof(target, "a change of garbage collector");
}

} // namespace assay
