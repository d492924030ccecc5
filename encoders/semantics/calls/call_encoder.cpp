// What one call does: to the trace, to memory, and to control.

#include "encoders/semantics/calls/activation.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {

class Activation::CallEncoder {
public:
  CallEncoder(Activation& activation, const Call& call)
      : activation_(activation), world_(activation.world_), execution_(activation.execution_),
        memory_(activation.memory_), call_(call), most_(call.conduct.most),
        yes_(world_.graph().boolean(true)) {}

  Value run() && {
    findPointers();
    captureHeld();
    enter();
    memory_.noteCall(epoch_);
    requireBlocks();
    for (const std::string& promise : call_.conduct.own.promises)
      if (!most_.promises.contains(promise))
        execution_.undefinedIf(flag(promise), call_.name + " breaks the promise `" + promise + "`");
    touchMemory();
    const Value result = valueOf("result", call_.resultType, resultEpoch_);
    // Only a constant epoch lets the other side find the same block.
    if (call_.allocates && epoch_.isConstant() && world_.isGuessing())
      separate(result);
    leave();
    memory_.receive(result);
    return result;
  }

private:
  /// A block that the callee is handed.
  struct Handed {
    unsigned argument;
    Target target;
    Place place;
  };

  Term flag(const std::string& what) const { return world_.apply(what, 1, epoch_); }

  /// Whether the callee does something that attributes can rule out.
  template <class Allows> Term does(const std::string& what, Allows allows) {
    if (!allows(most_) || allows(call_.conduct.least))
      return world_.graph().boolean(allows(most_));
    if (!allows(call_.conduct.own))
      execution_.undefinedIf(flag(what),
                             call_.name + " " + what + ", which its attributes rule out");
    return flag(what);
  }

  void findPointers() {
    for (auto [number, argument] : llvm::enumerate(call_.arguments))
      for (auto [index, lane] : llvm::enumerate(argument.lanes)) {
        const Type& type = argument.type.laneType(index);
        if (!type.isPointer())
          continue;
        memory_.blocks().show(lane.bits, llvm::hash_combine(call_.key, number, index),
                              call_.conduct.own.arguments[number].captures);
        const Term pointer = withDefaults(lane.bits, Role::Read);
        for (const Target& target : memory_.blocks().targetsOf(pointer))
          if (target.block->kind != Block::Kind::None)
            handed_.push_back({static_cast<unsigned>(number),
                               target,
                               {target.block, addressOf(pointer), 1, type.space()}});
      }
  }

  /// The callee finds the pointers in what it reads, and may use them during this very call.
  void captureHeld() {
    for (const Handed& handed : handed_)
      if (most_.arguments[handed.argument].permission.reads)
        for (Block* held : handed.target.block->holds.getArrayRef().vec()) {
          if (held->isKnown() && held->showings.empty())
            memory_.blocks().show(pointerTo(*held).bits, 0);
          memory_.blocks().tellAddress(*held, handed.target.when);
          memory_.capture(*held, handed.target.when);
        }
  }

  /// What an effect reads is compared with the other side's. Any other block that the callee may
  /// touch must still be alive and large enough.
  void requireBlocks() {
    if (call_.isSpeculatable)
      return;
    const auto isUncompared = [&](Permission use) {
      return use != probing && (call_.isFunctional || !use.reads);
    };
    for (const Handed& handed : handed_)
      if (const Permission use = most_.arguments[handed.argument].permission; isUncompared(use))
        requireBlock(handed.target, use);
    if (!isUncompared(most_.memory))
      return;
    const MemoryState state = memory_.state();
    for (const Capture& capture : listOf(state.captures))
      requireBlock({capture.when, capture.block, capture.block->provenance}, most_.memory);
    for (const Target& freed : memory_.released())
      requireBlock(targetOf(*freed.block), most_.memory);
  }

  void requireBlock(const Target& target, Permission use) {
    const Block& block = *target.block;
    Term fails = ~yes_;
    if (use.writes || block.kind != Block::Kind::Stack)
      fails = memory_.isReleased(target, memory_.state().time);
    if (block.isLocal())
      fails |= ult(block.size,
                   world_.apply("bytes needed", block.size.width(), {epoch_, target.provenance}));
    if (!fails.isZero())
      execution_.undefinedIf(target.when & fails &
                                 world_.apply("needs block", 1, {epoch_, target.provenance}),
                             call_.name + " uses a block that is dead or too small");
  }

  void enter() {
    Sight sight{.seesShared = most_.memory.reads};
    for (const Handed& handed : handed_)
      if (most_.arguments[handed.argument].permission.reads)
        sight.blocks.push_back(handed.target);
    MemoryState state = memory_.state();
    if (call_.isFunctional) {
      resultEpoch_ = activation_.summarise(call_.key, call_.arguments, sight,
                                           most_.hidden.reads ? llvm::ArrayRef(state.lastEffect)
                                                              : llvm::ArrayRef<Term>());
      epoch_ = withDefaults(resultEpoch_, Role::Read);
      if (!call_.isSpeculatable)
        execution_.undefinedIf(world_.apply("has UB", 1, resultEpoch_),
                               call_.name + " has UB in " + call_.callee);
      return;
    }
    if (most_.memory.reads)
      memory_.checkNothingKept(world_.variable("a callee keeps what it finds", 1));
    resultEpoch_ = epoch_ = activation_.trace_.add(
        {call_.key, call_.callee, execution_.reached(), call_.arguments, state, std::move(sight)});
    state.lastEffect = epoch_;
    memory_.setState(std::move(state));
  }

  /// The promises of the function itself hold for its callees too.
  void checkPromises(const Handed& handed) {
    const Conduct::Argument& possible = most_.arguments[handed.argument];
    const Block& block = *handed.target.block;
    const auto provided = [&](const char* what) {
      Target target = handed.target;
      target.when &= flag(fmt::format("{} argument {}", what, handed.argument + 1));
      return target;
    };
    const Permission allowed = memory_.permissionFor(block);
    if (possible.permission.reads && !allowed.reads)
      memory_.checkPermission(provided("reads"), reading, call_.name);
    if (possible.permission.reads && allowed == writing && block.use.isStricter)
      execution_.approximate(Approximation::Kind::Fewer,
                             call_.callee + " may read " + block.name + " despite `writeonly`");
    if (possible.permission.writes && !allowed.writes)
      memory_.checkPermission(provided("writes"), writing, call_.name);
    if (possible.captures && !block.use.mayCapture)
      execution_.undefinedIf(provided("captures").when,
                             call_.name + " captures " + block.name + " despite `captures`");
  }

  /// A pointer from outside may be to a local that has escaped.
  Term isOnStack(const Target& target) const {
    Term any = world_.graph().boolean(target.block->kind == Block::Kind::Stack);
    for (Block* local : memory_.blocks().captured())
      if (local->kind == Block::Kind::Stack && mayReach(*target.block, *local))
        any |= eq(target.provenance, local->provenance);
    return any;
  }

  void touchMemory() {
    does("reads memory", [](const Conduct& conduct) { return conduct.memory.reads; });
    does("reads hidden state", [](const Conduct& conduct) { return conduct.hidden.reads; });
    does("writes hidden state", [](const Conduct& conduct) { return conduct.hidden.writes; });
    const Term writes =
        does("writes memory", [](const Conduct& conduct) { return conduct.memory.writes; });
    const Term frees = does("frees memory", [](const Conduct& conduct) { return conduct.frees; });
    if (most_.memory != probing)
      activation_.touchesMemory_ |= execution_.reached();

    const Captures earlier = memory_.state().captures;
    std::vector<Write> clobbers{
        {.guard = writes, .touches = earlier, .maySkipBytes = !most_.memory.reads}};
    Term seesStack = ~yes_;
    for (const Capture& capture : listOf(earlier))
      if (capture.block->kind == Block::Kind::Stack && most_.memory != probing)
        seesStack |= capture.when;
    for (const Handed& handed : handed_) {
      clobbers.push_back(handOver(handed, writes));
      if (call_.isTail && most_.arguments[handed.argument].permission != probing)
        seesStack |= handed.target.when & isOnStack(handed.target);
    }
    if (call_.isTail && !seesStack.isZero())
      execution_.undefinedIf(seesStack & flag("uses the caller's stack"),
                             call_.name + " uses the caller's stack despite `tail`");

    MemoryState state = memory_.state();
    if (!call_.isFunctional)
      state.lastFree = ite(frees, epoch_, state.lastFree);
    memory_.setState(state);
    freeArguments(frees);
    for (Write& write : clobbers) {
      write.kind = Write::Kind::Unknown;
      write.epoch = epoch_;
      write.reaches = state.captures;
      write.isEffect = !call_.isFunctional;
      memory_.add(std::move(write));
    }
  }

  /// `lastFree` covers the blocks that an effect reaches, but for those that stay private.
  void freeArguments(Term frees) {
    for (Handed handed : handed_) {
      const Block& block = *handed.target.block;
      if (!call_.isFunctional && (block.kind != Block::Kind::Heap || block.isEverCaptured))
        continue;
      if (block.use.staysAlive || !most_.arguments[handed.argument].permission.writes ||
          (block.kind != Block::Kind::Foreign && block.kind != Block::Kind::Heap))
        continue;
      handed.target.when &= frees & flag(fmt::format("frees argument {}", handed.argument + 1));
      memory_.markReleased(handed.target);
    }
  }

  /// Gives the write that the callee may make through the argument.
  Write handOver(const Handed& handed, Term writesShared) {
    const auto doesTo = [&](const char* what, auto allows) {
      return handed.target.when & does(fmt::format("{} argument {}", what, handed.argument + 1),
                                       [&](const Conduct& conduct) {
                                         return allows(conduct.arguments[handed.argument]);
                                       });
    };
    using Argument = Conduct::Argument;
    const Term reads = doesTo("reads", [](const Argument& use) { return use.permission.reads; });
    Term writes = doesTo("writes", [](const Argument& use) { return use.permission.writes; });
    const Term captures = doesTo("captures", [](const Argument& use) { return use.captures; });
    checkPromises(handed);

    Block& block = *handed.target.block;
    if (!reads.isZero() || !writes.isZero()) {
      activation_.touchesMemory_ |= execution_.reached();
      memory_.lend(block, reads | writes);
    }
    memory_.capture(block, captures);
    if (block.kind == Block::Kind::Constant || (!block.isSeparate && writesShared.isAllOnes()))
      writes = ~yes_;
    return {.guard = writes,
            .place = handed.place,
            .maySkipBytes = !most_.arguments[handed.argument].permission.reads};
  }

  Value valueOf(const std::string& what, const Type& type, Term epoch) {
    Value value{type, {}};
    for (std::uint64_t index = 0; index < type.laneCount(); ++index) {
      const std::string name = fmt::format("{} {}", what, index);
      const Type& lane = type.laneType(index);
      world_.assumeNotUndef();
      value.lanes.push_back({lane.isPointer() ? pointerOf(name, lane.width(), epoch)
                                              : world_.apply(name, lane.width(), epoch),
                             world_.apply(name + " is poison", 1, epoch)});
    }
    return value;
  }

  void separate(const Value& result) {
    const Term pointer = result.lanes[0].bits;
    Block& block = memory_.blocks().of(provenanceOf(pointer));
    block.name = call_.name;
    block.isSeparate = true;
    memory_.add({.kind = Write::Kind::Unknown,
                 .guard = yes_,
                 .place = {&block, addressOf(pointer), 1, result.type.space()},
                 .epoch = epoch_,
                 .reaches = memory_.state().captures,
                 .isEffect = true});
  }

  Term pointerOf(const std::string& name, unsigned width, Term epoch) {
    const Term provenance = world_.apply("provenance of " + name, Type::provenanceWidth, epoch);
    memory_.blocks().expect(provenance, memory_.state().captures);
    return makePointer(provenance, world_.apply(name, width - Type::provenanceWidth, epoch));
  }

  void leave() {
    const Conduct& own = call_.conduct.own;
    const Term unwinds = most_.unwinds ? flag("unwinds") : ~yes_;
    const Term diverges = most_.diverges ? ~unwinds & flag("diverges") : ~yes_;
    execution_.list({call_.callee, call_.arguments, execution_.reached(), unwinds, diverges});
    if (!own.unwinds)
      execution_.undefinedIf(unwinds, call_.name + " unwinds despite `nounwind`");
    if (!own.diverges || !activation_.mayDiverge_)
      execution_.undefinedIf(diverges, call_.name + " does not return despite `willreturn`");
    if (!own.returns)
      execution_.undefinedIf(~unwinds & ~diverges, call_.name + " returns despite `noreturn`");
    (call_.isFunctional ? activation_.stopsElsewhere_ : activation_.stopsInEffect_) |=
        execution_.reached() & diverges;

    execution_.setRunning(execution_.running() & ~diverges);
    if (!unwinds.isZero())
      activation_.raise(call_, pointerOf("exception", call_.exceptionWidth, epoch_), unwinds);
  }

  Activation& activation_;
  World& world_;
  Execution& execution_;
  Memory& memory_;
  const Call& call_;
  const Conduct& most_;
  Term yes_;
  Term epoch_;
  Term resultEpoch_; ///< As `epoch_`, but with the reads of arguments that may be undef.
  llvm::SmallVector<Handed> handed_;
};

Value Activation::call(const Call& call) { return CallEncoder(*this, call).run(); }

} // namespace assay
