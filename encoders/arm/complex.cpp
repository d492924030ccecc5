#include "encoders/arm/complex.h"

#include "encoders/semantics/lanes.h"
#include "encoders/term/build.h"

namespace assay::arm {
namespace {

Lane sum(Lane left, Lane right) { return {left.bits + right.bits, left.poison | right.poison}; }
Lane product(Lane left, Lane right) { return {left.bits * right.bits, left.poison | right.poison}; }
Lane negative(Lane lane) { return {-lane.bits, lane.poison}; }

Value widened(const Value& value, unsigned width) {
  return mapLanes(
      Type::vector(value.lanes.size(), Type::integer(width)),
      [&](Lane lane) { return Lane{signExtend(lane.bits, width), lane.poison}; }, value);
}

/// Both lanes of each pair get the part that the rotation multiplies by.
Value factors(Value value, Rotation rotation) {
  for (std::size_t real = 0; real < value.lanes.size(); real += 2)
    value.lanes[real] = value.lanes[real + 1] = value.lanes[real + exchangesParts(rotation)];
  return value;
}

} // namespace

Value ComplexOps::rotated(const Value& value, Rotation rotation) const {
  const auto negatedIf = [&](bool negates, Lane lane) {
    if (!negates)
      return lane;
    return floats_ ? floats_->negate(lane) : negative(lane);
  };
  const bool exchanges = exchangesParts(rotation);
  Value result{value.type, {}};
  for (std::size_t real = 0; real < value.lanes.size(); real += 2) {
    result.lanes.push_back(negatedIf(rotation == Rotation::By90 || rotation == Rotation::By180,
                                     value.lanes[real + exchanges]));
    result.lanes.push_back(negatedIf(rotation == Rotation::By180 || rotation == Rotation::By270,
                                     value.lanes[real + !exchanges]));
  }
  return result;
}

Value ComplexOps::add(const Value& left, const Value& right, Rotation rotation) const {
  return mapLanes(
      left.type, [&](Lane a, Lane b) { return floats_ ? floats_->add(a, b) : sum(a, b); }, left,
      rotated(right, rotation));
}

Value ComplexOps::halvingAdd(const Value& left, const Value& right, Rotation rotation) const {
  const unsigned width = left.type.laneType(0).width();
  return mapLanes(
      left.type, [&](Lane whole) { return Lane{extract(whole.bits, 1, width), whole.poison}; },
      add(widened(left, width + 1), widened(right, width + 1), rotation));
}

Value ComplexOps::multiply(const Value& left, const Value& right, Rotation rotation) const {
  return mapLanes(
      left.type, [&](Lane a, Lane b) { return floats_ ? floats_->multiply(a, b) : product(a, b); },
      factors(left, rotation), rotated(right, rotation));
}

Value ComplexOps::multiplyAdd(const Value& addend, const Value& left, const Value& right,
                              Rotation rotation) const {
  return mapLanes(
      left.type,
      [&](Lane a, Lane b, Lane c) {
        return floats_ ? floats_->fusedMultiplyAdd(a, b, c) : sum(c, product(a, b));
      },
      factors(left, rotation), rotated(right, rotation), addend);
}

Value dotProduct(Value sums, const Value& left, const Value& right, Rotation rotation) {
  const unsigned width = sums.type.laneType(0).width();
  const Value wideLeft = widened(left, width);
  const Value wideRight = widened(right, width);
  const bool subtracts = rotation == Rotation::By0 || rotation == Rotation::By270;
  for (std::size_t lane = 0; lane < left.lanes.size(); ++lane) {
    const Lane term =
        product(wideLeft.lanes[lane], wideRight.lanes[lane ^ exchangesParts(rotation)]);
    Lane& total = sums.lanes[lane / 4];
    total = sum(total, subtracts && lane % 2 == 1 ? negative(term) : term);
  }
  return sums;
}

} // namespace assay::arm
