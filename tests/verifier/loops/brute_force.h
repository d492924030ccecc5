#pragma once

namespace llvm {
class Function;
} // namespace llvm

namespace assay {

/// Decides refinement for two functions of `randomLoops` by visiting each state that they can reach
/// from each input. It shares no code with the encoders.
bool refinesByBruteForce(const llvm::Function& source, const llvm::Function& target);

} // namespace assay
