#include "encoders/mlir/vector/combiner.h"

#include "encoders/mlir/float_ops.h"
#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/integer_bits.h"

namespace assay {

Combiner::Combiner(Site& site, bool isUnordered)
    : run_(&site.run()), type_(site.resultElement()), flags_(site.fastMath()) {
  using enum IntegerOp;
  const auto kindAmong =
      [&]<class Kind>(std::initializer_list<std::pair<const char*, Kind>> kinds) {
        for (auto [word, kind] : kinds)
          if (site.hasKeyword("kind", word) || !site.attribute("kind"))
            return kind;
        site.refuse("of this kind on this type");
      };
  if (type_.kind() != Type::Kind::Float) {
    integerKind_ = kindAmong.operator()<IntegerOp>({{"add", Add},
                                                    {"mul", Mul},
                                                    {"minui", UMin},
                                                    {"minsi", SMin},
                                                    {"maxui", UMax},
                                                    {"maxsi", SMax},
                                                    {"and", And},
                                                    {"or", Or},
                                                    {"xor", Xor}});
    return;
  }
  floatKind_ = kindAmong.operator()<FloatKind>({{"add", FloatKind::Add},
                                                {"mul", FloatKind::Mul},
                                                {"minnumf", FloatKind::MinNum},
                                                {"maxnumf", FloatKind::MaxNum},
                                                {"minimumf", FloatKind::Minimum},
                                                {"maximumf", FloatKind::Maximum}});
  // The target is taken to go in order, and the source may be rewritten to any other.
  if (isUnordered && floatKind_ <= FloatKind::Mul && run_->execution().side() == Side::Source) {
    if (run_->options().shortcuts)
      run_->execution().approximate(Approximation::Kind::Fewer, "the order of a reduction");
    else
      flags_.reassoc = flags_.contract = true;
  }
  floats_.emplace(run_->execution(), run_->options(), type_.format(), flags_);
}

Value Combiner::operator()(const Value& left, const Value& right) const {
  const Lane first = left.lanes.front();
  const Lane second = right.lanes.front();
  if (!floats_)
    return {type_, {reduce(integerKind_, {first, second})}};
  const Extremum which = floatKind_ == FloatKind::MinNum || floatKind_ == FloatKind::Minimum
                             ? Extremum::Minimum
                             : Extremum::Maximum;
  switch (floatKind_) {
  case FloatKind::Add: return {type_, {floats_->add(first, second)}};
  case FloatKind::Mul: return multiply(left, right);
  case FloatKind::MinNum:
  case FloatKind::MaxNum:
    return {type_, {extremumOfNumbers(run_->execution(), *floats_, which, first, second)}};
  default: return {type_, {floats_->extremum(which, NanOperand::Propagates, first, second)}};
  }
}

Value Combiner::multiply(const Value& left, const Value& right) const {
  return {type_,
          {floats_ ? floats_->multiply(left.lanes[0], right.lanes[0])
                   : reduce(IntegerOp::Mul, {left.lanes[0], right.lanes[0]})}};
}

Value Combiner::fused(const Value& left, const Value& right, const Value& sofar) const {
  if (floats_ && floatKind_ == FloatKind::Add)
    return {type_, {floats_->fusedMultiplyAdd(left.lanes[0], right.lanes[0], sofar.lanes[0])}};
  return (*this)(multiply(left, right), sofar);
}

Value Combiner::promoted(const Value& value) const {
  if (value.type == type_)
    return value;
  if (!floats_)
    return {type_, {signExtend(value.lanes[0], type_.width())}};
  const FloatOps narrow(run_->execution(), run_->options(), value.type.format());
  return {type_, {narrow.convert(value.lanes[0], type_.format())}};
}

Value Combiner::neutral() const {
  Graph& graph = run_->graph();
  const Term zero = graph.constant(type_.width(), 0);
  const auto of = [&](Term bits) { return Value{type_, {definedLane(bits)}}; };
  if (!floats_)
    switch (integerKind_) {
    case IntegerOp::Mul: return of(constantLike(zero, 1));
    case IntegerOp::And:
    case IntegerOp::UMin: return of(~zero);
    case IntegerOp::SMin: return of(signedMaxLike(zero));
    case IntegerOp::SMax: return of(signedMinLike(zero));
    default: return of(zero);
    }
  const auto number = [&](double value) { return floatConstant(graph, type_.format(), value); };
  if (floatKind_ <= FloatKind::Mul)
    return of(number(floatKind_ == FloatKind::Add ? -0.0 : 1.0));
  if (floatKind_ <= FloatKind::MaxNum && !flags_.nnan)
    return of(number(std::numeric_limits<double>::quiet_NaN()));
  const Term greatest =
      number(std::numeric_limits<double>::infinity()) - constantLike(zero, flags_.ninf ? 1 : 0);
  return of(floatKind_ == FloatKind::MinNum || floatKind_ == FloatKind::Minimum
                ? greatest
                : flipSign(greatest));
}

} // namespace assay
