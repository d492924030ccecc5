#include "verifier/refine/loops/rewrite.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

void addTerms(InductiveLoop& loop, std::vector<Term*>& terms) {
  terms.insert(terms.end(),
               {&loop.isFirstTrip, &loop.entered, &loop.repeats, &loop.lastTripShowed});
  for (CarriedLane& lane : loop.lanes)
    terms.insert(terms.end(),
                 {&lane.later.poison, &lane.later.undef, &lane.initial.bits, &lane.initial.poison,
                  &lane.next.bits, &lane.next.poison, &lane.nextIsUndef});
}

} // namespace

std::vector<InductiveLoop*> loopsOf(const Obligation& obligation) {
  std::vector<InductiveLoop*> loops;
  for (const Behaviour* side : {&obligation.source, &obligation.target})
    llvm::append_range(loops, llvm::make_pointer_range(loopsOf(*side)));
  return loops;
}

std::vector<Term*> termsOf(Obligation& obligation) {
  std::vector<Term*> terms{&obligation.precondition};
  for (Behaviour* side : {&obligation.source, &obligation.target}) {
    for (UndefinedBehaviour& undefined : side->undefined)
      terms.push_back(&undefined.when);
    for (InductiveLoop& loop : loopsOf(*side))
      addTerms(loop, terms);
  }
  for (Observation& seen : obligation.observations)
    terms.insert(terms.end(), {&seen.when, &seen.source.bits, &seen.source.poison,
                               &seen.target.bits, &seen.target.poison});
  return terms;
}

std::vector<Term> rootsOf(Obligation& obligation) {
  std::vector<Term> roots;
  for (const Term* term : termsOf(obligation))
    roots.push_back(*term);
  return roots;
}

void rewrite(Obligation& obligation, Substitution substitution) {
  for (Term* term : termsOf(obligation))
    *term = substitution(*term);
}

} // namespace assay
