#include "encoders/llvm/types.h"

#include "encoders/semantics/limits.h"
#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/Support/ScopedPrinter.h>

namespace assay {
namespace {

void checkLimit(std::uint64_t amount, unsigned limit, const char* unit) {
  if (amount > limit)
    throw NotModelled(fmt::format("a type with more than {} {}", limit, unit));
}

/// `visited` counts members, because named structs can describe a huge type in a few lines.
Type translate(const llvm::Type& type, const llvm::DataLayout* layout, unsigned vscale,
               unsigned depth, unsigned& visited) {
  checkLimit(depth, limits::typeDepth, "levels of nesting");
  checkLimit(visited++, limits::lanes, "members");
  const auto member = [&](unsigned index) {
    return translate(*type.getContainedType(index), layout, vscale, depth + 1, visited);
  };
  switch (type.getTypeID()) {
  case llvm::Type::VoidTyID: return {};
  case llvm::Type::HalfTyID: return Type::floating(FloatFormat::Half);
  case llvm::Type::BFloatTyID: return Type::floating(FloatFormat::BFloat);
  case llvm::Type::FloatTyID: return Type::floating(FloatFormat::Single);
  case llvm::Type::DoubleTyID: return Type::floating(FloatFormat::Double);
  case llvm::Type::FP128TyID: return Type::floating(FloatFormat::Quad);
  case llvm::Type::IntegerTyID:
    checkLimit(type.getIntegerBitWidth(), limits::integerBits, "bits");
    return Type::integer(type.getIntegerBitWidth());
  case llvm::Type::PointerTyID: {
    const unsigned space = type.getPointerAddressSpace();
    const unsigned width = layout != nullptr ? layout->getPointerSizeInBits(space) : 0;
    if (width == 0 || width != layout->getIndexSizeInBits(space) || width % 8 != 0 || width > 64)
      throw NotModelled(fmt::format("type `{}` in this data layout", llvm::to_string(type)));
    return Type::pointer(width, space);
  }
  case llvm::Type::FixedVectorTyID:
    return Type::vector(llvm::cast<llvm::FixedVectorType>(type).getNumElements(), member(0));
  case llvm::Type::ScalableVectorTyID: {
    if (vscale == 0)
      throw NotModelled(fmt::format("type `{}`", llvm::to_string(type)));
    const std::uint64_t minLanes = llvm::cast<llvm::ScalableVectorType>(type).getMinNumElements();
    checkLimit(minLanes * vscale, limits::lanes, "lanes");
    return Type::vector(minLanes * vscale, member(0));
  }
  case llvm::Type::ArrayTyID:
    checkLimit(type.getArrayNumElements(), limits::lanes, "elements");
    return Type::array(type.getArrayNumElements(), member(0));
  case llvm::Type::StructTyID: {
    if (llvm::cast<llvm::StructType>(type).isOpaque())
      throw NotModelled("an opaque struct type");
    std::vector<Type> members;
    members.reserve(type.getNumContainedTypes());
    for (unsigned index = 0; index < type.getNumContainedTypes(); ++index)
      members.push_back(member(index));
    return Type::structure(std::move(members));
  }
  default: throw NotModelled(fmt::format("type `{}`", llvm::to_string(type)));
  }
}

} // namespace

Type translateType(const llvm::Type& type, unsigned vscale, const llvm::DataLayout* layout) {
  unsigned visited = 0;
  Type translated = translate(type, layout, vscale, 0, visited);
  checkLimit(translated.laneCount(), limits::lanes, "lanes");
  return translated;
}

} // namespace assay
