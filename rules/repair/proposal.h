#pragma once

#include "encoders/semantics/obligation.h"

namespace assay {

/// A small change to a rewrite, which is shown to the user only once it has been proved.
struct Proposal {
  enum class Kind : std::uint8_t {
    // These may mend a wrong rewrite.
    DropFlag,
    Freeze,
    NoUndef,
    Assume,
    // These may strengthen a right one.
    AddFlag,
    DropCondition,
    /// Leaves a rewrite that is right only if its precondition never holds.
    KeepOnlyPrecondition,
  };

  Kind kind;
  std::string description;
  /// For an assumption about one constant, which one. Two on the same constant may be combined.
  std::optional<unsigned> subject = {};
};

/// The proposals for a pair of functions.
struct Variations {
  std::vector<Proposal> proposals;
  /// The pair's claim, with the proposals of these indices carried out.
  std::function<ObligationEncoder(llvm::ArrayRef<size_t>)> encoder;
};

} // namespace assay
