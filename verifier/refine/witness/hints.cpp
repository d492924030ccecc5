/// A float operation makes up to five choices, and models tell them apart slowly: a wrong guess at
/// a fusion shows only in a last bit, and one at a NaN only for NaN inputs with different payloads.
/// So they are read off the target's terms instead.

#include "verifier/refine/witness/hints.h"

#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/layers.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/rebuild.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/Hashing.h>

#include <map>
#include <unordered_set>

namespace assay {
namespace {

using Kind = Hint::Kind;
using enum FloatFormat;

constexpr Role anyChoice = Role::SourceChoice | Role::TargetChoice;

Term originalOf(Term choice) {
  const Term plain = choice.symbol().standsFor;
  return plain && plain.is(Op::Variable) && plain.mentions(anyChoice) ? plain : choice;
}

bool isSwitch(Term choice) {
  return hintOf(choice).kind == Kind::Switch || hintOf(choice).kind == Kind::Alternative;
}

/// Gives terms with every choice at its default, apart from the switches that have been set.
class Settler {
public:
  Settler(Simplifier& simplify, const llvm::DenseMap<Term, Term>& switches)
      : simplify_(simplify), switches_(switches) {}

  Term operator()(Term term) {
    return simplify_(
        rebuildMentioning(term, anyChoice, results_, [&](Term part, llvm::ArrayRef<Term> operands) {
          if (!part.is(Op::Variable))
            return part.graph().withOperands(part, operands);
          const Term set = switches_.lookup(originalOf(part));
          return set ? set : defaultOf(originalOf(part));
        }));
  }

private:
  Simplifier& simplify_;
  const llvm::DenseMap<Term, Term>& switches_;
  llvm::DenseMap<Term, Term> results_;
};

std::unordered_set<std::size_t> subjectsOfTarget(const HintedChoices& hinted,
                                                 llvm::ArrayRef<Term> choices) {
  std::unordered_set<std::size_t> subjects;
  for (Term choice : choices)
    if (choice.mentions(Role::TargetChoice))
      subjects.insert(hinted.subjectOf(choice));
  return subjects;
}

} // namespace

const Hint& hintOf(Term choice) { return originalOf(choice).symbol().hint; }

HintedChoices::HintedChoices(const Goal& goal, Simplifier& simplify)
    : choices_(variablesOf({goal.excuse, goal.claim}, anyChoice)) {
  std::erase_if(choices_, [](Term choice) { return hintOf(choice).kind == Kind::None; });
  if (choices_.empty())
    return;
  llvm::sort(choices_,
             [](Term left, Term right) { return originalOf(left).id() < originalOf(right).id(); });
  findSubjects(simplify);
  setSwitches(goal, simplify);
  if (llvm::any_of(switches_, [](const auto& entry) { return entry.second.isAllOnes(); })) {
    findSubjects(simplify);
    // A switch on a fused sum may have a counterpart now.
    const std::unordered_set<std::size_t> paired = subjectsOfTarget(*this, choices_);
    for (Term choice : choices_)
      if (hintOf(choice).kind == Kind::Switch && paired.contains(subjectOf(choice)))
        switches_.erase(originalOf(choice));
  }
  findResults(goal);
}

void HintedChoices::findSubjects(Simplifier& simplify) {
  Settler settle(simplify, switches_);
  for (Term choice : choices_) {
    const llvm::ArrayRef<Term> about = hintOf(choice).about;
    llvm::SmallDenseSet<Term, 8> others;
    std::size_t sum = llvm::hash_value(choice.symbol().name);
    for (Term term : about.drop_front())
      if (others.insert(settle(term)).second)
        sum += llvm::hash_value(settle(term).id());
    kinships_[originalOf(choice)] = sum;
    subjects_[originalOf(choice)] = llvm::hash_combine(sum, settle(about.front()).id());
  }
}

/// In program order, since what one fusion computes depends on those before it.
void HintedChoices::setSwitches(const Goal& goal, Simplifier& simplify) {
  const std::unordered_set<std::size_t> paired = subjectsOfTarget(*this, choices_);

  Settler settle(simplify, switches_);
  std::vector<Term> roots;
  roots.reserve(goal.targetTerms.size());
  for (Term term : goal.targetTerms)
    roots.push_back(settle(term));
  const llvm::DenseSet<Term> computed(llvm::from_range, subterms(roots));

  for (Term choice : choices_) {
    if (!choice.mentions(Role::SourceChoice) || !isSwitch(choice) ||
        paired.contains(subjectOf(choice)))
      continue;
    const Hint& hint = hintOf(choice);
    const bool isOn = hint.kind == Kind::Alternative &&
                      computed.contains(withoutNegation(settle(hint.about.front())).term);
    switches_.try_emplace(originalOf(choice), choice.graph().boolean(isOn));
  }
}

/// Where the target picks its NaN among the same payloads, a copy of that pick gives equal terms.
void HintedChoices::findResults(const Goal& goal) {
  llvm::DenseSet<Term> seen;
  const auto forEachNan = [&](Term root, Role role, llvm::function_ref<void(Term)> visit) {
    visitBottomUp(
        root, [&](Term term) { return !term.mentions(role) || seen.contains(term); },
        [&](Term term) {
          seen.insert(term);
          if (term.is(Op::Variable) && hintOf(term).kind == Kind::NanBits)
            visit(term);
        });
  };
  const auto keyOf = [&](Term choice) {
    return std::pair(kinships_.lookup(originalOf(choice)), choice.mentions(Role::Read));
  };
  for (const SeenFloat& result : goal.floats) {
    std::map<std::pair<std::size_t, bool>, Term> picks;
    forEachNan(result.targetNan, Role::TargetChoice, [&](Term pick) { picks[keyOf(pick)] = pick; });
    forEachNan(result.source, Role::SourceChoice, [&](Term choice) {
      if (const auto pick = picks.find(keyOf(choice));
          pick != picks.end() && pick->second.width() == choice.width())
        results_[choice].push_back(pick->second);
      results_[choice].push_back(resizeFraction(result.targetNan, choice.width()));
    });
  }
}

std::size_t HintedChoices::subjectOf(Term choice) const {
  return subjects_.lookup(originalOf(choice));
}

Substitution HintedChoices::unpairedSwitches() const {
  Substitution set;
  for (Term choice : choices_)
    if (const Term value = switches_.lookup(originalOf(choice)))
      set.set(choice, value);
  return set;
}

Term HintedChoices::guessFor(Term choice) const {
  if (!isSwitch(choice))
    return results_.contains(choice) ? results_.at(choice).front() : Term();
  const Term value = switches_.lookup(originalOf(choice));
  return value ? value : zeroLike(choice);
}

std::vector<Term> HintedChoices::optionsFor(Term choice) const {
  if (isSwitch(choice))
    return {zeroLike(choice), allOnesLike(choice)};
  std::vector<Term> options;
  for (Term result : results_.lookup(choice))
    options.insert(options.end(), {result, flipSign(result)});
  // A NaN that is passed on as it is leaves later operations the most to pick from.
  if (hintOf(choice).kind == Kind::NanBits)
    for (Term donor : llvm::ArrayRef(hintOf(choice).about).drop_front().take_front(2))
      for (FloatFormat format : {Half, BFloat, Single, Double, Quad})
        if (layoutOf(format).width() == donor.width()) {
          const Term bits = withDefaults(donor, anyChoice);
          const Term passed =
              resizeFraction(concat(signBit(bits), fractionOf(format, bits)), choice.width());
          options.insert(options.end(), {passed, flipSign(passed)});
        }
  return options;
}

} // namespace assay
