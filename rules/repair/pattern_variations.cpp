#include "rules/repair/pattern_variations.h"

#include "rules/pattern/instance.h"
#include "rules/pattern/survivors.h"

namespace assay {
namespace {

using namespace patterns;
using namespace repair;

/// Conditions such as `hasOneUse` are there for profit, which no proof can judge.
bool isAboutValues(const Pattern& pattern, const Condition& condition) {
  return !condition.text.empty() && llvm::none_of(coneOf(pattern, condition.node), [&](NodeId id) {
    const patterns::Node& node = pattern.nodes[id];
    return node.kind == Kind::Analysis &&
           (node.analysis == Analysis::OneUse || node.analysis == Analysis::IsConstant);
  });
}

/// Empty if there are none, or if the source itself has two uses of such a value.
std::string conditionsToHideFreezes(const Pattern& pattern) {
  std::string conditions;
  const std::vector<NodeId> source = coneOf(pattern, pattern.source);
  for (NodeId frozen : pattern.isPair ? std::vector<NodeId>() : frozenValuesSeenOutside(pattern)) {
    std::ptrdiff_t uses = 0;
    for (NodeId user : source)
      uses += llvm::count(pattern.nodes[user].operands, frozen);
    if (uses > 1)
      return "";
    conditions +=
        (conditions.empty() ? "hasOneUse(" : " && hasOneUse(") + pattern.nodes[frozen].name + ")";
  }
  return conditions;
}

Style styleOf(const Pattern& pattern, const Instance& instance) {
  Style style;
  style.isIr = pattern.isPair;
  style.nameOf = [&, fixed = coneOf(pattern, instance.frozen())](const llvm::Value& value) {
    const patterns::Node& node = instance.nodeOf(value);
    const bool stays = llvm::is_contained(fixed, &node - pattern.nodes.data());
    return (node.isConstant && node.kind != Kind::Constant) || (stays && !node.isInput())
               ? ""
               : node.name;
  };
  style.haveOneType = [&](unsigned first, unsigned second) {
    return instance.nodeOf(*instance.source().getArg(first)).type.width ==
           instance.nodeOf(*instance.source().getArg(second)).type.width;
  };
  // In a pair, an assumption makes an argument a constant.
  const bool takesAny =
      pattern.isPair && llvm::none_of(pattern.nodes, [](const patterns::Node& node) {
        return node.kind == Kind::Constant;
      });
  for (const llvm::Argument& argument : instance.source().args())
    if (takesAny || instance.nodeOf(argument).kind == Kind::Constant)
      style.constants.push_back(argument.getArgNo());
  return style;
}

} // namespace

std::vector<Proposal> PatternVariations::propose(const Typing& typing) {
  std::vector<Proposal> proposals;
  droppable_.clear();
  for (auto [index, condition] : llvm::enumerate(pattern_.conditions))
    if (isAboutValues(pattern_, condition)) {
      droppable_.push_back(index);
      proposals.push_back(
          {Proposal::Kind::DropCondition, "`" + condition.text + "` is not needed"});
    }
  const Instance instance(pattern_, typing, context_);
  const Sides sides(instance.source(), instance.target());
  const Style style = styleOf(pattern_, instance);
  edits_ = {keepingOnlyPrecondition()};
  addFixes(sides, style, edits_);
  // A new `freeze` in the target must not reach the copy of one that stays as it is.
  if (!instance.frozen().empty())
    std::erase_if(edits_,
                  [](const Edit& edit) { return edit.proposal.kind == Proposal::Kind::Freeze; });
  addPreconditions(sides, style, edits_);
  addFlags(sides, style, edits_);
  for (const Edit& edit : edits_)
    proposals.push_back(edit.proposal);
  if (const std::string conditions = conditionsToHideFreezes(pattern_); !conditions.empty()) {
    hidesFreezes_ = proposals.size();
    proposals.push_back({Proposal::Kind::Freeze, "require `" + conditions + "`"});
  }
  return proposals;
}

void PatternVariations::withInstance(const Variant& variant,
                                     llvm::function_ref<void(Instance&)> use) {
  std::optional<Pattern> weakened;
  for (size_t index = droppable_.size(); index-- > 0;)
    if (llvm::is_contained(variant.chosen, index)) {
      std::vector<Condition>& conditions =
          (weakened ? *weakened : weakened.emplace(pattern_)).conditions;
      conditions.erase(conditions.begin() + droppable_[index]);
    }
  Instance instance(weakened ? *weakened : pattern_, variant.typing, context_);
  Sides sides(instance.source(), instance.target());
  for (size_t index : variant.chosen)
    if (index == hidesFreezes_)
      instance.hideFreezes();
    else if (index >= droppable_.size())
      edits_[index - droppable_.size()].apply(sides);
  if (variant.pinned)
    instance.pin(variant.pinned->first, variant.pinned->second);
  if (variant.isReversed)
    instance.swapSides();
  use(instance);
}

bool PatternVariations::spreadingMatters(const Variant& variant) {
  bool matters = false;
  if (llvm::any_of(pattern_.nodes, [](const patterns::Node& node) { return node.fact; }))
    withInstance(variant, [&](Instance& instance) { matters = instance.spreadUndef(); });
  return matters;
}

ObligationEncoder PatternVariations::encoder(Variant variant) {
  return [this, variant = std::move(variant)](Graph& graph, const EncodingOptions& options) {
    Obligation obligation;
    withInstance(variant, [&](Instance& instance) {
      if (variant.spreadsUndef)
        instance.spreadUndef();
      obligation = instance.encode(graph, options);
    });
    return obligation;
  };
}

std::string PatternVariations::print(const Typing& typing) {
  return Instance(pattern_, typing, context_).print();
}

} // namespace assay
