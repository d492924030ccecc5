#include "encoders/mlir/dispatch.h"

#include "encoders/mlir/llvm/llvm_ops.h"
#include "encoders/mlir/opaque_calls.h"

#include <llvm/ADT/StringMap.h>

namespace assay {

Encode findEncoder(mlir::Operation& operation) {
  static const llvm::StringMap<Encode> encoders = [] {
    llvm::StringMap<Encode> all;
    for (OpTable table :
         {constantOps(), integerOps(), floatOps(), mathOps(), complexOps(), controlOps(),
          affineOps(), tensorOps(), sliceOps(), reshapeOps(), vectorOps(), maskOps(), transferOps(),
          vectorReductionOps(), relayoutOps()})
      for (const OpRow& row : table)
        all[row.name] = row.encode;
    return all;
  }();
  const llvm::StringRef name = operation.getName().getStringRef();
  if (const Encode encode = llvmEncoderOf(operation))
    return encode;
  if (const Encode encode = encoders.lookup(name))
    return encode;
  if (const Encode encode = structuredEncoderOf(operation))
    return encode;
  return opaqueEncoderOf(operation);
}

} // namespace assay
