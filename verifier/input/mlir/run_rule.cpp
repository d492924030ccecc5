#include "verifier/input/mlir/run_rule.h"

#include "encoders/semantics/not_modelled.h"
#include "verifier/input/errors.h"
#include "verifier/input/mlir/read_modules.h"

#include <mlir/IR/Verifier.h>

namespace assay {

Obstacles runMlirRule(const Rule& rule, mlir::MLIRContext& context,
                      llvm::ArrayRef<mlir::Operation*> functions) {
  const MlirRewrite rewrite = rule.rewriteMlir(context);
  Obstacles obstacles;
  for (auto [number, function] : llvm::enumerate(functions)) {
    try {
      if (function == nullptr || !rewrite(*function))
        continue;
    } catch (const NotModelled& obstacle) {
      obstacles[number] = obstacle.what();
    }
    if (const auto error = firstError(context, [&] { return mlir::verify(function); }))
      throw InvalidOutput("left invalid IR: " + *error);
  }
  return obstacles;
}

} // namespace assay
