#pragma once

#include "encoders/semantics/techniques.h"

#include <cstdint>

namespace assay {

/// What an undefined lane of a shuffle mask gives: poison in LLVM 22, undef in old releases.
enum class ShuffleMaskMeaning : std::uint8_t { Poison, Undef };

/// How closely memory and calls are described. The engine moves on while a counterexample is
/// provisional.
enum class Precision : std::uint8_t {
  Guessed,  ///< Calls are paired by a guess and blocks may overlap. Small, and enough for a proof.
  Exact,    ///< Calls are paired by their order in each run, and blocks lie apart.
  Narrowed, ///< Only surroundings that are certainly possible. Enough for a refutation.
};

struct InductionPlan;
struct Licences;

/// The choices that decide what a pair of programs means.
struct EncodingOptions {
  bool undefInputs = true;
  bool poisonInputs = true;
  /// Whether `undefInputs` extends to what memory holds and what calls give. The engine turns this
  /// on once a pair holds without it.
  bool undefOutside = false;
  /// Whether fast-math flags may license rewrites that change bits; off under `--strict`.
  bool fastMathLicences = true;
  /// Set by the engine, which varies how fast-math flags are read.
  Licences* licences = nullptr;
  ShuffleMaskMeaning shuffleMask = ShuffleMaskMeaning::Poison;
  /// Whether tensors may take shortcuts that keep proofs but can make a false difference. The
  /// engine turns this off if they do.
  bool shortcuts = true;
  /// Whether each computed lane gets a StandIn. An encoder may make none.
  bool standIns = false;
  /// The trips of each loop to follow; 0 leaves the bound to the engine. Read with `boundOf`.
  unsigned sourceUnroll = 0;
  unsigned targetUnroll = 0;
  Precision precision = Precision::Guessed;
  /// The engine varies this. An encoder raises it to the smallest legal value.
  unsigned vscale = 1;
  /// If set, asks for one arbitrary trip of each loop. An encoder may ask for a bound instead.
  InductionPlan* induction = nullptr;
  Techniques techniques = {};
};

} // namespace assay
