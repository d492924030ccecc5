#pragma once

#include "encoders/semantics/execution.h"
#include "encoders/semantics/loops/induction_plan.h"

namespace assay {

/// Fills in an InductiveLoop as an encoder runs its one trip, which starts when this is made.
class Trip {
public:
  Trip(Execution& execution, InductionPlan& plan, const std::string& name);

  InductiveLoop& loop() const { return loop_; }

  /// What a carried value is in a trip after the first.
  Value carry(const std::string& name, const Value& initial);

  /// Whether a carried lane, counted in order, is known to have no partner.
  bool isAlone(std::size_t lane) const;

  /// Takes the next trip's values in the order of `carry`, where control goes round again.
  void repeat(llvm::ArrayRef<Value> next);

private:
  void giveState(CarriedLane& lane);

  Execution& execution_;
  Graph& graph_;
  bool isPaired_;
  InductionPlan::Loop& plan_;
  InductiveLoop& loop_;
};

} // namespace assay
