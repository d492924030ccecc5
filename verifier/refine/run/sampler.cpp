/// A rewrite usually goes wrong only where many conditions hold at once: no input is poison,
/// nothing overflows, two values are equal. Variables drawn independently would seldom meet them
/// all, so each sample of a batch has a style. One has only small numbers, another only notable
/// values, and many have few or none of the one-bit variables set, which are mostly poison and
/// undef flags.

#include "verifier/refine/run/sampler.h"

#include "verifier/refine/run/notable_values.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

constexpr unsigned styles = 8;
/// Has one notable value everywhere and no flag set: a sum is -0 only if every addend is.
constexpr unsigned uniformSample = 2 * styles + 1;

/// A number below `bound`, from the high half of random bits.
unsigned below(Word bits, Word bound) { return ((bits >> 32) * bound) >> 32; }

/// One word of the number that has its low `count` bits set.
Word lowBitsWord(unsigned count, unsigned word) {
  const unsigned skipped = word * wordBits;
  return count <= skipped ? 0 : topWordMask(std::min(count - skipped, wordBits));
}

} // namespace

Sampler::Sampler(Tape& tape) {
  const NotableValues notable(tape.terms());
  for (Term variable : tape.variables()) {
    const unsigned width = variable.width();
    auto group = llvm::find_if(groups_, [&](const Group& other) { return other.width == width; });
    if (group == groups_.end())
      group =
          groups_.insert(group, {width,
                                 {},
                                 width == 1 ? std::vector<llvm::APInt>() : notable.ofWidth(width),
                                 notable.wholeFloats(width)});
    group->variables.push_back(tape.rowsOf(variable).data());
    cost_ += width == 1 ? 8 : 50 * wordsFor(width);
  }
}

void Sampler::fill() {
  for (const Group& group : groups_) {
    if (group.width == 1)
      fillFlags(group);
    else
      fillNumbers(group);
  }
}

void Sampler::fillFlags(const Group& group) {
  constexpr Word half = Word{1} << 63;
  const Word justOne = half / group.variables.size() * (group.variables.size() > 1 ? 2 : 1);
  const std::array<Word, styles> chances{0,       0,        0,    justOne,
                                         justOne, half / 2, half, half + half / 2};
  for (Row* row : group.variables)
    for (unsigned sample = 0; sample < batchSize; ++sample)
      (*row)[sample] = random() < chances[sample / styles] ? 1 : 0;
}

void Sampler::fillNumbers(const Group& group) {
  for (unsigned variable = 0; variable < group.variables.size(); ++variable) {
    for (unsigned sample = 0; sample < batchSize; ++sample)
      draw(group, variable, sample);
    for (Word& top : group.variables[variable][wordsFor(group.width) - 1])
      top &= topWordMask(group.width);
  }
}

void Sampler::draw(const Group& group, unsigned variable, unsigned sample) {
  using enum Kind;
  static constexpr std::array<std::array<Kind, 8>, styles> kindsByStyle{{
      {Small, Small, Small, Small, Small, Small, Small, Small},
      {Notable, Notable, Notable, Notable, Notable, Notable, Notable, Notable},
      {Random, Random, Random, Random, Random, Random, Random, Random},
      {Count, Count, Count, Count, Count, Count, Small, Copy},
      {Notable, Notable, Notable, Small, Count, Mask, Copy, Copy},
      {Notable, Notable, Small, Count, Random, Short, Mask, Copy},
      {Notable, Notable, Small, Count, Random, Short, Copy, NearCopy},
      {Notable, Small, Count, Random, Short, Mask, Mask, NearCopy},
  }};
  const Word bits = random();
  Kind kind = kindsByStyle[sample % styles][bits % 8];
  if (variable == 0 && (kind == Copy || kind == NearCopy))
    kind = Notable;
  if (variable > 0 && sample == uniformSample)
    kind = Copy;
  const Word choice = bits >> 3;
  const Word flip = choice % 4 == 0 ? ~Word{0} : 0;
  const unsigned count = below(bits, group.width);
  const Row* earlier = group.variables[below(bits, variable)];

  // For floats, every other sample of small numbers has whole ones rather than subnormal ones.
  const bool isWhole = sample % (2 * styles) == 0 && !group.wholeFloats.empty();

  const auto wordAt = [&](unsigned word) -> Word {
    if (isWhole)
      return group.wholeFloats[below(bits, group.wholeFloats.size())].getRawData()[word];
    const Word lowest = word == 0 ? 1 : 0;
    switch (kind) {
    case Small: return lowest * below(bits, 5) ^ flip;
    case Notable: return group.notable[below(bits, group.notable.size())].getRawData()[word];
    case Random: return random();
    case Copy: return earlier[word][sample];
    case NearCopy: return (earlier[word][sample] ^ flip) + lowest * ((choice >> 2) % 3 - 1);
    case Short: return (random() & lowBitsWord(count, word)) ^ flip;
    case Count: return lowest * count;
    case Mask: // A run of low bits or a single bit, or the complement of one.
      return lowBitsWord(count + 1, word) ^ ((choice & 4) == 0 ? 0 : lowBitsWord(count, word)) ^
             flip;
    }
    llvm_unreachable("unknown kind");
  };
  for (unsigned word = 0; word < wordsFor(group.width); ++word)
    group.variables[variable][word][sample] = wordAt(word);
}

} // namespace assay
