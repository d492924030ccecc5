#include "encoders/mlir/context.h"

#include "encoders/mlir/llvm/lowered_type.h"
#include "encoders/mlir/llvm/translator.h"
#include "encoders/mlir/llvm/values.h"
#include "encoders/semantics/limits.h"
#include "encoders/semantics/not_modelled.h"

#include <llvm/ADT/StringExtras.h>
#include <mlir/IR/AsmState.h>
#include <mlir/IR/BuiltinTypes.h>
#include <mlir/Interfaces/DataLayoutInterfaces.h>

namespace assay {
namespace {

template <class Printable> std::string textOf(Printable printable) {
  std::string text;
  llvm::raw_string_ostream(text) << printable;
  return text;
}

std::optional<Type> scalarType(mlir::Type type, unsigned indexWidth) {
  if (type.isIndex())
    return Type::integer(indexWidth);
  if (type.isInteger() && type.getIntOrFloatBitWidth() > limits::integerBits)
    throw NotModelled("a type with more than " + std::to_string(limits::integerBits) + " bits");
  if (type.isInteger())
    return Type::integer(std::max(type.getIntOrFloatBitWidth(), 1U));
  if (auto number = mlir::dyn_cast<mlir::FloatType>(type))
    for (FloatFormat format : {FloatFormat::Half, FloatFormat::BFloat, FloatFormat::Single,
                               FloatFormat::Double, FloatFormat::Quad})
      if (&number.getFloatSemantics() == &semanticsOf(format))
        return Type::floating(format);
  return std::nullopt;
}

bool hasBigEndianLayout(mlir::Operation& function) {
  const auto order = mlir::dyn_cast_if_present<mlir::StringAttr>(
      mlir::DataLayout::closest(&function).getEndianness());
  bool isBig = order && order == "big";
  for (mlir::Operation* outer = &function; outer != nullptr; outer = outer->getParentOp())
    if (const auto layout = outer->getAttrOfType<mlir::StringAttr>("llvm.data_layout"))
      isBig |= llvm::is_contained(llvm::split(layout, '-'), "E");
  return isBig;
}

} // namespace

bool hasNoBits(mlir::Type type) {
  const auto shaped = mlir::dyn_cast<mlir::ShapedType>(type);
  const mlir::Type element = shaped ? shaped.getElementType() : type;
  const auto complex = mlir::dyn_cast<mlir::ComplexType>(element);
  return (complex ? complex.getElementType() : element).isInteger(0);
}

Context::Context(TensorRun& run, mlir::Operation& function)
    : isBigEndian(hasBigEndianLayout(function)), run_(run),
      indexWidth_(mlir::DataLayout::closest(&function).getTypeSizeInBits(
          mlir::IndexType::get(function.getContext()))) {
  if (indexWidth_ < 2 || indexWidth_ > indexBits)
    throw NotModelled("an `index` of " + std::to_string(indexWidth_) + " bits");
}

Type Context::elementOf(mlir::Type type) const {
  if (isLlvmAggregate(type))
    return llvmTypeOf(*this, type);
  mlir::Type element = type;
  const auto ranked = mlir::dyn_cast<mlir::RankedTensorType>(type);
  if (mlir::isa<mlir::TensorType, mlir::VectorType>(type) && !(ranked && ranked.getEncoding()))
    element = mlir::cast<mlir::ShapedType>(type).getElementType();
  const auto complex = mlir::dyn_cast<mlir::ComplexType>(element);
  const std::optional<Type> scalar =
      scalarType(complex ? complex.getElementType() : element, indexWidth_);
  if (!scalar)
    throw NotModelled("type `" + textOf(type) + "`");
  return complex ? Type::structure({*scalar, *scalar}) : *scalar;
}

Shape Context::shapeOf(mlir::Type type) const {
  const auto shaped = mlir::dyn_cast<mlir::ShapedType>(type);
  if (!shaped)
    return {};
  if (!shaped.hasRank())
    throw NotModelled("a value of type `" + textOf(type) + "` whose rank is not known");
  if (shaped.getRank() > limits::rank)
    throw NotModelled("a type with more than " + std::to_string(limits::rank) + " dimensions");
  const auto vector = mlir::dyn_cast<mlir::VectorType>(type);
  Shape shape;
  for (auto [axis, size] : llvm::enumerate(shaped.getShape())) {
    shape.push_back(mlir::ShapedType::isDynamic(size) ? Term() : indexConstant(run_.graph(), size));
    if (vector && vector.getScalableDims()[axis])
      shape.back() = run_.radix().count({shape.back(), vscale()});
  }
  if (vector && vector.isScalable())
    if (const Term overflows = run_.radix().overflows(shape); !overflows.isZero())
      if (!llvm::is_contained(run_.shared().limits, ~overflows))
        run_.shared().limits.push_back(~overflows);
  return shape;
}

Term Context::vscale() const { return run_.vscale(); }

Value Context::indexValue(Term index) const {
  return {Type::integer(indexWidth_), {definedLane(signExtendOrTruncate(index, indexWidth_))}};
}

LlvmTranslator& Context::translator() const {
  if (!translator_)
    translator_ = std::make_shared<LlvmTranslator>();
  return *translator_;
}

void Context::nameValuesOf(mlir::Operation& function) {
  mlir::AsmState state(
      &function, mlir::OpPrintingFlags().useLocalScope().assumeVerified().printNameLocAsPrefix());
  const auto name = [&](mlir::Value value) {
    llvm::raw_string_ostream out(texts_[value.getAsOpaquePointer()] = {});
    value.printAsOperand(out, state);
  };
  function.walk([&](mlir::Block* block) {
    llvm::for_each(block->getArguments(), name);
    for (mlir::Operation& operation : *block)
      llvm::for_each(operation.getResults(), name);
  });
}

const std::string& Context::nameOf(mlir::Value value) {
  if (!texts_.contains(value.getAsOpaquePointer())) {
    mlir::Operation* owner = value.getParentBlock()->getParentOp();
    while (!owner->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>())
      owner = owner->getParentOp();
    nameValuesOf(*owner);
  }
  return texts_.at(value.getAsOpaquePointer());
}

const std::string& Context::spellingOf(mlir::Type type) {
  std::string& text = texts_[type.getAsOpaquePointer()];
  if (text.empty())
    text = textOf(type);
  return text;
}

mlir::DictionaryAttr Context::propertiesOf(mlir::Operation& operation) {
  const auto [entry, isNew] = properties_.try_emplace(&operation);
  if (isNew)
    entry->second =
        mlir::dyn_cast_if_present<mlir::DictionaryAttr>(operation.getPropertiesAsAttribute());
  return entry->second;
}

const llvm::StringSet<>& Context::keywordsOf(mlir::Attribute attribute) {
  const auto [entry, isNew] = keywords_.try_emplace(attribute.getAsOpaquePointer());
  if (isNew && attribute) {
    const std::string text = textOf(attribute);
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(text, words, "<>, ");
    entry->second.insert_range(words);
  }
  return entry->second;
}

} // namespace assay
