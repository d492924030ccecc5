#pragma once

#include "encoders/llvm/aliasing/labels.h"
#include "encoders/llvm/surroundings.h"

#include <llvm/ADT/DenseSet.h>

namespace assay {

/// The accesses and calls of one side that have metadata about aliasing.
class LabelledAccesses {
public:
  struct Access : Memory::Touch {
    AliasLabel label;
    Anchor anchor;
    const llvm::Instruction* instruction;

    /// Zero if it is not a constant.
    std::uint64_t constantSize() const;
    /// As far as offsets from one base tell.
    bool mayShareBytes(const Access& other) const;
    /// The provenance of its block; null for a call.
    Term provenance() const;
  };

  /// Make it once the body is encoded, and before local blocks are paired.
  explicit LabelledAccesses(const Frame& frame);

  const Frame& frame() const { return frame_; }
  llvm::ArrayRef<Access> all() const { return accesses_; }
  /// Whether no other access, here or in another function, can conflict with it.
  bool isHarmless(const Access& access) const;

  /// Which pairs of accesses `addConflicts` looks at.
  enum class Conflicts : std::uint8_t {
    OfDistinctPointers, ///< Those that a pass may count on; one of them writes.
    Certain,            ///< One of them writes.
    Possible,
  };
  /// Adds the UB of two accesses that overlap although their labels conflict.
  void addConflicts(Conflicts which) const;

private:
  void findContestedLocals();

  const Frame& frame_;
  std::vector<Access> accesses_;
  llvm::DenseSet<const Block*> contested_;
};

} // namespace assay
