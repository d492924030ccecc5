#pragma once

#include "verifier/refine/run/tape.h"

#include <optional>

namespace assay {

/// Steps the variables of a tape, which start at zero, through every assignment to the bits that
/// its operations read. The tape must outlive it.
class Enumerator {
public:
  /// Nothing if more than `maxBits` bits are read. `root` is the tape's only root.
  static std::optional<Enumerator> over(Tape& tape, Term root, unsigned maxBits);

  std::uint64_t batchCount() const;

  /// Call with 0, 1, 2 and so on, below `batchCount`.
  void fill(std::uint64_t batch);

private:
  struct FreeBit {
    Row* row;
    Word mask;
  };

  std::vector<FreeBit> bits_;
};

} // namespace assay
