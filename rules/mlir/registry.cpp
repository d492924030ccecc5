#include "rules/mlir/registry.h"

#include "rules/mlir/elementwise_constant/rules.h"
#include "rules/mlir/involution/rules.h"
#include "rules/mlir/nd_vector/rules.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

std::vector<Rule> builtInMlirRules() {
  std::vector<Rule> rules;
  llvm::append_range(rules, foldInvolutionRules());
  llvm::append_range(rules, foldIdempotentRules());
  llvm::append_range(rules, lowerNdVectorRules());
  llvm::append_range(rules, foldElementwiseConstantRules());
  return rules;
}

} // namespace assay
