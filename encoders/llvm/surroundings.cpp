#include "encoders/llvm/surroundings.h"

#include "encoders/term/build.h"

#include <llvm/IR/InstIterator.h>

namespace assay {

Surroundings::Surroundings(Frame& frame, Activation& activation, const CallSites& sites,
                           const llvm::Function& other)
    : frame_(frame), activation_(activation), sites_(sites), other_(other) {
  frame.attach(*this);
  const llvm::Function& function = frame.function();
  if (function.nullPointerIsDefined())
    memory().blocks().makeNullValid();
  if (function.doesNotThrow())
    activation.promiseNotToUnwind();
  if (function.willReturn())
    activation.promiseToEnd();
  memory().restrictOthers(permissionForOtherMemory(function.getMemoryEffects()));
}

bool Surroundings::keepsCasts() {
  const auto count = [](const llvm::Function& function, unsigned opcode) {
    return llvm::count_if(llvm::instructions(function), [&](const llvm::Instruction& instruction) {
      return instruction.getOpcode() == opcode;
    });
  };
  using llvm::Instruction;
  if (!keepsCasts_)
    keepsCasts_ =
        count(frame_.function(), Instruction::IntToPtr) == count(other_, Instruction::IntToPtr) &&
        count(frame_.function(), Instruction::PtrToInt) + count(other_, Instruction::PtrToInt) == 0;
  return *keepsCasts_;
}

Term bytesAt(Pointer pointer, std::uint64_t count) {
  const Term bits = pointer.lane.bits;
  const unsigned width = bits.width() - Type::provenanceWidth;
  return bits.graph().constant(width, std::min(count, llvm::maxUIntN(width)));
}

void avoidInRefutations(const Frame& frame, const std::string& what, Term when) {
  if (!when)
    when = frame.graph().boolean(true);
  if (when.isZero() || !memoryOf(frame).world().narrows())
    return;
  Execution& execution = frame.execution();
  if (frame.surroundings().isSource()) {
    execution.approximate(Approximation::Kind::More, what);
    execution.undefinedIf(when, what);
  } else {
    execution.approximate(Approximation::Kind::Fewer, what);
    execution.assume(~when);
  }
}

void ignorePromise(const Frame& frame, const std::string& what) {
  if (frame.surroundings().isSource())
    avoidInRefutations(frame, what + " has no meaning here");
}

} // namespace assay
