// What the target's attributes newly rule out, where the terms do not make that UB.

#include "encoders/llvm/changes/unseen_changes.h"
#include "encoders/llvm/library/heap_functions.h"
#include "encoders/llvm/library/math_calls.h"
#include "encoders/llvm/library/promises.h"
#include "encoders/llvm/surroundings.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using llvm::CallBase;
using llvm::Function;
using llvm::Instruction;
using llvm::IRMemLocation;
using llvm::MemoryEffects;
using llvm::ModRefInfo;

/// The terms know two kinds of memory beside the arguments, where `memory` has more. So what is
/// taken from one location does not show while another of its kind keeps it.
bool losesUnseen(MemoryEffects before, MemoryEffects after) {
  const auto isAccessible = [](IRMemLocation location) {
    return location == IRMemLocation::Other || location == IRMemLocation::ErrnoMem;
  };
  std::array<ModRefInfo, 2> lost = {};
  std::array<ModRefInfo, 2> kept = {};
  for (const IRMemLocation location : MemoryEffects::locations())
    if (location != IRMemLocation::ArgMem) {
      lost[isAccessible(location) ? 1 : 0] |=
          before.getModRef(location) & ~after.getModRef(location);
      kept[isAccessible(location) ? 1 : 0] |= after.getModRef(location);
    }
  return llvm::isModOrRefSet((lost[0] & kept[0]) | (lost[1] & kept[1]));
}

/// What an instruction does to memory beyond its accesses.
MemoryEffects sideEffectsOf(const CallSites& sites, const Instruction& instruction) {
  if (llvm::isa<llvm::FenceInst>(instruction))
    return MemoryEffects::unknown();
  const auto* call = llvm::dyn_cast<CallBase>(&instruction);
  const bool frees = call != nullptr && onlyFrees(sites.libraryFunctionOf(*call));
  return instruction.isVolatile() || frees ? MemoryEffects::inaccessibleMemOnly()
                                           : MemoryEffects::none();
}

/// The most that the source's calls of the same callee may do to memory.
MemoryEffects effectsInSource(const CallSites& sites, const CallBase& call) {
  MemoryEffects possible = MemoryEffects::unknown();
  if (const std::optional<llvm::LibFunc> function = sites.libraryFunctionOf(call)) {
    if (const std::optional<llvm::AttributeList> truth = contractOf(call.getContext(), *function))
      possible = truth->getMemoryEffects();
    else if (!plainMathName(call.getCalledOperand()->getName()).empty())
      possible = MemoryEffects::none();
  }
  return sites[call].group->sourceEffects &
         (possible | MemoryEffects::errnoMemOnly(ModRefInfo::Mod));
}

} // namespace

void checkMemoryEffects(const Frame& target) {
  const Function& function = target.function();
  const CallSites& sites = target.surroundings().sites();
  const MemoryEffects before = target.surroundings().source().getMemoryEffects();
  const MemoryEffects after = function.getMemoryEffects();
  const auto complain = [&](const std::string& what) {
    ruleOutProof(target, "the target's `memory` may rule out " + what);
  };
  for (const Instruction& instruction : llvm::instructions(function)) {
    if (const MemoryEffects needed = before & sideEffectsOf(sites, instruction);
        (needed & after) != needed)
      complain(target.nameOf(instruction));
    if (const auto* call = llvm::dyn_cast<CallBase>(&instruction);
        call != nullptr && call->getIntrinsicID() == llvm::Intrinsic::not_intrinsic &&
        losesUnseen(effectsInSource(sites, *call), call->getMemoryEffects() & after))
      complain("what " + target.nameOf(instruction) + " does");
  }

  Memory& memory = memoryOf(target);
  bool hasCalled = false;
  for (const Memory::Touch& touch : memory.log()) {
    hasCalled |= touch.kind == Memory::Touch::Kind::Call;
    if (touch.kind != Memory::Touch::Kind::Access)
      continue;
    const Block& block = *touch.place.block;
    const bool isOther = !block.isArgument && !block.isLocal();
    const MemoryEffects made(touch.isWrite ? ModRefInfo::Mod : ModRefInfo::Ref);
    if (isOther && losesUnseen((before & made)
                                   .getWithoutLoc(IRMemLocation::InaccessibleMem)
                                   .getWithoutLoc(IRMemLocation::TargetMem0)
                                   .getWithoutLoc(IRMemLocation::TargetMem1),
                               after))
      complain("an access that is not through an argument");
    if (hasCalled && !touch.isWrite && memory.permissionFor(block) == writing &&
        (isOther ? permissionForOtherMemory(before).reads : block.use.isStricter))
      ruleOutProof(target, "a read, after a call, of memory that may only be written");
  }
}

} // namespace assay
