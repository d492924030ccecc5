#include "encoders/llvm/events.h"

#include "encoders/llvm/atomics.h"
#include "encoders/llvm/pointer_attributes.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

/// An event that the function's own `nosync` rules out.
Value perform(Frame& frame, Call event, Conduct conduct, bool synchronises) {
  for (const Value& argument : event.arguments)
    event.key += " " + argument.type.toString();
  event.key += " to " + event.resultType.toString();
  conduct.unwinds = false;
  event.conduct = ConductRange::only(conduct);
  if (synchronises && frame.function().hasNoSync())
    frame.execution().undefinedIf(frame.graph().boolean(true),
                                  event.name + " is in a `nosync` function");
  return frame.surroundings().activation().call(event);
}

bool isOrderedToRelease(const llvm::Instruction& instruction) {
  if (const auto* site = llvm::dyn_cast<llvm::StoreInst>(&instruction))
    return llvm::isReleaseOrStronger(site->getOrdering());
  if (const auto* site = llvm::dyn_cast<llvm::AtomicRMWInst>(&instruction))
    return llvm::isReleaseOrStronger(site->getOrdering());
  if (const auto* site = llvm::dyn_cast<llvm::AtomicCmpXchgInst>(&instruction))
    return llvm::isReleaseOrStronger(site->getSuccessOrdering());
  const auto* site = llvm::dyn_cast<llvm::FenceInst>(&instruction);
  return site != nullptr && llvm::isReleaseOrStronger(site->getOrdering());
}

/// Another thread may then take over what this one has used, and free it. A fence releases through
/// the atomic writes that follow it.
bool releases(const llvm::Instruction& instruction) {
  const auto isReleasingFence = [](const llvm::Instruction& other) {
    return llvm::isa<llvm::FenceInst>(other) && isOrderedToRelease(other);
  };
  return isOrderedToRelease(instruction) ||
         (instruction.isAtomic() && instruction.hasAtomicStore() &&
          llvm::any_of(llvm::instructions(*instruction.getFunction()), isReleasingFence));
}

/// What the outside sees of the pointer of a volatile access. Where a local block lies is the
/// function's own affair, and a device that an integer names is known by its address alone.
Term pointerToDevice(const Frame& frame, const MemoryAccess& access) {
  Term pointer = withoutProvenance(access.place.address);
  for (const Target& target : access.targets) {
    const Term own = makePointer(target.provenance, access.place.address);
    revealAddress(frame, own);
    if (!Memory::isConjured(target.provenance))
      pointer = ite(target.when, target.block->isLocal() ? zeroLike(own) : own, pointer);
  }
  return pointer;
}

/// All that an atomic instruction says beyond its operands.
std::string detailsOf(const Frame& frame, const llvm::Instruction& instruction) {
  const auto of = [](const auto& site, auto... more) {
    return fmt::to_string(fmt::join(
        {static_cast<std::uint64_t>(site.getSyncScopeID()), static_cast<std::uint64_t>(more)...},
        " "));
  };
  if (const auto* site = llvm::dyn_cast<llvm::LoadInst>(&instruction))
    return of(*site, site->getOrdering(), site->isVolatile());
  if (const auto* site = llvm::dyn_cast<llvm::StoreInst>(&instruction))
    return of(*site, site->getOrdering(), site->isVolatile());
  if (const auto* site = llvm::dyn_cast<llvm::AtomicRMWInst>(&instruction))
    return of(*site, site->getOrdering(), site->isVolatile(),
              isComparedByValue(frame, *site) ? llvm::AtomicRMWInst::BAD_BINOP
                                              : site->getOperation(),
              site->getAlign().value());
  if (const auto* site = llvm::dyn_cast<llvm::AtomicCmpXchgInst>(&instruction))
    return of(*site, site->getSuccessOrdering(), site->getFailureOrdering(), site->isVolatile(),
              site->isWeak(), site->getAlign().value());
  if (const auto* site = llvm::dyn_cast<llvm::FenceInst>(&instruction))
    return of(*site, site->getOrdering());
  return {};
}

/// The types that a pad names, as text. Empty if it only cleans up.
std::string clausesOf(const llvm::LandingPadInst& pad) {
  std::string clauses;
  llvm::raw_string_ostream stream(clauses);
  for (const llvm::Value* clause : pad.operand_values()) {
    clause->printAsOperand(stream, /*PrintType=*/!clause->getType()->isPointerTy());
    stream << ' ';
  }
  return clauses;
}

} // namespace

Value encodeVolatile(Frame& frame, const llvm::Instruction& instruction, const MemoryAccess& access,
                     std::vector<Value> values) {
  const Term pointer = pointerToDevice(frame, access);
  values.insert(values.begin(), {Type::pointer(access.place.address.width(), access.place.space),
                                 {definedLane(pointer)}});
  const std::string callee = fmt::format("volatile {}", instruction.getOpcodeName());
  Conduct conduct{.memory = probing,
                  .frees = false,
                  .diverges =
                      instruction.mayWriteToMemory() && !llvm::isa<llvm::LoadInst>(instruction)};
  conduct.arguments.push_back({probing, false});
  conduct.arguments.resize(values.size(), {probing, true});
  return perform(frame,
                 {fmt::format("{} {}", callee, access.place.space),
                  callee,
                  frame.nameOf(instruction),
                  std::move(values),
                  frame.typeOf(instruction),
                  {}},
                 std::move(conduct), /*synchronises=*/true);
}

Value encodeOpaque(Frame& frame, const llvm::Instruction& instruction) {
  const std::string callee =
      fmt::format("{}{}", llvm::isa<llvm::LoadInst, llvm::StoreInst>(instruction) ? "atomic " : "",
                  instruction.getOpcodeName());
  avoidInRefutations(frame, "instruction `" + callee + "`");
  Call event{callee + " " + detailsOf(frame, instruction),
             callee,
             frame.nameOf(instruction),
             {},
             frame.typeOf(instruction),
             {}};
  for (unsigned index = 0; index < instruction.getNumOperands(); ++index)
    event.arguments.push_back(frame.operand(instruction, index));
  if (const auto* update = llvm::dyn_cast<llvm::AtomicRMWInst>(&instruction);
      update != nullptr && isComparedByValue(frame, *update))
    event.arguments[1] = storedBy(frame, *update, event.arguments[1]);
  if (const llvm::Value* address = llvm::getLoadStorePointerOperand(&instruction)) {
    const Pointer pointer = pointerIn(frame.use(*address));
    frame.execution().undefinedIf(~memoryOf(frame).blocks().isAligned(
                                      pointer, llvm::getLoadStoreAlignment(&instruction).value()),
                                  event.name + " is misaligned");
  }
  Conduct conduct{.frees = releases(instruction),
                  .diverges = instruction.isVolatile() && llvm::isa<llvm::StoreInst>(instruction)};
  conduct.arguments.resize(event.arguments.size());
  if (instruction.isAtomic() && frame.function().hasNoSync() &&
      !frame.surroundings().source().hasNoSync())
    throw NotModelled("an atomic instruction in a function that gains `nosync`");
  return perform(frame, std::move(event), std::move(conduct), /*synchronises=*/false);
}

bool catchesAll(const llvm::Instruction& instruction) {
  return llvm::isa<llvm::LandingPadInst>(instruction) &&
         llvm::any_of(instruction.operand_values(), [](const llvm::Value* clause) {
           const llvm::Type& type = *clause->getType();
           return type.isArrayTy() ? type.getArrayNumElements() == 0
                                   : llvm::isa<llvm::ConstantPointerNull>(clause);
         });
}

bool cleansUp(const llvm::Instruction& instruction) {
  const auto* pad = llvm::dyn_cast<llvm::LandingPadInst>(&instruction);
  return pad != nullptr && pad->isCleanup() && !catchesAll(instruction);
}

Term catches(Frame& frame, const llvm::LandingPadInst& pad, Term exception) {
  if (pad.isCleanup() || catchesAll(pad))
    return frame.graph().boolean(true);
  return memoryOf(frame).world().apply("is caught by " + clausesOf(pad), 1, addressOf(exception));
}

Value encodeLandingPad(Frame& frame, const llvm::Instruction& instruction) {
  Memory& memory = memoryOf(frame);
  MemoryState state = memory.state();
  const Term exception = std::exchange(state.thrown, {});
  const Type type = frame.typeOf(instruction);
  if (!exception || type.laneCount() != 2 ||
      type.laneType(0) != Type::pointer(addressOf(exception).width()))
    throw NotModelled("a landing pad that does not give a pointer and a selector");
  memory.setState(std::move(state));
  const std::string clauses = clausesOf(llvm::cast<llvm::LandingPadInst>(instruction));
  if (!clauses.empty())
    avoidInRefutations(frame, "the clauses of a landing pad");
  const Term selector = memory.world().apply("selector for " + clauses, type.laneType(1).width(),
                                             addressOf(exception));
  const Value caught{type, {definedLane(exception), definedLane(selector)}};
  memory.receive(caught);
  return caught;
}

void encodeResume(Frame& frame, const llvm::Instruction& instruction) {
  const Value thrown = frame.operand(instruction, 0);
  const std::string name = frame.nameOf(instruction);
  const unsigned width = frame.function().getDataLayout().getPointerSizeInBits();
  if (thrown.lanes.empty() || thrown.type.laneType(0) != Type::pointer(width))
    throw NotModelled("`resume` of something other than a pointer and a selector");
  const Lane exception =
      frame.execution().requireWellDefined(thrown.lanes[0], name + " gets undef or poison");
  frame.surroundings().activation().unwind(exception.bits, frame.graph().boolean(true), name);
}

} // namespace assay
