#pragma once

#include "encoders/mlir/site.h"

namespace assay {

/// The region of an operation that runs it once for each element, whenever that is read.
class ElementRegion {
public:
  explicit ElementRegion(Site& site)
      : region_(&site.op().getRegion(0)),
        scope_(std::make_shared<Scope>(site.scope().capture(*region_))) {}

  /// Runs it on scalars, at a point that `linalg.index` can see, and gives what it yields.
  llvm::SmallVector<Value> run(llvm::ArrayRef<Value> arguments, IndexRef loopIndex) const;
  /// Runs it on the coordinates of an index.
  Value runAt(IndexRef index) const;

private:
  mlir::Region* region_;
  std::shared_ptr<Scope> scope_;
};

} // namespace assay
