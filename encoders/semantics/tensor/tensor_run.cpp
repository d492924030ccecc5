#include "encoders/semantics/tensor/tensor_run.h"

#include "encoders/semantics/limits.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/tensor/overflow.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// As in LLVM IR.
constexpr unsigned vscaleBits = 32;

llvm::SmallVector<std::uint64_t, 4> keyOf(IndexRef index) {
  llvm::SmallVector<std::uint64_t, 4> key;
  const auto addProduct = [&](const SizeProduct& product) {
    key.append({product.constant, product.factors.size()});
    for (Term factor : product.factors)
      key.push_back(factor.id());
  };
  for (const Coordinate& coordinate : index) {
    key.push_back(coordinate.digits.size() << 32 | coordinate.value.id());
    for (const Digit& digit : coordinate.digits) {
      key.append({digit.whole.id(), digit.isTop});
      addProduct(digit.below);
      addProduct(digit.radix);
    }
  }
  return key;
}

} // namespace

class TensorRun::Descent {
public:
  explicit Descent(TensorRun& run) : run_(run) {
    if (run.depth_ == limits::tensorChain)
      throw NotModelled(
          fmt::format("a chain of more than {} tensor operations", limits::tensorChain));
    ++run.depth_;
  }
  Descent(const Descent&) = delete;
  Descent& operator=(const Descent&) = delete;
  ~Descent() { --run_.depth_; }

private:
  TensorRun& run_;
};

Elements& TensorRun::add(Type element, ElementFunction compute, bool linksChoices) {
  tensors_.push_back({*this,
                      tensors_.size(),
                      std::move(element),
                      std::move(compute),
                      linksChoices,
                      isInsideElement(),
                      std::make_shared<std::vector<Listing::Element>>(),
                      {},
                      {}});
  return tensors_.back();
}

Tensor TensorRun::define(Type element, Shape shape, ElementFunction compute) {
  return {add(std::move(element), std::move(compute), !options_.shortcuts), std::move(shape)};
}

Tensor TensorRun::arbitrary(const Type& element, Shape shape) {
  const bool isSource = execution_.side() == Side::Source;
  // A region chooses once for each element that it computes, which a function of the inner index
  // cannot.
  if (shape.empty() || isInsideElement() || (isSource && !options_.shortcuts)) {
    const auto choose = [this, element](IndexRef) {
      Value value{element, {}};
      for (std::uint64_t lane = 0; lane < element.laneCount(); ++lane)
        value.lanes.push_back(
            definedLane(execution_.choose("empty", element.laneType(lane).width(), {})));
      return value;
    };
    return {add(element, choose, true), std::move(shape)};
  }
  // The shortcut is that the source's nth such tensor holds what the target's nth does.
  auto apply = [this, element, isSource,
                functions = std::vector<FunctionSymbol>()](IndexRef index) mutable {
    if (isSource)
      execution_.approximate(Approximation::Kind::Fewer, "the contents of an empty tensor");
    Value value{element, {}};
    for (std::uint64_t lane = 0; lane < element.laneCount(); ++lane) {
      if (const unsigned width = element.laneType(lane).width(); functions.size() == lane) {
        const std::uint64_t nth = arbitraryRead_[{width, index.size()}]++;
        const Role role = options_.shortcuts ? Role::Input : Role::TargetFixed;
        functions.push_back(
            shared_.functions
                .try_emplace({0, width, index.size(), nth}, graph().function("empty", width, role))
                .first->second);
      }
      value.lanes.push_back(definedLane(graph().apply(functions[lane], valuesOf(index))));
    }
    return value;
  };
  return define(element, std::move(shape), std::move(apply));
}

Value TensorRun::read(Elements& elements, IndexRef index) {
  // Elements are linked by their coordinates, so they must depend on nothing else.
  const Index plain = elements.linksChoices ? indexFrom(valuesOf(index)) : Index();
  if (elements.linksChoices)
    index = plain;
  auto key = keyOf(index);
  if (const auto found = elements.places.find(key); found != elements.places.end()) {
    const auto [place, part] = found->second;
    const Value& value = (*elements.known)[place].value;
    if (part != part_)
      choices_.share(value);
    return value;
  }
  Value value = compute(elements, index);
  elements.places.emplace(std::move(key), std::pair{elements.known->size(), part_});
  elements.known->push_back({valuesOf(index), value});
  return value;
}

Value TensorRun::compute(Elements& elements, IndexRef index) {
  spend(1);
  const Descent descent(*this);
  const Guard silence(execution_, graph().boolean(false));
  const std::uint32_t firstId = graph().size();
  Value value = elements.compute(index);

  const Shape place = valuesOf(index);
  const ElementChoices::Owner owner{elements.number, elements.known->size(),
                                    staticCount(place).has_value(), elements.linksChoices};
  // The choices of a local tensor are left for the element that it helps to compute.
  if (elements.isLocal) {
    if (!owner.isAtConstantIndex)
      choices_.loosenUnclaimed(value, firstId);
    return value;
  }
  if (!choices_.claim(value, firstId, owner) || !elements.linksChoices)
    return value;
  for (std::size_t number : elements.choosing) {
    const Listing::Element& earlier = (*elements.known)[number];
    if (const Term same = isSameIndex(graph(), earlier.index, place); !same.isZero())
      value = ite(same, earlier.value, value);
  }
  elements.choosing.push_back(owner.element);
  return value;
}

void TensorRun::checkEverywhere(ShapeRef shape, llvm::function_ref<void(IndexRef)> check) {
  if (execution_.reached().isZero())
    return;
  const Descent descent(*this);
  if (shared_.takesEachElement(shape)) {
    for (const Index& index : allIndices(shape))
      check(index);
    return;
  }
  // "At some index" is the side's own choice: the target's to fail by, the source's to be excused.
  const Role role = execution_.side() == Side::Source ? Role::SourceFixed : Role::TargetFixed;
  const Index index = indexFrom(indexVariables(shape, "somewhere", role));
  const Guard inside(execution_, contains(graph(), shape, index));
  check(index);
}

std::vector<Term> TensorRun::rehearse(llvm::function_ref<void()> code) {
  const Descent descent(*this);
  const Guard restore(execution_, graph().boolean(true));
  execution_.setReached(graph().boolean(true));
  return execution_.withdrawUndefined(code);
}

void TensorRun::overflowsIf(Term condition) {
  execution_.undefinedIf(condition,
                         std::string(condition.isAllOnes() ? "a constant size or index overflows"
                                                           : largeIndexOverflows));
}

void TensorRun::learnEqualSizes(Term first, Term second) {
  if (first != second && execution_.side() == Side::Source && !isInsideElement() &&
      execution_.reached().isAllOnes() && !first.mentions(Role::SourceChoice) &&
      !second.mentions(Role::SourceChoice))
    shared_.radix.learnEqual(first, second);
}

Term TensorRun::vscale() {
  if (!shared_.vscaleMayBeOpen || !options_.shortcuts) {
    execution_.dependOnVscale();
    return indexConstant(graph(), options_.vscale);
  }
  if (!shared_.vscale)
    shared_.vscale = graph().variable("vscale", vscaleBits);
  return zeroExtend(shared_.vscale, indexBits);
}

void TensorRun::cutOff(CutOff cut) {
  if (isInsideElement())
    throw NotModelled("a loop of unknown length in the computation of an element");
  execution_.cutOff(std::move(cut));
}

void TensorRun::spend(std::uint64_t steps) {
  spent_ = llvm::SaturatingAdd(spent_, steps);
  if (spent_ > limits::elementsOneByOne)
    throw NotModelled(
        fmt::format("computing more than {} elements one by one", limits::elementsOneByOne));
}

} // namespace assay
