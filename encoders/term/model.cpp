#include "encoders/term/model.h"

#include "encoders/term/build.h"
#include "encoders/term/compute.h"
#include "encoders/term/rebuild.h"
#include "encoders/term/table.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

using llvm::APInt;

APInt Model::operator[](Term variable) const {
  const auto found = variables_.find(variable);
  return found == variables_.end() ? APInt::getZero(variable.width()) : found->second;
}

void Model::setPoint(Term application, llvm::ArrayRef<APInt> arguments, APInt value) {
  std::vector<Point>& points = functions_[application.parameter()];
  for (Point& point : points)
    if (arguments.equals(point.arguments)) {
      point.value = std::move(value);
      return;
    }
  points.push_back({llvm::SmallVector<APInt, 2>(arguments), std::move(value)});
}

APInt Model::point(Term application, llvm::ArrayRef<APInt> arguments) const {
  for (const Point& point : pointsOf(application))
    if (arguments.equals(point.arguments))
      return point.value;
  return APInt::getZero(application.width());
}

llvm::ArrayRef<Model::Point> Model::pointsOf(Term application) const {
  const auto found = functions_.find(application.parameter());
  return found == functions_.end() ? llvm::ArrayRef<Point>() : llvm::ArrayRef(found->second);
}

APInt Evaluator::operator()(Term term) {
  const auto evaluate = [&](Term part) -> APInt {
    if (part.isConstant())
      return part.value();
    if (part.is(Op::Variable))
      return model_[part];
    llvm::SmallVector<APInt, 3> operands;
    for (Term operand : part.operands())
      operands.push_back(values_.at(operand));
    if (isLookup(part))
      return {part.width(), entryOf(part.symbol(), operands[0].getLimitedValue())};
    if (part.is(Op::Apply))
      return model_.point(part, operands);
    return compute(part.op(), part.width(), part.parameter(), operands);
  };
  visitBottomUp(
      term, [&](Term part) { return values_.contains(part); },
      [&](Term part) { values_.try_emplace(part, evaluate(part)); });
  return values_.at(term);
}

Term Specializer::operator()(Term term) {
  return rebuildMentioning(term, fixed_, results_, [&](Term part, llvm::ArrayRef<Term> operands) {
    return specialize(part, operands);
  });
}

Term Specializer::specialize(Term term, llvm::ArrayRef<Term> operands) const {
  Graph& graph = term.graph();
  if (term.is(Op::Variable))
    return graph.constant(model_[term]);
  if (!term.is(Op::Apply) || !overlap(term.symbol().role, fixed_))
    return graph.withOperands(term, operands);

  // The arguments may still be open, so the function becomes a search through its table.
  Term result = zeroLike(term);
  for (const Model::Point& point : model_.pointsOf(term)) {
    Term matches = graph.boolean(true);
    for (auto [operand, argument] : llvm::zip_equal(operands, point.arguments))
      matches &= eq(operand, graph.constant(argument));
    result = ite(matches, graph.constant(point.value), result);
  }
  return result;
}

} // namespace assay
