#include "rules/registry.h"

#include "rules/complex/rules.h"
#include "rules/shuffle/rules.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

std::vector<Rule> builtInRules() {
  std::vector<Rule> rules;
  llvm::append_range(rules, widenShuffleRules());
  llvm::append_range(rules, narrowShuffleRules());
  llvm::append_range(rules, complexDeinterleaveRules());
  return rules;
}

} // namespace assay
