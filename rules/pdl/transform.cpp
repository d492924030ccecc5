#include "rules/pdl/transform.h"

#include "encoders/semantics/not_modelled.h"
#include "rules/pdl/from_pair.h"
#include "rules/rule.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/SetVector.h>
#include <mlir/Interfaces/SideEffectInterfaces.h>
#include <mlir/Rewrite/PatternApplicator.h>

#include <set>

namespace assay::pdl {
namespace {

constexpr std::size_t maxRewritesPerOp = 100;

/// Native code cannot be run, so a stand-in notes that it was asked, and declines.
mlir::PDLPatternModule withStandIns(ops::PatternOp pattern, bool& wasAsked) {
  mlir::ModuleOp copy = mlir::ModuleOp::create(pattern.getLoc());
  copy.push_back(pattern.clone());
  mlir::PDLPatternModule module{mlir::OwningOpRef<mlir::ModuleOp>(copy)};
  const mlir::PDLConstraintFunction standIn =
      [&wasAsked](mlir::PatternRewriter&, mlir::PDLResultList&, llvm::ArrayRef<mlir::PDLValue>) {
        wasAsked = true;
        return mlir::failure();
      };
  pattern.walk([&](ops::ApplyNativeConstraintOp op) {
    module.registerConstraintFunction(op.getName(), op.getName() == asWritten
                                                        ? mlir::PDLConstraintFunction(isAsWritten)
                                                        : mlir::PDLConstraintFunction(standIn));
  });
  const auto registerRewrite = [&](llvm::StringRef name) {
    module.registerRewriteFunction(name, mlir::PDLRewriteFunction(standIn));
  };
  pattern.walk([&](ops::ApplyNativeRewriteOp op) { registerRewrite(op.getName()); });
  if (const std::optional<llvm::StringRef> name = pattern.getRewriter().getName())
    registerRewrite(*name);
  return module;
}

} // namespace

/// Each pattern is compiled alone, since the driver does not say which of several it applied.
struct Rewriter::Compiled {
  explicit Compiled(ops::PatternOp pattern)
      : name(nameOf(pattern)), benefit(pattern.getBenefit()), native(nativeCodeIn(pattern)),
        frozen(mlir::RewritePatternSet(withStandIns(pattern, askedNative))), applicator(frozen) {
    applicator.applyDefaultCostModel();
  }

  std::string name;
  unsigned benefit;
  std::optional<std::string> native;
  bool askedNative = false;
  mlir::FrozenRewritePatternSet frozen;
  mlir::PatternApplicator applicator;
};

/// Follows a rewrite, to learn which ops may match now and which may be dead.
class Rewriter::Worklist : public mlir::RewriterBase::Listener {
public:
  explicit Worklist(mlir::Operation& function) : rewriter(function.getContext()) {
    rewriter.setListener(this);
    function.walk([&](mlir::Operation* op) {
      if (op != &function)
        pending.insert(op);
    });
  }

  void eraseDead() {
    while (!orphans_.empty())
      if (mlir::Operation* op = orphans_.pop_back_val(); mlir::isOpTriviallyDead(op))
        rewriter.eraseOp(op);
  }

  mlir::PatternRewriter rewriter;
  llvm::SetVector<mlir::Operation*> pending;
  /// The name of an op that was erased although its result had a use.
  llvm::StringRef stillUsed;

private:
  void notifyOperationInserted(mlir::Operation* op, mlir::OpBuilder::InsertPoint) override {
    pending.insert(op);
  }
  void notifyOperationErased(mlir::Operation* op) override {
    if (!op->use_empty())
      stillUsed = op->getName().getStringRef();
    for (mlir::Value operand : op->getOperands())
      if (mlir::Operation* producer = operand.getDefiningOp())
        orphans_.insert(producer);
    pending.remove(op);
    orphans_.remove(op);
  }

  llvm::SetVector<mlir::Operation*> orphans_;
};

Rewriter::Rewriter(llvm::ArrayRef<ops::PatternOp> patterns) {
  for (ops::PatternOp pattern : patterns) {
    const auto place = llvm::partition_point(
        patterns_, [&](const auto& other) { return other->benefit >= pattern.getBenefit(); });
    patterns_.insert(place, std::make_unique<Compiled>(pattern));
  }
}

Rewriter::~Rewriter() = default;

const Rewriter::Compiled* Rewriter::rewrite(mlir::Operation& op, Worklist& worklist) {
  for (const std::unique_ptr<Compiled>& pattern : patterns_) {
    worklist.rewriter.setInsertionPoint(&op);
    const bool applied =
        mlir::succeeded(pattern->applicator.matchAndRewrite(&op, worklist.rewriter));
    if (std::exchange(pattern->askedNative, false))
      throw NotModelled(fmt::format("{} in pattern `{}`", *pattern->native, pattern->name));
    if (!worklist.stillUsed.empty())
      throw RuleFault(fmt::format("erased an `{}` whose result is still used, in pattern `{}`",
                                  worklist.stillUsed.str(), pattern->name));
    if (applied) {
      worklist.eraseDead();
      return pattern.get();
    }
  }
  return nullptr;
}

bool Rewriter::rewriteOnce(mlir::Operation& function) {
  Worklist worklist(function);
  while (!worklist.pending.empty())
    if (rewrite(*worklist.pending.pop_back_val(), worklist) != nullptr)
      return true;
  return false;
}

bool Rewriter::rewriteAll(mlir::Operation& function) {
  const std::size_t limit = maxRewritesPerOp * Worklist(function).pending.size();
  std::set<std::string> busy;
  std::size_t rewrites = 0;
  for (std::size_t before = SIZE_MAX; std::exchange(before, rewrites) != rewrites;) {
    for (Worklist worklist(function); !worklist.pending.empty();) {
      const Compiled* pattern = rewrite(*worklist.pending.pop_back_val(), worklist);
      if (pattern != nullptr && ++rewrites > limit / 2)
        busy.insert(pattern->name);
      if (rewrites > limit)
        throw RuleFault(fmt::format("would rewrite forever, with `{}`", fmt::join(busy, "`, `")));
    }
  }
  return rewrites > 0;
}

} // namespace assay::pdl
