#include "encoders/term/simplify/simplification.h"

#include <llvm/ADT/STLExtras.h>

#include <array>

namespace assay::simplify {

Family allSimplifications() {
  Family all;
  for (auto family :
       {floatSimplifications, bitwiseSimplifications, junctionSimplifications, iteSimplifications,
        extractSimplifications, concatSimplifications, shiftSimplifications, sumSimplifications,
        productSimplifications, equalitySimplifications, orderSimplifications})
    llvm::append_range(all, family());
  return all;
}

llvm::ArrayRef<Simplification> simplificationsOf(Op op) {
  static const auto byOp = [] {
    std::array<Family, 1U << (8 * sizeof(Op))> table;
    for (const Simplification& rule : allSimplifications())
      for (Op matched : rule.ops)
        table[static_cast<unsigned>(matched)].push_back(rule);
    return table;
  }();
  return byOp[static_cast<unsigned>(op)];
}

} // namespace assay::simplify
