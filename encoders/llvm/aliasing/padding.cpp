#include "encoders/llvm/aliasing/padding.h"

#include "encoders/llvm/aliasing/labels.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/term/build.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

const llvm::MDNode* layoutOf(const llvm::Instruction& instruction) {
  return llvm::isa<llvm::CallBase>(instruction)
             ? instruction.getMetadata(llvm::LLVMContext::MD_tbaa_struct)
             : nullptr;
}

void discardPaddingOf(const Frame& frame, const llvm::Instruction& copy,
                      const Memory::Touch& written) {
  const std::string what = "the padding of " + frame.nameOf(copy);
  const std::uint64_t size = written.size.isConstant() ? written.size.value().getLimitedValue() : 0;
  for (const LabelReader::Field& field : LabelReader().fieldsOf(copy, size)) {
    if ((field.label.marks & AliasLabel::Padding) == 0)
      continue;
    avoidInRefutations(frame, what + " in `!tbaa.struct`");
    if (field.size != 0)
      memoryOf(frame).add({.kind = Write::Kind::Undefined,
                           .guard = written.when == frame.execution().reached()
                                        ? frame.graph().boolean(true)
                                        : written.when,
                           .place = written.place + field.offset,
                           .size = constantLike(written.size, field.size)});
    else if (!frame.surroundings().isSource())
      frame.execution().approximate(Approximation::Kind::Fewer, what + ", whose size is unknown");
  }
}

} // namespace

void discardPadding(const Frame& frame, const llvm::Instruction& instruction,
                    std::size_t firstTouch) {
  const llvm::MDNode* layout = layoutOf(instruction);
  if (layout == nullptr)
    return;
  // The source may keep the bytes, and that matches a target which has no such copy.
  const Surroundings& surroundings = frame.surroundings();
  if (surroundings.isSource() &&
      llvm::none_of(llvm::instructions(surroundings.other()),
                    [&](const llvm::Instruction& other) { return layoutOf(other) == layout; }))
    return;
  for (const Memory::Touch& touch : memoryOf(frame).log().drop_front(firstTouch))
    if (touch.kind == Memory::Touch::Kind::Access && touch.isWrite)
      discardPaddingOf(frame, instruction, touch);
}

} // namespace assay
