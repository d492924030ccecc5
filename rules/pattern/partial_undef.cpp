#include "rules/pattern/partial_undef.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace assay::patterns {
namespace {

constexpr std::uint64_t mostCombinations = 256;

/// The paths from each value to the result or to a `freeze`, each of which reads it anew.
llvm::DenseMap<const llvm::Value*, std::uint64_t> countReads(const llvm::Function& function) {
  llvm::DenseMap<const llvm::Value*, std::uint64_t> reads;
  for (const llvm::Instruction& instruction : llvm::reverse(function.back())) {
    const std::uint64_t own =
        llvm::isa<llvm::FreezeInst, llvm::ReturnInst>(instruction) ? 1 : reads.lookup(&instruction);
    for (const llvm::Value* operand : instruction.operand_values())
      reads[operand] = llvm::SaturatingAdd(reads[operand], own);
  }
  return reads;
}

llvm::Function* withSpreads(llvm::Function& old, llvm::ArrayRef<Spread> spreads) {
  auto parameters = llvm::to_vector(old.getFunctionType()->params());
  for (const Spread& spread : spreads)
    parameters.append(spread.size() - 1, old.getArg(spread.front())->getType());
  auto* function =
      llvm::Function::Create(llvm::FunctionType::get(old.getReturnType(), parameters, false),
                             old.getLinkage(), "", old.getParent());
  function->setAttributes(old.getAttributes());
  function->takeName(&old);
  for (auto [before, after] : llvm::zip(old.args(), function->args())) {
    after.takeName(&before);
    before.replaceAllUsesWith(&after);
  }
  function->splice(function->end(), &old);
  old.eraseFromParent();

  llvm::Value* any = llvm::UndefValue::get(llvm::Type::getInt1Ty(function->getContext()));
  const llvm::BasicBlock::iterator start = function->front().begin();
  for (const Spread& spread : spreads) {
    llvm::Argument* first = function->getArg(spread.front());
    const std::string name = first->getName().str();
    const auto uses = llvm::to_vector(llvm::make_pointer_range(first->uses()));
    llvm::Value* chosen = first;
    for (auto [number, argument] : llvm::enumerate(spread)) {
      function->getArg(argument)->setName(name + "." + llvm::Twine(number + 1));
      if (number > 0)
        chosen = llvm::SelectInst::Create(any, chosen, function->getArg(argument), "", start);
    }
    chosen->setName(name);
    for (llvm::Use* use : uses)
      use->set(chosen);
  }
  return function;
}

} // namespace

std::vector<Spread> spreadOverValues(llvm::Function*& source, llvm::Function*& target,
                                     llvm::ArrayRef<unsigned> analysed) {
  const auto reads = countReads(*target);
  // A `freeze` in the source must choose before the target reads, even if that reads only once.
  const bool choosesFirst =
      llvm::any_of(llvm::instructions(*source), llvm::IsaPred<llvm::FreezeInst>);
  std::vector<Spread> spreads;
  unsigned next = source->arg_size();
  std::uint64_t combinations = 1;
  for (unsigned input : analysed) {
    const std::uint64_t count =
        std::max<std::uint64_t>(reads.lookup(target->getArg(input)), choosesFirst ? 2 : 1);
    if (count == 1 || source->hasParamAttribute(input, llvm::Attribute::NoUndef))
      continue;
    combinations = llvm::SaturatingMultiply(combinations, count);
    if (combinations > mostCombinations)
      throw NotModelled("so many reads of analysed values that may be partly undef");
    for (Spread& spread = spreads.emplace_back(1, input); spread.size() < count;)
      spread.push_back(next++);
  }
  if (!spreads.empty())
    for (llvm::Function** function : {&source, &target})
      *function = withSpreads(**function, spreads);
  return spreads;
}

Term forAllValues(Term condition, llvm::ArrayRef<Input> inputs, llvm::ArrayRef<Spread> spreads) {
  for (const Spread& spread : spreads) {
    const InputLane& first = inputs[spread.front()].lanes.front();
    const Term forFirst = condition;
    for (unsigned argument : llvm::drop_begin(spread)) {
      const InputLane& other = inputs[argument].lanes.front();
      Substitution exchange;
      exchange.set(first.bits, other.bits);
      if (first.poison.is(Op::Variable))
        exchange.set(first.poison, other.poison);
      condition &= exchange(forFirst) & ~other.undef;
    }
  }
  return condition;
}

} // namespace assay::patterns
