#include "rules/repair/pattern_variations.h"

#include "rules/pattern/instance.h"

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

Style styleOf(const Pattern& pattern, const Instance& instance) {
  Style style;
  style.isIr = pattern.isPair;
  style.nameOf = [&](const llvm::Value& value) {
    const patterns::Node& node = instance.nodeOf(value);
    return node.isConstant && node.kind != Kind::Constant ? "" : node.name;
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
  addPreconditions(sides, style, edits_);
  addFlags(sides, style, edits_);
  for (const Edit& edit : edits_)
    proposals.push_back(edit.proposal);
  return proposals;
}

ObligationEncoder PatternVariations::encoder(Variant variant) {
  return [this, variant = std::move(variant)](Graph& graph, const EncodingOptions& options) {
    const auto& [typing, chosen, isReversed, pinned] = variant;
    std::optional<Pattern> weakened;
    for (size_t index = droppable_.size(); index-- > 0;)
      if (llvm::is_contained(chosen, index)) {
        std::vector<Condition>& conditions =
            (weakened ? *weakened : weakened.emplace(pattern_)).conditions;
        conditions.erase(conditions.begin() + droppable_[index]);
      }
    Instance instance(weakened ? *weakened : pattern_, typing, context_);
    Sides sides(instance.source(), instance.target());
    for (size_t index : chosen)
      if (index >= droppable_.size())
        edits_[index - droppable_.size()].apply(sides);
    if (pinned)
      instance.pin(pinned->first, pinned->second);
    if (isReversed)
      instance.swapSides();
    return instance.encode(graph, options);
  };
}

std::string PatternVariations::print(const Typing& typing) {
  return Instance(pattern_, typing, context_).print();
}

} // namespace assay
