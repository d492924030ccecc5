/// Choices are numbered within their kind, and only then simplified, so that the order of a
/// commutative operation's operands does not show. The renaming is one to one, and keeps fixed
/// choices apart from reads.

#include "verifier/refine/cuts/forms.h"

#include "encoders/term/graph.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/witness/matching.h"

namespace assay {

Form Forms::of(Lane lane, llvm::function_ref<bool(Term)> isOwn) {
  const std::vector<Term> terms =
      subtermsMentioning({lane.bits, lane.poison}, Role::SourceChoice | Role::TargetChoice);
  llvm::SmallDenseMap<Term, const void*, 8> subjects;
  for (Term term : terms)
    if (const Cut* cut = table_.find(term))
      subjects[term[StandIn::Index]] = cut;

  Form form;
  Substitution rename;
  llvm::SmallDenseMap<Kind, unsigned, 8> counts;
  for (Term choice : terms) {
    const bool isFixed = !choice.mentions(Role::Read);
    if (!choice.is(Op::Variable) || (isFixed && !isOwn(choice)))
      continue;
    form.hasFixedChoices |= isFixed;
    const Kind kind{subjects.lookup_or(choice, inputReadBy(choice).node()), choice.width(),
                    isFixed};
    std::vector<Term>& names = names_[kind];
    const unsigned number = counts[kind]++;
    if (number == names.size())
      names.push_back(choice.graph().variable("choice", choice.width()));
    rename.set(choice, names[number]);
  }
  form.lane = {simplify_(rename(lane.bits)), simplify_(rename(lane.poison))};
  return form;
}

} // namespace assay
