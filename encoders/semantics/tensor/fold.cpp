/// A short fold is unrolled. A long or dynamic one becomes a summary, which proves a pair whose
/// folds take the same steps at any length. If that is not enough the engine asks again without
/// shortcuts, and dynamic sizes are then followed up to a bound.

#include "encoders/semantics/tensor/fold.h"

#include "encoders/semantics/bound.h"
#include "encoders/semantics/tensor/summary.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

constexpr std::uint64_t shortFold = 32;

Value takeStep(const Fold& fold, IndexRef element, IndexRef step, const Value& sofar) {
  Index point(element);
  llvm::append_range(point, step);
  llvm::SmallVector<Value> operands = readAll(fold.operands, point);
  operands.push_back(sofar);
  return fold.body(point, operands);
}

/// Constant sizes to unroll to. Executions with larger ones are cut off.
Shape boundSteps(TensorRun& run, ShapeRef steps) {
  Shape bounds(steps);
  for (Term& size : bounds) {
    if (size.isConstant())
      continue;
    const unsigned bound = boundOf(run.options(), run.execution().side());
    run.cutOff({ult(constantLike(size, bound), size),
                fmt::format("dynamic sizes up to {} along each reduced axis", bound)});
    size = constantLike(size, bound);
  }
  return bounds;
}

Value unroll(TensorRun& run, const Fold& fold, ShapeRef bounds, IndexRef element) {
  run.spend(*staticCount(bounds));
  Value sofar = fold.initial.take(element);
  for (const Index& step : allIndices(bounds)) {
    const Term isTaken = contains(run.graph(), fold.steps, step);
    const Guard guard(run.execution(), isTaken);
    const Value next = takeStep(fold, element, step, sofar);
    sofar = isTaken.isAllOnes() ? next : ite(isTaken, next, sofar);
  }
  return sofar;
}

} // namespace

Tensor fold(TensorRun& run, Fold fold) {
  const Type element = fold.initial.element();
  const Shape shape(fold.initial.shape());
  const Value any = anyValue(run.graph(), element);
  const std::vector<Term> failures =
      rehearse(run, shape.size() + fold.steps.size(), fold.operands, fold.body, any);
  const bool failsByHistory = dependsOn(failures, any);
  if (!failures.empty() && !failsByHistory) {
    Shape domain = shape;
    domain.append(fold.steps);
    run.checkEverywhere(domain, [&](IndexRef point) { takeStep(fold, point, {}, any); });
  }

  if (run.options().shortcuts && !failsByHistory &&
      staticCount(fold.steps).value_or(shortFold + 1) > shortFold)
    return run.define(element, shape, [&run, fold = std::move(fold)](IndexRef index) {
      return summarise(
          run, fold.initial.take(index), fold.steps,
          [&](IndexRef step, const Value& sofar) { return takeStep(fold, index, step, sofar); });
    });
  const Shape bounds = boundSteps(run, fold.steps);
  ElementFunction function = [&run, bounds, fold = std::move(fold)](IndexRef index) {
    return unroll(run, fold, bounds, index);
  };
  if (failsByHistory)
    run.checkEverywhere(shape, [&](IndexRef index) { function(index); });
  return run.define(element, shape, std::move(function));
}

} // namespace assay
