#include "encoders/llvm/memory_layout.h"

#include "encoders/semantics/not_modelled.h"

#include <llvm/IR/DataLayout.h>
#include <llvm/IR/Function.h>

namespace assay {
namespace {

/// A scalar or a vector inside a value.
struct Field {
  llvm::Type* type;
  std::uint64_t offset;
};

/// In the order of their lanes.
llvm::SmallVector<Field, 1> fieldsOf(const llvm::DataLayout& layout, llvm::Type& type) {
  llvm::SmallVector<Field, 1> fields;
  llvm::SmallVector<Field, 4> pending{{&type, 0}};
  while (!pending.empty()) {
    const Field field = pending.pop_back_val();
    llvm::Type& whole = *field.type;
    if (!whole.isAggregateType()) {
      fields.push_back(field);
      continue;
    }
    const bool isArray = whole.isArrayTy();
    for (unsigned index = isArray ? whole.getArrayNumElements() : whole.getNumContainedTypes();
         index-- > 0;)
      pending.push_back({whole.getContainedType(isArray ? 0 : index),
                         field.offset + offsetOfMember(layout, whole, index)});
  }
  return fields;
}

} // namespace

std::uint64_t fixedSize(llvm::TypeSize size) {
  if (size.isScalable())
    throw NotModelled("a scalable vector in memory");
  return size.getFixedValue();
}

std::uint64_t offsetOfMember(const llvm::DataLayout& layout, llvm::Type& type, unsigned index) {
  if (auto* structure = llvm::dyn_cast<llvm::StructType>(&type))
    return fixedSize(layout.getStructLayout(structure)->getElementOffset(index));
  return index * fixedSize(layout.getTypeAllocSize(type.getArrayElementType()));
}

Value loadValue(Frame& frame, const MemoryAccess& access, llvm::Type& type) {
  Value value{frame.typeOf(type), {}};
  for (const Field& field : fieldsOf(frame.function().getDataLayout(), type))
    value.lanes.append(memoryOf(frame).load(access, field.offset, frame.typeOf(*field.type)).lanes);
  return value;
}

void storeValue(Frame& frame, const MemoryAccess& access, llvm::Type& type, const Value& value) {
  const llvm::DataLayout& layout = frame.function().getDataLayout();
  const llvm::SmallVector<Field, 1> fields = fieldsOf(layout, type);
  std::uint64_t covered = 0;
  for (const Field& field : fields)
    covered += layout.getTypeStoreSize(field.type).getKnownMinValue();
  if (covered != layout.getTypeStoreSize(&type).getKnownMinValue())
    memoryOf(frame).fill(access, std::nullopt);
  std::uint64_t lane = 0;
  for (const Field& field : fields) {
    const Value part = extractLanes(value, lane, frame.typeOf(*field.type));
    memoryOf(frame).store(access, field.offset, part);
    lane += part.lanes.size();
  }
}

} // namespace assay
