#pragma once

#include "encoders/llvm/frame.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>

namespace llvm {
class Instruction;
} // namespace llvm

namespace assay {

/// Some instructions guarantee more than their terms say, as a `musttail` call does beside a plain
/// one. A run of the target may use the weaker form only where the source's run does.
class WeakerForms {
public:
  explicit WeakerForms(Frame& frame);

  /// Call it before each instruction is encoded.
  void note(const llvm::Instruction& instruction);

  /// What tells one use of a form from another.
  enum class Place : std::uint8_t { Time, TimeAndArguments, Operand, Address };

  struct Form {
    const char* loss; ///< Why there is no proof, if the target alone uses it.
    Place place;
    std::string detail = {};
  };

private:
  std::vector<Term> placeOf(const llvm::Instruction& instruction, Place place) const;

  Frame& frame_;
  llvm::DenseMap<const llvm::Instruction*, llvm::SmallVector<Form, 1>> forms_;
};

} // namespace assay
