/// Where both sides compute alike, a stage that misreads an operation misreads both, and nothing
/// shows. A table has no operation in common with its function, so a mistake at any input shows.

#include "results.h"

#include "../enumerate/enumerate.h"

#include <llvm/IR/Function.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/NoFolder.h>

namespace assay::fuzz {
namespace {

using llvm::Value;
using Builder = llvm::IRBuilder<llvm::NoFolder>;

unsigned widthOf(const Value& value) { return value.getType()->getIntegerBitWidth(); }

} // namespace

void tabulate(llvm::Function& function, Dice& dice, bool withFault) {
  std::vector<Run> runs = definedRuns(function);
  if (withFault && !runs.empty())
    runs[dice.below(runs.size())].result ^= 1;

  function.deleteBody();
  Builder builder(llvm::BasicBlock::Create(function.getContext(), "entry", &function));
  Value* index = builder.getInt16(0);
  unsigned bits = 0;
  for (llvm::Argument& argument : function.args()) {
    Value* higher = builder.CreateShl(index, widthOf(argument));
    index = builder.CreateOr(higher, builder.CreateZExt(&argument, index->getType()));
    bits += widthOf(argument);
  }

  llvm::Type* type = function.getReturnType();
  std::vector<llvm::Constant*> table(1U << bits, llvm::PoisonValue::get(type));
  for (const Run& run : runs) {
    std::uint64_t place = 0;
    for (auto [argument, number] : llvm::zip_equal(function.args(), run.arguments))
      place = place << widthOf(argument) | number;
    table[place] = llvm::ConstantInt::get(type, run.result);
  }
  builder.CreateRet(builder.CreateExtractElement(llvm::ConstantVector::get(table), index));
}

void spoilOneRun(llvm::Function& function, Dice& dice) {
  const std::vector<Run> runs = definedRuns(function);
  if (runs.empty())
    return;
  const Run run = dice.pick(runs);
  for (llvm::BasicBlock& block : function) {
    auto* exit = dyn_cast<llvm::ReturnInst>(block.getTerminator());
    if (exit == nullptr)
      continue;
    Builder builder(exit);
    const auto is = [&](Value* value, std::uint64_t number) {
      return builder.CreateICmpEQ(value, builder.getIntN(widthOf(*value), number));
    };
    Value* result = exit->getReturnValue();
    Value* isMet = is(result, run.result);
    for (auto [argument, number] : llvm::zip_equal(function.args(), run.arguments))
      if (dice.percent(75))
        isMet = builder.CreateAnd(is(&argument, number), isMet);
    exit->setOperand(0, builder.CreateSelect(isMet, builder.CreateNot(result), result));
  }
}

} // namespace assay::fuzz
