#include "encoders/semantics/execution.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"
#include "verifier/refine/decide.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

using Body = std::function<Lane(Execution&, Lane x, Lane y)>;
using Inexact = Approximation::Kind;

/// Decides two functions of two i32 arguments.
Outcome decideBodies(const Body& source, const Body& target, const EncodingOptions& chosen = {}) {
  const auto encode = [&](Graph& graph, const EncodingOptions& options) {
    const Type type = Type::integer(32);
    const std::vector inputs{makeInput(graph, "%x", type, options),
                             makeInput(graph, "%y", type, options)};
    const auto behaviourOf = [&](Side side, const Body& body) {
      Execution run(graph, side);
      const Lane x = run.use(run.receive(inputs[0]).lanes[0]);
      const Lane result = body(run, x, run.use(run.receive(inputs[1]).lanes[0]));
      return std::move(run).finish({type, {result}});
    };
    return compareResults(graph, inputs, behaviourOf(Side::Source, source),
                          behaviourOf(Side::Target, target));
  };
  return decide(encode, chosen, Deadline::after(std::chrono::minutes(1)));
}

Lane first(Execution&, Lane x, Lane) { return x; }
Lane second(Execution&, Lane, Lane y) { return y; }

Body inexact(Inexact kind, Body body) {
  return [kind, body = std::move(body)](Execution& run, Lane x, Lane y) {
    run.approximate(kind, "a guess");
    return body(run, x, y);
  };
}

TEST(Decide, ProvesOnlyWithFewerSourceAndMoreTargetBehaviours) {
  EXPECT_EQ(decideBodies(inexact(Inexact::Fewer, first), inexact(Inexact::More, first)).verdict,
            Verdict::Proved);
  EXPECT_EQ(decideBodies(inexact(Inexact::More, first), first).verdict, Verdict::Unknown);
  const Outcome outcome = decideBodies(first, inexact(Inexact::Fewer, first));
  EXPECT_EQ(outcome.verdict, Verdict::Unknown);
  EXPECT_TRUE(outcome.reason.ends_with("a guess"));
}

TEST(Decide, RefutesOnlyWithMoreSourceAndFewerTargetBehaviours) {
  EXPECT_EQ(decideBodies(inexact(Inexact::More, first), inexact(Inexact::Fewer, second)).verdict,
            Verdict::Refuted);
  EXPECT_EQ(decideBodies(inexact(Inexact::Fewer, first), second).verdict, Verdict::Unknown);
  EXPECT_EQ(decideBodies(first, inexact(Inexact::More, second)).verdict, Verdict::Unknown);
  EXPECT_EQ(decideBodies(first, inexact(Inexact::Opaque, second)).verdict, Verdict::Unknown);
}

TEST(Decide, Z3sQuantifiersFreezeBeforeTheTargetReads) {
  const Body frozen = [](Execution& run, Lane x, Lane) {
    return run.freeze({Type::integer(32), {x}}).lanes[0];
  };
  const EncodingOptions options{.poisonInputs = false, .techniques = {.witnesses = false}};
  EXPECT_EQ(decideBodies(first, frozen, options).verdict, Verdict::Proved);
  EXPECT_NE(decideBodies(frozen, first, options).verdict, Verdict::Proved);
}

TEST(Decide, NamesWhatIsNotModelled) {
  const Outcome outcome =
      decideBodies(first, [](Execution&, Lane, Lane) -> Lane { throw NotModelled("a widget"); });
  EXPECT_EQ(outcome.verdict, Verdict::Unknown);
  EXPECT_EQ(outcome.reason, "not modelled: a widget");
}

TEST(Decide, ShrinksToDefinedAndSmallInputs) {
  const Outcome outcome = decideBodies(
      first, [](Execution&, Lane x, Lane y) { return Lane{x.bits + x.bits * y.bits, x.poison}; });
  ASSERT_TRUE(outcome.counterexample);
  EXPECT_EQ(outcome.reason, "the result is 1 in the source, but is 2 in the target");
  EXPECT_EQ(outcome.counterexample->inputs[0].value, "1");
  EXPECT_EQ(outcome.counterexample->inputs[1].value, "1");
  EXPECT_TRUE(outcome.counterexample->target.values.back().differs);
}

TEST(Decide, ShrinksInputsThatMustStayEqual) {
  const Outcome outcome = decideBodies(first, [](Execution&, Lane x, Lane y) {
    return Lane{ite(eq(x.bits, y.bits), zeroLike(x.bits), x.bits), x.poison};
  });
  ASSERT_TRUE(outcome.counterexample);
  EXPECT_EQ(outcome.counterexample->inputs[0].value, "1");
  EXPECT_EQ(outcome.counterexample->inputs[1].value, "1");
}

TEST(Decide, EndsTheTargetsValuesAtItsUndefinedBehaviour) {
  const Outcome outcome = decideBodies(first, [](Execution& run, Lane x, Lane y) {
    run.name("%before", {Type::integer(32), {x}});
    run.undefinedIf(eq(y.bits, zeroLike(y.bits)), "%q divides by zero");
    run.name("%q", {Type::integer(32), {x}});
    return x;
  });
  ASSERT_TRUE(outcome.counterexample);
  const ShownRun& target = outcome.counterexample->target;
  EXPECT_EQ(target.undefinedBehaviour, "%q divides by zero");
  ASSERT_EQ(target.values.size(), 1U);
  EXPECT_EQ(target.values[0].name, "%before");
}

} // namespace
} // namespace assay
