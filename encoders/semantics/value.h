#pragma once

#include "encoders/semantics/type.h"
#include "encoders/term/term.h"

#include <llvm/ADT/SmallVector.h>

namespace assay {

/// One scalar. `bits` means nothing while `poison` holds. Undef is not a state of a lane: it shows
/// as read variables in the two terms, which Execution renews for each use.
struct Lane {
  Term bits;
  Term poison;

  bool operator==(const Lane&) const = default;
};

/// A value of any type, flattened to its lanes in order.
struct Value {
  Type type;
  llvm::SmallVector<Lane, 1> lanes;
};

Lane definedLane(Term bits);
Lane poisonLane(Graph& graph, unsigned width);
Value poisonValue(Graph& graph, const Type& type);

/// `condition` is a plain bit: the caller accounts for its poison.
Lane ite(Term condition, Lane ifTrue, Lane ifFalse);
Value ite(Term condition, const Value& ifTrue, const Value& ifFalse);

/// Whether `target` may replace `source`: the source is poison, or both are equal and not poison.
Term refines(Lane source, Lane target);

} // namespace assay
