/// To the encoder a stand-in looks like an argument, and any code that is right for an argument is
/// right for it. The exceptions are meanings that depend on how a value was made: on the choices in
/// it, which the stand-in's arguments show, and on a product that may be fused, which is not
/// hidden.

#include "encoders/semantics/stand_in.h"

#include "encoders/semantics/execution.h"
#include "encoders/semantics/float/layers.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// A later sum must find the product inside, even through a cast to an integer and back, or the
/// target would lose a way to run.
bool mayBeFused(Term bits) {
  using enum FloatFormat;
  return llvm::any_of(std::array{Half, BFloat, Single, Double, Quad}, [&](FloatFormat format) {
    if (layoutOf(format).width() != bits.width())
      return false;
    const Term operation = innermost(format, bits).term;
    return operation.is(Op::FMul) && flagsOf(operation).contract;
  });
}

/// An operation on undef shows only a read, but its fixed choice comes back as the read's default.
bool hasFixedChoiceOfSource(Lane lane) {
  return mentions(lane, Role::SourceFixed) ||
         llvm::any_of(variablesOf({lane.bits, lane.poison}, Role::SourceRead),
                      [](Term read) { return static_cast<bool>(fixedChoiceBehind(read)); });
}

/// Lanes that share a read vary together, and separate stand-ins would not.
std::vector<bool> lanesThatShareReads(llvm::ArrayRef<Lane> lanes) {
  std::vector<bool> shares(lanes.size());
  llvm::DenseMap<Term, std::size_t> firstLane;
  for (std::size_t index = 0; lanes.size() > 1 && index < lanes.size(); ++index)
    for (Term read : variablesOf({lanes[index].bits, lanes[index].poison}, Role::Read))
      if (const auto [first, isNew] = firstLane.try_emplace(read, index); !isNew)
        shares[index] = shares[first->second] = true;
  return shares;
}

} // namespace

bool Execution::isStandIn(Term term) const {
  return term.is(Op::Apply) && standInFunctions_.contains(term.parameter());
}

bool Execution::isWorthHiding(Lane lane) const {
  const auto isSmall = [&](Term term) {
    return term.operands().empty() || isGuardedChoice(term) || isStandIn(term);
  };
  const Role otherSide = side_ == Side::Source ? Role::TargetChoice : Role::SourceChoice;
  return !isSmall(lane.bits) && !lane.poison.isAllOnes() && !mentions(lane, otherSide);
}

Lane Execution::standInFor(const std::string& name, const Type& type, Lane meaning) {
  // Wide enough to list every value, and poison.
  const unsigned indexWidth = type.width() + 1;
  const std::array arguments{
      mentions(meaning, Role::Read) ? newRead("index", indexWidth, {}, dependsOnUndef(meaning))
                                    : graph_.constant(indexWidth, 0),
      graph_.boolean(false),
      hasFixedChoiceOfSource(meaning) ? graph_.variable("marker", 1, Role::SourceFixed)
                                      : graph_.boolean(false)};
  const auto hide = [&](Term term) {
    if (term.isConstant())
      return term;
    const FunctionSymbol function = graph_.function(name, term.width());
    standInFunctions_.insert(function.number);
    return graph_.apply(function, arguments);
  };
  const Lane lane{hide(meaning.bits), hide(meaning.poison)};
  behaviour_.standIns.push_back({name, type, lane, meaning});
  return lane;
}

Value Execution::withStandIns(const std::string& name, Value value) {
  const std::vector<bool> sharesReads = lanesThatShareReads(value.lanes);
  for (auto [index, lane] : llvm::enumerate(value.lanes)) {
    const Type& type = value.type.laneType(index);
    // Memory finds blocks and offsets in the terms of a pointer.
    if (!type.isPointer() && !sharesReads[index] && isWorthHiding(lane) && !mayBeFused(lane.bits))
      lane = standInFor(name + "." + std::to_string(index), type, lane);
  }
  return value;
}

} // namespace assay
