// The two bodies are walked in step. Their locals must match one to one, as must their metadata
// nodes, whose identity can carry meaning (alias scopes). Constants and metadata may be cyclic, so
// a pair of them is assumed equal when first met and is checked from a worklist. A global variable
// is compared with its initialiser; a function that is referred to is compared by its declaration,
// since its body gets a verdict of its own. LLVM's FunctionComparator would not do: it equates
// pointers with integers, and does not look into globals.

#include "verifier/input/llvm/same_function.h"

#include "verifier/input/llvm/same_shape.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

namespace assay {
namespace {

using llvm::cast;
using llvm::dyn_cast;
using llvm::isa;

class Walk {
public:
  Walk(const SameFunction::ConstantPairs& knownSame, SameFunction::Places& places)
      : knownSame_(knownSame), places_(places) {}

  bool definitions(const llvm::Function& left, const llvm::Function& right) {
    auto sameBlock = [&](const llvm::BasicBlock& a, const llvm::BasicBlock& b) {
      return match(&a, &b) &&
             llvm::equal(a, b, [&](auto& x, auto& y) { return instructions(x, y); });
    };
    return sameDeclaration(left, right) && operands(left, right) && attachments(left, right) &&
           llvm::equal(left, right, sameBlock) && drain();
  }

  const SameFunction::ConstantPairs& constantsMet() const { return met_; }

private:
  /// Makes two things partners, unless either has another.
  bool match(const void* left, const void* right) {
    return rightOf_.try_emplace(left, right).first->second == right &&
           leftOf_.try_emplace(right, left).first->second == left;
  }

  bool instructions(const llvm::Instruction& left, const llvm::Instruction& right) {
    if (!match(&left, &right) || !sameOperation(left, right))
      return false;
    if (const auto* phi = dyn_cast<llvm::PHINode>(&left))
      if (!llvm::equal(phi->blocks(), cast<llvm::PHINode>(right).blocks(),
                       [&](auto* a, auto* b) { return match(a, b); }))
        return false;
    if (const auto* branch = dyn_cast<llvm::SwitchInst>(&left))
      if (!llvm::equal(branch->cases(), cast<llvm::SwitchInst>(right).cases(),
                       [](auto a, auto b) { return a.getCaseValue() == b.getCaseValue(); }))
        return false;
    return operands(left, right) && attachments(left, right);
  }

  bool operands(const llvm::User& left, const llvm::User& right) {
    return llvm::equal(left.operand_values(), right.operand_values(),
                       [&](auto* a, auto* b) { return values(*a, *b); });
  }

  bool values(const llvm::Value& left, const llvm::Value& right) {
    if (left.getValueID() != right.getValueID())
      return false;
    if (const auto* argument = dyn_cast<llvm::Argument>(&left))
      return argument->getArgNo() == cast<llvm::Argument>(right).getArgNo();
    if (isa<llvm::Instruction, llvm::BasicBlock>(left))
      return match(&left, &right);
    if (const auto* wrapper = dyn_cast<llvm::MetadataAsValue>(&left))
      return metadata(wrapper->getMetadata(), cast<llvm::MetadataAsValue>(right).getMetadata());
    if (!isa<llvm::Constant>(left))
      return &left == &right;
    std::pair pair(cast<llvm::Constant>(&left), cast<llvm::Constant>(&right));
    if (!knownSame_.contains(pair) && met_.insert(pair).second)
      constants_.push_back(pair);
    return true;
  }

  template <typename Holder> bool attachments(const Holder& left, const Holder& right) {
    auto of = [](const Holder& holder) {
      llvm::SmallVector<std::pair<unsigned, llvm::MDNode*>> all;
      holder.getAllMetadata(all);
      llvm::erase_if(all, [](auto entry) { return !isa<llvm::MDTuple>(entry.second); });
      return all;
    };
    return llvm::equal(of(left), of(right), [&](auto a, auto b) {
      return a.first == b.first && metadata(a.second, b.second);
    });
  }

  bool metadata(const llvm::Metadata* left, const llvm::Metadata* right) {
    if (!left || !right || left->getMetadataID() != right->getMetadataID())
      return left == right;
    if (const auto* wrapper = dyn_cast<llvm::ValueAsMetadata>(left))
      return values(*wrapper->getValue(), *cast<llvm::ValueAsMetadata>(right)->getValue());
    if (const auto* tuple = dyn_cast<llvm::MDTuple>(left)) {
      if (!rightOf_.contains(left))
        tuples_.emplace_back(tuple, cast<llvm::MDTuple>(right));
      return match(left, right);
    }
    return left == right || isa<llvm::MDNode>(left); // Other nodes are debug information.
  }

  size_t placeOf(const llvm::GlobalValue& unnamed) {
    if (size_t place = 0; !places_.contains(&unnamed))
      for (const llvm::GlobalValue& global : unnamed.getParent()->global_values())
        if (!global.hasName())
          places_[&global] = place++;
    return places_.at(&unnamed);
  }

  bool constants(const llvm::Constant& left, const llvm::Constant& right) {
    if (!sameConstantKind(left, right))
      return false;
    if (const auto* global = dyn_cast<llvm::GlobalValue>(&left))
      if (!global->hasName() && placeOf(*global) != placeOf(cast<llvm::GlobalValue>(right)))
        return false;
    if (const auto* object = dyn_cast<llvm::GlobalObject>(&left))
      if (!attachments(*object, cast<llvm::GlobalObject>(right)))
        return false;
    return isa<llvm::Function>(left) || operands(left, right);
  }

  bool drain() {
    while (!constants_.empty() || !tuples_.empty()) {
      if (!constants_.empty()) {
        auto [left, right] = constants_.pop_back_val();
        if (!constants(*left, *right))
          return false;
      } else {
        auto [left, right] = tuples_.pop_back_val();
        if (!llvm::equal(left->operands(), right->operands(),
                         [&](auto& a, auto& b) { return metadata(a.get(), b.get()); }))
          return false;
      }
    }
    return true;
  }

  const SameFunction::ConstantPairs& knownSame_;
  SameFunction::Places& places_;
  SameFunction::ConstantPairs met_;
  llvm::DenseMap<const void*, const void*> rightOf_;
  llvm::DenseMap<const void*, const void*> leftOf_;
  llvm::SmallVector<std::pair<const llvm::Constant*, const llvm::Constant*>> constants_;
  llvm::SmallVector<std::pair<const llvm::MDTuple*, const llvm::MDTuple*>> tuples_;
};

} // namespace

bool SameFunction::operator()(const llvm::Function& left, const llvm::Function& right) {
  Walk walk(knownSame_, places_);
  if (left.getDataLayout() != right.getDataLayout() ||
      left.getParent()->getTargetTriple() != right.getParent()->getTargetTriple() ||
      !walk.definitions(left, right))
    return false;
  knownSame_.insert_range(walk.constantsMet());
  return true;
}

} // namespace assay
