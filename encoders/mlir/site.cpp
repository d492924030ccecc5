#include "encoders/mlir/site.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/tensor/moves.h"

#include <fmt/format.h>

#include <numeric>

namespace assay {

std::string Site::name() const {
  if (op_.getNumResults() > 0)
    return context().nameOf(op_.getResult(0));
  return fmt::format("`{}`", op_.getName().getStringRef().str());
}

void Site::undefinedIf(Term condition, llvm::StringRef what) const {
  if (!condition.isZero())
    run().execution().undefinedIf(condition, name() + " " + what.str());
}

void Site::refuse(llvm::StringRef what) const {
  throw NotModelled(fmt::format("`{}` {}", op_.getName().getStringRef().str(), what.str()));
}

void Site::requireLittleEndian() const {
  if (context().isBigEndian)
    refuse("under a big-endian data layout");
}

mlir::ValueRange Site::segment(unsigned number) {
  const llvm::ArrayRef<int> sizes = attribute<mlir::DenseI32ArrayAttr>("operandSegmentSizes");
  return op_.getOperands().slice(std::reduce(sizes.begin(), sizes.begin() + number), sizes[number]);
}

Term Site::definedBits(mlir::Value value) const {
  const Lane lane = scope_[value].scalar().lanes.front();
  undefinedIf(lane.poison, "depends on poison in " + context().nameOf(value));
  return lane.bits;
}

Shape Site::indices(mlir::ValueRange values) const {
  Shape terms;
  for (mlir::Value value : values)
    terms.push_back(signExtendOrTruncate(definedBits(value), indexBits));
  return terms;
}

Shape Site::indices(llvm::StringRef attribute, mlir::ValueRange dynamic) {
  const Shape given = indices(dynamic);
  const Term* next = given.begin();
  Shape terms;
  for (std::int64_t number : integers(attribute))
    terms.push_back(mlir::ShapedType::isDynamic(number) ? *next++ : constant(number));
  return terms;
}

Tensors Site::yielded() const {
  if (!is("func.return") && !is("scf.yield") && !is("linalg.yield") && !is("tensor.yield") &&
      !is("vector.yield") && !is("affine.yield") && !is("scf.condition"))
    refuse("as a terminator");
  return scope_[op_.getOperands()];
}

Shape Site::resultShape(mlir::ValueRange dynamic) const {
  const Shape given = indices(dynamic);
  requireSizes(given);
  const Term* next = given.begin();
  Shape shape = context().shapeOf(op_.getResult(0).getType());
  for (Term& size : shape) {
    if (!size && next == given.end())
      refuse("of a dynamic shape");
    size = size ? size : *next++;
  }
  return shape;
}

Tensors Site::poisonResults() const {
  Tensors results;
  for (mlir::Type type : op_.getResultTypes()) {
    Shape shape = context().shapeOf(type);
    std::ranges::replace(shape, Term(), constant(0));
    results.push_back(splat(run(), shape, poisonValue(graph(), context().elementOf(type))));
  }
  return results;
}

Term Site::sameSize(Term first, Term second) const {
  undefinedIf(differ(first, second), "has sizes that do not match");
  run().learnEqualSizes(first, second);
  return second.isConstant() && !first.isConstant() ? second : first;
}

Shape Site::sameShape(ShapeRef first, ShapeRef second) const {
  if (first.size() != second.size())
    refuse("on operands of different ranks");
  Shape shape;
  for (auto [left, right] : llvm::zip_equal(first, second))
    shape.push_back(sameSize(left, right));
  return shape;
}

void Site::requireSizes(ShapeRef sizes) const {
  for (Term size : sizes)
    undefinedIf(signBit(size), "is given a negative size");
}

mlir::Attribute Site::attribute(llvm::StringRef name) {
  read_.push_back(name);
  const mlir::DictionaryAttr own = context().propertiesOf(op_);
  return own ? own.get(name) : nullptr;
}

std::int64_t Site::integer(llvm::StringRef name) {
  return attribute<mlir::IntegerAttr>(name).getValue().getSExtValue();
}

llvm::SmallVector<std::int64_t> Site::integers(llvm::StringRef name) {
  const mlir::Attribute array = attribute(name);
  if (const auto dense = mlir::dyn_cast_if_present<mlir::DenseI64ArrayAttr>(array))
    return llvm::to_vector(dense.asArrayRef());
  llvm::SmallVector<std::int64_t> numbers;
  if (array)
    for (auto number : mlir::cast<mlir::ArrayAttr>(array).getAsRange<mlir::IntegerAttr>())
      numbers.push_back(number.getValue().getSExtValue());
  return numbers;
}

bool Site::hasKeyword(llvm::StringRef name, llvm::StringRef keyword) {
  return context().keywordsOf(attribute(name)).contains(keyword);
}

void Site::requireAttributesRead() const {
  if (const mlir::DictionaryAttr own = context().propertiesOf(op_))
    for (mlir::NamedAttribute entry : own)
      if (!llvm::is_contained(read_, entry.getName().getValue()))
        refuse(fmt::format("with attribute `{}`", entry.getName().str()));
}

void Site::acceptAllAttributes() {
  if (const mlir::DictionaryAttr own = context().propertiesOf(op_))
    for (mlir::NamedAttribute entry : own)
      read_.push_back(entry.getName().getValue());
}

FastMath Site::fastMath() {
  const llvm::StringSet<>& words = context().keywordsOf(attribute("fastmath"));
  const auto has = [&](llvm::StringRef flag) {
    return words.contains(flag) || words.contains("fast");
  };
  return {has("nnan"),     has("ninf"), has("nsz"),    has("arcp"),
          has("contract"), has("afn"),  has("reassoc")};
}

FloatOps Site::floats(const Type& element) {
  const Type& scalar = element.laneType(0);
  if (scalar.kind() != Type::Kind::Float)
    refuse("on integers");
  return {run().execution(), run().options(), scalar.format(), fastMath()};
}

Tensors Site::elementwise(std::function<Value(llvm::ArrayRef<Value>)> function) const {
  const Tensors operands = scope_[op_.getOperands()];
  Shape shape;
  for (const Tensor& tensor : operands)
    if (tensor.rank() > 0)
      shape = shape.empty() ? Shape(tensor.shape()) : sameShape(shape, tensor.shape());
  if (op_.getNumResults() == 1)
    return {mapElements(run(), resultElement(), shape, operands, std::move(function))};
  std::vector<Type> fields;
  for (mlir::Type type : op_.getResultTypes())
    fields.push_back(context().elementOf(type));
  return unzip(run(),
               mapElements(run(), Type::structure(fields), shape, operands, std::move(function)));
}

Tensors Site::lanewise(std::function<Lane(llvm::ArrayRef<Lane>)> function) const {
  return elementwise(
      [type = resultElement(), function = std::move(function)](llvm::ArrayRef<Value> values) {
        llvm::SmallVector<Lane, 4> lanes;
        for (const Value& value : values)
          lanes.append(value.lanes);
        return Value{type, {function(lanes)}};
      });
}

} // namespace assay
