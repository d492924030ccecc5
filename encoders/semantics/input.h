#pragma once

#include "encoders/semantics/encoding_options.h"
#include "encoders/semantics/listing.h"

#include <optional>
#include <string>
#include <vector>

namespace assay {

/// One lane of an input: poison, or else wholly undef, or else `bits`. Each term is a variable, or
/// constant false for a state that is ruled out.
struct InputLane {
  Term bits;
  Term poison;
  Term undef;
};

/// A value that both sides receive from outside, such as an argument.
struct Input {
  std::string name;
  Type type;
  std::vector<InputLane> lanes;
  std::optional<Listing> listing = {}; ///< Shown in place of the lanes.
};

/// An input of fresh variables, whose lanes may be poison or undef as far as the options allow.
Input makeInput(Graph& graph, std::string name, Type type, const EncodingOptions& options);

} // namespace assay
