#include "verifier/refine/run/notable_values.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using llvm::APFloat;
using llvm::APInt;

constexpr std::size_t maxConstants = 64;

void addWithNeighbours(std::vector<APInt>& values, const APInt& value) {
  values.insert(values.end(), {value, value + 1, value - 1});
}

void addFloats(std::vector<APInt>& values, const llvm::fltSemantics& semantics) {
  const auto add = [&](const APFloat& value) {
    values.insert(values.end(), {value.bitcastToAPInt(), (-value).bitcastToAPInt()});
  };
  for (const APFloat& edge :
       {APFloat::getZero(semantics), APFloat::getInf(semantics), APFloat::getQNaN(semantics),
        APFloat::getSNaN(semantics), APFloat::getLargest(semantics),
        APFloat::getSmallestNormalized(semantics)})
    add(edge);
  for (unsigned whole : {1, 2, 3, 5, 7})
    add(APFloat(semantics, whole));
  for (unsigned halves : {1, 3, 5})
    add(APFloat(semantics, halves) / APFloat(semantics, 2));
  addWithNeighbours(values, APFloat::getOne(semantics).bitcastToAPInt());
}

} // namespace

NotableValues::NotableValues(llvm::ArrayRef<Term> terms) {
  for (Term term : terms) {
    if (term.isConstant() && term.width() > 1 && constants_.size() < maxConstants)
      constants_.push_back(term);
    if (!isFloatOp(term.op()))
      continue;
    const FloatParameter parameter = FloatParameter::unpack(term.parameter());
    for (FloatFormat format :
         {parameter.format, term.is(Op::FConvert) ? parameter.converted : parameter.format})
      if (!llvm::is_contained(formats_, format))
        formats_.push_back(format);
  }
}

std::vector<APInt> NotableValues::ofWidth(unsigned width) const {
  std::vector<APInt> values;
  // The ends of the ranges come twice, so that a formula's many constants do not crowd them out.
  for (unsigned copy = 0; copy < 2; ++copy) {
    addWithNeighbours(values, APInt::getZero(width));
    addWithNeighbours(values, APInt::getSignedMinValue(width));
  }
  addWithNeighbours(values, APInt(width, width));
  for (Term constant : constants_) {
    const APInt value = constant.value().sextOrTrunc(width);
    addWithNeighbours(values, value);
    values.push_back(-value);
    if (constant.width() < width)
      values.push_back(constant.value().zext(width));
  }
  for (FloatFormat format : formats_)
    if (layoutOf(format).width() == width)
      addFloats(values, semanticsOf(format));
  return values;
}

std::vector<APInt> NotableValues::wholeFloats(unsigned width) const {
  std::vector<APInt> values;
  for (FloatFormat format : formats_) {
    if (layoutOf(format).width() != width)
      continue;
    for (unsigned whole : {0, 1, 2, 3})
      values.push_back(APFloat(semanticsOf(format), whole).bitcastToAPInt());
    values.push_back(APFloat::getOne(semanticsOf(format), /*Negative=*/true).bitcastToAPInt());
  }
  return values;
}

} // namespace assay
