#pragma once

#include "encoders/llvm/call_sites.h"
#include "encoders/llvm/frame.h"
#include "encoders/semantics/calls/activation.h"

#include <llvm/ADT/MapVector.h>

namespace llvm {
class DataLayout;
class GlobalValue;
class GlobalVariable;
class Instruction;
} // namespace llvm

namespace assay {

/// What one side's function has around it: memory, globals and other functions.
class Surroundings {
public:
  /// Attaches itself to the frame. `other` is the function of the other side.
  Surroundings(Frame& frame, Activation& activation, const CallSites& sites,
               const llvm::Function& other);

  Activation& activation() const { return activation_; }
  Memory& memory() const { return activation_.memory(); }
  const CallSites& sites() const { return sites_; }
  const llvm::Function& source() const { return isSource() ? frame_.function() : other_; }
  bool isSource() const { return frame_.execution().side() == Side::Source; }

  const llvm::Function& other() const { return other_; }
  /// Whether both sides make as many pointers from integers, and no integer from a pointer.
  bool keepsCasts();

  /// One run of an instruction that has metadata about aliasing, or declares a scope for it.
  struct Annotated {
    const llvm::Instruction* instruction;
    std::size_t firstTouch; ///< In the log of memory.
    std::size_t endTouch;
    unsigned loopDepth;
  };
  std::vector<Annotated>& annotated() { return annotated_; }

  /// Whether to give a library function all of its meaning. If not, that is noted as a shortcut.
  bool looksCloser() { return !(tookShortcut_ = frame_.options().shortcuts); }
  bool tookShortcut() const { return tookShortcut_; }

  // In globals.cpp.
  Lane addressOf(const llvm::GlobalValue& global);
  /// Call it when the body is encoded.
  void checkGlobals();

private:
  Block& blockOf(const llvm::GlobalValue& global);
  void initialise(Block& block, const llvm::GlobalVariable& variable);

  Frame& frame_;
  Activation& activation_;
  const CallSites& sites_;
  const llvm::Function& other_;
  llvm::MapVector<const llvm::GlobalValue*, Block*> globals_;
  std::optional<bool> keepsCasts_;
  std::vector<Annotated> annotated_;
  bool tookShortcut_ = false;
};

/// The surroundings of a function that is encoded by itself, and has no pointers and no effects.
class NoSurroundings {
public:
  explicit NoSurroundings(Frame& frame)
      : world_(frame.graph(), frame.options()), sites_(frame.function(), frame.function()),
        activation_(world_, frame.execution(), frame.byteOrder(), {}, nullptr),
        surroundings_(frame, activation_, sites_, frame.function()) {}

private:
  World world_;
  CallSites sites_;
  Activation activation_;
  Surroundings surroundings_;
};

inline Memory& memoryOf(const Frame& frame) { return frame.surroundings().memory(); }

/// The only lane of a pointer, or one lane of a vector of them.
inline Pointer pointerIn(const Value& value, std::uint64_t lane = 0) {
  return {value.lanes[lane], value.type.laneType(lane).space()};
}

/// A number of bytes, as wide as the addresses of `pointer`.
Term bytesAt(Pointer pointer, std::uint64_t count);

/// Notes that the terms are inexact here in a way that keeps proofs. A counterexample must then be
/// a run that does not get here, or one in which `when`, if given, is false.
void avoidInRefutations(const Frame& frame, const std::string& what, Term when = {});

/// The same for a promise of the source whose UB the terms leave out.
void ignorePromise(const Frame& frame, const std::string& what);

} // namespace assay
