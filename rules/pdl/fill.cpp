/// PDL does not know the types of ops, so they are found by trial: the pattern's ops are filled in
/// one after another, in all ways, and each op's own verifier says which ways to keep.

#include "rules/pdl/fill.h"

#include "encoders/semantics/not_modelled.h"
#include "rules/pdl/properties.h"

#include <fmt/format.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>

namespace assay::pdl {
namespace {

using Drafts = std::vector<Draft>;

constexpr std::size_t maxDrafts = 50'000;
/// For a range that the pattern leaves open.
constexpr unsigned maxOperands = 3;
constexpr unsigned maxResults = 2;

/// Replaces each draft by those that `step` makes of it.
void branchOut(Drafts& drafts, llvm::function_ref<void(Draft&, Drafts&)> step) {
  Drafts next;
  for (Draft& draft : drafts) {
    step(draft, next);
    if (next.size() > maxDrafts)
      throw NotModelled(fmt::format("a pattern with more than {} instances", maxDrafts));
  }
  drafts = std::move(next);
}

/// The ops whose results outlive the rewrite, so that their flags bear on the new code.
llvm::SetVector<mlir::Operation*> survivorsOf(ops::PatternOp pattern) {
  llvm::SetVector<mlir::Operation*> survivors;
  pattern.getRewriter().getBodyRegion().walk([&](mlir::Operation* op) {
    for (mlir::Value used :
         op->getOperands().drop_front(mlir::isa<ops::ReplaceOp, ops::EraseOp>(op)))
      survivors.insert(used.getDefiningOp());
  });
  for (std::size_t done = 0; done < survivors.size(); ++done)
    for (mlir::Value used : survivors[done]->getOperands())
      survivors.insert(used.getDefiningOp());
  return survivors;
}

class Filler {
public:
  Filler(ops::PatternOp pattern, Types family)
      : pattern_(pattern), family_(std::move(family)), survivors_(survivorsOf(pattern)) {}

  /// Adds an op of the pattern to a draft in all valid ways.
  void fill(ops::OperationOp op, Draft start, Drafts& filled) const {
    Drafts drafts;
    drafts.emplace_back(std::move(start))
        .ops.push_back({{*op.getOpName(), op.getContext()}, {}, {}, {}});
    for (mlir::Value operand : op.getOperandValues())
      branchOut(drafts, [&](Draft& draft, Drafts& next) { addOperand(operand, draft, next); });
    for (mlir::Value type : op.getTypeValues())
      branchOut(drafts, [&](Draft& draft, Drafts& next) { addResult(type, draft, next); });
    addAttributes(op, drafts);
    for (Draft& draft : drafts) {
      draft.valuesOf[op] = draft.ops.back().results;
      if (draft.isNewestOpValid())
        filled.push_back(std::move(draft));
    }
  }

private:
  /// Whether the newest op could be valid with further values of these types. Few ops mix more than
  /// two types, and trying more would take long.
  static bool mayTake(const Draft& draft, const Types& more) {
    const Draft::Op& op = draft.ops.back();
    llvm::SmallDenseSet<mlir::Type> distinct(more.begin(), more.end());
    distinct.insert_range(draft.typesAt(op.operands));
    distinct.insert_range(draft.typesAt(op.results));
    return distinct.size() <=
           (op.name.hasTrait<mlir::OpTrait::SameOperandsAndResultType>() ? 1 : 2);
  }

  /// Every list of up to `longest` of the family's types that the newest op may take.
  std::vector<Types> listsUpTo(unsigned longest, const Draft& draft) const {
    std::vector<Types> lists(1);
    for (std::size_t shorter = 0; shorter < lists.size(); ++shorter) {
      for (mlir::Type type : family_) {
        Types longer = lists[shorter];
        longer.push_back(type);
        if (longer.size() <= longest && mayTake(draft, longer))
          lists.push_back(std::move(longer));
      }
    }
    return lists;
  }

  /// Calls `take` with a copy of the draft and new values in it, for each choice of their types.
  /// `variable` gives those, or is null. `longest` is 0 for one value that is no range.
  void addValues(const Draft& draft, mlir::Value variable, unsigned longest, Drafts& next,
                 llvm::function_ref<void(Draft&, const Draft::Numbers&)> take) const {
    const std::optional<Types> known = draft.typesFixedFor(variable);
    for (const Types& types :
         known ? std::vector{*known} : listsUpTo(std::max(longest, 1U), draft)) {
      if (types.empty() && longest == 0)
        continue;
      Draft& copy = next.emplace_back(draft);
      if (variable)
        copy.typesOf[variable] = types;
      copy.types.append(types);
      take(copy, llvm::to_vector<2>(llvm::seq<unsigned>(draft.types.size(), copy.types.size())));
    }
  }

  void addOperand(mlir::Value operand, Draft& draft, Drafts& next) const {
    mlir::Operation* definition = operand.getDefiningOp();
    if (mlir::isa<ops::OperandOp, ops::OperandsOp>(definition) &&
        !draft.valuesOf.contains(operand)) {
      const mlir::OperationName name = draft.ops.back().name;
      const unsigned longest = name.hasTrait<mlir::OpTrait::OneOperand>() ? 1 : maxOperands;
      if (name.hasTrait<mlir::OpTrait::ZeroOperands>()) {
        draft.valuesOf[operand] = {};
        return next.push_back(std::move(draft));
      }
      return addValues(draft,
                       definition->getNumOperands() > 0 ? definition->getOperand(0) : nullptr,
                       mlir::isa<ops::OperandsOp>(definition) ? longest : 0, next,
                       [&](Draft& copy, const Draft::Numbers& values) {
                         copy.ops.back().operands.append(copy.valuesOf[operand] = values);
                       });
    }
    if (const std::optional<Draft::Numbers> values = draft.valuesBehind(operand)) {
      draft.ops.back().operands.append(*values);
      next.push_back(std::move(draft));
    }
  }

  void addResult(mlir::Value type, const Draft& draft, Drafts& next) const {
    const unsigned longest =
        draft.ops.back().name.hasTrait<mlir::OpTrait::OneResult>() ? 1 : maxResults;
    addValues(
        draft, type, mlir::isa<ops::RangeType>(type.getType()) ? longest : 0, next,
        [](Draft& copy, const Draft::Numbers& values) { copy.ops.back().results.append(values); });
  }

  /// The values to try for an attribute. `variable` is what the pattern says of it, or null.
  llvm::SmallVector<mlir::Attribute> choicesFor(llvm::StringRef name, mlir::Value variable,
                                                const Draft& draft) const {
    if (const mlir::Attribute bound = draft.attributeOf.lookup(variable))
      return {bound};
    if (variable)
      if (const mlir::Attribute literal = variable.getDefiningOp()->getAttr("value"))
        return {literal};
    const Draft::Numbers& results = draft.ops.back().results;
    return attributeSamples(draft.ops.back().name, name,
                            results.empty() ? nullptr : draft.types[results.front()], pattern_);
  }

  void addAttributes(ops::OperationOp op, Drafts& drafts) const {
    llvm::MapVector<mlir::StringAttr, mlir::Value> variables;
    const mlir::OperationName kind(*op.getOpName(), op.getContext());
    for (mlir::StringAttr name : kind.getAttributeNames())
      if (!isFlag(name) || survivors_.contains(op))
        variables[name] = nullptr;
    // Some flags are properties that are no attributes.
    const mlir::OwningOpRef blank(Draft::Op{kind, {}, {}, {}}.build({}, {}));
    for (mlir::NamedAttribute property : propertiesOf(*blank.get()))
      if (isFlag(property.getName()) && survivors_.contains(op))
        variables[property.getName()] = nullptr;
    for (auto [name, variable] :
         llvm::zip_equal(op.getAttributeValueNames(), op.getAttributeValues()))
      variables[mlir::cast<mlir::StringAttr>(name)] = variable;
    for (const auto& [name, variable] : variables) {
      branchOut(drafts, [&](Draft& draft, Drafts& next) {
        llvm::SmallVector<mlir::Attribute> choices = choicesFor(name, variable, draft);
        if (choices.empty() && !variable)
          choices.emplace_back();
        for (mlir::Attribute choice : choices) {
          Draft& copy = next.emplace_back(draft);
          if (choice)
            copy.ops.back().attributes.set(name, choice);
          if (choice && variable)
            copy.attributeOf[variable] = choice;
        }
      });
    }
  }

  ops::PatternOp pattern_;
  Types family_;
  llvm::SetVector<mlir::Operation*> survivors_;
};

} // namespace

std::vector<Draft> draftsOf(ops::PatternOp pattern) {
  const mlir::ScopedDiagnosticHandler silence(pattern.getContext(), [](mlir::Diagnostic&) {});
  Drafts all;
  for (auto [number, family] : llvm::enumerate(typeFamiliesFor(pattern))) {
    const Filler filler(pattern, family);
    Drafts drafts(1);
    for (ops::OperationOp op : pattern.getBodyRegion().getOps<ops::OperationOp>()) {
      if (!op.getOpName())
        throw NotModelled("a pattern for an op of any name");
      branchOut(drafts,
                [&](Draft& draft, Drafts& next) { filler.fill(op, std::move(draft), next); });
    }
    // The first family, of scalars, is part of each other one.
    for (Draft& draft : drafts)
      if (number == 0 || llvm::any_of(draft.types, llvm::IsaPred<mlir::ShapedType>))
        all.push_back(std::move(draft));
  }
  if (all.empty())
    throw NotModelled("a pattern whose ops are valid at none of the sample types and attributes");
  return all;
}

} // namespace assay::pdl
