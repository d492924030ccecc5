#pragma once

#include <cstdint>

namespace assay {

/// What an undefined lane of a shuffle mask gives: poison in LLVM 22, undef in old releases.
enum class ShuffleMaskMeaning : std::uint8_t { Poison, Undef };

struct Licences;

/// The choices that decide what a pair of programs means.
struct EncodingOptions {
  bool undefInputs = true;
  bool poisonInputs = true;
  /// Whether fast-math flags may license rewrites that change bits; off under `--strict`.
  bool fastMathLicences = true;
  /// Set by the engine, which varies how fast-math flags are read.
  Licences* licences = nullptr;
  ShuffleMaskMeaning shuffleMask = ShuffleMaskMeaning::Poison;
  /// Whether tensors may take shortcuts that keep proofs but can make a false difference. The
  /// engine turns this off if they do.
  bool shortcuts = true;
  /// The trips of each loop to follow; 0 leaves the bound to the engine. Read with `boundOf`.
  unsigned sourceUnroll = 0;
  unsigned targetUnroll = 0;
};

} // namespace assay
