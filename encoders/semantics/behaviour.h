#pragma once

#include "encoders/semantics/listing.h"
#include "encoders/semantics/stand_in.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace assay {

struct InductiveLoop;

enum class Side : std::uint8_t { Source, Target };

/// A value with its name in the IR, for counterexamples.
struct NamedValue {
  std::string name;
  Value value;
  Term reached;
  std::optional<Listing> listing = {}; ///< Shown in place of `value`.
};

/// One way to undefined behaviour. `what` reads like "%q divides by zero".
struct UndefinedBehaviour {
  Term when;
  std::string what;
  std::size_t valuesBefore = 0; ///< How many of the named values precede it.
};

/// Executions that the terms do not follow to their end. That is neither UB nor a return.
struct CutOff {
  Term when;
  std::string bound; ///< What is followed; reads like "up to 4 trips of each loop".
  /// Those of them that are known to run forever, with no further effect. May be null.
  Term forever = {};
  /// Whether constants decide the trip count, so that a larger bound may leave nothing out.
  bool isCounted = false;
};

/// A block that control may pass through, for counterexamples.
struct Waypoint {
  std::string name;
  Term reached;
  std::size_t undefinedBefore; ///< How many of the ways to UB precede it.
};

/// A call, or another event that the outside sees, for counterexamples.
struct NamedCall {
  std::string callee;
  std::vector<Value> arguments;
  Term reached;
  Term unwinds;
  Term diverges;
  std::size_t undefinedBefore = 0; ///< How many of the ways to UB precede it.
};

/// A block of memory, for counterexamples.
struct NamedBlock {
  std::string name; ///< Empty for one that comes from outside.
  Term provenance;
  Term start;
  Term size;
};

/// A place where the terms do not give exactly the program's behaviours.
struct Approximation {
  enum class Kind : std::uint8_t {
    Fewer,  ///< Some real behaviours are missing.
    More,   ///< Some behaviours are not real.
    Opaque, ///< A function that both sides share is left uninterpreted.
  };
  Kind kind;
  std::string what;
};

/// What one program can do, as terms over the inputs and its own choices.
struct Behaviour {
  Value result;
  std::vector<UndefinedBehaviour> undefined; ///< In program order.
  std::vector<NamedValue> values;            ///< In program order.
  std::vector<Approximation> approximations;
  std::vector<CutOff> cutOffs;
  std::vector<StandIn> standIns; ///< In program order.
  /// Only for an induction; in the order of their headers.
  std::vector<std::shared_ptr<InductiveLoop>> loops;
  std::vector<Waypoint> waypoints; ///< In program order.
  std::vector<NamedCall> calls;    ///< In program order.
  std::vector<NamedBlock> blocks;
  std::vector<Term> assumed;            ///< Conditions that narrow the search for a counterexample.
  std::vector<std::string> assumptions; ///< For Obligation::assumptions.
  /// The inputs and values, and "result", whose lanes are pairs of a real and an imaginary part.
  std::vector<std::string> complexNames;
  bool dependsOnVscale = false;
};

} // namespace assay
