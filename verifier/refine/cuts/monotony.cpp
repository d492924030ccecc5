#include "verifier/refine/cuts/monotony.h"

#include "encoders/term/traverse.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// What a condition may do when some value turns into poison.
struct Response {
  bool rises = false;
  bool falls = false;
};

Response responseOf(Term term, const llvm::DenseMap<Term, Response>& known) {
  Response all;
  for (auto [index, operand] : llvm::enumerate(term.operands())) {
    const auto [rises, falls] = known.lookup(operand);
    const bool follows = term.is(Op::And) || term.is(Op::Or) || (term.is(Op::Ite) && index > 0);
    all.rises |= (rises && !term.is(Op::Not)) || (falls && !follows);
    all.falls |= (falls && !term.is(Op::Not)) || (rises && !follows);
  }
  return all;
}

} // namespace

void dropUndefinedThatPoisonPrevents(Behaviour& source) {
  llvm::DenseSet<std::uint32_t> poisonFunctions;
  for (const StandIn& standIn : source.standIns)
    if (standIn.lane.poison.is(Op::Apply))
      poisonFunctions.insert(standIn.lane.poison.parameter());

  llvm::DenseMap<Term, Response> known;
  std::erase_if(source.undefined, [&](const UndefinedBehaviour& undefined) {
    visitBottomUp(
        undefined.when, [&](Term term) { return known.contains(term); },
        [&](Term term) {
          const bool isPoison = term.is(Op::Apply) && poisonFunctions.contains(term.parameter());
          known.try_emplace(term, isPoison ? Response{.rises = true} : responseOf(term, known));
        });
    return known.lookup(undefined.when).falls;
  });
}

} // namespace assay
