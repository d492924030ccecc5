/// An element of an output depends only on the points that write it. So the loops in the output's
/// map give the element's index, and the others are the steps of a fold. Outputs with the same
/// steps are folded together, as a struct.

#include "encoders/mlir/linalg/loop_nest.h"

#include "encoders/mlir/affine/expressions.h"
#include "encoders/semantics/lanes.h"
#include "encoders/semantics/tensor/fold.h"
#include "encoders/semantics/tensor/moves.h"
#include "encoders/term/traverse.h"

namespace assay {
namespace {

using Numbers = llvm::SmallVector<unsigned>;

/// Outputs whose elements are written by the same points.
struct Group {
  Numbers outputs; ///< By their place among the operands.
  Numbers kept;    ///< The loops that pick an element.
  Numbers stepped; ///< The others.
  /// Whether the map is no projection, so that any point may write any element.
  bool scatters = false;

  bool isWrittenOnce() const { return stepped.empty() && !scatters; }
};

Group groupOf(unsigned output, const LoopNest::Operand& operand, ShapeRef loops) {
  Group group{{output}, {}, {}, !operand.map.isProjectedPermutation(/*allowZeroInResults=*/true)};
  for (auto [result, size] : llvm::zip_equal(operand.map.getResults(), operand.tensor.shape()))
    group.scatters |= mlir::isa<mlir::AffineConstantExpr>(result) && staticCount(size) != 1U;
  for (unsigned loop = 0; loop < loops.size(); ++loop) {
    const bool isKept = operand.map.isFunctionOfDim(loop) || staticCount(loops[loop]) == 1U;
    (isKept && !group.scatters ? group.kept : group.stepped).push_back(loop);
  }
  return group;
}

/// Whether it is plain that two trips of a loop never write the same element.
bool keepsTripsApart(Graph& graph, mlir::AffineMap map, unsigned loop) {
  return llvm::any_of(map.getResults(), [&](mlir::AffineExpr result) {
    if (!isLinear(result))
      return false;
    const llvm::SmallVector<std::int64_t> slopes = slopesOf(graph, result, map.getNumDims());
    return slopes[loop] != 0 && llvm::count(slopes, 0) + 1 == map.getNumDims();
  });
}

class NestRunner {
public:
  NestRunner(Site& site, const LoopNest& nest)
      : site_(site), run_(site.run()), nest_(nest), loops_(loopSizes(site, nest.operands)),
        firstOutput_(nest.operands.size() - nest.outputCount) {
    for (unsigned output = firstOutput_; output < nest.operands.size(); ++output) {
      Group group = groupOf(output, nest.operands[output], loops_);
      if (!group.isWrittenOnce()) {
        updated_.push_back(output);
        noteRaces(group);
      }
      const auto same = llvm::find_if(groups_, [&](const Group& other) {
        return other.kept == group.kept && !other.scatters && !group.scatters;
      });
      if (same == groups_.end())
        groups_.push_back(std::move(group));
      else
        same->outputs.push_back(output);
    }
  }

  Tensors run() {
    if (groups_.size() > 1)
      requireIndependentGroups();
    Tensors results(nest_.outputCount);
    for (const Group& group : groups_) {
      const Tensor all = encode(group);
      const Tensors parts = group.outputs.size() == 1 ? Tensors{all} : unzip(run_, all);
      for (auto [output, part] : llvm::zip_equal(group.outputs, parts))
        results[output - firstOutput_] = group.scatters ? part : asOutput(group, output, part);
    }
    return results;
  }

private:
  Shape sizesOf(llvm::ArrayRef<unsigned> loops) const {
    Shape sizes;
    for (unsigned loop : loops)
      sizes.push_back(loops_[loop]);
    return sizes;
  }

  /// Parallel trips that write one element have more outcomes than the one in row-major order.
  void noteRaces(const Group& group) const {
    const mlir::AffineMap map = nest_.operands[group.outputs.front()].map;
    for (unsigned loop : nest_.parallel)
      if (staticCount(loops_[loop]).value_or(2) > 1 && !keepsTripsApart(run_.graph(), map, loop))
        run_.execution().approximate(Approximation::Kind::Fewer,
                                     "trips of a parallel loop that may write the same element");
  }

  /// Each group runs the body on its own, so it cannot see what another has accumulated.
  void requireIndependentGroups() {
    llvm::SmallVector<Value> operands;
    llvm::SmallVector<Value> yielded;
    for (const LoopNest::Operand& operand : nest_.operands)
      operands.push_back(anyValue(run_.graph(), operand.tensor.element()));
    const std::vector<Term> failures = rehearse(
        run_, loops_.size(), {},
        [&](IndexRef point, llvm::ArrayRef<Value> values) {
          yielded = nest_.body(point, values);
          return Value();
        },
        operands);
    llvm::DenseSet<Term> choices;
    for (const Group& group : groups_) {
      std::vector<Term> terms = failures;
      for (unsigned output : group.outputs)
        llvm::append_range(terms, termsOf(yielded[output - firstOutput_]));
      for (unsigned other : updated_)
        if (!llvm::is_contained(group.outputs, other) && dependsOn(terms, operands[other]))
          site_.refuse("with an output that depends on a reduction along other loops");
      for (Term choice : variablesOf(terms, Role::SourceFixed | Role::TargetFixed))
        if (!choices.insert(choice).second)
          run_.choices().loosen(choice);
    }
  }

  /// From an index of the kept loops to one of the output.
  Tensor asOutput(const Group& group, unsigned output, const Tensor& tensor) const {
    const auto& [initial, map, isRead] = nest_.operands[output];
    Shape shape(initial.shape());
    llvm::SmallVector<std::int64_t> axes;
    for (unsigned loop : group.kept) {
      const auto axis = map.getResultPosition(mlir::getAffineDimExpr(loop, map.getContext()));
      axes.push_back(axis ? std::int64_t{*axis} : noAxis);
      if (axis)
        shape[*axis] = loops_[loop];
    }
    return rearrange(run_, tensor, shape, axes);
  }

  Tensor initialOf(const Group& group) const {
    if (group.scatters)
      return nest_.operands[group.outputs.front()].tensor;
    std::vector<Access> accesses;
    for (unsigned output : group.outputs) {
      const auto& [tensor, map, isRead] = nest_.operands[output];
      const auto read = [&graph = run_.graph(), map, kept = group.kept](IndexRef index) {
        Index point(map.getNumDims());
        for (auto [loop, coordinate] : llvm::zip_equal(kept, index))
          point[loop] = coordinate;
        return place(graph, map, point);
      };
      accesses.push_back({tensor, read});
    }
    return compute(run_, elementOf(group), sizesOf(group.kept), accesses,
                   [](IndexRef, llvm::ArrayRef<Value> values) { return joined(values); });
  }

  static Value joined(llvm::ArrayRef<Value> values) {
    return values.size() == 1 ? values.front() : structOf(values);
  }

  Type elementOf(const Group& group) const {
    std::vector<Type> fields;
    for (unsigned output : group.outputs)
      fields.push_back(nest_.operands[output].tensor.element());
    return fields.size() == 1 ? fields.front() : Type::structure(fields);
  }

  Tensor encode(const Group& group) {
    Numbers order = group.kept;
    order.append(group.stepped);
    std::vector<Access> accesses;
    Numbers read;
    llvm::SmallVector<Value> unread;
    for (auto [number, operand] : llvm::enumerate(nest_.operands)) {
      unread.push_back(zeroValue(run_.graph(), operand.tensor.element()));
      if (!operand.isRead || llvm::is_contained(updated_, number))
        continue;
      accesses.push_back(accessThrough(operand.tensor, operand.map, loops_, order));
      accesses.back().isOneToOne &= !group.scatters;
      read.push_back(number);
    }
    const Body body = [=, &run = run_, first = firstOutput_, step = nest_.body,
                       map = nest_.operands[group.outputs.front()].map](
                          IndexRef point, llvm::ArrayRef<Value> values) {
      llvm::SmallVector<Value> operands = unread;
      for (auto [number, value] : llvm::zip(read, values))
        operands[number] = value;
      if (!group.isWrittenOnce())
        for (auto [field, output] : llvm::enumerate(group.outputs))
          operands[output] =
              group.outputs.size() == 1 ? values.back() : fieldOf(values.back(), field);
      const Index index = inLoopOrder(point, order);
      Graph& graph = run.graph();
      const Term writes = !group.scatters
                              ? graph.boolean(true)
                              : isSameIndex(graph, valuesOf(point.drop_back(order.size())),
                                            valuesOf(place(graph, map, index)));
      if (writes.isZero())
        return values.back();
      // A nest of rank 0 is the program's own code, and an execution may end in it.
      std::optional<Guard> guard;
      if (!writes.isAllOnes())
        guard.emplace(run.execution(), writes);
      const llvm::SmallVector<Value> yielded = step(index, operands);
      llvm::SmallVector<Value> own;
      for (unsigned output : group.outputs)
        own.push_back(yielded[output - first]);
      return writes.isAllOnes() ? joined(own) : ite(writes, joined(own), values.back());
    };
    if (group.isWrittenOnce())
      return compute(run_, elementOf(group), loops_, accesses, body);
    return fold(run_, {initialOf(group), sizesOf(group.stepped), accesses, body});
  }

  Site& site_;
  TensorRun& run_;
  const LoopNest& nest_;
  Shape loops_;
  unsigned firstOutput_;
  std::vector<Group> groups_;
  Numbers updated_; ///< The outputs whose elements are not written exactly once.
};

} // namespace

Tensors runNest(Site& site, const LoopNest& nest) { return NestRunner(site, nest).run(); }

} // namespace assay
