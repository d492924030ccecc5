#include "encoders/llvm/library/promises.h"

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/reads.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

using enum llvm::LibFunc;
using llvm::Attribute;
using llvm::AttributeList;
using llvm::AttributeSet;
using llvm::CallBase;
using llvm::MemoryEffects;
using llvm::ModRefInfo;

enum Trait : std::uint8_t {
  ReturnsFirst = 1,
  MayOverlap = 2,
  Allocates = 4,
  Frees = 8,
  Throws = 16,
  ReadsLocale = 32,
};

struct Contract {
  std::initializer_list<llvm::LibFunc> functions;
  /// A letter for each parameter, up to the last that matters. `r` is only read, `w` only written
  /// and `m` both; a capital may be captured too. `n` is a factor of the size that is allocated.
  std::string_view parameters;
  unsigned traits = 0;
};

const Contract contracts[] = {
    {{LibFunc_strlen, LibFunc_strnlen}, "r"},
    {{LibFunc_strcmp, LibFunc_strncmp, LibFunc_memcmp, LibFunc_bcmp, LibFunc_strspn,
      LibFunc_strcspn},
     "rr"},
    {{LibFunc_strchr, LibFunc_strrchr, LibFunc_memchr, LibFunc_memrchr}, "R"},
    {{LibFunc_strpbrk, LibFunc_strstr}, "Rr"},
    {{LibFunc_strcpy, LibFunc_strcpy_chk, LibFunc_strncpy, LibFunc_strncpy_chk, LibFunc_memcpy,
      LibFunc_memcpy_chk},
     "Wr",
     ReturnsFirst},
    {{LibFunc_stpcpy, LibFunc_stpcpy_chk, LibFunc_stpncpy, LibFunc_stpncpy_chk, LibFunc_mempcpy,
      LibFunc_mempcpy_chk, LibFunc_memccpy, LibFunc_memccpy_chk},
     "Wr"},
    {{LibFunc_strlcpy, LibFunc_strlcpy_chk, LibFunc_sprintf}, "wr"},
    {{LibFunc_snprintf}, "w-r"},
    {{LibFunc_strcat, LibFunc_strcat_chk, LibFunc_strncat, LibFunc_strncat_chk},
     "Mr",
     ReturnsFirst},
    {{LibFunc_memmove, LibFunc_memmove_chk}, "Wr", ReturnsFirst | MayOverlap},
    {{LibFunc_memset, LibFunc_memset_chk}, "W", ReturnsFirst},
    {{LibFunc_bcopy}, "rw", MayOverlap},
    {{LibFunc_bzero}, "w"},
    {{LibFunc_atoi, LibFunc_atol, LibFunc_atoll}, "r", ReadsLocale},
    {{LibFunc_strtol, LibFunc_strtoll, LibFunc_strtoul, LibFunc_strtoull}, "Rw", ReadsLocale},
    {{LibFunc_malloc}, "n", Allocates},
    {{LibFunc_calloc}, "nn", Allocates},
    {{LibFunc_realloc}, "mn", Allocates | Frees},
    {{LibFunc_Znwm, LibFunc_Znam, LibFunc_Znwj, LibFunc_Znaj}, "n", Allocates | Throws},
    {{LibFunc_free, LibFunc_ZdlPv, LibFunc_ZdaPv, LibFunc_ZdlPvm, LibFunc_ZdaPvm}, "m", Frees},
};

constexpr Attribute::AttrKind parameterPromises[] = {
    Attribute::NoAlias,      Attribute::ReadNone,    Attribute::ReadOnly, Attribute::WriteOnly,
    Attribute::Captures,     Attribute::Returned,    Attribute::Writable, Attribute::DeadOnUnwind,
    Attribute::DeadOnReturn, Attribute::Initializes, Attribute::NoFree};
constexpr Attribute::AttrKind functionPromises[] = {Attribute::NoFree, Attribute::NoUnwind,
                                                    Attribute::Speculatable, Attribute::AllocSize};

ModRefInfo accessOf(char letter) {
  switch (llvm::toLower(letter)) {
  case 'r': return ModRefInfo::Ref;
  case 'w': return ModRefInfo::Mod;
  case 'm': return ModRefInfo::ModRef;
  default: return ModRefInfo::NoModRef;
  }
}

AttributeSet truthOfParameter(llvm::LLVMContext& context, const Contract& contract,
                              std::size_t index) {
  llvm::AttrBuilder truth(context);
  const char letter = contract.parameters[index];
  if (accessOf(letter) == ModRefInfo::Ref)
    truth.addAttribute(Attribute::ReadOnly);
  if (accessOf(letter) == ModRefInfo::Mod)
    truth.addAttribute(Attribute::WriteOnly);
  if (llvm::isLower(letter))
    truth.addCapturesAttr(llvm::CaptureInfo::none());
  if ((contract.traits & MayOverlap) == 0)
    truth.addAttribute(Attribute::NoAlias);
  if (index == 0 && (contract.traits & ReturnsFirst) != 0)
    truth.addAttribute(Attribute::Returned);
  return AttributeSet::get(context, truth);
}

/// The strongest attributes that are true of a function.
AttributeList truthOf(llvm::LLVMContext& context, const Contract& contract) {
  const auto has = [&](unsigned traits) { return (contract.traits & traits) != 0; };
  MemoryEffects effects = has(ReadsLocale) ? MemoryEffects::readOnly() : MemoryEffects::none();
  if (has(Allocates | Frees))
    effects |= MemoryEffects::inaccessibleMemOnly();
  llvm::SmallVector<AttributeSet, 3> parameters;
  for (auto [index, letter] : llvm::enumerate(contract.parameters)) {
    effects |= MemoryEffects::argMemOnly(accessOf(letter));
    parameters.push_back(truthOfParameter(context, contract, index));
  }
  llvm::AttrBuilder function(context);
  llvm::AttrBuilder result(context);
  function.addMemoryAttr(effects);
  if (!has(Frees))
    function.addAttribute(Attribute::NoFree);
  if (!has(Throws))
    function.addAttribute(Attribute::NoUnwind);
  if (has(Allocates)) {
    const unsigned first = contract.parameters.find('n');
    const unsigned last = contract.parameters.rfind('n');
    function.addAllocSizeAttr(first, last != first ? std::optional(last) : std::nullopt);
    result.addAttribute(Attribute::NoAlias);
  }
  return AttributeList::get(context, AttributeSet::get(context, function),
                            AttributeSet::get(context, result), parameters);
}

/// Nothing for a function of numbers, whose meaning heeds its attributes.
std::optional<AttributeList> truthOf(const CallSites& sites, const CallBase& site) {
  const std::optional<llvm::LibFunc> function = sites.libraryFunctionOf(site);
  if (!function)
    return site.getCalledFunction()->getAttributes();
  return contractOf(site.getContext(), *function);
}

bool implies(AttributeList list, unsigned slot, Attribute promise) {
  const AttributeSet known = list.getAttributes(slot);
  const Attribute::AttrKind kind = promise.getKindAsEnum();
  switch (kind) {
  case Attribute::Memory:
    return (known.getMemoryEffects() | promise.getMemoryEffects()) == promise.getMemoryEffects();
  case Attribute::Captures:
    return (known.getCaptureInfo() | promise.getCaptureInfo()) == promise.getCaptureInfo();
  case Attribute::ReadOnly:
  case Attribute::WriteOnly:
    return known.hasAttribute(kind) || known.hasAttribute(Attribute::ReadNone);
  case Attribute::NoFree: return known.hasAttribute(kind) || list.hasFnAttr(kind);
  default: return known.getAttribute(kind) == promise;
  }
}

/// A call with equal arguments breaks it on both sides or on neither.
void mayBreak(const IntrinsicCall& call, unsigned slot, Attribute promise) {
  const Frame& frame = call.frame;
  const std::string what = fmt::format("attribute `{}`", promise.getAsString());
  World& world = memoryOf(frame).world();
  if (world.narrows()) {
    ignorePromise(frame, what + " of " + call.name);
    if (!frame.surroundings().isSource())
      frame.execution().approximate(Approximation::Kind::Fewer,
                                    what + " on the target's call may be new");
    return;
  }
  llvm::SmallVector<Term> arguments{frame.graph().constant(32, slot)};
  for (const Value& argument : call.arguments)
    for (const Lane lane : argument.lanes)
      arguments.push_back(withDefaults(lane.bits, Role::Read));
  const llvm::StringRef callee = call.instruction.getCalledFunction()->getName();
  frame.execution().undefinedIf(
      world.apply(fmt::format("{} breaks {}", callee.str(), what), 1, arguments),
      call.name + " breaks " + what);
}

} // namespace

std::optional<AttributeList> contractOf(llvm::LLVMContext& context, llvm::LibFunc function) {
  for (const Contract& contract : contracts)
    if (llvm::is_contained(contract.functions, function))
      return truthOf(context, contract);
  return std::nullopt;
}

void checkPromises(const IntrinsicCall& call) {
  const CallBase& site = call.instruction;
  const llvm::Function& callee = *site.getCalledFunction();
  const std::optional<AttributeList> truth = truthOf(call.frame.surroundings().sites(), site);
  if (!truth)
    return;
  const auto require = [&](unsigned slot, llvm::ArrayRef<Attribute::AttrKind> kinds) {
    for (const AttributeList list : {site.getAttributes(), callee.getAttributes()})
      for (const Attribute promise : list.getAttributes(slot))
        if (!promise.isStringAttribute() && llvm::is_contained(kinds, promise.getKindAsEnum()) &&
            !implies(*truth, slot, promise))
          mayBreak(call, slot, promise);
  };
  require(AttributeList::FunctionIndex, Attribute::Memory);
  if (!callee.isIntrinsic())
    require(AttributeList::FunctionIndex, functionPromises);
  require(AttributeList::ReturnIndex, Attribute::NoAlias);
  for (unsigned index = 0; index < site.arg_size(); ++index)
    if (site.getArgOperand(index)->getType()->isPtrOrPtrVectorTy()) {
      require(AttributeList::FirstArgIndex + index, parameterPromises);
      require(AttributeList::FirstArgIndex + index, abiAttributes);
    }
}

} // namespace assay
