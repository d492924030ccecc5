#include "verifier/input/mlir/same_function.h"

#include <llvm/ADT/MapVector.h>
#include <mlir/IR/BuiltinAttributes.h>
#include <mlir/IR/Operation.h>
#include <mlir/IR/SymbolTable.h>

namespace assay {
namespace {

using mlir::Operation;

mlir::Attribute withoutName(mlir::Attribute details) {
  const auto dictionary = mlir::dyn_cast_if_present<mlir::DictionaryAttr>(details);
  if (!dictionary)
    return details;
  mlir::NamedAttrList attributes(dictionary);
  attributes.erase(mlir::SymbolTable::getSymbolAttrName());
  return attributes.getDictionary(dictionary.getContext());
}

/// All that matters in the regions of an operation, in order, with values and blocks numbered.
/// MLIR's own comparison reorders the operands of what it takes to be commutative.
std::vector<std::uintptr_t> outlineOf(Operation& root) {
  std::vector<std::uintptr_t> outline;
  llvm::DenseMap<const void*, std::uintptr_t> numbers;
  const auto addUniqued = [&](auto uniqued) {
    outline.push_back(reinterpret_cast<std::uintptr_t>(uniqued.getAsOpaquePointer()));
  };
  const auto addNumber = [&](const void* local) {
    outline.push_back(numbers.try_emplace(local, numbers.size()).first->second);
  };
  const auto addValues = [&](mlir::ValueRange values) {
    outline.push_back(values.size());
    for (mlir::Value value : values) {
      addNumber(value.getAsOpaquePointer());
      addUniqued(value.getType());
    }
  };
  root.walk<mlir::WalkOrder::PreOrder>([&](Operation* operation) {
    addUniqued(operation->getName());
    // Some properties are not among the attributes.
    for (mlir::Attribute details :
         {mlir::Attribute(operation->getAttrDictionary()), operation->getPropertiesAsAttribute()})
      addUniqued(operation == &root ? withoutName(details) : details);
    addValues(operation->getOperands());
    addValues(operation->getResults());
    outline.insert(outline.end(), {operation->getNumSuccessors(), operation->getNumRegions()});
    llvm::for_each(operation->getSuccessors(), addNumber);
    for (mlir::Region& region : operation->getRegions()) {
      outline.push_back(region.getBlocks().size());
      for (mlir::Block& block : region) {
        addNumber(&block);
        outline.push_back(block.getOperations().size());
        addValues(block.getArguments());
      }
    }
  });
  return outline;
}

bool haveSameSurroundings(Operation* source, Operation* target) {
  while (true) {
    source = source->getParentOp();
    target = target->getParentOp();
    if (source == nullptr || target == nullptr)
      return source == target;
    if (withoutName(source->getAttrDictionary()) != withoutName(target->getAttrDictionary()))
      return false;
  }
}

} // namespace

bool SameMlirFunction::operator()(Operation& source, Operation& target) {
  llvm::MapVector<Pair, Pair> referrers;
  referrers.insert({{&source, &target}, {}});
  for (std::size_t done = 0; done < referrers.size(); ++done) {
    const Pair pair = referrers.begin()[done].first;
    const auto [first, second] = pair;
    if (first == second || known_.lookup(pair))
      continue;
    if (first == nullptr || second == nullptr || known_.contains(pair) ||
        !haveSameSurroundings(first, second) || outlineOf(*first) != outlineOf(*second)) {
      for (Pair differing = pair; differing != Pair(); differing = referrers.lookup(differing))
        known_[differing] = false;
      return false;
    }
    first->walk([&](Operation* operation) {
      operation->getAttrDictionary().walk([&](mlir::SymbolRefAttr symbol) {
        referrers.insert({{tables_.lookupNearestSymbolFrom(first, symbol),
                           tables_.lookupNearestSymbolFrom(second, symbol)},
                          pair});
      });
    });
  }
  for (const auto& [pair, referrer] : referrers)
    known_[pair] = true;
  return true;
}

} // namespace assay
