#include "verifier/input/pairing.h"

#include "verifier/input/errors.h"
#include "verifier/input/nearest_name.h"

#include <fmt/format.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {
namespace {

/// Pairs the names that are equal after their sides' prefixes, and keys each pair by that rest.
llvm::MapVector<llvm::StringRef, Pairing> pairAfter(llvm::StringRef sourcePrefix,
                                                    std::span<const std::string> sources,
                                                    llvm::StringRef targetPrefix,
                                                    std::span<const std::string> targets) {
  llvm::MapVector<llvm::StringRef, Pairing> pairings;
  for (size_t index = 0; index < sources.size(); ++index)
    if (llvm::StringRef name = sources[index]; name.consume_front(sourcePrefix))
      pairings[name].source = index;
  for (size_t index = 0; index < targets.size(); ++index)
    if (llvm::StringRef name = targets[index]; name.consume_front(targetPrefix))
      pairings[name].target = index;
  return pairings;
}

} // namespace

std::vector<Pairing> pairByPrefix(std::span<const std::string> names) {
  std::vector<Pairing> pairings;
  for (auto [suffix, pairing] : pairAfter("src", names, "tgt", names))
    // A lone `src_x` has lost its partner, but a lone `srcloc` is just a word.
    if (pairing.complete() || suffix.empty() || !llvm::isAlpha(suffix.front()))
      pairings.push_back(pairing);
  return pairings;
}

std::vector<Pairing> pairByName(std::span<const std::string> sources,
                                std::span<const std::string> targets) {
  std::vector<Pairing> pairings;
  for (auto [name, pairing] : pairAfter("", sources, "", targets))
    pairings.push_back(pairing);
  return pairings;
}

size_t findFunction(const std::string& name, std::span<const std::string> names,
                    const std::string& path) {
  auto found = llvm::find(names, name);
  if (found == names.end())
    throw InputError(fmt::format("{} defines no function `@{}`{}", path, name,
                                 nearestNameHint(name, names, "@")));
  return found - names.begin();
}

} // namespace assay
