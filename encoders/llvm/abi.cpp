#include "encoders/llvm/attributes.h"

#include <fmt/format.h>
#include <llvm/IR/DataLayout.h>

namespace assay {

std::string abiOf(llvm::ArrayRef<llvm::AttributeSet> sets, const llvm::DataLayout& layout) {
  using llvm::Attribute;
  const auto find = [&](Attribute::AttrKind kind) {
    for (const llvm::AttributeSet attributes : sets)
      if (attributes.hasAttribute(kind))
        return attributes.getAttribute(kind);
    return Attribute();
  };
  std::string text;
  for (const Attribute::AttrKind kind : abiAttributes) {
    const Attribute attribute = find(kind);
    if (!attribute.isValid())
      continue;
    // Two modules give one struct type two names.
    text += attribute.isTypeAttribute() ? Attribute::getNameFromAttrKind(kind).str()
                                        : attribute.getAsString();
    if (kind == Attribute::ByVal || kind == Attribute::ByRef) {
      llvm::Type* type = attribute.getValueAsType();
      const Attribute alignment = find(Attribute::Alignment);
      text += fmt::format(
          " of {} bytes, aligned to {}", layout.getTypeAllocSize(type).getKnownMinValue(),
          alignment.isValid() ? alignment.getValueAsInt() : layout.getABITypeAlign(type).value());
    }
    text += ' ';
  }
  return llvm::StringRef(text).rtrim().str();
}

} // namespace assay
