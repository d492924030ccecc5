#include "rules/repair/variations.h"

#include "encoders/llvm/encode_pair.h"
#include "rules/pattern/from_pair.h"
#include "rules/repair/edit.h"

#include <llvm/IR/Function.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ModuleSlotTracker.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace assay {
namespace {

using namespace repair;

std::shared_ptr<llvm::Function> temporaryCopy(llvm::Function& function) {
  llvm::ValueToValueMapTy copies;
  return {llvm::CloneFunction(&function, copies),
          [](llvm::Function* copy) { copy->eraseFromParent(); }};
}

/// When it goes, so do the intrinsics that edits have declared meanwhile. Or else what is later
/// printed of the module would depend on which fixes were tried.
std::shared_ptr<llvm::Function> watchDeclarations(llvm::Module& module) {
  llvm::Module::FunctionListType& functions = module.getFunctionList();
  return {&functions.back(), [&functions](const llvm::Function* last) {
            while (&functions.back() != last && functions.back().isDeclaration() &&
                   functions.back().use_empty())
              functions.back().eraseFromParent();
          }};
}

/// Those that are assumed about already; or else any, since an assumption makes it a constant.
std::vector<unsigned> constantsOf(const llvm::Function& source) {
  const auto assumed = patterns::assumedValues(source);
  std::vector<unsigned> constants;
  for (const llvm::Argument& argument : source.args())
    if (assumed.empty() || assumed.contains(&argument))
      constants.push_back(argument.getArgNo());
  return constants;
}

} // namespace

Variations variationsOf(llvm::Function& source, llvm::Function& target, bool statesRule) {
  const Sides sides(source, target);
  // Numbering the unnamed values afresh for each name would take quadratic time.
  llvm::ModuleSlotTracker slots(target.getParent(), /*ShouldInitializeAllMetadata=*/false);
  slots.incorporateFunction(target);
  const auto nameOf = [&](const llvm::Value& value) {
    std::string name;
    llvm::raw_string_ostream out(name);
    value.printAsOperand(out, /*PrintType=*/false, slots);
    return name;
  };
  const Style style{nameOf, constantsOf(source), [&](unsigned first, unsigned second) {
                      return source.getArg(first)->getType() == source.getArg(second)->getType();
                    }};
  std::vector<Edit> edits;
  addFixes(sides, style, edits);
  if (statesRule) {
    addPreconditions(sides, style, edits);
    addWaivers(sides, style, edits);
  }
  addFlags(sides, style, edits);
  if (source.size() == 1)
    edits.push_back(keepingOnlyPrecondition());

  Variations variations;
  for (const Edit& edit : edits)
    variations.proposals.push_back(edit.proposal);
  variations.encoder = [&source, &target, edits = std::move(edits),
                        declarations =
                            watchDeclarations(*source.getParent())](llvm::ArrayRef<size_t> chosen) {
    auto before = temporaryCopy(source);
    auto after = temporaryCopy(target);
    Sides copies(*before, *after);
    for (size_t index : chosen)
      edits[index].apply(copies);
    return [before, after](Graph& graph, const EncodingOptions& options) {
      return encodeLlvmPair(graph, *before, *after, options);
    };
  };
  return variations;
}

} // namespace assay
