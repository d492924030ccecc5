#pragma once

#include "encoders/semantics/execution.h"
#include "encoders/semantics/loops/induction_plan.h"

namespace assay {

/// Fills in an InductiveLoop as an encoder runs its one trip, which starts when this is made.
class Trip {
public:
  Trip(Execution& execution, InductionPlan& plan, const std::string& name);

  InductiveLoop& loop() const { return *loop_; }

  /// What a carried value is in a trip after the first.
  Value carry(const std::string& name, const Value& initial);

  /// Whether a carried lane, counted in order, is known to have no partner.
  bool isAlone(std::size_t lane) const;

  /// What a carried lane is in the next trip.
  void setNext(std::size_t lane, Lane next);

  /// The name of the source's loop.
  std::string commonName() const;
  const Footprint& footprint() const { return plan_.footprint; }
  /// Null without a partner.
  const Footprint* partnersFootprint() const;
  void widen(Footprint footprint);

private:
  void giveState(CarriedLane& lane, bool isOneOfMany);

  Execution& execution_;
  Graph& graph_;
  InductionPlan& whole_;
  InductionPlan::Loop& plan_;
  std::shared_ptr<InductiveLoop> loop_ = std::make_shared<InductiveLoop>();
};

} // namespace assay
