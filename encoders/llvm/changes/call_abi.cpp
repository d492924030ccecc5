// An ABI attribute must be on both a call and its callee, but the terms take it from either. So
// where the two may disagree in the target, they must disagree in the same way in the source.

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/changes/unseen_changes.h"
#include "encoders/llvm/surroundings.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include <map>
#include <set>

namespace assay {
namespace {

using llvm::CallBase;

/// How values are passed, as a call has it and as its callee has it.
struct Passing {
  std::string ofCall;
  std::optional<std::string> ofCallee; ///< None for a call through a pointer.

  auto operator<=>(const Passing&) const = default;
};

std::string textOf(llvm::AttributeList attributes, const CallBase& call) {
  std::string text;
  for (unsigned slot = 0; slot <= call.getFunctionType()->getNumParams(); ++slot) {
    const llvm::AttributeSet own = attributes.getAttributes(slot);
    text += abiOf(own, call.getDataLayout());
    text += countsNoUndefAsAbi(*call.getFunction()) && own.hasAttribute(llvm::Attribute::NoUndef)
                ? " noundef;"
                : ";";
  }
  return text;
}

using Passings = std::set<Passing>;

struct Calls {
  std::map<llvm::StringRef, Passings> direct; ///< By callee.
  std::map<unsigned, Passings> indirect;      ///< By the number of arguments.
};

Calls callsIn(const llvm::Function& function) {
  Calls calls;
  for (const llvm::Instruction& instruction : llvm::instructions(function)) {
    const auto* call = llvm::dyn_cast<CallBase>(&instruction);
    if (call == nullptr || call->isInlineAsm() || llvm::isa<llvm::IntrinsicInst>(call))
      continue;
    std::string ofCall = textOf(call->getAttributes(), *call);
    if (const llvm::Function* callee = call->getCalledFunction())
      calls.direct[callee->getName()].insert(
          {std::move(ofCall), textOf(callee->getAttributes(), *call)});
    else
      calls.indirect[call->arg_size()].insert({std::move(ofCall), std::nullopt});
  }
  return calls;
}

/// Which call of the source a call stands for is not known here, so a disagreement is excused only
/// if each that it could stand for has it.
bool changesDirectCall(Calls& source, const Calls& target) {
  for (const auto& [callee, passings] : target.direct) {
    const Passings& before = source.direct[callee];
    for (const Passing& passing : passings) {
      const bool isKept = passing.ofCall == passing.ofCallee
                              ? before.empty() || before.begin()->ofCallee == passing.ofCallee
                              : before == Passings{passing} && source.indirect.empty();
      if (!isKept)
        return true;
    }
  }
  return false;
}

/// Its other ABI attributes are part of what such a call is, so only `noundef` needs this.
bool changesIndirectCall(Calls& source, const Calls& target) {
  return llvm::any_of(target.indirect, [&](const auto& entry) {
    const auto& [count, passings] = entry;
    return passings.size() > 1 || passings != source.indirect[count];
  });
}

/// The terms give a library function its meaning under any calling convention. The right one is
/// that of the source's calls of it, or else C's or the only one of the source's library calls.
bool changesLibraryConvention(const CallSites& sites, const llvm::Function& source,
                              const llvm::Function& target) {
  using Conventions = std::set<llvm::CallingConv::ID>;
  const auto conventionsIn = [&](const llvm::Function& function) {
    std::map<llvm::LibFunc, Conventions> found;
    for (const llvm::Instruction& instruction : llvm::instructions(function))
      if (const auto* call = llvm::dyn_cast<CallBase>(&instruction))
        if (const std::optional<llvm::LibFunc> callee = sites.libraryFunctionOf(*call))
          found[*callee].insert(call->getCallingConv());
    return found;
  };
  const auto before = conventionsIn(source);
  Conventions all;
  for (const Conventions& used : llvm::make_second_range(before))
    all.insert(used.begin(), used.end());
  return llvm::any_of(conventionsIn(target), [&](const auto& entry) {
    const auto& [callee, used] = entry;
    const auto twin = before.find(callee);
    return used.size() > 1 ||
           (twin != before.end() ? used != twin->second
                                 : used != all && !used.contains(llvm::CallingConv::C));
  });
}

} // namespace

void checkAbiOfCalls(const Frame& target) {
  const llvm::Function& source = target.surroundings().source();
  Calls before = callsIn(source);
  const Calls after = callsIn(target.function());
  if (changesDirectCall(before, after) ||
      ((countsNoUndefAsAbi(source) || countsNoUndefAsAbi(target.function())) &&
       changesIndirectCall(before, after)))
    ruleOutProof(target, "a call and its callee may newly differ in their ABI attributes");
  if (changesLibraryConvention(target.surroundings().sites(), source, target.function()))
    ruleOutProof(target, "a library function is called under another convention");
}

} // namespace assay
