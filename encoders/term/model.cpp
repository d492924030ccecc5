#include "encoders/term/model.h"

#include "encoders/term/build.h"
#include "encoders/term/compute.h"
#include "encoders/term/rebuild.h"
#include "encoders/term/table.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVectorExtras.h>

namespace assay {
namespace {

using llvm::APInt;

/// The order in which a function's points are kept.
bool comesBefore(const Model::Point& point, llvm::ArrayRef<APInt> arguments) {
  return std::ranges::lexicographical_compare(
      point.arguments, arguments,
      [](const APInt& left, const APInt& right) { return left.ult(right); });
}

} // namespace

APInt Model::operator[](Term variable) const {
  const auto found = variables_.find(variable);
  return found == variables_.end() ? APInt::getZero(variable.width()) : found->second;
}

void Model::setPoint(Term application, llvm::ArrayRef<APInt> arguments, APInt value) {
  std::vector<Point>& points = functions_[application.parameter()];
  const auto place = llvm::lower_bound(points, arguments, comesBefore);
  if (place != points.end() && arguments.equals(place->arguments))
    place->value = std::move(value);
  else
    points.insert(place, {llvm::SmallVector<APInt, 2>(arguments), std::move(value)});
}

APInt Model::point(Term application, llvm::ArrayRef<APInt> arguments) const {
  const llvm::ArrayRef<Point> points = pointsOf(application);
  const Point* place = llvm::lower_bound(points, arguments, comesBefore);
  if (place != points.end() && arguments.equals(place->arguments))
    return place->value;
  return !points.empty() && points.front().arguments.empty() ? points.front().value
                                                             : APInt::getZero(application.width());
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

  if (llvm::all_of(operands, [](Term operand) { return operand.isConstant(); }))
    return graph.constant(model_.point(
        term, llvm::map_to_vector(operands, [](Term operand) { return operand.value(); })));
  // The arguments may still be open, so the function becomes a search through its table.
  Term result = graph.constant(model_.point(term, {}));
  for (const Model::Point& point : model_.pointsOf(term)) {
    if (point.arguments.empty())
      continue;
    Term matches = graph.boolean(true);
    for (auto [operand, argument] : llvm::zip_equal(operands, point.arguments))
      matches &= eq(operand, graph.constant(argument));
    result = ite(matches, graph.constant(point.value), result);
  }
  return result;
}

} // namespace assay
