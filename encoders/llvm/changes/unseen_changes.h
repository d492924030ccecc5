#pragma once

/// Changes that the terms do not show. Call these when the target's body is encoded.

#include "encoders/llvm/frame.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace assay {

bool castsNonIntegralPointer(const llvm::Instruction& instruction);
/// The width of a load or store that is not whole bytes. Else zero.
std::uint64_t oddBitsOf(const llvm::Instruction& instruction);

// Each rules out a proof where it finds one.
void checkGainedAttributes(const Frame& target);
/// `memory`, and `writeonly`, under which a byte that is not yet written reads as poison.
void checkMemoryEffects(const Frame& target);
void checkLostGuarantees(const Frame& target);
void checkAbiOfCalls(const Frame& target);
void checkContraction(const Frame& target);
void checkLinkage(const Frame& target);

/// Rules out a refutation instead.
void noteKnownCallers(const Frame& target);

inline void checkUnseenChanges(const Frame& target) {
  checkGainedAttributes(target);
  checkMemoryEffects(target);
  checkLostGuarantees(target);
  checkAbiOfCalls(target);
  checkContraction(target);
  checkLinkage(target);
  noteKnownCallers(target);
}

inline void ruleOutProof(const Frame& target, const std::string& what) {
  target.execution().approximate(Approximation::Kind::Fewer, what);
}

} // namespace assay
