#include "encoders/term/simplify/simplification.h"

namespace assay::simplify {

llvm::ArrayRef<Simplification> simplificationsOf(Op /*op*/) { return {}; }

} // namespace assay::simplify
