// A dialect with one op, `halves.half`, which divides an integer by two, and three passes.

#include <mlir/Dialect/Arith/IR/Arith.h>
#include <mlir/Pass/Pass.h>
#include <mlir/Tools/Plugins/DialectPlugin.h>

namespace {

using namespace mlir;

class HalfOp : public Op<HalfOp, OpTrait::OneOperand, OpTrait::OneResult,
                         OpTrait::SameOperandsAndResultType> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(HalfOp)
  using Op::Op;

  static StringRef getOperationName() { return "halves.half"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
};

class HalvesDialect : public Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(HalvesDialect)

  explicit HalvesDialect(MLIRContext* context)
      : Dialect(getDialectNamespace(), context, TypeID::get<HalvesDialect>()) {
    addOperations<HalfOp>();
  }
  static StringRef getDialectNamespace() { return "halves"; }
};

/// Says what the op means.
Value lower(HalfOp half) {
  ImplicitLocOpBuilder builder(half.getLoc(), half);
  const Value one =
      arith::ConstantOp::create(builder, builder.getOneAttr(half.getOperand().getType()));
  return arith::DivSIOp::create(builder, half.getOperand(),
                                arith::AddIOp::create(builder, one, one));
}

/// half(x + x) is x, but only if the sum does not wrap.
Value cancelCarelessly(HalfOp half) {
  auto sum = half.getOperand().getDefiningOp<arith::AddIOp>();
  return sum && sum.getLhs() == sum.getRhs() ? sum.getLhs() : nullptr;
}

Value cancel(HalfOp half) {
  auto sum = half.getOperand().getDefiningOp<arith::AddIOp>();
  return sum && sum.hasNoSignedWrap() ? cancelCarelessly(half) : nullptr;
}

/// Replaces each `halves.half` by what a function gives for it, unless that is null.
class ReplaceHalves : public PassWrapper<ReplaceHalves, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ReplaceHalves)

  ReplaceHalves(StringRef name, Value (*replacement)(HalfOp))
      : name_(name), replacement_(replacement) {}

  StringRef getArgument() const override { return name_; }
  void getDependentDialects(DialectRegistry& registry) const override {
    registry.insert<arith::ArithDialect>();
  }
  void runOnOperation() override {
    getOperation()->walk([&](HalfOp half) {
      if (const Value value = replacement_(half)) {
        half->getResult(0).replaceAllUsesWith(value);
        half.erase();
      }
    });
  }

private:
  StringRef name_;
  Value (*replacement_)(HalfOp);
};

void registerPasses() {
  registerPass([] { return std::make_unique<ReplaceHalves>("lower-halves", lower); });
  registerPass([] { return std::make_unique<ReplaceHalves>("cancel-halves", cancel); });
  registerPass(
      [] { return std::make_unique<ReplaceHalves>("cancel-halves-carelessly", cancelCarelessly); });
}

} // namespace

extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "halves", "1",
          [](DialectRegistry* registry) { registry->insert<HalvesDialect>(); }};
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "halves", "1", registerPasses};
}
