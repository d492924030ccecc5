#pragma once

#include "verifier/search/edit/candidate.h"

#include <random>

namespace assay::edit {

/// Choices that a seed fixes, whatever the standard library.
class Random {
public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  size_t below(size_t bound) { return engine_() % bound; }
  bool oneIn(size_t odds) { return below(odds) == 0; }
  /// An empty text if there is nothing to pick.
  Text pick(const std::vector<Text>& texts) {
    return texts.empty() ? Text() : texts[below(texts.size())];
  }

private:
  std::mt19937_64 engine_;
};

/// What a mutation changes.
enum class Aspect : std::uint8_t { Nothing, Operation, Flag, Operand, Use, Literal, Type };

struct Mutation {
  Candidate candidate;
  Aspect aspect = Aspect::Nothing;
};

/// One random change. Its text is empty if the kind that was drawn does not fit the place.
Mutation mutate(const Listing& listing, Random& random);

/// Where a mutation is made.
struct Site {
  const Listing& listing;
  const Statement& statement;
  Random& random;
};

// The kinds that change literals and types. Each gives the new text, or an empty one.

std::string changeNumber(const Site& site);
std::string swapNumbers(const Site& site);
std::string renumberRun(const Site& site);
std::string spellOutSplat(const Site& site);
std::string changeScalarType(const Site& site);
std::string changeSize(const Site& site);
std::string addDimension(const Site& site);

} // namespace assay::edit
