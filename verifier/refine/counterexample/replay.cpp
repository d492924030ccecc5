#include "verifier/refine/counterexample/replay.h"

#include "encoders/term/build.h"
#include "verifier/refine/witness/search.h"

namespace assay {

Replay::Replay(const Obligation& obligation, const Claims& claims, ModelFinder& finder)
    : excuse_(excuseOf(obligation)), claim_(excuse_.graph().boolean(true)), finder_(finder) {
  for (const Claim* claim : claims)
    claim_ &= claim->holds;
}

Satisfiable Replay::isCounterexample(const Runs& runs, Deadline deadline) {
  const Model& inputs = runs.front();
  // Source choices are zero here, which is often enough to reject a candidate without new terms.
  Evaluator evaluate(inputs);
  if (evaluate.holds(excuse_) || (runs.size() == 1 && evaluate.holds(claim_)))
    return Satisfiable::No;
  if (runs.size() == 1 && !(excuse_ | claim_).mentions(Role::SourceChoice))
    return Satisfiable::Yes;

  const Term explained =
      Specializer(inputs, Role::Input | Role::TargetFixed)(excuse_) | matchesRuns(claim_, runs);
  if (explained.isConstant())
    return explained.isZero() ? Satisfiable::Yes : Satisfiable::No;
  switch (finder_.find(explained, deadline).satisfiable) {
  case Satisfiable::Yes: return Satisfiable::No;
  case Satisfiable::No: return Satisfiable::Yes;
  case Satisfiable::Unknown: break;
  }
  return Satisfiable::Unknown;
}

} // namespace assay
