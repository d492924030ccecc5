#include "verifier/refine/loops/liveness.h"

#include "verifier/refine/loops/rewrite.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>

namespace assay {

Liveness::Liveness(const Obligation& obligation) {
  llvm::SetVector<Term> terms;
  terms.insert(obligation.precondition);
  for (const Behaviour* side : {&obligation.source, &obligation.target})
    for (const UndefinedBehaviour& undefined : side->undefined)
      terms.insert(undefined.when);
  for (const Observation& seen : obligation.observations)
    terms.insert_range(std::array{seen.when, seen.source.bits, seen.source.poison, seen.target.bits,
                                  seen.target.poison});

  const auto enliven = [&](const CarriedLane& lane) {
    lanes_.insert(&lane);
    needsInexactState_ |= lane.isInexact;
    terms.insert_range(std::array{lane.next.bits, lane.next.poison});
  };
  llvm::DenseMap<Term, const CarriedLane*> laneOf;
  for (const InductiveLoop* loop : loopsOf(obligation)) {
    terms.insert(loop->repeats);
    for (const CarriedLane& lane : loop->lanes)
      if (lane.partner != nullptr) {
        enliven(lane);
        enliven(*lane.partner);
      } else {
        for (Term variable : {lane.later.bits, lane.later.poison, lane.later.undef})
          if (variable.is(Op::Variable))
            laneOf[variable] = &lane;
      }
  }
  for (std::size_t next = 0; next < terms.size(); ++next) {
    const Term term = terms[next];
    terms.insert_range(term.operands());
    if (const CarriedLane* lane = laneOf.lookup(term))
      enliven(*lane);
  }
  for (const InductiveLoop* loop : loopsOf(obligation))
    needsInexactState_ |=
        llvm::any_of(loop->forgotten, [&](Term epoch) { return terms.contains(epoch); });
}

} // namespace assay
