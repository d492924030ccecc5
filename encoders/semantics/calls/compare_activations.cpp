#include "encoders/semantics/calls/activation.h"
#include "encoders/semantics/memory/coexistence.h"
#include "encoders/semantics/memory/layout.h"
#include "encoders/semantics/memory/promises.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringMap.h>

namespace assay {

class ActivationComparison {
public:
  ActivationComparison(Activation& source, Activation& target)
      : source_(source), target_(target), world_(source.world_), graph_(world_.graph()),
        yes_(graph_.boolean(true)) {}

  Obligation run(std::vector<Input> inputs, Value sourceResult, Value targetResult) && {
    compareTraces(source_.trace_, source_.memory_, target_.trace_, target_.memory_, observations_);
    const Ending& before = source_.ending_;
    compareEndings(before, target_.ending_);
    checkExclusiveArguments(source_.memory_, target_.memory_);
    requireRoomAsInTarget(source_.memory_, target_.memory_, observations_);

    std::vector<Term> facts = layoutFacts(source_.memory_);
    llvm::append_range(facts, layoutFacts(target_.memory_));
    if (world_.options().precision == Precision::Narrowed)
      target_.execution_.approximate(Approximation::Kind::Fewer,
                                     "only some of what other functions can do was searched");
    Obligation obligation =
        compareResults(graph_, std::move(inputs), finish(source_, std::move(sourceResult)),
                       finish(target_, std::move(targetResult)));
    for (Observation& seen : std::exchange(obligation.observations, {})) {
      seen.when &= before.returns;
      // Even equal lanes are kept, since they say whether the source is always poison.
      if (seen.source == seen.target)
        obligation.observations.push_back(std::move(seen));
      else
        observe(world_, std::move(seen), obligation.observations);
    }
    llvm::append_range(obligation.observations, observations_);
    addFacts(obligation, facts);
    llvm::append_range(obligation.assumptions, world_.assumptions());
    obligation.readsOutside = world_.readsOutside();
    obligation.isProvisional = world_.isProvisional();
    return obligation;
  }

private:
  using Ending = Activation::Ending;

  void compareEndings(const Ending& before, const Ending& after) {
    const auto require = [&](const char* otherwise, Term source, Term target) {
      if (!world_.areSame(source, target))
        observations_.push_back(
            {otherwise, Type(), yes_, definedLane(source), definedLane(target)});
    };
    require("only one side ends with an exception", before.unwinds, after.unwinds);
    require("only one side waits forever for a call", source_.stopsElsewhere_,
            target_.stopsElsewhere_);

    Sight sight{.seesShared = true, .seesStack = false};
    for (Block* argument : exclusiveArgumentsOf(source_.memory_))
      sight.blocks.push_back(targetOf(*argument));
    for (Block& block : source_.memory_.blocks().all())
      if (block.kind == Block::Kind::Global && block.isSeparate &&
          target_.memory_.blocks().find(block.provenance) != nullptr)
        sight.blocks.push_back(targetOf(block));
    if (before.onReturn && after.onReturn)
      compareMemory({&source_.memory_, *before.onReturn}, {&target_.memory_, *after.onReturn},
                    sight, before.returns, "on return", observations_);
    if (!before.onUnwind || !after.onUnwind)
      return;
    compareMemory({&source_.memory_, *before.onUnwind}, {&target_.memory_, *after.onUnwind}, sight,
                  before.unwinds, "on unwinding", observations_);
    const Term thrown = before.onUnwind->thrown;
    observe(world_,
            {"the exception", Type::pointer(addressOf(thrown).width()), before.unwinds,
             definedLane(thrown), definedLane(after.onUnwind->thrown)},
            observations_);
  }

  static Behaviour finish(Activation& activation, Value result) {
    std::vector<NamedBlock> blocks = namedBlocks(activation.memory_);
    Behaviour behaviour = std::move(activation.execution_).finish(std::move(result));
    behaviour.blocks = std::move(blocks);
    return behaviour;
  }

  /// A fact that depends on the source's choices is one that they have to keep.
  void addFacts(Obligation& obligation, llvm::ArrayRef<Term> facts) const {
    Term isLaidOut = yes_;
    for (Term fact : facts) {
      fact = withDefaults(fact, Role::Read);
      if (fact.mentions(Role::SourceFixed))
        isLaidOut &= fact;
      obligation.precondition &= withDefaults(fact, Role::SourceFixed);
    }
    if (isLaidOut.isAllOnes())
      return;
    obligation.precondition &=
        withDefaults(leavesRoom(source_.memory_), Role::Read | Role::SourceFixed);
    for (CutOff& cut : obligation.source.cutOffs)
      cut.when &= isLaidOut;
    isLaidOut &= restrictPlacedUndefined(obligation, isLaidOut);
    obligation.observations.push_back(
        {"the source has no place for its blocks that explains the target", Type(), yes_,
         definedLane(isLaidOut), definedLane(yes_)});
  }

  /// A source that has UB only where it puts a block could excuse any target. So a proof may count
  /// on such UB only if the blocks lie as they are given, or if the target has it for the same
  /// cause. Returns the condition that the chosen places bring no UB.
  Term restrictPlacedUndefined(Obligation& obligation, Term isLaidOut) const {
    Substitution given;
    for (Term choice : source_.memory_.blocks().choices())
      given.set(choice, defaultOf(choice));
    llvm::StringMap<std::vector<Term>> inTarget;
    for (const UndefinedBehaviour& undefined : obligation.target.undefined)
      inTarget[undefined.what].push_back(undefined.when);

    std::vector<Term> chosen;
    for (UndefinedBehaviour& undefined : obligation.source.undefined) {
      const Term asGiven = given(undefined.when);
      if (asGiven == undefined.when)
        continue;
      if (world_.narrows()) {
        undefined.when &= isLaidOut;
        if (std::exchange(chosen, {~yes_}).empty())
          obligation.source.approximations.push_back(
              {Approximation::Kind::More, "the source has UB for some places of its local blocks"});
        continue;
      }
      chosen.push_back(withDefaults(undefined.when, Role::Read));
      const Term isShared = withDefaults(anyOf(graph_, inTarget[undefined.what]), Role::Read);
      undefined.when = asGiven | (undefined.when & isLaidOut & isShared);
    }
    return ~anyOf(graph_, chosen);
  }

  Activation& source_;
  Activation& target_;
  World& world_;
  Graph& graph_;
  Term yes_;
  std::vector<Observation> observations_;
};

Obligation compareActivations(std::vector<Input> inputs, Activation& source, Value sourceResult,
                              Activation& target, Value targetResult) {
  return ActivationComparison(source, target)
      .run(std::move(inputs), std::move(sourceResult), std::move(targetResult));
}

} // namespace assay
