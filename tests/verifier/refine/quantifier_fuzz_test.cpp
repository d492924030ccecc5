/// Holds the whole engine to the definition of refinement, on random pairs small enough to evaluate
/// every quantifier by brute force.

#include "encoders/semantics/execution.h"
#include "encoders/term/build.h"
#include "encoders/term/model.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/decide.h"

#include <gtest/gtest.h>

#include <random>

namespace assay {
namespace {

constexpr unsigned width = 2;

enum class Kind : std::uint8_t { Add, AddNoWrap, And, Xor, Mul, Divide, Select, Freeze, Require };
constexpr unsigned kindCount = 9;

/// Operands number the two inputs, undef, poison and 1, and then the steps.
constexpr unsigned leafCount = 5;

struct Step {
  Kind kind;
  std::array<unsigned, 3> operands;
};

struct Program {
  std::vector<Step> steps;
  std::array<unsigned, 2> results;
};

Lane runStep(Execution& run, const Step& step, llvm::ArrayRef<Lane> values) {
  const Lane a = run.use(values[step.operands[0]]);
  if (step.kind == Kind::Freeze)
    return run.freeze({Type::integer(width), {a}}).lanes[0];
  if (step.kind == Kind::Require)
    return run.requireWellDefined(a, "not well defined");
  const Lane b = run.use(values[step.operands[1]]);
  const Term poison = a.poison | b.poison;
  switch (step.kind) {
  case Kind::Add: return {a.bits + b.bits, poison};
  case Kind::AddNoWrap: return {a.bits + b.bits, poison | ult(a.bits + b.bits, a.bits)};
  case Kind::And: return {a.bits & b.bits, poison};
  case Kind::Xor: return {a.bits ^ b.bits, poison};
  case Kind::Mul: return {a.bits * b.bits, poison};
  case Kind::Divide:
    run.undefinedIf(b.poison | eq(b.bits, zeroLike(b.bits)), "division by zero");
    return {udiv(a.bits, b.bits), poison};
  default: {
    const Lane picked = ite(truncate(a.bits, 1), b, run.use(values[step.operands[2]]));
    return {picked.bits, picked.poison | a.poison};
  }
  }
}

Behaviour behaviourOf(const Program& program, Graph& graph, Side side, const Input& input) {
  Execution run(graph, side);
  std::vector<Lane> values;
  llvm::append_range(values, run.receive(input).lanes);
  values.push_back(run.undef(Type::integer(width)).lanes[0]);
  values.push_back(poisonLane(graph, width));
  values.push_back(definedLane(graph.constant(width, 1)));
  for (const Step& step : program.steps)
    values.push_back(runStep(run, step, values));
  const Value result{input.type,
                     {run.use(values[program.results[0]]), run.use(values[program.results[1]])}};
  return std::move(run).finish(result);
}

Program randomProgram(std::mt19937& random) {
  Program program;
  const unsigned length = 1 + random() % 3;
  const auto operand = [&](unsigned count) -> unsigned {
    return random() % 3 == 0 ? count - 1 : random() % count;
  };
  for (unsigned count = leafCount; count < leafCount + length; ++count)
    program.steps.push_back({static_cast<Kind>(random() % kindCount),
                             {operand(count), operand(count), operand(count)}});
  program.results = {leafCount + length - 1, operand(leafCount + length)};
  return program;
}

Program mutated(Program program, std::mt19937& random) {
  const unsigned index = random() % program.steps.size();
  switch (random() % 3) {
  case 0: program.steps[index].kind = static_cast<Kind>(random() % kindCount); break;
  case 1: program.steps[index].operands[random() % 2] = random() % (leafCount + index); break;
  default: program.results[random() % 2] = random() % (leafCount + program.steps.size());
  }
  return program;
}

Term bodyOf(const Obligation& obligation) {
  Term holds = obligation.precondition;
  for (const UndefinedBehaviour& cause : obligation.target.undefined)
    holds &= ~cause.when;
  for (const Observation& seen : obligation.observations)
    holds &= refines(seen.source, seen.target);
  for (const UndefinedBehaviour& cause : obligation.source.undefined)
    holds |= cause.when;
  return holds;
}

/// Eliminates each quantifier in turn, from the outermost, by trying every value.
bool holdsByBruteForce(Term body, llvm::ArrayRef<Term> variables,
                       llvm::DenseMap<Term, bool>& known) {
  if (body.isConstant())
    return !body.isZero();
  if (const auto found = known.find(body); found != known.end())
    return found->second;
  const Term variable = variables.front();
  const bool isExistential = variable.mentions(Role::SourceChoice);
  for (unsigned value = 0; value < 1U << variable.width(); ++value) {
    Substitution assign;
    assign.set(variable, constantLike(variable, value));
    if (holdsByBruteForce(assign(body), variables.drop_front(), known) == isExistential)
      return known[body] = isExistential;
  }
  return known[body] = !isExistential;
}

bool holdsByBruteForce(Term body) {
  std::vector<Term> variables = variablesOf(body);
  // Flags first within a role, since they decide which of the other variables matter.
  llvm::sort(variables, [](Term left, Term right) {
    return std::tuple(left.symbol().role, left.width(), left.id()) <
           std::tuple(right.symbol().role, right.width(), right.id());
  });
  llvm::DenseMap<Term, bool> known;
  return holdsByBruteForce(body, variables, known);
}

TEST(Engine, AgreesWithBruteForceOnRandomPairs) {
  std::mt19937 random(GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed()
                                              : 0);
  std::array<unsigned, 2> seen{};
  for (unsigned round = 0; round < 600; ++round) {
    const Program source = randomProgram(random);
    const Program target = mutated(source, random);
    const auto encode = [&](Graph& graph, const EncodingOptions& options) {
      const Input input = makeInput(graph, "x", Type::vector(2, Type::integer(width)), options);
      Behaviour first = behaviourOf(source, graph, Side::Source, input);
      return compareResults(graph, {input}, std::move(first),
                            behaviourOf(target, graph, Side::Target, input));
    };
    EncodingOptions options;
    options.poisonInputs = round % 2 == 0;
    Graph graph;
    const Term body = bodyOf(encode(graph, options));
    if (variablesOf(body, Role::SourceChoice | Role::TargetChoice).size() > 10)
      continue;
    const bool holds = holdsByBruteForce(body);
    const Outcome outcome = decide(encode, options, Deadline::after(std::chrono::minutes(1)));
    ASSERT_EQ(outcome.verdict, holds ? Verdict::Proved : Verdict::Refuted)
        << "round " << round << ": " << outcome.reason;
    ++seen[holds ? 1 : 0];
  }
  EXPECT_GT(seen[0], 100U);
  EXPECT_GT(seen[1], 100U);
}

} // namespace
} // namespace assay
