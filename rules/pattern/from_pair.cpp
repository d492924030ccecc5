#include "rules/pattern/from_pair.h"

#include "encoders/semantics/not_modelled.h"
#include "rules/pattern/flags.h"
#include "rules/pattern/match.h"
#include "rules/pattern/pair_types.h"
#include "rules/pattern/survivors.h"

#include <fmt/format.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace assay::patterns {
namespace {

using llvm::Attribute;
using llvm::Instruction;
using Values = llvm::DenseSet<const llvm::Value*>;

void require(bool isFine, const std::string& what) {
  if (!isFine)
    throw NotModelled(what + " in a pattern");
}

/// Only those that say how a value is passed have no bearing on the pattern.
void requirePlain(llvm::AttributeSet attributes, bool allowsNoUndef) {
  for (Attribute attribute : attributes)
    require(attribute.hasAttribute(Attribute::SExt) || attribute.hasAttribute(Attribute::ZExt) ||
                (allowsNoUndef && attribute.hasAttribute(Attribute::NoUndef)),
            fmt::format("attribute `{}`", attribute.getAsString()));
}

void requirePure(const Instruction& instruction) {
  require(!instruction.hasMetadataOtherThanDebugLoc(), "metadata");
  if (const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction)) {
    require(!call->hasOperandBundles(), "an operand bundle");
    require(llvm::isa<llvm::AssumeInst>(call) || call->doesNotAccessMemory(),
            fmt::format("intrinsic `{}`", call->getCalledFunction()->getName().str()));
    requirePlain(call->getRetAttributes(), false);
    for (unsigned index = 0; index < call->arg_size(); ++index)
      requirePlain(call->getParamAttributes(index), false);
    return;
  }
  require(llvm::isa<llvm::BinaryOperator, llvm::UnaryOperator, llvm::CastInst, llvm::CmpInst,
                    llvm::SelectInst, llvm::FreezeInst, llvm::ExtractElementInst,
                    llvm::InsertElementInst, llvm::ShuffleVectorInst, llvm::ExtractValueInst>(
              instruction),
          fmt::format("instruction `{}`", instruction.getOpcodeName()));
}

Values computedFrom(llvm::SmallVector<const llvm::Value*> pending) {
  Values values;
  while (!pending.empty())
    if (const llvm::Value* value = pending.pop_back_val(); values.insert(value).second)
      if (const auto* instruction = llvm::dyn_cast<Instruction>(value))
        llvm::append_range(pending, instruction->operand_values());
  return values;
}

class PairReader {
public:
  PairReader(Pattern& pattern, PairWidths widths) : pattern_(pattern), types_(pattern, widths) {}

  void read(const llvm::Function& source, const llvm::Function& target) {
    require(source.getFunctionType() == target.getFunctionType(), "a change of signature");
    types_.typeOf(*source.getReturnType(), "");
    const Values assumed = assumedValues(source);
    for (auto [argument, twin] : llvm::zip_equal(source.args(), target.args())) {
      addArgument(argument, assumed.contains(&argument));
      requirePlain(twin.getAttributes(), argument.hasAttribute(Attribute::NoUndef));
      ids_[&twin] = ids_.lookup(&argument);
    }
    pattern_.source = addBody(source, /*isSource=*/true);
    pattern_.target = addBody(target, /*isSource=*/false);
    types_.finish();
    for (NodeId id : freezesSeenOutside(pattern_))
      pattern_.readings.push_back("where only the pattern uses " + pattern_.nodes[id].name);
  }

private:
  NodeId add(Node node) {
    pattern_.nodes.push_back(std::move(node));
    return pattern_.nodes.size() - 1;
  }

  void addArgument(const llvm::Argument& argument, bool isConstant) {
    requirePlain(argument.getAttributes(), true);
    Node node;
    node.kind = isConstant ? Kind::Constant : Kind::Value;
    node.isConstant = isConstant;
    node.name = nameOf(argument);
    node.type = types_.typeOf(*argument.getType(), node.name);
    ids_[&argument] = add(node);
    if (isConstant || !argument.hasAttribute(Attribute::NoUndef) || argument.use_empty())
      return;
    Node question;
    question.kind = Kind::Analysis;
    question.analysis = Analysis::NoUndef;
    question.isConstant = true;
    question.operands = {ids_[&argument]};
    question.type = types_.typeOf(*llvm::Type::getInt1Ty(argument.getContext()), "");
    pattern_.conditions.push_back({add(question), "noundef " + node.name});
  }

  NodeId addBody(const llvm::Function& function, bool isSource) {
    const auto* exit = llvm::dyn_cast<llvm::ReturnInst>(&function.front().back());
    require(exit && function.size() == 1, "control flow");
    requirePlain(function.getAttributes().getRetAttrs(), false);
    const Values used = computedFrom({exit->getReturnValue()});
    const Values assumed = assumedValues(function);
    for (const Instruction& instruction : llvm::drop_end(function.front())) {
      requirePure(instruction);
      const bool isUsed = used.contains(&instruction);
      require(isUsed || assumed.contains(&instruction), "the unused value " + nameOf(instruction));
      if (!isUsed && !isSource)
        continue;
      if (llvm::isa<llvm::AssumeInst>(instruction))
        pattern_.conditions.push_back({operand(instruction.getOperandUse(0)),
                                       "llvm.assume(" + nameOf(*instruction.getOperand(0)) + ")"});
      else
        addInstruction(instruction, !isUsed);
    }
    return operand(exit->getOperandUse(0));
  }

  NodeId operand(const llvm::Use& use) {
    require(llvm::isa<llvm::Constant>(use.get()) || ids_.contains(use.get()), "metadata");
    return llvm::isa<llvm::Constant>(use.get()) ? types_.addConstant(use) : ids_.at(use.get());
  }

  void addInstruction(const Instruction& instruction, bool isConstant) {
    Node node;
    node.name = nameOf(instruction);
    node.isConstant = isConstant;
    node.opcode = instruction.getOpcode();
    node.flags = flagsOf(instruction);
    node.indices = indicesOf(instruction);
    const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    node.type = call && call->getType()->isStructTy()
                    ? NodeType{llvm::Type::StructTyID}
                    : types_.typeOf(*instruction.getType(), node.name);
    for (const llvm::Use& use : call ? call->args() : instruction.operands())
      node.operands.push_back(operand(use));
    if (const auto* comparison = llvm::dyn_cast<llvm::CmpInst>(&instruction))
      node.predicate = comparison->getPredicate();
    if (call) {
      node.intrinsic = call->getIntrinsicID();
      llvm::SmallVector<llvm::Type*> overloads;
      llvm::Intrinsic::getIntrinsicSignature(call->getCalledFunction(), overloads);
      for (const llvm::Type* type : overloads)
        node.overloads.push_back(types_.typeOf(*type, ""));
    }
    types_.constrain(instruction);
    ids_[&instruction] = add(std::move(node));
  }

  Pattern& pattern_;
  PairTypes types_;
  llvm::DenseMap<const llvm::Value*, NodeId> ids_;
};

} // namespace

Pattern patternFromPair(const llvm::Function& source, const llvm::Function& target,
                        PairWidths widths) {
  Pattern pattern;
  try {
    PairReader(pattern, widths).read(source, target);
  } catch (const NotModelled& gap) {
    pattern = {};
    pattern.unsupported = gap.what();
  }
  pattern.name = source.getName();
  pattern.isPair = true;
  pattern.dataLayout = source.getParent()->getDataLayoutStr();
  return pattern;
}

Values assumedValues(const llvm::Function& function) {
  llvm::SmallVector<const llvm::Value*> assumptions;
  for (const Instruction& instruction : llvm::instructions(function))
    if (llvm::isa<llvm::AssumeInst>(instruction))
      assumptions.push_back(&instruction);
  return computedFrom(std::move(assumptions));
}

std::string nameOf(const llvm::Value& value) {
  std::string name;
  llvm::raw_string_ostream out(name);
  value.printAsOperand(out, /*PrintType=*/false);
  return name;
}

} // namespace assay::patterns
