#include "verifier/input/llvm/read_pairs.h"

#include "verifier/input/errors.h"
#include "verifier/input/llvm/read_module.h"
#include "verifier/input/pairing.h"

#include <fmt/format.h>
#include <llvm/IR/Module.h>

namespace assay {

std::vector<patterns::Pattern> readPairs(const Source& source, patterns::PairWidths widths) {
  llvm::LLVMContext context;
  const std::unique_ptr<llvm::Module> module = readModule(source, {}, context);
  std::vector<std::string> names;
  for (const llvm::Function& function : *module)
    if (!function.isDeclaration())
      names.push_back(function.getName().str());
  std::vector<patterns::Pattern> pairs;
  for (Pairing pairing : pairByPrefix(names)) {
    if (!pairing.complete())
      throw InputError(fmt::format("{}: @{} lacks its other half", source.path,
                                   names[pairing.source ? *pairing.source : *pairing.target]));
    pairs.push_back(patterns::patternFromPair(*module->getFunction(names[*pairing.source]),
                                              *module->getFunction(names[*pairing.target]),
                                              widths));
  }
  if (pairs.empty())
    throw InputError(source.path + " holds no rule: it defines no @src and @tgt");
  return pairs;
}

} // namespace assay
