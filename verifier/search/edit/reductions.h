#pragma once

#include "verifier/search/edit/candidate.h"

namespace assay::edit {

/// The pipeline that erases what nothing uses.
std::string deadCodePasses(bool isMlir);

/// Ways to drop much at once, and to simplify what is not a statement.
std::vector<Candidate> broadReductions(const Listing& listing);

/// Ways to drop or simplify one statement. None brings in undef or poison or drops a fast-math
/// flag, since each of those tends to trade the fault for another.
std::vector<Candidate> reductionsAt(const Listing& listing, const Statement& statement);

} // namespace assay::edit
