#pragma once

/// A pointer is one lane: its provenance, which numbers the block that it may access, above its
/// address. Zero is the provenance of null and of every integer. A byte in memory has the same
/// form, so a byte is a pointer with eight bits of address.

#include "encoders/semantics/value.h"

namespace assay {

struct Pointer {
  Lane lane;
  unsigned space = 0; ///< The address space.
};

Term makePointer(Term provenance, Term address);
Term withoutProvenance(Term address);

/// Both look through selects, so that a constant provenance stays a constant.
Term provenanceOf(Term pointer);
Term addressOf(Term pointer);

/// One provenance that a pointer may have.
struct Origin {
  Term when;
  Term provenance;
};

/// The leaves of the selects that give a pointer its provenance. Exactly one applies.
llvm::SmallVector<Origin, 1> originsOf(Term pointer);

/// `address + offset`, as one addition of a constant however many came before.
Term displaced(Term address, std::int64_t offset);

/// An address as a term plus a constant.
std::pair<Term, std::int64_t> splitConstant(Term address);

/// Like `refines`, but any provenance may replace none.
Term refinesPointer(Lane source, Lane target);

} // namespace assay
