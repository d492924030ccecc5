#include "encoders/semantics/reads.h"

#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

bool mentions(llvm::ArrayRef<Lane> lanes, Role roles) {
  return llvm::any_of(
      lanes, [&](Lane lane) { return lane.bits.mentions(roles) || lane.poison.mentions(roles); });
}

bool isGuardedChoice(Term term) {
  return term.is(Op::Ite) && term[1].is(Op::Variable) && term[1].symbol().standsFor == term[2];
}

Term fixedChoiceBehind(Term read) {
  const Term fixed = read.symbol().standsFor;
  return fixed && fixed.is(Op::Variable) && fixed.mentions(Role::SourceFixed | Role::TargetFixed)
             ? fixed
             : Term();
}

Term defaultOf(Term choice) {
  const Term plain = choice.symbol().standsFor;
  return plain ? plain : zeroLike(choice);
}

Term withDefaults(Term term, Role roles) {
  Substitution defaults;
  for (Term choice : variablesOf(term, roles)) {
    Term value = defaultOf(choice);
    while (value.is(Op::Variable) && value.mentions(roles))
      value = defaultOf(value);
    defaults.set(choice, value);
  }
  return defaults(term);
}

} // namespace assay
