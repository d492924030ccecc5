#include "pair.h"

#include "edits.h"
#include "program.h"

#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace assay::fuzz {
namespace {

bool has(const Style& style, Feature feature) {
  switch (feature) {
  case Feature::Undef: return style.undefChance > 0;
  case Feature::Freeze: return style.freezeChance > 0;
  case Feature::Products: return style.multiplies;
  case Feature::Vectors: return style.lanes > 0;
  case Feature::Branches: return style.branches;
  case Feature::Loops: return style.loops;
  case Feature::Memory: return style.hasLocals || style.shared != Style::Shared::Nothing;
  case Feature::Calls: return style.calls;
  }
  llvm_unreachable("a feature");
}

const char* passFor(Dice& dice, const Style& style) {
  if (style.loops && dice.percent(60))
    return dice.pick({"loop-mssa(licm)", "loop(loop-rotate)", "loop(indvars)", "loop-unroll",
                      "loop(loop-deletion)", "loop-mssa(simple-loop-unswitch<nontrivial>)"});
  if (has(style, Feature::Memory) && dice.percent(60))
    return dice.pick({"sroa", "gvn", "dse", "early-cse<memssa>", "mldst-motion"});
  if (style.branches && dice.percent(50))
    return dice.pick({"simplifycfg", "jump-threading", "correlated-propagation", "sink", "sccp"});
  if (style.lanes != 0 && dice.percent(30))
    return "vector-combine";
  return dice.percent(65) ? "instcombine<no-verify-fixpoint>"
                          : dice.pick({"instsimplify", "reassociate", "gvn", "sccp", "bdce"});
}

void runPass(llvm::Function& function, const char* pass) {
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  llvm::cantFail(
      llvm::unwrap(LLVMRunPassesOnFunction(llvm::wrap(&function), pass, nullptr, options)));
  LLVMDisposePassBuilderOptions(options);
}

} // namespace

std::unique_ptr<llvm::Module> randomPair(llvm::LLVMContext& context, std::uint64_t seed,
                                         std::uint64_t number, llvm::ArrayRef<Feature> wanted) {
  Dice dice(seed, number);
  Style style(dice);
  while (!llvm::all_of(wanted, [&](Feature feature) { return has(style, feature); }))
    style = Style(dice);
  auto module = std::make_unique<llvm::Module>("", context);
  llvm::Function& original = addProgram(*module, dice, style);
  if (dice.percent(style.loops ? 40 : 15))
    runPass(original, dice.percent(40) ? "simplifycfg" : passFor(dice, style));
  llvm::ValueToValueMapTy copies;
  llvm::Function& changed = *llvm::CloneFunction(&original, copies);

  const unsigned passes = dice.pick({0, 0, 0, 0, 0, 1, 1, 2});
  for (unsigned count = 0; count < passes; ++count)
    runPass(changed, passFor(dice, style));
  for (unsigned edits = passes > 0 ? dice.below(2) : dice.pick({1, 1, 1, 2, 3}); edits > 0; --edits)
    edit(dice.percent(85) ? changed : original, dice, style);

  // What is sound one way round is often just not so the other way.
  const bool isReversed = dice.percent(40);
  original.setName(isReversed ? "tgt" : "src");
  changed.setName(isReversed ? "src" : "tgt");
  return module;
}

} // namespace assay::fuzz
