#include "encoders/llvm/attributes.h"
#include "encoders/llvm/memory_layout.h"

#include <fmt/format.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/IR/Function.h>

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
    if (attribute.isTypeAttribute())
      text += fmt::format(" of {} bytes",
                          layout.getTypeAllocSize(attribute.getValueAsType()).getKnownMinValue());
    if (kind == Attribute::ByVal || kind == Attribute::ByRef) {
      const Attribute alignment = find(Attribute::Alignment);
      text += fmt::format(", aligned to {}",
                          alignment.isValid()
                              ? alignment.getValueAsInt()
                              : layout.getABITypeAlign(attribute.getValueAsType()).value());
    }
    text += ' ';
  }
  return llvm::StringRef(text).rtrim().str();
}

std::string abiOf(const llvm::Function& function, unsigned slot) {
  return abiOf(function.getAttributes().getAttributes(slot), function.getDataLayout());
}

bool countsNoUndefAsAbi(const llvm::Function& function) {
  return function.hasFnAttribute(llvm::Attribute::SanitizeMemory);
}

Pointee pointeeOf(llvm::ArrayRef<llvm::AttributeSet> sets, const llvm::DataLayout& layout) {
  Pointee pointee;
  for (const llvm::AttributeSet attributes : sets) {
    llvm::Type* result = attributes.getStructRetType();
    if (llvm::Type* type = result != nullptr ? result : attributes.getByRefType())
      pointee.bytes = std::max(pointee.bytes, fixedSize(layout.getTypeStoreSize(type)));
    if (result != nullptr)
      pointee.alignment = attributes.getAlignment() ? 1 : layout.getABITypeAlign(result).value();
  }
  return pointee;
}

} // namespace assay
