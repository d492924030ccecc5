#pragma once

#include <cstdint>

namespace assay {

/// What decides a formula without quantifiers.
enum class Finder : std::uint8_t {
  All,      ///< Each of the next five and more, cheapest first.
  Run,      ///< Samples and enumeration.
  Abstract, ///< Polynomial forms and lemmas, before any circuit.
  Cases,    ///< One split into cases, and a circuit for each.
  Integers, ///< Linear constraints, and then Z3's integer arithmetic.
  Circuits, ///< The whole circuit, for the SAT solver.
  Z3,       ///< Z3's own bit-vector solver.
  None,     ///< Only a constant is decided.
};

/// The parts of the engine that may be used. No choice changes what a verdict means: with fewer
/// parts it may only be `unknown` more often. So each can be checked against the others.
struct Techniques {
  /// The simplifier, in the engine and in the encoders.
  bool simplify = true;
  /// Cutting an obligation into pieces, and the argument that spares undef inputs a second look.
  bool split = true;
  /// Terms for the source's choices. Without them, those are left to Z3's quantifiers.
  bool witnesses = true;
  Finder finder = Finder::All;
  /// Whether a proof by cuts comes first for every pair, and not only for long ones.
  bool alwaysCuts = false;
};

} // namespace assay
