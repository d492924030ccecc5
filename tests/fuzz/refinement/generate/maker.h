#pragma once

#include "dice.h"
#include "theme.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/NoFolder.h>

namespace assay::fuzz {

/// What one program is made of. Each has few of the features, so that those meet often. The chances
/// are in percent.
struct Style {
  explicit Style(Dice& dice);

  Theme theme;
  unsigned width;
  unsigned lanes; ///< 0 without vectors.
  unsigned undefChance;
  unsigned freezeChance;
  unsigned flagChance;
  unsigned noundefChance;
  bool multiplies;
  bool branches;
  bool loops;
  bool calls;
  bool hasLocals;
  bool hasHeap;
  bool storesPointers;
  enum class Shared : std::uint8_t { Nothing, Global, Arguments } shared;
};

/// Writes random values without control flow.
class Maker : public llvm::IRBuilder<llvm::NoFolder> {
public:
  Maker(llvm::LLVMContext& context, Dice& dice, const Style& style)
      : IRBuilder(context), dice(dice), style(style) {}

  llvm::Type* word() { return getIntNTy(style.width); }
  llvm::Type* anyType();

  llvm::Constant* constant(llvm::Type* type);
  /// A value in scope or a constant. If none has this type, one is converted.
  llvm::Value* operand(llvm::Type* type);
  /// A new instruction, which comes into scope.
  llvm::Value* operation(llvm::Type* type);
  /// A value of this type that depends on `value`.
  llvm::Value* convert(llvm::Value* value, llvm::Type* type);

  llvm::Instruction::BinaryOps binaryOpcode();
  llvm::CmpInst::Predicate predicate();
  /// Turns one of the instruction's flags on or off. False if it has none.
  bool toggleFlag(llvm::Instruction& instruction);
  /// The same instruction, with flags as the style has them.
  llvm::Value* flagged(llvm::Value* value);
  int maskElement(const llvm::Type& from);

  Dice& dice;
  const Style& style;
  std::vector<llvm::Value*> scope; ///< Integers and vectors of them, oldest first.

private:
  llvm::Value* index(unsigned count);
  llvm::Value* shuffle(llvm::Value* first, llvm::Value* second, unsigned count);
  llvm::Value* binary(llvm::Type* type);
  llvm::Value* intrinsic(llvm::Type* type);
  llvm::Value* laneOperation(llvm::Type* type);
  llvm::Value* plainOperation(llvm::Type* type);
};

/// 0 for a scalar.
unsigned lengthOf(const llvm::Type& type);

} // namespace assay::fuzz
