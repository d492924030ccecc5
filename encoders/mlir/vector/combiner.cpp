#include "encoders/mlir/vector/combiner.h"

#include "encoders/mlir/float_ops.h"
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
  floatKind_ = kindAmong.operator()<FloatReduction>({{"add", FloatReduction::Add},
                                                     {"mul", FloatReduction::Mul},
                                                     {"minnumf", FloatReduction::MinNum},
                                                     {"maxnumf", FloatReduction::MaxNum},
                                                     {"minimumf", FloatReduction::Minimum},
                                                     {"maximumf", FloatReduction::Maximum}});
  // The target is taken to go in order, and the source may be rewritten to any other.
  if (isUnordered && floatKind_ <= FloatReduction::Mul &&
      run_->execution().side() == Side::Source) {
    if (run_->options().shortcuts)
      run_->execution().approximate(Approximation::Kind::Fewer, "the order of a reduction");
    else
      flags_.reassoc = flags_.contract = true;
  }
  floats_.emplace(run_->execution(), run_->options(), type_.format(), flags_);
}

Value Combiner::operator()(const Value& left, const Value& right) const {
  return (*this)(std::array{left.lanes.front(), right.lanes.front()});
}

Value Combiner::operator()(llvm::ArrayRef<Lane> lanes) const {
  if (!floats_)
    return {type_, {reduce(integerKind_, lanes)}};
  const Lane total = lanes.size() == 2 ? combine(*floats_, floatKind_, lanes[0], lanes[1])
                                       : reduce(*floats_, floatKind_, lanes);
  const bool isOfNumbers =
      floatKind_ == FloatReduction::MinNum || floatKind_ == FloatReduction::MaxNum;
  return {type_, {isOfNumbers ? withEitherZero(run_->execution(), total, lanes) : total}};
}

Value Combiner::multiply(const Value& left, const Value& right) const {
  return {type_,
          {floats_ ? floats_->multiply(left.lanes[0], right.lanes[0])
                   : reduce(IntegerOp::Mul, {left.lanes[0], right.lanes[0]})}};
}

Value Combiner::fused(const Value& left, const Value& right, const Value& sofar) const {
  if (floats_ && floatKind_ == FloatReduction::Add)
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
  return {type_, {neutralOf(graph, type_.format(), floatKind_, flags_)}};
}

} // namespace assay
