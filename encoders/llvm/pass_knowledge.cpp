#include "encoders/llvm/pass_knowledge.h"

#include "encoders/llvm/io/functions.h"
#include "encoders/llvm/io/output.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace assay {
namespace {

using llvm::CallBase;

/// Whether the callee only reads a local copy, and so cannot tell it from the original.
bool readsCopy(const CallBase& site) {
  return llvm::any_of(site.args(), [&](const llvm::Use& argument) {
    const unsigned index = site.getArgOperandNo(&argument);
    return llvm::isa<llvm::AllocaInst>(argument) && !site.isByValArgument(index) &&
           site.doesNotCapture(index) && site.onlyReadsMemory(index) &&
           llvm::any_of(argument->users(), [&](const llvm::User* user) {
             const auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(user);
             return copy != nullptr && copy->getRawDest() == argument;
           });
  });
}

/// Whether the two sides differ as they would if a pass had looked into a callee that is defined.
bool mayHaveUsedBody(const Frame& frame, const CallBase& site, const CallSites::Group& group) {
  const llvm::Function& callee = *site.getCalledFunction();
  const llvm::Function* twin =
      frame.surroundings().other().getParent()->getFunction(callee.getName());
  const auto isDropped = [&](const llvm::Argument& parameter) {
    return parameter.use_empty() &&
           llvm::isa<llvm::UndefValue>(site.getArgOperand(parameter.getArgNo()));
  };
  return group.uses[0] != group.uses[1] || twin == nullptr ||
         twin->getAttributes() != callee.getAttributes() || llvm::any_of(callee.args(), isDropped);
}

} // namespace

void noteWhatPassesKnow(const IntrinsicCall& read, const Call& call,
                        const CallSites::Group& group) {
  Frame& frame = read.frame;
  const CallBase& site = read.instruction;
  const CallSites& sites = frame.surroundings().sites();
  const auto opaque = [&](const std::string& what) { avoidInRefutations(frame, what); };
  const llvm::Function* callee = site.getCalledFunction();
  const bool isAsItWas =
      group.counts[0] == group.counts[1] && group.resultsUsed[0] == group.resultsUsed[1];
  if (const std::optional<llvm::LibFunc> library = sites.libraryFunctionOf(site)) {
    const bool isKept = isOutputFunction(*library)
                            ? hasLastingFormat(*library, read) && !hasMovedFormat(*library, read) &&
                                  (isAsItWas || sites.rewritesOutput())
                            : isAsItWas;
    if (!isIoFunction(*library) || !isKept || group.most != group.least)
      opaque("library function `" + call.callee + "`");
  } else if (callee != nullptr && callee->isIntrinsic() && !callee->doesNotReturn())
    opaque("intrinsic `" + callee->getName().str() + "`");
  else if (callee != nullptr && !callee->isDeclaration() &&
           (!isAsItWas || group.most != group.least || mayHaveUsedBody(frame, site, group)))
    opaque("the body of `" + call.callee + "`");
  else if (llvm::isa<llvm::GlobalAlias>(site.getCalledOperand()) &&
           (!isAsItWas || group.most != group.least || group.uses[0] != group.uses[1]))
    opaque("the body behind the alias `" + frame.nameOf(*site.getCalledOperand()) + "`");
  else if (callee != nullptr && sites[site].passesCallee && !callee->getAttributes().isEmpty() &&
           group.most != group.least)
    opaque("what `" + call.callee + "` promises when it is called through a pointer");
  else if (!isAsItWas && !call.isFunctional && group.counts[1] != 0 && group.most.returns &&
           !group.most.hidden.reads && !group.most.memory.reads)
    opaque("calls to `" + call.callee + "` whose effects may be overwritten");
  else if (!isAsItWas && !call.isFunctional && !call.conduct.own.hasEffects())
    opaque("calls to `" + call.callee + "` of which only some have effects");
  if (const llvm::MemoryEffects effects = site.getMemoryEffects();
      !sites.libraryFunctionOf(site) &&
      llvm::isModSet(effects.getModRef(llvm::IRMemLocation::ErrnoMem)) &&
      !llvm::isModSet(effects.getModRef(llvm::IRMemLocation::Other)))
    opaque("which memory is the `errno` that " + call.callee + " may write");
  if (site.hasFnAttr(llvm::Attribute::AllocKind))
    opaque("`allockind` of " + call.callee + " has no meaning here");
  if (site.getArgOperandWithAttribute(llvm::Attribute::AllocAlign) != nullptr)
    opaque("`allocalign` of " + call.callee + " has no meaning here");
  if (call.isSpeculatable && !call.isFunctional)
    opaque("`speculatable` of " + call.callee + ", which may write memory, has no meaning here");
  if (frame.surroundings().isSource() && readsCopy(site))
    opaque("whether `" + call.callee + "` can tell a copy from its original");
  if (site.hasFnAttr(llvm::Attribute::NoCreateUndefOrPoison))
    ignorePromise(frame, "`nocreateundeforpoison` of " + call.callee);
  // Promises are matched by name, so one that is only weaker than the source's looks new.
  if (!frame.surroundings().isSource())
    for (unsigned index = 0; index < site.arg_size(); ++index) {
      const auto isDropped = [&](const std::string& promise) {
        return group.least.promises.contains(promise) &&
               !call.conduct.own.promises.contains(promise);
      };
      if (isDropped(noCaptureOf(index)) && site.getCaptureInfo(index) != llvm::CaptureInfo::all())
        opaque("a weaker `captures` on a call to " + call.callee);
      if (isDropped("returned on argument " + std::to_string(index + 1)))
        opaque("`returned` that only some calls to " + call.callee + " have");
    }
  for (const std::string& promise : call.conduct.own.promises)
    if (llvm::none_of(
            std::array{"nosync", "norecurse", "nocallback", "returned", "no capture", "no write"},
            [&](const char* harmless) { return promise.starts_with(harmless); }))
      ignorePromise(frame, "`" + promise + "` of " + call.callee);
}

} // namespace assay
