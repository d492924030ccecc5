#include "rules/pdl/from_pair.h"

#include "rules/pdl/properties.h"
#include "rules/pdl/samples.h"

#include <mlir/IR/IRMapping.h>
#include <mlir/Interfaces/SideEffectInterfaces.h>

namespace assay::pdl {
namespace {

mlir::Block& bodyOf(mlir::Operation& function) { return function.getRegion(0).front(); }

constexpr std::int64_t anyUses = -1;

std::int64_t useCount(mlir::Operation& op) { return std::distance(op.use_begin(), op.use_end()); }

/// Describes the ops of a block in PDL, which serves both to match them and to make them.
class Describer {
public:
  explicit Describer(mlir::ImplicitLocOpBuilder& builder) : builder_(builder) {}

  mlir::Value typeOf(mlir::Value value) {
    return ops::TypeOp::create(builder_, builder_.getType<ops::TypeType>(),
                               mlir::TypeAttr::get(value.getType()));
  }

  void describe(mlir::Block& block) {
    for (mlir::Operation& op : block.without_terminator())
      describe(op);
  }

  /// For each op of a block that has been described.
  void requireAsWritten(mlir::Block& block) {
    llvm::DenseSet<mlir::Operation*> frozen;
    for (mlir::Operation& op : block.without_terminator()) {
      if (isFreeze(op.getName()) || llvm::any_of(op.getOperands(), [&](mlir::Value operand) {
            return frozen.contains(operand.getDefiningOp());
          }))
        frozen.insert(&op);
      const bool isClosed = frozen.contains(&op) && op.getNextNode() != &block.back();
      const mlir::Value arguments[] = {
          ops_.at(&op), ops::AttributeOp::create(builder_, propertiesOf(op)),
          ops::AttributeOp::create(builder_,
                                   builder_.getIndexAttr(isClosed ? useCount(op) : anyUses))};
      ops::ApplyNativeConstraintOp::create(builder_, mlir::TypeRange(), asWritten, arguments);
    }
  }

  mlir::IRMapping handles;

private:
  void describe(mlir::Operation& op) {
    llvm::SmallVector<llvm::StringRef> names;
    llvm::SmallVector<mlir::Value> attributes;
    for (mlir::NamedAttribute attribute : op.getAttrDictionary()) {
      // An op with more flags than the pattern's matches too.
      if (isUnsetFlag(op.getName(), attribute))
        continue;
      names.push_back(attribute.getName());
      attributes.push_back(ops::AttributeOp::create(builder_, attribute.getValue()));
    }
    const auto operands = llvm::map_to_vector(
        op.getOperands(), [&](mlir::Value value) { return handles.lookup(value); });
    const auto types =
        llvm::map_to_vector(op.getResults(), [&](mlir::Value value) { return typeOf(value); });
    const mlir::Value handle = ops::OperationOp::create(builder_, op.getName().getStringRef(),
                                                        operands, names, attributes, types);
    ops_[&op] = handle;
    for (mlir::OpResult result : op.getResults())
      if (!result.use_empty())
        handles.map(result, ops::ResultOp::create(builder_, builder_.getType<ops::ValueType>(),
                                                  handle, result.getResultNumber())
                                .getResult());
  }

  mlir::ImplicitLocOpBuilder& builder_;
  llvm::DenseMap<mlir::Operation*, mlir::Value> ops_;
};

} // namespace

std::optional<std::string> obstacleToPattern(mlir::Operation& source, mlir::Operation& target) {
  if (source.getAttr("function_type") != target.getAttr("function_type"))
    return "the two signatures differ";
  for (mlir::Operation* function : {&source, &target}) {
    if (!function->getRegion(0).hasOneBlock())
      return "it has branches";
    for (mlir::Operation& op : bodyOf(*function).without_terminator())
      if (op.getNumRegions() > 0 || !mlir::isMemoryEffectFree(&op))
        return "`" + op.getName().getStringRef().str() + "` has a region or may have effects";
  }
  mlir::Operation* root = bodyOf(source).back().getPrevNode();
  if (root == nullptr || !llvm::equal(root->getResults(), bodyOf(source).back().getOperands()))
    return "the source does not return just the results of its last op";
  for (auto [before, after] :
       llvm::zip_equal(bodyOf(source).getArguments(), bodyOf(target).getArguments()))
    if (before.use_empty() && !after.use_empty())
      return "the target uses an argument that the source does not";
  return std::nullopt;
}

mlir::LogicalResult isAsWritten(mlir::PatternRewriter& /*rewriter*/,
                                mlir::PDLResultList& /*results*/,
                                llvm::ArrayRef<mlir::PDLValue> arguments) {
  mlir::Operation& op = *arguments[0].cast<mlir::Operation*>();
  const auto written = mlir::cast<mlir::DictionaryAttr>(arguments[1].cast<mlir::Attribute>());
  const std::int64_t uses =
      mlir::cast<mlir::IntegerAttr>(arguments[2].cast<mlir::Attribute>()).getInt();
  const mlir::DictionaryAttr actual = propertiesOf(op);
  const auto isMet = [&](mlir::NamedAttribute wanted) {
    return isUnsetFlag(op.getName(), wanted) || actual.get(wanted.getName()) == wanted.getValue();
  };
  const auto isAllowed = [&](mlir::NamedAttribute found) {
    return isFlag(found.getName()) || written.contains(found.getName());
  };
  return mlir::success(llvm::all_of(written, isMet) && llvm::all_of(actual, isAllowed) &&
                       (uses == anyUses || uses == useCount(op)));
}

ops::PatternOp patternFromPair(mlir::Operation& source, mlir::Operation& target) {
  source.getContext()->getOrLoadDialect("pdl");
  mlir::ImplicitLocOpBuilder builder(source.getLoc(), source.getContext());
  auto pattern = ops::PatternOp::create(builder, /*benefit=*/1,
                                        mlir::SymbolTable::getSymbolName(&source).getValue());
  builder.setInsertionPointToStart(&pattern.getBodyRegion().front());
  Describer describer(builder);
  for (auto [before, after] :
       llvm::zip_equal(bodyOf(source).getArguments(), bodyOf(target).getArguments())) {
    if (before.use_empty())
      continue;
    const mlir::Value operand = ops::OperandOp::create(builder, builder.getType<ops::ValueType>(),
                                                       describer.typeOf(before));
    describer.handles.map(before, operand);
    describer.handles.map(after, operand);
  }
  describer.describe(bodyOf(source));
  describer.requireAsWritten(bodyOf(source));

  const mlir::Value root =
      llvm::to_vector(pattern.getBodyRegion().getOps<ops::OperationOp>()).back();
  auto rewrite = ops::RewriteOp::create(builder, root, /*name=*/mlir::StringAttr(),
                                        /*externalArgs=*/mlir::ValueRange());
  builder.createBlock(&rewrite.getBodyRegion());
  describer.describe(bodyOf(target));
  ops::ReplaceOp::create(
      builder, root, /*replOperation=*/mlir::Value(),
      llvm::map_to_vector(bodyOf(target).back().getOperands(),
                          [&](mlir::Value value) { return describer.handles.lookup(value); }));
  return pattern;
}

} // namespace assay::pdl
