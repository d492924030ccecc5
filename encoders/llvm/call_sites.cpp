#include "encoders/llvm/call_sites.h"

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/io/functions.h"

#include <fmt/format.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/ScopedPrinter.h>

namespace assay {
namespace {

using llvm::Attribute;
using llvm::CallBase;

/// A function's own promises of these kinds bind its callees.
constexpr Attribute::AttrKind inheritedPromises[] = {Attribute::NoSync, Attribute::NoRecurse,
                                                     Attribute::NoCallback};
constexpr Attribute::AttrKind argumentPromises[] = {
    Attribute::NoAlias,      Attribute::NoFree,       Attribute::Returned,   Attribute::Writable,
    Attribute::DeadOnUnwind, Attribute::DeadOnReturn, Attribute::Initializes};

Permission permissionForHiddenState(llvm::MemoryEffects effects) {
  return permissionOf(effects.getWithoutLoc(llvm::IRMemLocation::ArgMem)
                          .getWithoutLoc(llvm::IRMemLocation::Other)
                          .getWithoutLoc(llvm::IRMemLocation::ErrnoMem)
                          .getModRef());
}

/// How far `writable` reaches.
std::uint64_t dereferenceableBytesOf(const CallBase& call, unsigned index) {
  const auto sets = parameterAttributesOf(call, index);
  std::uint64_t bytes = pointeeOf(sets, call.getDataLayout()).bytes;
  for (const llvm::AttributeSet attributes : sets)
    bytes = std::max(
        {bytes, attributes.getDereferenceableBytes(), attributes.getDereferenceableOrNullBytes()});
  return bytes;
}

/// A callee that writes nothing and gives nothing back has nowhere to keep a pointer. It can tell
/// of the address only by not returning.
llvm::CaptureInfo possibleCapturesOf(const CallBase& call, const llvm::Type& argument) {
  if (!call.onlyReadsMemory() || !call.doesNotThrow() || !call.getType()->isVoidTy() ||
      !argument.isPtrOrPtrVectorTy())
    return llvm::CaptureInfo::all();
  return call.willReturn() ? llvm::CaptureComponents::None : llvm::CaptureComponents::Address;
}

void addArgument(Conduct& conduct, const CallBase& call, unsigned index,
                 Permission argumentMemory) {
  const llvm::Type& type = *call.getArgOperand(index)->getType();
  const llvm::CaptureInfo possible = possibleCapturesOf(call, type);
  llvm::CaptureInfo captures = possible;
  Permission permission = argumentMemory;
  for (const llvm::AttributeSet attributes : parameterAttributesOf(call, index)) {
    permission = permission & permissionOf(attributes);
    captures &= attributes.getCaptureInfo();
    for (Attribute::AttrKind kind : argumentPromises)
      if (attributes.hasAttribute(kind))
        conduct.promises.insert(fmt::format(
            "{} on argument {}", attributes.getAttribute(kind).getAsString(), index + 1));
  }
  if (call.isByValArgument(index)) {
    if (!permission.reads)
      conduct.promises.insert(fmt::format("no read of the copy of argument {}", index + 1));
    // LLVM takes `readonly` here to be about the original, of which it is always true.
    if (!argumentMemory.writes)
      conduct.promises.insert(fmt::format("no write to the copy of argument {}", index + 1));
    return conduct.arguments.push_back({probing, true});
  }
  if (call.paramHasAttr(index, Attribute::Writable))
    conduct.promises.insert(fmt::format("{} writable bytes of argument {}",
                                        dereferenceableBytesOf(call, index), index + 1));
  if (call.getType()->isVoidTy())
    captures = captures.getOtherComponents();
  // The weaker forms of `captures` count as captures, and as promises that may be broken.
  if (captures != possible && llvm::capturesAnything(captures))
    conduct.promises.insert(fmt::format("{} on argument {}", llvm::to_string(captures), index + 1));
  if (!llvm::capturesAnything(captures))
    conduct.promises.insert(noCaptureOf(index));
  // What a pointer in an aggregate leads to is not `argmem`.
  if (!type.isPtrOrPtrVectorTy())
    permission = type.isAggregateType() ? conduct.memory : probing;
  conduct.arguments.push_back({permission, llvm::capturesAnyProvenance(captures)});
}

/// Whether the function may have a block that its limit on other memory does not cover: one on the
/// stack, one that it allocates, or that of an argument.
bool hasOwnBlocks(const llvm::Function& function) {
  const llvm::MemoryEffects limit = function.getMemoryEffects();
  const Permission arguments = permissionOf(limit.getModRef(llvm::IRMemLocation::ArgMem));
  const bool allowsMore = (arguments & permissionForOtherMemory(limit)) != arguments;
  const auto isOwn = [&](const llvm::Argument& argument) {
    return argument.hasByValAttr() || (allowsMore && argument.getType()->isPtrOrPtrVectorTy());
  };
  const auto mayAllocate = [](const llvm::Instruction& instruction) {
    return llvm::isa<llvm::AllocaInst, CallBase>(instruction) &&
           instruction.getType()->isPointerTy();
  };
  return llvm::any_of(function.args(), isOwn) ||
         llvm::any_of(llvm::instructions(function), mayAllocate);
}

Conduct conductOf(const CallBase& call) {
  const llvm::Function& caller = *call.getFunction();
  const llvm::MemoryEffects effects = call.getMemoryEffects();
  const llvm::MemoryEffects limit = caller.getMemoryEffects();
  const auto* code = llvm::dyn_cast<llvm::InlineAsm>(call.getCalledOperand());
  const bool onlyCalculates = call.hasFnAttr(Attribute::Speculatable);
  Conduct conduct{.memory = permissionForOtherMemory(effects),
                  .hidden = permissionForHiddenState(effects) & permissionForHiddenState(limit),
                  .unwinds = !call.doesNotThrow() && (code == nullptr || code->canThrow()),
                  .diverges = !call.hasFnAttr(Attribute::WillReturn) && !onlyCalculates,
                  .returns = !call.doesNotReturn()};
  // A callee may reach the caller's own blocks as other memory, which the caller's limit allows.
  const Permission allowed = permissionForOtherMemory(limit);
  if ((conduct.memory & allowed) != conduct.memory && hasOwnBlocks(caller))
    conduct.promises.insert(caller.getFnAttribute(Attribute::Memory).getAsString());
  else
    conduct.memory = conduct.memory & allowed;

  for (unsigned index = 0; index < call.arg_size(); ++index)
    addArgument(conduct, call, index, permissionOf(effects.getModRef(llvm::IRMemLocation::ArgMem)));
  conduct.frees = !call.hasFnAttr(Attribute::NoFree) && !caller.hasFnAttribute(Attribute::NoFree) &&
                  (conduct.memory.writes || conduct.writesThroughArguments());
  for (Attribute::AttrKind kind : inheritedPromises)
    if (call.hasFnAttr(kind) || caller.hasFnAttribute(kind))
      conduct.promises.insert(Attribute::getNameFromAttrKind(kind).str());
  if (effects.doesNotAccessMemory() && !call.isConvergent())
    conduct.promises.insert("nosync");
  if (call.hasFnAttr(Attribute::NoRecurse))
    conduct.promises.insert("norecurse of the callee");
  const llvm::Function* callee = call.getCalledFunction();
  if (call.hasFnAttr(Attribute::NoCallback) && callee != nullptr && callee->isDeclaration())
    conduct.promises.insert("norecurse");
  if (call.hasRetAttr(Attribute::NoAlias))
    conduct.promises.insert(freshResult);
  if (const Attribute size = call.getFnAttr(Attribute::AllocSize); size.isValid())
    conduct.promises.insert(size.getAsString());
  return conduct;
}

/// Structural, because two modules give one struct type two names.
void appendType(std::string& key, const llvm::Type& type) {
  llvm::SmallVector<const llvm::Type*> pending{&type};
  constexpr std::size_t longestKey = 4096;
  while (!pending.empty() && key.size() < longestKey) {
    const llvm::Type& next = *pending.pop_back_val();
    const std::uint64_t detail = next.isPointerTy() ? next.getPointerAddressSpace()
                                 : next.isArrayTy()
                                     ? next.getArrayNumElements()
                                     : next.getPrimitiveSizeInBits().getKnownMinValue();
    key += fmt::format(" {}.{}.{}", static_cast<int>(next.getTypeID()), detail,
                       next.getNumContainedTypes());
    llvm::append_range(pending, next.subtypes());
  }
}

std::string keyOf(const CallBase& call, bool passesCallee) {
  std::string key;
  if (const auto* code = llvm::dyn_cast<llvm::InlineAsm>(call.getCalledOperand()))
    key = fmt::format("asm {:?} {:?} {} {} {}", std::string_view(code->getAsmString()),
                      std::string_view(code->getConstraintString()), code->hasSideEffects(),
                      code->isAlignStack(), static_cast<int>(code->getDialect()));
  else if (!passesCallee)
    key = fmt::format("{:?}", std::string_view(call.getCalledOperand()->getName()));
  key += fmt::format(" {} {} {}", call.getCallingConv(), call.arg_size(),
                     call.getFunctionType()->isVarArg());
  appendType(key, *call.getFunctionType());
  key += " " + abiOf(resultAttributesOf(call), call.getDataLayout());
  for (unsigned index = 0; index < call.arg_size(); ++index) {
    if (index >= call.getFunctionType()->getNumParams())
      appendType(key, *call.getArgOperand(index)->getType());
    key += ";" + abiOf(parameterAttributesOf(call, index), call.getDataLayout());
    if (const llvm::Type* operand = call.getParamElementType(index))
      appendType(key, *operand);
  }
  return key;
}

bool isIndirect(const CallBase& call) {
  const llvm::Value& callee = *call.getCalledOperand();
  return !call.isInlineAsm() && !(llvm::isa<llvm::Function>(callee) && callee.hasName());
}

} // namespace

std::string noCaptureOf(std::size_t argument) {
  return fmt::format("no capture of argument {}", argument + 1);
}

Permission permissionOf(llvm::ModRefInfo access) {
  return {llvm::isRefSet(access), llvm::isModSet(access)};
}

Permission permissionForOtherMemory(llvm::MemoryEffects effects) {
  return permissionOf(effects.getModRef(llvm::IRMemLocation::Other) |
                      effects.getModRef(llvm::IRMemLocation::ErrnoMem));
}

Permission permissionOf(llvm::AttributeSet attributes) {
  const bool touches = !attributes.hasAttribute(Attribute::ReadNone);
  return {touches && !attributes.hasAttribute(Attribute::WriteOnly),
          touches && !attributes.hasAttribute(Attribute::ReadOnly)};
}

bool mayBeOpaque(const llvm::Function& intrinsic) {
  namespace id = llvm::Intrinsic;
  return llvm::is_contained({id::trap, id::debugtrap, id::ubsantrap, id::vastart, id::vaend,
                             id::vacopy, id::stacksave, id::stackrestore, id::eh_typeid_for,
                             id::readcyclecounter},
                            intrinsic.getIntrinsicID());
}

CallSites::CallSites(const llvm::Function& source, const llvm::Function& target) {
  std::array<std::vector<const CallBase*>, 2> calls;
  llvm::StringSet<> indirectKeys;
  llvm::StringMap<int> surplus; // Of the source's calls over the target's, by callee.
  for (auto [side, function] : llvm::enumerate(std::array{&source, &target}))
    for (const llvm::Instruction& instruction : llvm::instructions(*function)) {
      const auto* call = llvm::dyn_cast<CallBase>(&instruction);
      const llvm::Function* callee = call != nullptr ? call->getCalledFunction() : nullptr;
      if (call == nullptr || (callee != nullptr && callee->isIntrinsic() && !mayBeOpaque(*callee)))
        continue;
      calls[side].push_back(call);
      if (isIndirect(*call))
        indirectKeys.insert(keyOf(*call, /*passesCallee=*/true));
      else
        surplus[call->getCalledOperand()->getName()] += side == 0 ? 1 : -1;
    }
  // A call that was made direct is still the same event.
  const auto mayHaveBeenIndirect = [&](const CallBase& call) {
    return !indirectKeys.empty() && !call.isInlineAsm() && !llvm::isa<llvm::IntrinsicInst>(call) &&
           surplus.lookup(call.getCalledOperand()->getName()) != 0 &&
           indirectKeys.contains(keyOf(call, /*passesCallee=*/true));
  };
  if (!calls[0].empty() || !calls[1].empty())
    library_.emplace(source.getParent()->getTargetTriple());
  for (auto [side, made] : llvm::enumerate(calls))
    for (const CallBase* call : made)
      add(*call, side, isIndirect(*call) || mayHaveBeenIndirect(*call));
  for (const auto& [call, site] : sites_)
    rewritesOutput_ |= site.library && isOutputFunction(*site.library) &&
                       surplus.lookup(call->getCalledOperand()->getName()) < 0;
}

void CallSites::add(const CallBase& call, unsigned side, bool passesCallee) {
  Conduct own = conductOf(call);
  const std::optional<llvm::LibFunc> library = lookUp(call);
  if (library && isIoFunction(*library))
    restrictIoConduct(*library, own);
  if (passesCallee)
    own.arguments.push_back({probing, false});
  const std::string key = keyOf(call, passesCallee);
  const auto [entry, isNew] = groups_.try_emplace(key, Group{key, own, own});
  Group& group = entry->second;
  if (!isNew) {
    group.most = group.most.either(own);
    group.least = group.least.both(own);
  }
  ++group.counts[side];
  group.resultsUsed[side] += call.use_empty() ? 0 : 1;
  group.uses[side] += call.getNumUses();
  if (side == 0)
    group.sourceEffects |= call.getMemoryEffects() & call.getFunction()->getMemoryEffects();
  sites_.try_emplace(&call, Site{std::move(own), &group, passesCallee, library});
}

std::optional<llvm::LibFunc> CallSites::libraryFunctionOf(const CallBase& call) const {
  const auto site = sites_.find(&call);
  return site == sites_.end() ? std::nullopt : site->second.library;
}

std::optional<llvm::LibFunc> CallSites::lookUp(const CallBase& call) const {
  const llvm::Function* callee = call.getCalledFunction();
  if (callee == nullptr || callee->hasLocalLinkage())
    return std::nullopt;
  const llvm::TargetLibraryInfo library(*library_, call.getFunction());
  llvm::LibFunc function{};
  if (!library.getLibFunc(call, function) || !library.has(function))
    return std::nullopt;
  return function;
}

} // namespace assay
