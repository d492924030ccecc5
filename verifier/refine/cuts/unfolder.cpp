#include "verifier/refine/cuts/unfolder.h"

#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "encoders/term/rebuild.h"
#include "encoders/term/rewrite.h"

#include <llvm/ADT/SmallVectorExtras.h>

namespace assay {
namespace {

Lane withArguments(Lane lane, llvm::ArrayRef<Term> arguments) {
  for (Term* term : {&lane.bits, &lane.poison})
    if (term->is(Op::Apply))
      *term = term->graph().withOperands(*term, arguments);
  return lane;
}

} // namespace

Lane laneWith(const StandIn& standIn, StandIn::Argument which, Term argument) {
  auto arguments = llvm::to_vector<3>(standIn.lane.bits.operands());
  arguments[which] = argument;
  return withArguments(standIn.lane, arguments);
}

Unfolder::Unfolder(const CutTable& table, IsOpen isOpen, std::size_t limit, Rename rename)
    : table_(table), isOpen_(std::move(isOpen)), limit_(limit), rename_(std::move(rename)) {}

/// The meaning with reads of its own, which have the role of the index.
Lane Unfolder::instance(const Cut& cut, Term index, Term isHeld) {
  Graph& graph = index.graph();
  const auto renew = [&](Term term, llvm::MutableArrayRef<Term> operands) {
    if (table_.find(term) != nullptr)
      operands[StandIn::IsHeld] |= isHeld;
    if (!term.is(Op::Variable))
      return graph.withOperands(term, operands);
    if (index.isConstant())
      return defaultOf(term);
    const Symbol& read = term.symbol();
    const Term copy = graph.variable(read.name, read.width, index.symbol().role, read.standsFor);
    made_.insert(copy);
    const Term fixed = fixedChoiceBehind(term);
    return fixed ? ite(isHeld, fixed, copy) : copy;
  };
  llvm::DenseMap<Term, Term> results;
  const Lane meaning = cut.standIn->meaning;
  return {rebuildMentioning(meaning.bits, Role::Read, results, renew),
          rebuildMentioning(meaning.poison, Role::Read, results, renew)};
}

Lane Unfolder::occurrence(Cut& cut, Term index, Term isHeld) {
  Graph& graph = index.graph();
  const Term no = graph.boolean(false);
  const Lane lane = cut.standIn->lane;
  const bool hasReads = !lane.bits[StandIn::Index].isConstant();
  if (!hasReads)
    index = zeroLike(index);
  if (index.isConstant() || !cut.choosesAnew)
    isHeld = no;
  if (cut.constant)
    return definedLane(cut.constant);
  if (isOpen_(cut)) {
    const std::tuple key(&cut, index, isHeld);
    if (!instances_.contains(key))
      instances_[key] = instance(cut, index, isHeld);
    return instances_[key];
  }
  if (hasReads)
    return withArguments(lane, {index, isHeld, no});
  // Variables, unlike functions, can be enumerated, and get edge values as samples.
  if (!cut.variables.bits)
    cut.variables = {graph.variable(cut.standIn->name, lane.bits.width()),
                     lane.poison.isConstant() ? lane.poison : graph.variable("poison", 1)};
  return cut.variables;
}

Term Unfolder::step(Term term) {
  if (term.is(Op::Variable)) {
    const Term renamed = rename_ && !made_.contains(term) ? rename_(term) : term;
    if (renamed != term)
      made_.insert(renamed);
    return renamed;
  }
  const auto operands =
      llvm::map_to_vector<3>(term.operands(), [&](Term part) { return results_.lookup(part); });
  Cut* cut = table_.find(term);
  if (cut == nullptr) {
    const Term rebuilt = term.graph().withOperands(term, operands);
    return results_[rebuilt] = rebuilt;
  }

  const Lane own = cut->standIn->lane;
  const Term index = operands[StandIn::Index];
  // The encoder has put something for choices that it could not see.
  if ((term[StandIn::Marker].isConstant() && !own.bits[StandIn::Marker].isConstant()) ||
      !(index.is(Op::Variable) || index.isZero()))
    throw CannotUnfold();
  const Lane lane =
      occurrence(isOpen_(*cut) ? *cut : cut->resolved(), index, operands[StandIn::IsHeld]);
  return term.parameter() == own.bits.parameter() ? lane.bits : lane.poison;
}

Term Unfolder::operator()(Term term) {
  return rewriteUntilStable(
      term, [&](Term part) { return results_.lookup(part); },
      [&](Term part, Term result) { results_[part] = result; },
      [&](Term part) {
        if (++steps_ > limit_)
          throw CannotUnfold();
        return step(part);
      });
}

} // namespace assay
