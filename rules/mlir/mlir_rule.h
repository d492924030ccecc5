#pragma once

#include "rules/rule.h"

namespace assay {

/// A rule on MLIR whose rewrite keeps nothing between functions.
inline Rule mlirRule(std::string name, std::string summary, bool flawed, MlirRewrite rewrite,
                     std::function<ProofPlan()> plan) {
  return {.name = std::move(name),
          .summary = std::move(summary),
          .flawed = flawed,
          .rewrite = nullptr,
          .plan = std::move(plan),
          .rewriteMlir = [rewrite = std::move(rewrite)](mlir::MLIRContext&) { return rewrite; }};
}

} // namespace assay
