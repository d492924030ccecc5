/// An undef value is a set of bit patterns, and so is anything computed from it. A lane stands for
/// the set that its terms take over all values of its read variables. Two uses pick from the set
/// independently, so each use after the first gets a copy of the terms with new reads.

#include "encoders/semantics/execution.h"

#include "encoders/semantics/assumptions.h"
#include "encoders/semantics/reads.h"
#include "encoders/semantics/too_many_reads.h"
#include "encoders/term/build.h"
#include "encoders/term/disjuncts.h"
#include "encoders/term/rebuild.h"
#include "encoders/term/require.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// Copies double with each diamond in the data flow.
constexpr std::size_t copyLimit = 30'000;
constexpr std::size_t copiesPerLaneUsed = 20;

llvm::SmallVector<Term> termsOf(llvm::ArrayRef<Lane> lanes) {
  llvm::SmallVector<Term> terms;
  for (Lane lane : lanes)
    terms.append({lane.bits, lane.poison});
  return terms;
}

/// Whether a term changes exactly if one of its operands does.
bool showsEachChange(Term term) {
  return term.is(Op::Concat) ||
         (term.is(Op::Add) && term[0].mentions(Role::Read) != term[1].mentions(Role::Read));
}

/// The condition under which some read makes `bits` differ from `settled`, its default value.
Term canDiffer(Term bits, Term settled) {
  if (bits.is(Op::Variable) && bits.mentions(Role::Read))
    return bits.graph().boolean(true);
  Term anyUndef = bits.graph().boolean(false);
  llvm::SmallDenseSet<Term, 16> seen;
  for (llvm::SmallVector<Term> pending{bits}; !pending.empty();) {
    const Term part = pending.pop_back_val();
    if (!part.mentions(Role::Read) || !seen.insert(part).second)
      continue;
    if (part.is(Op::Ite) && part[1].is(Op::Variable) && part[1].mentions(Role::Read) &&
        !part[0].mentions(Role::Read) && !part[2].mentions(Role::Read))
      anyUndef |= part[0];
    else if (showsEachChange(part))
      llvm::append_range(pending, part.operands());
    else
      return ne(bits, settled);
  }
  return anyUndef;
}

/// Whether each disjunct of `cause` is one of `effect`.
bool isImpliedBy(Term effect, Term cause) {
  if (effect == cause || effect.isAllOnes() || cause.isZero())
    return true;
  const auto known = llvm::DenseSet<Term>(llvm::from_range, disjunctsOf(effect));
  return llvm::all_of(disjunctsOf(cause), [&](Term part) { return known.contains(part); });
}

/// A term's operands, but of a concatenation only the piece that an extraction lies in.
llvm::SmallVector<Term, 3> operandsThatShow(Term term) {
  if (!term.is(Op::Extract))
    return llvm::to_vector<3>(term.operands());
  Term whole = term[0];
  for (unsigned low = term.parameter(); whole.is(Op::Concat);) {
    const unsigned split = whole[1].width();
    if (low < split && low + term.width() > split)
      break;
    whole = whole[low < split ? 1 : 0];
    low -= low < split ? 0 : split;
  }
  return {whole};
}

} // namespace

Execution::Execution(Graph& graph, Side side)
    : graph_(graph), side_(side), reached_(graph.boolean(true)), running_(reached_) {}

Term Execution::reached() const { return reached_ & running_; }

Term Execution::newRead(std::string name, unsigned width, Term standsFor, Term undefWhen) {
  const Term read = graph_.variable(std::move(name), width, readRole(), standsFor);
  undefWhen_[read] = undefWhen;
  return read;
}

Value Execution::receive(const Input& input) {
  Value value{input.type, {}};
  for (const InputLane& lane : input.lanes)
    value.lanes.push_back({receive(lane.bits, lane.undef), lane.poison});
  return value;
}

Term Execution::receive(Term bits, Term undef) {
  if (undef.isZero())
    return bits;
  // Neither what a read stands for nor when it matters is renewed with it.
  const Term when = withDefaults(undef, Role::Read) | dependsOnUndef(definedLane(undef));
  const Term plain = withDefaults(bits, Role::SourceChoice | Role::TargetChoice);
  return ite(undef, newRead("read", bits.width(), plain, when), bits);
}

Value Execution::undef(const Type& type) {
  Value value{type, {}};
  for (std::uint64_t lane = 0; lane < type.laneCount(); ++lane)
    value.lanes.push_back(
        definedLane(newRead("undef", type.laneType(lane).width(), {}, graph_.boolean(true))));
  return value;
}

Value Execution::use(const Value& value) {
  Value seen = value;
  useLanes(seen.lanes);
  return seen;
}

Lane Execution::use(Lane lane) {
  useLanes(lane);
  return lane;
}

Lane Execution::useAfresh(Lane lane) {
  if (mentions(lane, Role::Read))
    useAgain(lane);
  return lane;
}

void Execution::useAgain(llvm::MutableArrayRef<Lane> lanes) {
  if (copiedTerms_ > copyLimit + (copiesPerLaneUsed * lanesUsed_))
    throw TooManyReads();
  renewReads(lanes, readRole());
}

void Execution::useLanes(llvm::MutableArrayRef<Lane> lanes) {
  lanesUsed_ += lanes.size();
  if (llvm::any_of(termsOf(lanes), [&](Term term) { return used_.contains(term); }))
    useAgain(lanes);
  for (Term term : termsOf(lanes))
    if (term.mentions(Role::Read))
      used_.insert(term);
}

void Execution::renewReads(llvm::MutableArrayRef<Lane> lanes, Role role) {
  Substitution renew;
  for (Term term : subtermsMentioning(termsOf(lanes), Role::Read)) {
    ++copiedTerms_;
    if (!term.is(Op::Variable) || !undefWhen_.contains(term))
      continue;
    const Symbol& read = term.symbol();
    renew.set(term, role == readRole()
                        ? newRead(read.name, read.width, read.standsFor, undefWhen_.lookup(term))
                        : graph_.variable(read.name, read.width, role, read.standsFor));
  }
  for (Lane& lane : lanes)
    lane = {renew(lane.bits), renew(lane.poison)};
}

Value Execution::freeze(const Value& value) {
  Value frozen = value;
  renewReads(frozen.lanes, fixedRole());
  for (Lane& lane : frozen.lanes)
    if (!lane.poison.isZero())
      lane = definedLane(
          ite(lane.poison, graph_.variable("freeze", lane.bits.width(), fixedRole()), lane.bits));
  return frozen;
}

Term Execution::dependsOnUndef(llvm::ArrayRef<Lane> lanes) {
  const auto conditionOf = [&](Term term) {
    return term.mentions(Role::Read) ? undefWhen_.lookup(term) : graph_.boolean(false);
  };
  const auto combine = [&](llvm::ArrayRef<Term> terms) {
    Term any = graph_.boolean(false);
    for (Term term : terms)
      if (const Term condition = conditionOf(term); !isImpliedBy(any, condition))
        any = isImpliedBy(condition, any) ? condition : any | condition;
    return any;
  };
  // An arm that is not taken does not count: `phi [%x, ...], [undef, ...]` is often defined.
  const auto conditionAbove = [&](Term term) {
    if (!term.is(Op::Ite) || term.parameter() != 0 || isGuardedChoice(term))
      return combine(operandsThatShow(term));
    const Term chooser = conditionOf(term[0]);
    const Term ifTrue = conditionOf(term[1]);
    const Term ifFalse = conditionOf(term[2]);
    if (ifTrue == ifFalse || isImpliedBy(chooser, ifTrue | ifFalse))
      return combine(term.operands());
    return chooser | ite(withDefaults(term[0], Role::Read), ifTrue, ifFalse);
  };
  const llvm::SmallVector<Term> roots = termsOf(lanes);
  for (Term root : roots)
    visitBottomUp(
        root, [&](Term term) { return static_cast<bool>(conditionOf(term)); },
        [&](Term term) { undefWhen_.try_emplace(term, conditionAbove(term)); });
  return combine(roots);
}

Term Execution::choose(std::string name, unsigned width, llvm::ArrayRef<Lane> operands, Hint hint) {
  const Term fixed = graph_.variable(name, width, fixedRole(), {}, std::move(hint));
  const Term afresh = dependsOnUndef(operands);
  if (afresh.isZero())
    return fixed;
  return ite(afresh, newRead(std::move(name), width, fixed, afresh), fixed);
}

void Execution::leanOn(const std::string& assumption) {
  addAssumptions(behaviour_.assumptions, assumption);
}

void Execution::undefinedIf(Term condition, std::string what) {
  if (const Term when = reached() & condition; !when.isZero())
    behaviour_.undefined.push_back({when, std::move(what), behaviour_.values.size()});
}

std::vector<Term> Execution::withdrawUndefined(llvm::function_ref<void()> code) {
  std::vector<UndefinedBehaviour> kept = std::exchange(behaviour_.undefined, {});
  code();
  std::vector<Term> conditions;
  for (const UndefinedBehaviour& undefined : std::exchange(behaviour_.undefined, std::move(kept)))
    conditions.push_back(undefined.when);
  return conditions;
}

/// Takes out the reads by which operations choose anew. One run chooses once, so only what its
/// operands read can make a value ill defined.
Term Execution::withChoicesHeld(Term bits) const {
  llvm::DenseMap<Term, Term> results;
  return rebuildMentioning(
      bits, Role::Read, results, [&](Term term, llvm::MutableArrayRef<Term> operands) {
        if (isStandIn(term))
          operands[StandIn::IsHeld] = graph_.boolean(true);
        const Term fixed = term.is(Op::Variable) ? fixedChoiceBehind(term) : Term();
        return fixed ? fixed : graph_.withOperands(term, operands);
      });
}

Lane Execution::requireWellDefined(Lane lane, const std::string& what, Term when) {
  const Term settled = withDefaults(lane.bits, readRole());
  const Term isIllDefined = lane.poison | canDiffer(withChoicesHeld(lane.bits), settled);
  undefinedIf(when ? when & isIllDefined : isIllDefined, what);
  return definedLane(settled);
}

Value Execution::requireWellDefined(const Value& value, const std::string& what) {
  Value settled = value;
  for (Lane& lane : settled.lanes)
    lane = requireWellDefined(lane, what);
  return settled;
}

void Execution::cutOff(CutOff cut) {
  const Term condition = std::exchange(cut.when, reached() & cut.when);
  cut.forever = cut.forever ? cut.when & cut.forever : graph_.boolean(false);
  if (!cut.when.isZero())
    behaviour_.cutOffs.push_back(std::move(cut));
  reached_ &= ~condition;
}

void Execution::assume(Term condition) {
  require(side_ == Side::Target, "only the target's runs are narrowed");
  approximate(Approximation::Kind::Fewer, "only some runs were searched");
  const Term assumed = implies(reached(), condition);
  behaviour_.assumed.push_back(assumed.mentions(Role::Read) ? ~withDefaults(reached(), Role::Read)
                                                            : assumed);
}

void Execution::approximate(Approximation::Kind kind, std::string what) {
  if (llvm::none_of(behaviour_.approximations, [&](const Approximation& known) {
        return known.kind == kind && known.what == what;
      }))
    behaviour_.approximations.push_back({kind, std::move(what)});
}

void Execution::name(std::string name, const Value& value) {
  behaviour_.values.push_back({std::move(name), value, reached()});
}

void Execution::pass(std::string name) {
  behaviour_.waypoints.push_back({std::move(name), reached(), behaviour_.undefined.size()});
}

void Execution::name(std::string name, Listing listing) {
  behaviour_.values.push_back({std::move(name), {}, reached(), std::move(listing)});
}

void Execution::list(NamedCall call) {
  call.undefinedBefore = behaviour_.undefined.size();
  behaviour_.calls.push_back(std::move(call));
}

Behaviour Execution::finish(Value result) && {
  behaviour_.result = std::move(result);
  return std::move(behaviour_);
}

} // namespace assay
