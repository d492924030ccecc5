#pragma once

#include "verifier/solve/deadline.h"

namespace assay {

/// What a Deadline is charged for.
enum class Work : std::uint8_t {
  Encoding,     ///< Of a pair, apart from its terms.
  Term,         ///< Made, and perhaps simplified.
  SearchedTerm, ///< In a formula that the techniques look through.
  TapeTerm,     ///< In a formula that is prepared for running.
  TapeCost,     ///< A tape's own unit.
  Gate,
  EncodedGate,  ///< Given to the SAT solver.
  AssignedGate, ///< In the SAT solver, at each call.
  Propagation,  ///< An estimate, since the SAT solver does not tell.
  LinearStep,
  Z3Start,
  Z3IntegerStep, ///< This and the next are in the units of Z3's `rlimit`.
  Z3BitStep,
};

/// The usual time of one, with all that goes with it: a fit of the times of checks to their counts.
constexpr std::chrono::nanoseconds priceOf(Work work) {
  using namespace std::chrono_literals;
  switch (work) {
  case Work::Encoding: return 100us;
  case Work::Term: return 700ns;
  case Work::SearchedTerm: return 300ns;
  case Work::TapeTerm: return 1200ns;
  case Work::TapeCost: return 3ns;
  case Work::Gate: return 60ns;
  case Work::EncodedGate: return 200ns;
  case Work::AssignedGate: return 350ns;
  case Work::Propagation: return 750ns;
  case Work::LinearStep: return 10us;
  case Work::Z3Start: return 6ms;
  case Work::Z3IntegerStep: return 900ns;
  case Work::Z3BitStep: return 300ns;
  }
  return {};
}

} // namespace assay
