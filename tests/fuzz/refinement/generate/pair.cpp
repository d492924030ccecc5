#include "pair.h"

#include "../enumerate/enumerate.h"
#include "edits.h"
#include "program.h"
#include "results.h"

#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/CrashRecoveryContext.h>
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
  case Feature::Memory:
    return style.hasLocals || style.hasHeap || style.shared != Style::Shared::Nothing;
  case Feature::Heap: return style.hasHeap;
  case Feature::Calls: return style.calls;
  case Feature::Numbers: return style.theme == Theme::Numbers;
  case Feature::Choices: return style.theme == Theme::Choices;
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
  const bool hasEnded = llvm::CrashRecoveryContext().RunSafely([&] {
    llvm::cantFail(
        llvm::unwrap(LLVMRunPassesOnFunction(llvm::wrap(&function), pass, nullptr, options)));
  });
  LLVMDisposePassBuilderOptions(options);
  if (!hasEnded)
    throw PassCrashed();
}

/// Makes the functions differ. They start out equal.
void vary(llvm::Function& original, llvm::Function& changed, Dice& dice, const Style& style) {
  if (style.theme == Theme::Numbers && dice.percent(50))
    return tabulate(changed, dice, /*withFault=*/dice.percent(60));
  const unsigned passes =
      style.theme == Theme::Choices ? dice.percent(10) : dice.pick({0, 0, 0, 0, 0, 1, 1, 2});
  for (unsigned count = 0; count < passes; ++count)
    runPass(changed, passFor(dice, style));
  for (unsigned edits = passes > 0 ? dice.below(2) : dice.pick({1, 1, 1, 2, 3}); edits > 0; --edits)
    edit(dice.percent(85) ? changed : original, dice, style);
  if (style.loops && dice.percent(15))
    changed.setMustProgress();
  if (style.theme == Theme::Numbers && dice.percent(65))
    spoilOneRun(changed, dice);
}

/// Only a pair that fails can show a wrong proof, and one that has just come to fail does so least.
void editUntilWrong(const llvm::Function& source, llvm::Function& target, Dice& dice,
                    const Style& style) {
  constexpr unsigned maxEdits = 4;
  for (unsigned edits = 0; edits < maxEdits; ++edits) {
    const Truth::Kind kind = tryEverything(source, target, Bytes::Few).kind;
    if (kind == Truth::Kind::Fails || kind == Truth::Kind::Unclear)
      return;
    edit(target, dice, style);
  }
}

} // namespace

Pair randomPair(llvm::LLVMContext& context, std::uint64_t seed, std::uint64_t number,
                llvm::ArrayRef<Feature> wanted) {
  constexpr unsigned maxTries = 100'000;
  Dice dice(seed, number);
  Style style(dice);
  const auto isThere = [&](Feature feature) { return has(style, feature); };
  for (unsigned tries = 0; tries < maxTries && !llvm::all_of(wanted, isThere); ++tries)
    style = Style(dice);
  // The context owns it for now, so that a crash does not destroy it.
  auto* module = new llvm::Module("", context);
  llvm::Function& original = addProgram(*module, dice, style);
  if (style.theme == Theme::Mixed && dice.percent(style.loops ? 40 : 15))
    runPass(original, dice.percent(40) ? "simplifycfg" : passFor(dice, style));
  llvm::ValueToValueMapTy copies;
  llvm::Function& changed = *llvm::CloneFunction(&original, copies);
  vary(original, changed, dice, style);

  // What is sound one way round is often just not so the other way.
  const bool isReversed = dice.percent(style.theme == Theme::Mixed ? 40 : 15);
  original.setName(isReversed ? "tgt" : "src");
  changed.setName(isReversed ? "src" : "tgt");
  if (style.theme != Theme::Numbers && dice.percent(style.theme == Theme::Choices ? 70 : 15))
    editUntilWrong(*module->getFunction("src"), *module->getFunction("tgt"), dice, style);
  return {std::unique_ptr<llvm::Module>(module), style.theme};
}

} // namespace assay::fuzz
