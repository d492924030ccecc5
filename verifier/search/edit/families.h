#pragma once

#include "verifier/search/edit/listing.h"

namespace assay::edit {

/// The operations, predicates or scalar types that can stand where this one does, with itself.
/// Empty for any other word.
std::vector<Text> familyOf(Text word);

/// The flags that an operation can have, as they are written.
std::vector<Text> flagsFor(Text operation);

bool takesFastMath(Text operation);

} // namespace assay::edit
