// `malloc`, `calloc`, `realloc`, `free`, and the plain forms of `new` and `delete`.

#include "encoders/llvm/library/heap_functions.h"

#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include <bit>

namespace assay {
namespace {

using enum llvm::LibFunc;

Term always(const IntrinsicCall& call) { return call.frame.graph().boolean(true); }

Pointer nullOf(const IntrinsicCall& call) {
  return {definedLane(call.frame.graph().constant(call.type.width(), 0)), call.type.space()};
}

constexpr std::array<std::string_view, 3> families{"malloc", "new", "new[]"};

/// Only an allocator of the same family may end a block.
std::string_view familyOf(const Frame& frame, const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  const std::optional<llvm::LibFunc> function =
      call != nullptr ? frame.surroundings().sites().libraryFunctionOf(*call) : std::nullopt;
  if (llvm::is_contained({LibFunc_malloc, LibFunc_calloc, LibFunc_realloc, LibFunc_free}, function))
    return families[0];
  if (llvm::is_contained({LibFunc_Znwm, LibFunc_Znwj, LibFunc_ZdlPv, LibFunc_ZdlPvm}, function))
    return families[1];
  if (llvm::is_contained({LibFunc_Znam, LibFunc_Znaj, LibFunc_ZdaPv, LibFunc_ZdaPvm}, function))
    return families[2];
  return {};
}

/// The target has to keep to the families of the source.
void checkFamily(const IntrinsicCall& call) {
  const std::string_view family = familyOf(call.frame, call.instruction);
  if (llvm::none_of(llvm::instructions(call.frame.surroundings().source()),
                    [&](const auto& other) { return familyOf(call.frame, other) == family; }))
    call.frame.execution().approximate(Approximation::Kind::Fewer,
                                       "only the target uses the allocator `" +
                                           std::string(family) + "`");
}

/// With a single family, `checkFamily` is enough.
bool mixesFamilies(const IntrinsicCall& call) {
  const std::string_view own = familyOf(call.frame, call.instruction);
  bool hasOwn = false;
  bool hasOther = false;
  for (const auto& instruction : llvm::instructions(call.frame.surroundings().source()))
    if (const std::string_view family = familyOf(call.frame, instruction); !family.empty())
      (family == own ? hasOwn : hasOther) = true;
  return hasOwn && hasOther;
}

/// The family is a function of the provenance that both sides share, so the source's calls fix it.
void requireFamily(const IntrinsicCall& call, Term provenance, Term when) {
  const std::string_view name = familyOf(call.frame, call.instruction);
  const Term family = memoryOf(call.frame).world().apply("allocator of block", 2, provenance);
  const auto number = std::ranges::find(families, name) - families.begin();
  call.frame.execution().undefinedIf(when & ne(family, constantLike(family, number)),
                                     call.name + " meets a block of another allocator");
}

/// The heap is hidden state, which a function may have promised to leave alone.
void checkUseOfHeap(const IntrinsicCall& call, bool frees, Term when) {
  const llvm::Function& caller = call.frame.function();
  if (frees &&
      (caller.hasFnAttribute(llvm::Attribute::NoFree) || call.instruction.onlyReadsMemory()))
    call.frame.execution().undefinedIf(when, call.name + " frees memory despite the attributes");
  if (!frees &&
      !llvm::isModSet(caller.getMemoryEffects().getModRef(llvm::IRMemLocation::InaccessibleMem)))
    call.frame.execution().undefinedIf(when,
                                       call.name + " allocates despite the function's `memory`");
}

/// That of `max_align_t`, or of the largest object that is known to fit.
std::uint64_t alignmentFor(Term size) {
  const std::uint64_t most = llvm::PowerOf2Ceil(2 * size.width() / 8);
  if (!size.isConstant())
    return most;
  return std::max<std::uint64_t>(std::bit_floor(size.value().getLimitedValue(most)), 1);
}

struct Allocated {
  Value pointer;
  Term succeeds;
  Term size;
};

/// Whether the program learns nothing of a new block but that it is there.
bool isOnlyTested(const IntrinsicCall& call) {
  const auto isTest = [&](const llvm::User* user) {
    if (const auto* compare = llvm::dyn_cast<llvm::CmpInst>(user))
      return compare->isEquality() &&
             llvm::any_of(compare->operand_values(), llvm::IsaPred<llvm::ConstantPointerNull>);
    const auto* other = llvm::dyn_cast<llvm::CallBase>(user);
    return other != nullptr && other->arg_size() == 1 &&
           onlyFrees(call.frame.surroundings().sites().libraryFunctionOf(*other));
  };
  return !call.arguments[0].type.isPointer() &&
         call.instruction.getRetDereferenceableBytes() == 0 &&
         call.instruction.getRetDereferenceableOrNullBytes() == 0 &&
         llvm::all_of(call.instruction.users(), isTest);
}

/// No pass can remove such an allocation.
bool isReturnedAtOnce(const llvm::CallBase& call) {
  const auto* exit = llvm::dyn_cast<llvm::ReturnInst>(call.getParent()->getTerminator());
  return exit != nullptr && exit->getReturnValue() == &call;
}

/// Any allocation may fail. One that is too large does, unless a pass removes it.
Allocated allocate(const IntrinsicCall& call, Term size, Term overflows) {
  Memory& memory = memoryOf(call.frame);
  checkFamily(call);
  const Term isTooLarge = overflows | signBit(size);
  const Term isGranted = memory.chooseSuccess();
  Term succeeds = ~isTooLarge & isGranted;
  if (isGranted.isAllOnes() && !memory.world().simplified(isTooLarge).isZero()) {
    if (isOnlyTested(call)) {
      succeeds |= call.frame.execution().choose(call.name + " is removed", 1, {});
      size = ite(isTooLarge, zeroLike(size), size);
    } else if (!isReturnedAtOnce(call.instruction)) {
      avoidInRefutations(call.frame, "a removed allocation that is too large", isTooLarge);
    }
  }
  checkUseOfHeap(call, /*frees=*/false, always(call));
  const Block& block = memory.allocate({.kind = Block::Kind::Heap,
                                        .name = call.name,
                                        .size = size,
                                        .alignment = alignmentFor(memory.world().simplified(size)),
                                        .space = call.type.space(),
                                        .canDie = true,
                                        .succeeds = succeeds});
  if (mixesFamilies(call)) {
    requireFamily(call, block.provenance, succeeds);
    if (!call.frame.surroundings().isSource())
      call.frame.execution().approximate(Approximation::Kind::More,
                                         "which allocations of several allocators correspond");
  }
  return {{call.type, {ite(succeeds, pointerTo(block), nullOf(call).lane)}}, succeeds, size};
}

MemoryAccess wholeOf(const IntrinsicCall& call, const Value& pointer, Term size, Permission kind,
                     Term when) {
  return memoryOf(call.frame)
      .access({.pointer = pointerIn(pointer),
               .size = size,
               .kind = kind,
               .what = call.name,
               .when = when});
}

Value encodeMalloc(const IntrinsicCall& call) {
  return allocate(call, sizeArgument(call, 0, nullOf(call)), ~always(call)).pointer;
}

Value encodeCalloc(const IntrinsicCall& call) {
  const Term count = sizeArgument(call, 0, nullOf(call));
  const Term each = sizeArgument(call, 1, nullOf(call));
  const Allocated made = allocate(call, count * each, umulOverflows(count, each));
  memoryOf(call.frame)
      .fill(wholeOf(call, made.pointer, made.size, writing, made.succeeds),
            definedLane(call.frame.graph().constant(8, 0)));
  return made.pointer;
}

void release(const IntrinsicCall& call, Pointer pointer, Term when) {
  Memory& memory = memoryOf(call.frame);
  for (const Target& target : memory.blocks().targetsOf(pointer.lane.bits))
    if (!target.block->isLocal()) {
      const Term isNull = memory.blocks().isNull(pointer);
      checkUseOfHeap(call, /*frees=*/true, when & target.when & ~isNull);
      // Passes take the block for freed, so a counterexample has no null that leads into one.
      if (target.block->kind == Block::Kind::Foreign && call.frame.surroundings().isSource() &&
          memory.world().narrows())
        call.frame.execution().undefinedIf(isNull &
                                               ne(target.provenance, zeroLike(target.provenance)),
                                           call.name + " gets a null that leads into a block");
    }
  memory.release(pointer, when, call.name);
  if (mixesFamilies(call))
    for (const Target& target : memory.blocks().targetsOf(pointer.lane.bits))
      requireFamily(call, target.provenance, when & target.when & ~memory.blocks().isNull(pointer));
}

/// For the forms of `delete` that are told the size.
void requireSize(const IntrinsicCall& call) {
  Blocks& blocks = memoryOf(call.frame).blocks();
  const Pointer pointer{definedLane(withDefaults(call.arguments[0].lanes[0].bits, Role::Read)),
                        call.arguments[0].type.space()};
  const Term size = sizeArgument(call, 1, pointer);
  for (const Target& target : blocks.targetsOf(pointer.lane.bits)) {
    const Block& block = *target.block;
    const auto [start, end] = blocks.boundsOf(block, target.provenance, size.width());
    const Term differs =
        block.isKnown() ? ne(size, block.size) : ~blocks.isNull(pointer) & ne(size, end - start);
    call.frame.execution().undefinedIf(target.when & differs,
                                       call.name + " is given another size than its block has");
  }
}

Value encodeFree(const IntrinsicCall& call) {
  if (call.arguments.size() > 1)
    requireSize(call);
  if (!llvm::isa<llvm::ConstantPointerNull>(call.instruction.getArgOperand(0)))
    checkFamily(call);
  release(call, pointerIn(call.arguments[0]), always(call));
  return {};
}

Value encodeRealloc(const IntrinsicCall& call) {
  Memory& memory = memoryOf(call.frame);
  const Value old = call.frame.execution().requireWellDefined(
      call.arguments[0], call.name + " gets an undef or poison pointer");
  const Term size = sizeArgument(call, 1, nullOf(call));
  const Allocated made = allocate(call, size, ~always(call));
  Term kept = zeroLike(size);
  for (const Target& target : memory.blocks().targetsOf(old.lanes[0].bits)) {
    const auto [start, end] =
        memory.blocks().boundsOf(*target.block, target.provenance, size.width());
    const Term had = target.block->isKnown() ? target.block->size : end - start;
    kept = ite(target.when, ite(ult(had, size), had, size), kept);
  }
  const Term copies = made.succeeds & ~memory.blocks().isNull(pointerIn(old));
  memory.copy(wholeOf(call, made.pointer, kept, writing, copies),
              wholeOf(call, old, kept, reading, copies));
  release(call, pointerIn(old), made.succeeds | eq(size, zeroLike(size)));
  return made.pointer;
}

/// Where `malloc` gives null, this throws.
Value encodeNew(const IntrinsicCall& call) {
  Allocated made = allocate(call, sizeArgument(call, 0, nullOf(call)), ~always(call));
  Call failure = describeCall(call);
  call.frame.surroundings().activation().throwFrom(failure, ~made.succeeds);
  made.pointer.lanes[0] = pointerTo(*memoryOf(call.frame).blocks().locals().back());
  return made.pointer;
}

template <Value (*Encode)(const IntrinsicCall&)>
constexpr IntrinsicRow row{llvm::Intrinsic::not_intrinsic, Encode};

} // namespace

bool onlyFrees(std::optional<llvm::LibFunc> function) {
  return llvm::is_contained(
      {LibFunc_free, LibFunc_ZdlPv, LibFunc_ZdaPv, LibFunc_ZdlPvm, LibFunc_ZdaPvm}, function);
}

const IntrinsicRow* findHeapFunction(llvm::LibFunc function) {
  switch (function) {
  case LibFunc_malloc: return &row<encodeMalloc>;
  case LibFunc_calloc: return &row<encodeCalloc>;
  case LibFunc_realloc: return &row<encodeRealloc>;
  case LibFunc_Znwm:
  case LibFunc_Znam:
  case LibFunc_Znwj:
  case LibFunc_Znaj: return &row<encodeNew>;
  default: return onlyFrees(function) ? &row<encodeFree> : nullptr;
  }
}

} // namespace assay
