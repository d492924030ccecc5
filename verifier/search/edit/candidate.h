#pragma once

#include "verifier/search/edit/listing.h"

namespace assay::edit {

/// Edited text that no parser has seen yet.
struct Candidate {
  std::string text;
  std::string passes = {}; ///< A pipeline that finishes the edit, as by erasing dead code.
};

} // namespace assay::edit
