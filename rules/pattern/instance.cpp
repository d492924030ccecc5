/// The precondition is a function of its own, and not an `llvm.assume` in the source, since what an
/// analysis knows about a value holds only unless that value is poison. An assumption would make
/// such a source UB, and hide the rules that go wrong on it.

#include "rules/pattern/instance.h"

#include "encoders/llvm/encode_pair.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"
#include "encoders/term/traverse.h"
#include "rules/pattern/from_pair.h"
#include "rules/pattern/survivors.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

namespace assay::patterns {
namespace {

bool makesChoice(const Node& node) {
  return node.kind == Kind::Undef || node.opcode == llvm::Instruction::Freeze;
}

/// The answer that lets the rule apply most often: "no" under a negation, and otherwise "yes"
/// wherever that can be right. The freeze is later settled as true.
llvm::Value* boldestAnswer(const Node& node, llvm::ArrayRef<llvm::Value*> values,
                           llvm::BasicBlock* block) {
  if (node.negated || !node.fact)
    return llvm::ConstantInt::getBool(block->getContext(), !node.negated);
  return new llvm::FreezeInst(values[*node.fact], "", block);
}

/// Whether one fact may hold for some values of an input and another for the rest.
bool hasAlternativeFacts(const Pattern& pattern) {
  return llvm::any_of(pattern.conditions, [&](const Condition& condition) {
    return llvm::any_of(llvm::drop_end(coneOf(pattern, condition.node)), [&](NodeId id) {
      return pattern.nodes[id].fact && !pattern.nodes[id].negated;
    });
  });
}

} // namespace

Instance::Instance(const Pattern& pattern, const Typing& typing, llvm::LLVMContext& context)
    : pattern_(pattern), module_("", context), emitter_{module_, typing} {
  module_.setDataLayout(pattern.dataLayout);
  for (auto [id, node] : llvm::enumerate(pattern.nodes))
    if (node.isInput())
      inputs_.push_back(id);
  if (!pattern.isPair)
    frozen_ = freezesSeenOutside(pattern);
  source_ = defineSide("src", pattern.source);
  target_ = defineSide("tgt", pattern.target);
  precondition_ = definePrecondition();
}

bool Instance::isNoUndef(NodeId input) const {
  return pattern_.nodes[input].kind != Kind::Value ||
         requiresOf(pattern_, Analysis::NoUndef, input);
}

/// Makes a function that computes the roots and does not yet return.
llvm::Function* Instance::define(llvm::StringRef name, const NodeType& result,
                                 llvm::ArrayRef<NodeId> roots, std::vector<llvm::Value*>& values) {
  llvm::SmallVector<llvm::Type*> parameters;
  for (NodeId input : inputs_)
    parameters.push_back(emitter_.typeOf(pattern_.nodes[input].type));
  auto* function =
      llvm::Function::Create(llvm::FunctionType::get(emitter_.typeOf(result), parameters, false),
                             llvm::Function::ExternalLinkage, name, module_);
  auto* block = llvm::BasicBlock::Create(module_.getContext(), "", function);
  values.assign(pattern_.nodes.size(), nullptr);
  const auto bind = [&](NodeId id, llvm::Value* value) {
    values[id] = value;
    if (llvm::isa<llvm::Constant>(value))
      return;
    value->setName(llvm::StringRef(pattern_.nodes[id].name).ltrim('%'));
    nodes_[value] = &pattern_.nodes[id];
  };
  for (auto [input, argument] : llvm::zip_equal(inputs_, function->args())) {
    bind(input, &argument);
    if (isNoUndef(input))
      argument.addAttr(llvm::Attribute::NoUndef);
  }
  for (NodeId id : coneOf(pattern_, roots, Through::Facts))
    if (const Node& node = pattern_.nodes[id]; !node.isInput())
      bind(id, node.kind == Kind::Analysis ? boldestAnswer(node, values, block)
                                           : emitter_.emit(node, values, block));
  return function;
}

llvm::Function* Instance::defineSide(llvm::StringRef name, NodeId root) {
  std::vector<llvm::Value*> values;
  std::vector<NodeId> roots = frozen_;
  roots.push_back(root);
  llvm::Function* function = define(name, pattern_.nodes[root].type, roots, values);
  for (NodeId id : frozen_)
    frozenNames_.try_emplace(nameOf(*values[id]), id);
  llvm::ReturnInst::Create(module_.getContext(), values[root], &function->back());
  return function;
}

llvm::Function* Instance::definePrecondition() {
  std::vector<NodeId> roots;
  roots.reserve(pattern_.conditions.size());
  for (const Condition& condition : pattern_.conditions)
    roots.push_back(condition.node);
  // The rule does not apply where a constant of either side cannot be worked out.
  for (NodeId id : coneOf(pattern_, {pattern_.source, pattern_.target}))
    if (pattern_.nodes[id].isConstant && llvm::Instruction::isIntDivRem(pattern_.nodes[id].opcode))
      roots.push_back(id);
  if (roots.empty())
    return nullptr;
  for (NodeId id : coneOf(pattern_, roots, Through::Facts))
    if (makesChoice(pattern_.nodes[id]))
      throw NotModelled("a precondition on the result of `freeze` or on `undef`");

  std::vector<llvm::Value*> values;
  const NodeType boolean{llvm::Type::IntegerTyID, static_cast<WidthId>(emitter_.typing.size())};
  emitter_.typing.push_back(1);
  llvm::Function* function = define("pre", boolean, roots, values);
  llvm::Value* all = nullptr;
  for (const Condition& condition : pattern_.conditions)
    all = all ? llvm::BinaryOperator::CreateAnd(all, values[condition.node], "", &function->back())
              : values[condition.node];
  llvm::LLVMContext& context = module_.getContext();
  llvm::ReturnInst::Create(context, all ? all : llvm::ConstantInt::getTrue(context),
                           &function->back());
  return function;
}

void Instance::pin(unsigned argument, const llvm::APInt& value) {
  pinned_.emplace(argument, value);
  llvm::Type* type = source_->getArg(argument)->getType();
  for (llvm::Function* function : {source_, target_, precondition_})
    if (function && type->isIntegerTy())
      function->getArg(argument)->replaceAllUsesWith(llvm::ConstantInt::get(type, value));
}

bool Instance::spreadUndef() {
  std::vector<unsigned> analysed;
  if (precondition_)
    for (const llvm::Argument& argument : precondition_->args())
      if (!argument.use_empty())
        analysed.push_back(argument.getArgNo());
  spreads_ = spreadOverValues(source_, target_, analysed);
  return !spreads_.empty();
}

/// The target holds the source's `freeze` as well, so the source cannot choose it to suit the root.
void Instance::observeFreezes(Obligation& obligation) const {
  for (const NamedValue& before : obligation.source.values)
    for (const NamedValue& after : obligation.target.values)
      if (before.name == after.name && frozenNames_.contains(before.name))
        obligation.observations.push_back(
            {pattern_.nodes[frozenNames_.at(before.name)].name + ", which other code may use,",
             before.value.type, before.reached, before.value.lanes[0], after.value.lanes[0]});
}

Obligation Instance::encode(Graph& graph, const EncodingOptions& options) const {
  Obligation obligation = encodeLlvmPair(graph, *source_, *target_, options);
  if (precondition_)
    addPrecondition(obligation, graph, options);
  observeFreezes(obligation);
  if (pinned_)
    obligation.precondition &=
        eq(obligation.inputs[pinned_->first].lanes[0].bits, graph.constant(pinned_->second));
  return obligation;
}

void Instance::addPrecondition(Obligation& obligation, Graph& graph,
                               EncodingOptions options) const {
  options.undefInputs = false;
  options.licences = nullptr;
  const Obligation own = encodeLlvmPair(graph, *precondition_, *precondition_, options);
  const Lane result = own.source.result.lanes[0];
  Term holds = result.bits & ~result.poison;
  for (const UndefinedBehaviour& undefined : own.source.undefined)
    holds &= ~undefined.when;

  Substitution settle;
  for (Term term : subtermsMentioning({holds}, Role::SourceFixed))
    if (term.is(Op::Variable) && !pattern_.isPair)
      settle.set(term, allOnesLike(term));
  for (auto [mine, shared, argument] :
       llvm::zip(own.inputs, obligation.inputs, precondition_->args())) {
    for (auto [lane, sharedLane] : llvm::zip_equal(mine.lanes, shared.lanes)) {
      settle.set(lane.bits, sharedLane.bits);
      if (lane.poison.is(Op::Variable))
        settle.set(lane.poison, sharedLane.poison);
      // What an analysis knows about is not wholly undef, and `spreadUndef` covers the rest.
      if (!argument.use_empty())
        obligation.precondition &= ~sharedLane.undef;
    }
  }
  holds = settle(holds);
  if (holds.mentions(Role::SourceChoice) || !own.source.approximations.empty())
    throw NotModelled("a precondition that has no single value");
  obligation.precondition &= forAllValues(holds, obligation.inputs, spreads_);
  if (!spreads_.empty() && hasAlternativeFacts(pattern_))
    obligation.target.approximations.push_back(
        {Approximation::Kind::More, "alternative facts about a value that is partly undef"});
}

std::string Instance::print() const {
  std::string text;
  llvm::raw_string_ostream out(text);
  if (precondition_)
    out << *precondition_;
  out << *source_ << "=>\n" << *target_;
  return text;
}

} // namespace assay::patterns
