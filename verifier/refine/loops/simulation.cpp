#include "verifier/refine/loops/simulation.h"

#include "encoders/term/compute.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/loops/rewrite.h"

#include <llvm/ADT/STLExtras.h>

#include <random>

namespace assay {
namespace {

constexpr unsigned tripCount = 4;
constexpr unsigned smallValues = 61;

bool isFlag(Term condition) {
  return (condition.is(Op::Not) ? condition[0] : condition).is(Op::Variable);
}

/// Evaluates terms where flags and choices are zero, and other inputs arbitrary but repeatable.
class SampleTrip {
public:
  explicit SampleTrip(Sample sample) : sample_(sample) {}

  void set(Term variable, llvm::APInt value) { values_[variable] = std::move(value); }

  llvm::APInt operator()(Term root) {
    visitBottomUp(
        root, [&](Term term) { return values_.contains(term); },
        [&](Term term) { set(term, evaluate(term)); });
    return values_.at(root);
  }

private:
  llvm::APInt evaluate(Term term) const {
    if (term.isConstant())
      return term.value();
    llvm::SmallVector<llvm::APInt, 3> operands;
    for (Term operand : term.operands())
      operands.push_back(values_.at(operand));
    if (sample_ == Sample::Blended && term.is(Op::Ite) && !isFlag(term[0]))
      return llvm::APIntOps::umax(operands[1], operands[2]);
    if (!term.is(Op::Variable) && !term.is(Op::Apply))
      return compute(term.op(), term.width(), term.parameter(), operands);
    if (term.width() == 1 || term.symbol().role != Role::Input)
      return llvm::APInt::getZero(term.width());
    std::uint64_t seed = term.parameter();
    for (const llvm::APInt& operand : operands)
      seed = seed * smallValues + operand.getRawData()[0];
    return arbitrary(term.width(), seed);
  }

  llvm::APInt arbitrary(unsigned width, std::uint64_t seed) const {
    const std::uint64_t bits = std::mt19937_64(seed)();
    return llvm::APInt(width, sample_ == Sample::Small ? 1 + bits % smallValues : bits,
                       /*isSigned=*/false, /*implicitTrunc=*/true);
  }

  Sample sample_;
  llvm::DenseMap<Term, llvm::APInt> values_;
};

} // namespace

Simulation::Simulation(const Obligation& obligation) {
  for (Sample sample : {Sample::Small, Sample::Wide, Sample::Blended})
    run(obligation, sample);
}

void Simulation::run(const Obligation& obligation, Sample sample) {
  const std::vector<InductiveLoop*> pointers = loopsOf(obligation);
  const auto loops = llvm::make_pointee_range(pointers);
  for (unsigned count = 0; count < tripCount; ++count) {
    SampleTrip trip(sample);
    for (const InductiveLoop& loop : loops) {
      trip.set(loop.isFirstTrip, llvm::APInt(1, count == 0 ? 1 : 0));
      for (const CarriedLane& lane : loop.lanes)
        if (count != 0)
          trip.set(lane.later.bits, traceOf(lane, sample).back());
    }
    for (const InductiveLoop& loop : loops)
      for (const CarriedLane& lane : loop.lanes)
        traces_[&lane][static_cast<unsigned>(sample)].push_back(trip(lane.next.bits));
  }
}

} // namespace assay
