#pragma once

#include <array>
#include <cstdint>

namespace assay {

using Word = std::uint64_t;

constexpr unsigned batchBits = 6;
constexpr unsigned batchSize = 1U << batchBits;
constexpr unsigned wordBits = 64;

/// One word of a term's value, in each sample of a batch. Bits past the term's width are zero.
struct alignas(64) Row : std::array<Word, batchSize> {};

constexpr unsigned wordsFor(unsigned width) { return (width + wordBits - 1) / wordBits; }

/// The bits in use in the highest word of a value.
constexpr Word topWordMask(unsigned width) {
  return ~Word{0} >> (wordsFor(width) * wordBits - width);
}

/// A bijection that spreads each bit over the word: the finaliser of SplitMix64.
constexpr Word scramble(Word bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

} // namespace assay
