#include "verifier/refine/counterexample/steady_choices.h"

#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

std::optional<Runs> withSteadyChoices(const Runs& runs, const Claims& claims, Replay& replay,
                                      Deadline deadline) {
  std::vector<Term> roots;
  for (const Claim* claim : claims)
    llvm::append_range(roots, claim->targetTerms);
  std::vector<Term> copies = variablesOf(roots, Role::TargetChoice);
  std::erase_if(copies, [](Term choice) {
    const Term original = choice.symbol().standsFor;
    return !original || !original.is(Op::Variable) || !original.mentions(Role::TargetFixed);
  });
  if (copies.empty())
    return runs;

  // First the original choices prevail, and then the copies in each run.
  for (std::size_t attempt = 0; attempt <= runs.size(); ++attempt) {
    Runs steady = runs;
    for (Model& run : steady) {
      if (attempt > 0)
        for (Term copy : copies)
          run.set(copy.symbol().standsFor, runs[attempt - 1][copy]);
      for (Term copy : copies)
        run.set(copy, run[copy.symbol().standsFor]);
    }
    if (replay.isCounterexample(steady, deadline) == Satisfiable::Yes)
      return steady;
  }
  return std::nullopt;
}

} // namespace assay
