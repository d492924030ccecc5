#pragma once

/// Library functions that look for a byte. They read as those of strings.h do.

#include "encoders/semantics/calls/strings.h"

namespace assay {

/// The string at a pointer, if constants give all of it.
std::optional<std::string> knownText(const StringCall& call, Pointer text);

struct Search {
  std::string key; ///< With `details`, equal for two searches only if they match the same bytes.
  std::vector<Term> details;
  std::function<Term(Term byte)> matches;
  Term limit = {}; ///< If null, the text is a string, whose final zero may match too.
  bool takesLast = false;
};

struct Found {
  Term isFound;
  Term offset; ///< As wide as an address.
  Term poison;
};

Found search(const StringCall& call, Pointer text, const Search& wanted);

/// `strchr`, `memchr`, `strrchr` and `memrchr`.
Found findByte(const StringCall& call, Pointer text, Term byte, Term limit, bool takesLast);

} // namespace assay
