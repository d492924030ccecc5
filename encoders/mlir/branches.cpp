/// The blocks of a region are encoded in reverse post-order, each once for all the ways into it. A
/// branch backwards starts another round of that, which is how cycles of any form are unrolled.

#include "encoders/mlir/site.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/tensor/moves.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <mlir/IR/RegionGraphTraits.h>

namespace assay {
namespace {

/// The executions that are about to enter a block.
struct Arrival {
  Term reached;
  std::shared_ptr<Scope> scope;
  Tensors arguments;
};

/// A loop's annotation could promise that it ends.
bool isPlainLlvm(Site& site, llvm::StringRef name) {
  return site.is(name) && !site.attribute("loop_annotation");
}

class Branches {
public:
  Branches(TensorRun& run, mlir::Region& region) : run_(run), execution_(run.execution()) {
    for (mlir::Block* block : llvm::ReversePostOrderTraversal<mlir::Block*>(&region.front())) {
      numbers_[block] = blocks_.size();
      blocks_.push_back(block);
      hasCycle_ |= llvm::any_of(block->getSuccessors(),
                                [&](mlir::Block* next) { return numbers_.contains(next); });
      addDefined(block->getArguments());
      for (mlir::Operation& op : *block)
        addDefined(op.getResults());
    }
  }

  Tensors run(const Scope& outer, llvm::ArrayRef<Tensor> arguments) && {
    const Term entered = execution_.reached();
    Term ended = run_.graph().boolean(false);
    Tensors results;
    TripCounter trips(run_);
    // Conditions are relative to the region's entry, as inside an element that is never reached.
    pending_.emplace(
        0, Arrival{run_.graph().boolean(true), std::make_shared<Scope>(outer), Tensors(arguments)});
    for (Term lastRound = run_.graph().boolean(true); !pending_.empty();) {
      Arrival arrival = std::move(pending_.begin()->second);
      current_ = pending_.begin()->first;
      pending_.erase(pending_.begin());
      execution_.setReached(entered & arrival.reached);
      const Term before = execution_.reached();
      scope_ = arrival.scope;
      scope_->run(*blocks_[current_], arrival.arguments);
      const Term reached = execution_.reached() == before ? arrival.reached : execution_.reached();
      if (std::optional<Tensors> returned = leave(reached)) {
        results = merge(run_, reached, *returned, results);
        ended |= reached;
      }
      if (!pending_.empty() || nextRound_.empty())
        continue;
      Term again = run_.graph().boolean(false);
      for (const auto& [number, next] : nextRound_)
        again |= next.reached;
      execution_.setReached(entered & again);
      if (trips.allowsAnother(std::exchange(lastRound, again) == again))
        pending_ = std::exchange(nextRound_, {});
    }
    execution_.setReached(entered & ended);
    return results;
  }

private:
  void addDefined(mlir::ValueRange values) {
    for (mlir::Value value : values)
      defined_.push_back(value.getAsOpaquePointer());
  }

  void enter(Site& site, unsigned successor, Term reached, mlir::ValueRange operands) {
    if (reached.isZero())
      return;
    const unsigned number = numbers_.at(site.op().getSuccessor(successor));
    const Scope& scope = site.scope();
    auto [entry, isNew] = (number > current_ ? pending_ : nextRound_)
                              .try_emplace(number, Arrival{reached, scope_, scope[operands]});
    Arrival& arrival = entry->second;
    if (isNew && hasCycle_)
      arrival.scope = std::make_shared<Scope>(scope);
    if (isNew)
      return;
    arrival.reached |= reached;
    arrival.arguments = merge(run_, reached, scope[operands], arrival.arguments);
    if (!hasCycle_)
      return;
    // In the order of the IR: a scope's own depends on addresses, and so would the terms.
    for (const void* value : defined_) {
      const auto known = arrival.scope->values.find(value);
      if (const auto other = scope.values.find(value);
          known != arrival.scope->values.end() && other != scope.values.end())
        known->second = merge(run_, reached, {other->second}, {known->second}).front();
    }
  }

  void enterCases(Site& site, Term reached) {
    const Term flag = site.definedBits(site.op().getOperand(0));
    mlir::ValueRange operands = site.segment(2);
    const auto cases = site.attribute<mlir::DenseIntElementsAttr>("case_values");
    const auto counts = site.attribute<mlir::DenseI32ArrayAttr>("case_operand_segments");
    for (unsigned number = 0; cases && number < cases.size(); ++number) {
      const Term matches = eq(flag, run_.graph().constant(*(cases.begin() + number)));
      enter(site, number + 1, reached & matches, operands.take_front(counts[number]));
      operands = operands.drop_front(counts[number]);
      reached &= ~matches;
    }
    enter(site, 0, reached, site.segment(1));
  }

  /// Follows the current block's terminator, and gives its operands if it ends the region.
  std::optional<Tensors> leave(Term reached) {
    Site site(*scope_, blocks_[current_]->back());
    if (site.is("cf.br") || isPlainLlvm(site, "llvm.br")) {
      enter(site, 0, reached, site.op().getOperands());
    } else if (site.is("cf.cond_br") || isPlainLlvm(site, "llvm.cond_br")) {
      const Term condition = site.definedBits(site.op().getOperand(0));
      enter(site, 0, reached & condition, site.segment(1));
      enter(site, 1, reached & ~condition, site.segment(2));
    } else if (site.is("cf.switch")) {
      enterCases(site, reached);
    } else if (site.is("ub.unreachable")) {
      site.undefinedIf(run_.graph().boolean(true), "is reached");
    } else {
      return site.yielded();
    }
    return std::nullopt;
  }

  TensorRun& run_;
  Execution& execution_;
  std::vector<mlir::Block*> blocks_;
  llvm::DenseMap<mlir::Block*, unsigned> numbers_;
  std::vector<const void*> defined_; ///< The values of those blocks. Others are alike on all paths.
  bool hasCycle_ = false; ///< Without one each value is bound once, so all blocks share a scope.
  unsigned current_ = 0;
  std::shared_ptr<Scope> scope_; ///< The current block's.
  std::map<unsigned, Arrival> pending_;
  std::map<unsigned, Arrival> nextRound_;
};

} // namespace

Tensors Scope::run(mlir::Region& region, llvm::ArrayRef<Tensor> arguments) {
  mlir::Operation& last = region.front().back();
  if (last.getNumSuccessors() > 0 || Site(*this, last).is("ub.unreachable"))
    return Branches(context->run(), region).run(*this, arguments);
  run(region.front(), arguments);
  return Site(*this, last).yielded();
}

} // namespace assay
