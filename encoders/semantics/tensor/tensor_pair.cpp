#include "encoders/semantics/tensor/tensor_pair.h"

#include "encoders/semantics/tensor/moves.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Listed = std::vector<Listing::Element>;

EncodingOptions withoutUndef(EncodingOptions options) {
  options.undefInputs = false;
  return options;
}

/// An input whose lanes are these variables, so that a counterexample makes them small. Being
/// narrower than their type, they count as unsigned.
Input inputOfSizes(std::string name, llvm::ArrayRef<Term> terms) {
  Input input{std::move(name), {}, {}};
  std::vector<Type> types;
  for (Term term : terms) {
    if (term.isConstant())
      continue;
    const Term no = term.graph().boolean(false);
    input.lanes.push_back({term, no, no});
    types.push_back(Type::integer(indexBits));
  }
  input.type = Type::structure(std::move(types));
  return input;
}

/// Elements that are uninterpreted functions of the index. Those read are added to `listed`.
ElementFunction unknownElements(Graph& graph, const std::string& name, const Type& element,
                                bool mayBePoison, const std::shared_ptr<Listed>& listed) {
  std::vector<std::pair<FunctionSymbol, FunctionSymbol>> functions;
  functions.reserve(element.laneCount());
  for (std::uint64_t lane = 0; lane < element.laneCount(); ++lane)
    functions.emplace_back(graph.function(name, element.laneType(lane).width()),
                           graph.function(name + ".poison", 1));
  return [=, &graph](IndexRef index) {
    const Shape place = valuesOf(index);
    Value value{element, {}};
    for (auto [bits, poison] : functions)
      value.lanes.push_back({graph.apply(bits, place),
                             mayBePoison ? graph.apply(poison, place) : graph.boolean(false)});
    listed->push_back({place, value});
    return value;
  };
}

Value sizeValue(Term size) { return {Type::integer(indexBits), {definedLane(size)}}; }

std::string describeElement(IndexRef index, const std::string& what) {
  std::vector<std::uint64_t> numbers;
  for (const Coordinate& coordinate : index)
    numbers.push_back(coordinate.value.value().getZExtValue());
  return index.empty() ? what : fmt::format("element [{}] of {}", fmt::join(numbers, ", "), what);
}

} // namespace

TensorPair::TensorPair(Graph& graph, const EncodingOptions& options)
    : graph_(graph), options_(withoutUndef(options)), shared_(graph),
      source_{{graph, Side::Source, options_, shared_}, {}, {}},
      target_{{graph, Side::Target, options_, shared_}, {}, {}} {
  shared_.simplify = Simplifier(options.techniques.simplify);
}

std::pair<Tensor, Tensor> TensorPair::addInput(const std::string& name, TensorInputType type) {
  Shape& shape = type.shape;
  std::vector<Term> sizes;
  for (Term& size : shape)
    if (!size)
      size =
          zeroExtend(sizes.emplace_back(graph_.variable(name + ".size", type.sizeBits)), indexBits);
  const auto listed = std::make_shared<Listed>();
  const Listing listing{type.spelling, shape, listed};

  if (!shared_.takesEachElement(shape)) {
    inputs_.push_back(inputOfSizes(name, sizes));
    inputs_.back().listing = listing;
    const ElementFunction function =
        unknownElements(graph_, name, type.element, options_.poisonInputs, listed);
    return {source_.run.define(type.element, shape, function),
            target_.run.define(type.element, shape, function)};
  }
  const Type flat = shape.empty() ? type.element : Type::array(*staticCount(shape), type.element);
  inputs_.push_back(makeInput(graph_, name, flat, options_));
  inputs_.back().listing = listing;
  const Value value = source_.run.execution().receive(inputs_.back());
  Tensor source = fromLanes(source_.run, type.element, shape, value.lanes);
  for (const Index& index : allIndices(shape))
    listed->push_back({valuesOf(index), source.take(index)});
  return {std::move(source), fromLanes(target_.run, type.element, shape, value.lanes)};
}

Index TensorPair::addPosition(const std::string& what, ShapeRef shape) {
  const std::vector<Term> variables = indexVariables(shape, "position", Role::Input);
  Index index = indexFrom(variables);
  const auto listed = std::make_shared<Listed>();
  for (auto [axis, coordinate] : llvm::enumerate(index))
    listed->push_back({{indexConstant(graph_, axis)}, sizeValue(coordinate.value)});
  inputs_.push_back(inputOfSizes("position in " + what, variables));
  inputs_.back().listing = {"index", {indexConstant(graph_, index.size())}, listed};
  return index;
}

void TensorPair::observeValue(const std::string& what, const Value& source, const Value& target,
                              Term when, bool isEverywhere) {
  for (auto [lane, before, after] : llvm::enumerate(source.lanes, target.lanes)) {
    const std::string place = source.type.describeLane(lane);
    observations_.push_back({place.empty() ? what : fmt::format("{} of {}", place, what),
                             source.type.laneType(lane), when, before, after});
  }
  for (auto [side, value] : {std::pair{&source_, &source}, {&target_, &target}}) {
    std::vector<Term>& terms = isEverywhere ? side->everywhere.emplace_back() : side->elsewhere;
    for (Lane lane : value->lanes)
      terms.insert(terms.end(), {lane.bits, lane.poison});
  }
}

void TensorPair::observe(const std::string& what, const Tensor& source, const Tensor& target,
                         Term when) {
  const auto observeSize = [&](const std::string& noun, Term before, Term after) {
    if (before != after)
      observeValue(noun + " of " + what, sizeValue(before), sizeValue(after), when, false);
  };
  observeSize("the rank", indexConstant(graph_, source.rank()),
              indexConstant(graph_, target.rank()));
  if (source.rank() != target.rank())
    return;
  Shape shape;
  for (auto [axis, before, after] : llvm::enumerate(source.shape(), target.shape())) {
    observeSize(fmt::format("size {}", axis), before, after);
    shape.push_back(after.isConstant() ? after : before);
  }
  const auto observeAt = [&](const std::string& element, IndexRef index, bool isEverywhere) {
    const Term inside =
        contains(graph_, source.shape(), index) & contains(graph_, target.shape(), index);
    const Value before = source.take(index);
    observeValue(element, before, target.take(index), when & inside, isEverywhere);
  };
  if (!shared_.takesEachElement(shape))
    return observeAt(what + " at that position", addPosition(what, shape), true);
  for (const Index& index : allIndices(shape))
    observeAt(describeElement(index, what), index, false);
}

Obligation TensorPair::finish() && {
  if (const Term vscale = shared_.vscale) {
    inputs_.insert(inputs_.begin(), inputOfSizes("vscale", vscale));
    inputs_.front().listing = Tensor(sizeValue(zeroExtend(vscale, indexBits))).listing("index");
    shared_.limits.push_back(ne(vscale, zeroLike(vscale)));
  }
  Obligation obligation =
      compareResults(graph_, std::move(inputs_), std::move(source_.run.execution()).finish({}),
                     std::move(target_.run.execution()).finish({}));
  obligation.precondition &= allOf(graph_, shared_.limits);
  llvm::append_range(obligation.observations, observations_);
  source_.run.choices().settle(obligation, Side::Source, source_.everywhere, source_.elsewhere);
  target_.run.choices().settle(obligation, Side::Target, target_.everywhere, target_.elsewhere);
  llvm::append_range(obligation.assumptions, shared_.assumptions);
  obligation.takesShortcuts =
      options_.shortcuts && (obligation.obstacleToProof() || obligation.obstacleToRefutation());
  return obligation;
}

} // namespace assay
