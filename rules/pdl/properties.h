#pragma once

/// Some properties of an op are not attributes, such as the overflow flags of `llvm.add`. PDL can
/// neither match nor make those.

#include <mlir/IR/Operation.h>

namespace assay::pdl {

/// All of them, attributes or not. Never null.
mlir::DictionaryAttr propertiesOf(mlir::Operation& op);

/// Makes a property of each extra attribute that has the name of one.
void moveIntoProperties(mlir::Operation& op);

} // namespace assay::pdl
