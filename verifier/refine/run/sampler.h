#pragma once

#include "verifier/refine/run/tape.h"

namespace assay {

/// Fills the variables of a tape with batch after batch of samples, the same in every run. The tape
/// must outlive it.
class Sampler {
public:
  explicit Sampler(Tape& tape);

  /// An estimate of the time for one `fill`, in the tape's units.
  std::uint64_t cost() const { return cost_; }

  void fill();

private:
  enum class Kind : std::uint8_t { Small, Notable, Random, Copy, NearCopy, Short, Count, Mask };

  /// The variables of one width.
  struct Group {
    unsigned width;
    std::vector<Row*> variables;
    std::vector<llvm::APInt> notable;
    std::vector<llvm::APInt> wholeFloats;
  };

  Word random() { return scramble(state_ += 0x9E3779B97F4A7C15); }
  void fillFlags(const Group& group);
  void fillNumbers(const Group& group);
  void draw(const Group& group, unsigned variable, unsigned sample);

  std::vector<Group> groups_;
  std::uint64_t cost_ = 0;
  Word state_ = 0;
};

} // namespace assay
