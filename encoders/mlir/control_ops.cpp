/// Calls, and the `scf` dialect.

#include "encoders/mlir/opaque_calls.h"
#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <mlir/IR/SymbolTable.h>

namespace assay {
namespace {

/// The `llvm` dialect's attributes, such as `llvm.noundef`, become promises when lowered.
void requireNoPromises(mlir::Attribute attributes) {
  llvm::StringRef promise;
  if (attributes)
    attributes.walk([&](mlir::DictionaryAttr dictionary) {
      for (mlir::NamedAttribute entry : dictionary)
        if (entry.getName().strref().starts_with("llvm.") &&
            entry.getName() != "llvm.emit_c_interface")
          promise = entry.getName().strref();
    });
  if (!promise.empty())
    throw NotModelled(fmt::format("attribute `{}`", promise.str()));
}

Tensors encodeCall(Site& site) {
  const auto symbol = site.attribute<mlir::SymbolRefAttr>("callee");
  mlir::Operation& callee = *mlir::SymbolTable::lookupNearestSymbolFrom(&site.op(), symbol);
  requirePlainFunction(callee);
  requireNoPromises(site.attribute("arg_attrs"));
  requireNoPromises(site.attribute("res_attrs"));
  site.attribute("no_inline");
  if (callee.getRegion(0).empty())
    return encodeOpaqueCall(site, symbol.getLeafReference());
  site.run().spend(1);
  return Scope{&site.context()}.run(callee.getRegion(0), site.scope()[site.op().getOperands()]);
}

/// The ways out of an operation, each under a condition that excludes the others.
class Exits {
public:
  explicit Exits(Site& site)
      : run_(site.run()), entered_(run_.execution().reached()),
        ended_(site.graph().boolean(false)) {}

  /// Goes on with the executions that entered the operation and meet a condition.
  void follow(Term condition) {
    if (run_.execution().reached() != followed_ && followed_)
      isCut_ = true;
    followed_ = (isCut_ ? run_.execution().reached() : entered_) & condition;
    run_.execution().setReached(followed_);
  }
  /// The same, whatever happened on the way followed so far.
  void restart(Term condition) {
    follow(condition);
    run_.execution().setReached(followed_ = entered_ & condition);
  }
  /// Those of the executions being followed that meet `condition` end with these values.
  void leave(Term condition, const Tensors& values) {
    if (condition.isZero())
      return;
    results_ = merge(run_, condition, values, results_);
    ended_ |= run_.execution().reached() & condition;
  }
  Tensors finish() && {
    follow(run_.graph().boolean(true));
    run_.execution().setReached(isCut_ ? ended_ : entered_);
    return std::move(results_);
  }

private:
  TensorRun& run_;
  Term entered_;
  Term followed_;
  Term ended_;
  bool isCut_ = false;
  Tensors results_;
};

/// Runs the first region whose condition holds; the last has none.
Tensors encodeAlternatives(Site& site, llvm::ArrayRef<std::pair<Term, mlir::Region*>> cases) {
  Exits exits(site);
  Term noneYet = site.graph().boolean(true);
  for (auto [condition, region] : cases) {
    const Term taken = noneYet & condition;
    noneYet &= ~condition;
    if (taken.isZero())
      continue;
    exits.restart(taken);
    exits.leave(taken, region->empty() ? Tensors() : site.scope().run(*region, {}));
  }
  return std::move(exits).finish();
}

Tensors encodeIf(Site& site) {
  return encodeAlternatives(site,
                            {{site.definedBits(site.op().getOperand(0)), &site.op().getRegion(0)},
                             {site.graph().boolean(true), &site.op().getRegion(1)}});
}

Tensors encodeIndexSwitch(Site& site) {
  const Term index = site.definedBits(site.op().getOperand(0));
  llvm::SmallVector<std::pair<Term, mlir::Region*>> cases;
  for (std::int64_t value : site.integers("cases"))
    cases.emplace_back(eq(index, truncate(site.constant(value), index.width())),
                       &site.op().getRegion(cases.size() + 1));
  cases.emplace_back(site.graph().boolean(true), &site.op().getRegion(0));
  return encodeAlternatives(site, cases);
}

/// `test` tells whether to go on from some values, and replaces them by what is passed on.
Tensors encodeLoop(Site& site, Tensors values, llvm::function_ref<Term(Tensors&)> test,
                   llvm::function_ref<Tensors(const Tensors&)> body) {
  Exits exits(site);
  TripCounter trips(site.run());
  Term running = site.graph().boolean(true);
  exits.follow(running);
  while (true) {
    const Term again = test(values);
    exits.leave(running & ~again, values);
    running &= again;
    if (running.isZero())
      break;
    exits.follow(running);
    if (!trips.allowsAnother(again.isAllOnes()))
      break;
    values = body(values);
  }
  return std::move(exits).finish();
}

Tensors encodeFor(Site& site) {
  const mlir::ValueRange operands = site.op().getOperands();
  const bool isUnsigned = static_cast<bool>(site.attribute("unsignedCmp"));
  Term counter = site.definedBits(operands[0]);
  const Term limit = site.definedBits(operands[1]);
  const Term step = site.definedBits(operands[2]);
  const auto isBelow = isUnsigned ? ult : slt;
  site.undefinedIf(~isBelow(zeroLike(step), step), "has a step that is not positive");
  Term again = isBelow(counter, limit);
  return encodeLoop(
      site, site.scope()[operands.drop_front(3)], [&](Tensors&) { return again; },
      [&](const Tensors& values) {
        Tensors arguments{Value{Type::integer(counter.width()), {definedLane(counter)}}};
        arguments.append(values);
        // A counter that would overflow has passed the limit.
        again = ult(step, limit - counter);
        counter = counter + step;
        return site.scope().run(site.op().getRegion(0), arguments);
      });
}

Tensors encodeWhile(Site& site) {
  Scope& scope = site.scope();
  mlir::Region& before = site.op().getRegion(0);
  return encodeLoop(
      site, scope[site.op().getOperands()],
      [&](Tensors& values) {
        values = scope.run(before, values);
        values.erase(values.begin());
        return site.definedBits(before.front().back().getOperand(0));
      },
      [&](const Tensors& values) { return scope.run(site.op().getRegion(1), values); });
}

Tensors encodeExecuteRegion(Site& site) {
  site.attribute("no_inline");
  return site.scope().run(site.op().getRegion(0), {});
}

constexpr OpRow rows[] = {
    {"func.call", encodeCall},  {"scf.if", encodeIf},
    {"scf.for", encodeFor},     {"scf.index_switch", encodeIndexSwitch},
    {"scf.while", encodeWhile}, {"scf.execute_region", encodeExecuteRegion},
};

} // namespace

OpTable controlOps() { return rows; }

void requirePlainFunction(mlir::Operation& function) {
  const llvm::StringRef kind = function.getName().getStringRef();
  if (kind != "func.func")
    throw NotModelled(fmt::format("operation `{}`", kind.str()));
  requireNoPromises(function.getAttrDictionary());
}

} // namespace assay
