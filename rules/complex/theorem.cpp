/// The source of each theorem is what the matcher accepts, with just the flags that it asks for,
/// and the target is what it then emits. The result has one complex number for each choice of
/// signs.

#include "rules/complex/theorem.h"

#include "encoders/semantics/integer_arithmetic.h"
#include "encoders/semantics/lanes.h"
#include "encoders/term/build.h"

#include <fmt/format.h>

namespace assay::complex {
namespace {

enum class Step : std::uint8_t { RotatedAdd, Product, ProductFromZero, Chain, MovedAddend };

constexpr std::pair<Step, std::string_view> steps[] = {
    {Step::RotatedAdd, "rotated add"},
    {Step::Product, "product"},
    {Step::ProductFromZero, "product from zero"},
    {Step::Chain, "product added in order"},
    {Step::MovedAddend, "product added out of order"}};

constexpr Signs allSigns[] = {{false, false}, {true, false}, {true, true}, {false, true}};

constexpr unsigned signChoices = 8;

/// One side's view of the vectors a, b and c. It reads the numbers at the place of its next result.
class Calculation {
public:
  Calculation(Graph& graph, Side side, llvm::ArrayRef<Input> inputs, const EncodingOptions& options,
              FastMath flags)
      : run_(graph, side) {
    for (const Input& input : inputs)
      numbers_.push_back(run_.receive(input));
    if (const Type& lane = inputs[0].type.laneType(0); lane.kind() == Type::Kind::Float)
      floats_.emplace(run_, options, lane.format(), flags);
  }

  Value number(unsigned index) { return run_.use(extractLanes(numbers_[index], place(), pair())); }
  Lane part(unsigned index, bool imaginary) {
    return run_.use(numbers_[index].lanes[place() + imaginary]);
  }
  arm::ComplexOps complex(bool isLast = true) const {
    return floats_ ? arm::ComplexOps(isLast ? *floats_ : floats_->forOneUse()) : arm::ComplexOps();
  }

  Lane add(Lane a, Lane b, bool isLast = true) const {
    return floats_ ? (isLast ? *floats_ : floats_->forOneUse()).add(a, b)
                   : reduce(IntegerOp::Add, {a, b});
  }
  Lane multiply(Lane a, Lane b) const {
    return floats_ ? floats_->forOneUse().multiply(a, b) : reduce(IntegerOp::Mul, {a, b});
  }
  Lane withSign(Lane a, Signs signs, bool imaginary) const {
    if (!(imaginary ? signs.imaginary : signs.real))
      return a;
    return floats_ ? floats_->negate(a) : Lane{-a.bits, a.poison};
  }
  Value zero(bool negative) const {
    const Term like = numbers_[0].lanes[0].bits;
    return mapLanes(pair(), [&] {
      return definedLane(floats_ && negative ? signedMinLike(like) : zeroLike(like));
    });
  }

  void give(Lane lane) { results_.push_back(lane); }
  void give(const Value& number) { llvm::append_range(results_, number.lanes); }
  Behaviour finish() && {
    Value result{Type::vector(results_.size(), numbers_[0].type.laneType(0)), results_};
    Behaviour behaviour = std::move(run_).finish(std::move(result));
    behaviour.complexNames = {"a", "b", "c", "result"};
    return behaviour;
  }

private:
  std::size_t place() const { return llvm::alignDown(results_.size(), 2); }
  Type pair() const { return Type::vector(2, numbers_[0].type.laneType(0)); }

  Execution run_;
  std::vector<Value> numbers_;
  std::optional<FloatOps> floats_;
  llvm::SmallVector<Lane, 1> results_;
};

enum Number : std::uint8_t { A, B, C };

void stateRotatedAdd(Calculation& source, Calculation& target, Signs signs, const Recipe& recipe) {
  for (bool imaginary : {false, true})
    source.give(source.add(source.part(A, imaginary),
                           source.withSign(source.part(B, !imaginary), signs, imaginary)));
  target.give(target.complex().add(target.number(A), target.number(B), recipe.rotationFor(signs)));
}

Lane productAsWritten(Calculation& source, Step step, std::array<Signs, 2> halves, bool imaginary,
                      const Recipe& recipe) {
  const auto half = [&](Signs signs, Number other) {
    const bool exchanges = signs.exchangesParts();
    return source.withSign(
        source.multiply(source.part(A, exchanges), source.part(other, imaginary != exchanges)),
        signs, imaginary);
  };
  const Lane first = half(halves[0], B);
  const Lane second = half(halves[1], recipe.comparesOperands() ? B : C);
  if (step == Step::Chain)
    return source.add(source.add(source.part(C, imaginary), first, /*isLast=*/false), second);
  const Lane product = source.add(first, second, /*isLast=*/step != Step::MovedAddend);
  return step == Step::MovedAddend ? source.add(product, source.part(C, imaginary)) : product;
}

Value productAsEmitted(Calculation& target, Step step, std::array<Signs, 2> halves,
                       const Recipe& recipe) {
  std::optional<Value> sum;
  if (step != Step::Product)
    sum = step == Step::ProductFromZero ? target.zero(recipe.startsNegative()) : target.number(C);
  for (auto [index, signs] : llvm::enumerate(halves)) {
    const Value left = target.number(recipe.swapsOperands() ? B : A);
    const Value right = target.number(recipe.swapsOperands() ? A : B);
    const arm::Rotation rotation = recipe.rotationFor(signs);
    const arm::ComplexOps ops = target.complex(/*isLast=*/index == 1);
    sum = sum ? ops.multiplyAdd(*sum, left, right, rotation) : ops.multiply(left, right, rotation);
  }
  return *sum;
}

FastMath leastFlags(Step step, const Recipe& recipe) {
  if (step == Step::RotatedAdd)
    return {};
  const FastMath fusing{.contract = !recipe.mayFuse({})};
  return {.contract = fusing.contract,
          .reassoc = step == Step::MovedAddend && !recipe.mayMove(fusing)};
}

Obligation state(Graph& graph, const EncodingOptions& options, const Type& lane, Step step,
                 const Recipe& recipe) {
  std::vector<Input> inputs;
  for (const char* name : {"a", "b", "c"})
    inputs.push_back(makeInput(graph, name, Type::vector(2 * signChoices, lane), options));
  Calculation source(graph, Side::Source, inputs, options, leastFlags(step, recipe));
  Calculation target(graph, Side::Target, inputs, options, {});
  for (Signs first : allSigns) {
    if (step == Step::RotatedAdd && first.exchangesParts())
      stateRotatedAdd(source, target, first, recipe);
    for (Signs second : allSigns) {
      if (step == Step::RotatedAdd || first.exchangesParts() == second.exchangesParts())
        continue;
      for (bool imaginary : {false, true})
        source.give(productAsWritten(source, step, {first, second}, imaginary, recipe));
      target.give(productAsEmitted(target, step, {first, second}, recipe));
    }
  }
  return compareResults(graph, std::move(inputs), std::move(source).finish(),
                        std::move(target).finish());
}

bool bearsOn(Flaw flaw, Step step, const Type& lane) {
  if (flaw == Flaw::None)
    return step != Step::Product || lane.kind() == Type::Kind::Float;
  return step == Step::ProductFromZero && lane == Type::floating(FloatFormat::Single) &&
         flaw != Flaw::FirstLane;
}

} // namespace

void addPairTheorems(ProofPlan& plan, Flaw flaw) {
  for (const Type& lane : {Type::floating(FloatFormat::Half), Type::floating(FloatFormat::Single),
                           Type::floating(FloatFormat::Double), Type::integer(8), Type::integer(16),
                           Type::integer(32), Type::integer(64)})
    for (const auto& [step, name] : steps)
      if (bearsOn(flaw, step, lane))
        plan.theorems.push_back({fmt::format("{}, {}", name, lane.toString()),
                                 [=](Graph& graph, const EncodingOptions& options) {
                                   return state(graph, options, lane, step, Recipe(flaw));
                                 }});
}

} // namespace assay::complex
