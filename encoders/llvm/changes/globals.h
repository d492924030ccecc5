#pragma once

/// What the rest of a module has to do with a function that uses one of its globals.

#include <string>

namespace llvm {
class Constant;
class Function;
class GlobalValue;
} // namespace llvm

namespace assay {

class Frame;
struct Block;

std::string nameOf(const llvm::GlobalValue& global);

/// The initialiser of a constant that no other module can replace. Else null.
const llvm::Constant* contentsOf(const llvm::GlobalValue* global);

/// The global of that name, or number, in the module of `other`. Null if there is none.
const llvm::GlobalValue* twinOf(const llvm::GlobalValue& global, const llvm::Function& other);

/// Rules out the verdicts that a change to the global itself could make wrong.
void checkChanges(const Frame& frame, const llvm::GlobalValue& global, const Block& block);

/// The constant that the target uses where the source has one without an address of its own.
/// Null if there is none.
const llvm::GlobalValue* mergedFor(const llvm::GlobalValue& global, const llvm::Function& target);

/// Whether both functions use the global, and their modules only load and store it, so that a pass
/// can see every access.
bool isHidden(const llvm::GlobalValue& global, const llvm::Function& function,
              const llvm::Function& other);

} // namespace assay
