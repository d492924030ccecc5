#include "rules/pdl/samples.h"

#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Support/ScopedPrinter.h>
#include <mlir/AsmParser/AsmParser.h>
#include <mlir/IR/TypeUtilities.h>

namespace assay::pdl {
namespace {

using Attributes = llvm::SmallVector<mlir::Attribute>;

constexpr std::array elements{"i1",    "i4",  "i8",  "i32", "i64",
                              "index", "f16", "f32", "f64", "complex<f32>"};
constexpr std::array shapes{"vector<4xT>", "vector<2x2xT>", "tensor<3xT>", "tensor<?xT>"};

llvm::SmallVector<llvm::StringRef> spellingsOfFlag(llvm::StringRef name,
                                                   llvm::StringRef dialect = "") {
  if (name == "overflowFlags" && dialect == "llvm")
    return {"0 : i32", "1 : i32", "2 : i32"};
  if (name == "overflowFlags")
    return {"#arith.overflow<none>", "#arith.overflow<nsw>", "#arith.overflow<nuw>"};
  if (name == "fastmath")
    return {"#arith.fastmath<none>", "#arith.fastmath<nnan>", "#arith.fastmath<ninf>",
            "#arith.fastmath<nsz>"};
  if (name == "fastmathFlags")
    return {"#llvm.fastmath<none>", "#llvm.fastmath<nnan>", "#llvm.fastmath<ninf>",
            "#llvm.fastmath<nsz>"};
  if (llvm::is_contained({"isExact", "isDisjoint", "nonNeg", "disjoint"}, name))
    return {"", "unit"};
  return {};
}

/// Up to rank 2, all permutations commute and are their own inverses.
constexpr const char* shapeToPermute = "vector<2x2x2xT>";
constexpr std::int64_t maxPermutedRank = 4;

bool hasPermutation(ops::PatternOp pattern) {
  return llvm::any_of(pattern.getBodyRegion().getOps<ops::OperationOp>(), [](ops::OperationOp op) {
    return op.getOpName() &&
           llvm::is_contained(
               mlir::OperationName(*op.getOpName(), op.getContext()).getAttributeNames(),
               "permutation");
  });
}

std::vector<std::string> shapesFor(ops::PatternOp pattern) {
  std::vector<std::string> all(shapes.begin(), shapes.end());
  if (hasPermutation(pattern))
    all.emplace_back(shapeToPermute);
  return all;
}

Attributes permutationSamples(mlir::ShapedType type) {
  if (!type || !type.hasRank())
    return {};
  if (type.getRank() > maxPermutedRank)
    throw NotModelled(fmt::format("an open permutation of more than {} axes", maxPermutedRank));
  Attributes samples;
  auto order = llvm::to_vector(llvm::seq(type.getRank()));
  do
    samples.push_back(mlir::DenseI64ArrayAttr::get(type.getContext(), order));
  while (std::ranges::next_permutation(order).found);
  return samples;
}

Attributes integerSamples(mlir::Type type, ops::PatternOp pattern) {
  const unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  llvm::SetVector<mlir::Attribute> samples;
  const auto add = [&](const llvm::APInt& value) {
    samples.insert(mlir::IntegerAttr::get(type, value.sextOrTrunc(width)));
  };
  for (std::int64_t value :
       width <= 4 ? llvm::seq<std::int64_t>(0, 16) : llvm::seq<std::int64_t>(-1, 4))
    add(llvm::APInt(64, value, /*isSigned=*/true));
  add(llvm::APInt::getSignedMinValue(width));
  add(llvm::APInt::getSignedMaxValue(width));
  pattern.walk([&](ops::AttributeOp op) {
    if (const auto literal = mlir::dyn_cast_if_present<mlir::IntegerAttr>(op.getValueAttr()))
      add(literal.getValue());
  });
  return samples.takeVector();
}

Attributes constantSamples(mlir::Type type, ops::PatternOp pattern) {
  const mlir::Type element = mlir::getElementTypeOrSelf(type);
  Attributes samples;
  if (element.isIntOrIndex())
    samples = integerSamples(element, pattern);
  else if (element.isFloat())
    for (double value : {0.0, -0.0, 1.0, -1.0, 0.1, HUGE_VAL, std::nan("")})
      samples.push_back(mlir::FloatAttr::get(element, value));
  const auto shaped = mlir::dyn_cast<mlir::ShapedType>(type);
  if (shaped && !shaped.hasStaticShape())
    return {};
  for (mlir::Attribute& sample : samples)
    sample = shaped ? mlir::DenseElementsAttr::get(shaped, sample) : sample;
  return samples;
}

} // namespace

std::string describeSamples(ops::PatternOp pattern) {
  return fmt::format(
      "T, {} for T in {} and the pattern's own types, one shape at a time and two types to an op; "
      "each predicate, permutation, rounding mode and poison flag, nsz, and no other optional "
      "attribute; open constants at all values of i1 and i4, else at edge values",
      fmt::join(shapesFor(pattern), ", "), fmt::join(elements, ", "));
}

std::vector<Types> typeFamiliesFor(ops::PatternOp pattern) {
  mlir::MLIRContext* context = pattern.getContext();
  llvm::SetVector<mlir::Type> scalars;
  llvm::SetVector<mlir::ShapedType> models;
  for (const char* element : elements)
    scalars.insert(mlir::parseType(element, context));
  for (std::string shape : shapesFor(pattern))
    models.insert(mlir::cast<mlir::ShapedType>(
        mlir::parseType(shape.replace(shape.find('T'), 1, "i1"), context)));
  const auto addOwn = [&](mlir::Type type) {
    scalars.insert(mlir::getElementTypeOrSelf(type));
    if (mlir::isa<mlir::VectorType, mlir::TensorType>(type))
      models.insert(mlir::cast<mlir::ShapedType>(type).clone(scalars.front()));
  };
  pattern.walk([&](mlir::Operation* op) {
    if (const auto typed = op->getAttrOfType<mlir::TypedAttr>("value"))
      addOwn(typed.getType());
    for (llvm::StringRef name : {"constantType", "constantTypes"})
      if (mlir::Attribute types = op->getAttr(name))
        types.walk([&](mlir::TypeAttr type) { addOwn(type.getValue()); });
  });

  std::vector<Types> families{Types(scalars.getArrayRef())};
  for (mlir::ShapedType model : models) {
    Types& family = families.emplace_back(scalars.getArrayRef());
    for (mlir::Type scalar : scalars)
      if (mlir::isa<mlir::VectorType>(model) ? mlir::VectorType::isValidElementType(scalar)
                                             : mlir::TensorType::isValidElementType(scalar))
        family.push_back(model.clone(scalar));
  }
  return families;
}

Attributes attributeSamples(mlir::OperationName op, llvm::StringRef name, mlir::Type result,
                            ops::PatternOp pattern) {
  mlir::MLIRContext* context = pattern.getContext();
  if (name == "value" && result)
    return constantSamples(result, pattern);
  if (name == "permutation")
    return permutationSamples(mlir::dyn_cast_if_present<mlir::ShapedType>(result));
  Attributes samples;
  // No op has more predicates, and each op's verifier turns down those that it lacks.
  if (name == "predicate")
    for (int number = 0; number < 16; ++number)
      samples.push_back(mlir::IntegerAttr::get(mlir::IntegerType::get(context, 64), number));
  // Leaving it out stands for the first mode, which is to the nearest.
  if (name == "roundingmode")
    for (int mode = 0; mode < 5; ++mode)
      samples.push_back(
          mode == 0 ? nullptr : mlir::IntegerAttr::get(mlir::IntegerType::get(context, 32), mode));
  for (llvm::StringRef spelling : spellingsOfFlag(name, op.getDialectNamespace()))
    samples.push_back(spelling.empty() ? nullptr : mlir::parseAttribute(spelling, context));
  return samples;
}

bool isFlag(llvm::StringRef name) { return !spellingsOfFlag(name).empty(); }

bool isUnsetFlag(mlir::OperationName op, mlir::NamedAttribute attribute) {
  return isFlag(attribute.getName()) &&
         llvm::to_string(attribute.getValue()) ==
             spellingsOfFlag(attribute.getName(), op.getDialectNamespace()).front();
}

} // namespace assay::pdl
