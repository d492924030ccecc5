/// The theorem is shown once. A tensor is a function of an index, `f` is an unknown function of one
/// element that obeys the law, and a chain of movers of any length is one unknown map of indices.
/// The lemmas then show that each entry of the tables is such an `f` or such a map. They are pairs
/// of MLIR functions, so an entry means what the encoder says that its op means.

#include "rules/mlir/involution/theorem.h"

#include "encoders/term/build.h"
#include "rules/mlir/function_text.h"
#include "rules/mlir/involution/text.h"
#include "rules/mlir/statement.h"

#include <fmt/format.h>

namespace assay::involutions {
namespace {

using Elements = std::function<Lane(Term index)>;

Obligation stateTheorem(Graph& graph, Law law) {
  Statement statement(graph);
  const auto f = [unknown = statement.unknownFunction("f")](Lane element) {
    const Lane result = unknown(element.bits);
    return Lane{result.bits, element.poison | result.poison};
  };
  const auto place = statement.unknownFunction("place");
  const auto mapped = [&](const Elements& in) -> Elements {
    return [&f, in](Term index) { return f(in(index)); };
  };
  const auto moved = [&](const Elements& in) -> Elements {
    return [&place, in](Term index) { return in(place(index).bits); };
  };
  const Elements x = statement.unknownFunction("x");
  const Elements kept = law == Law::Involution ? x : mapped(x);

  const Term index = statement.numbers("index", 1).front();
  const Term origin = place(index).bits;
  statement.assume(refines(mapped(mapped(x))(origin), kept(origin)));
  statement.claim("the element", mapped(moved(mapped(x)))(index), moved(kept)(index));
  return std::move(statement).finish();
}

std::string pairText(const std::string& words, std::string_view arguments, std::string_view result,
                     std::string_view source, std::string_view target) {
  // With no code, the result is the input.
  return functionText("src " + words, arguments, result, source) +
         functionText("tgt " + words, arguments, result, target, target.empty() ? "%x" : "%r");
}

/// The law, for any value of the constant, wherever each use of `f` has it.
std::string functionLemmas(const Function& function, Law law) {
  const std::vector<unsigned> places =
      function.constantPlaces.empty() ? std::vector{0U} : function.constantPlaces;
  std::string text;
  for (std::string_view type : function.types) {
    for (unsigned innerPlace : places) {
      for (unsigned outerPlace : places) {
        const Step inner = withOperand(function, "%c", innerPlace);
        const Step outer = withOperand(function, "%c", outerPlace);
        const bool keepsInner = law == Law::Idempotent;
        text += pairText(fmt::format("{} {} {}{}", function.op, type, innerPlace, outerPlace),
                         fmt::format("%x: {0}, %c: {0}", type), type,
                         inner("%x", "%once", type) + outer("%once", "%r", type),
                         keepsInner ? inner("%x", "%r", type) : "");
      }
    }
  }
  return text;
}

/// `g(x) = x == a ? b : c`.
std::string mark(std::string_view in, std::string_view out, std::string_view type) {
  const bool isVector = type.starts_with("vector");
  std::string text;
  if (isVector)
    for (char name : {'a', 'b', 'c'})
      text += fmt::format("%{0}.all = vector.broadcast %{0} : i8 to {1}\n", name, type);
  const std::string_view shape = type.substr(0, type.rfind("i8"));
  return text + fmt::format("%hit = arith.cmpi eq, {0}, %a{2} : {3}\n"
                            "{1} = arith.select %hit, %b{2}, %c{2} : {4}, {3}\n",
                            in, out, isVector ? ".all" : "", type,
                            isVector ? fmt::format("{}i1>", shape) : "i1");
}

/// Only an op that takes each element from one fixed place of its input commutes with every `g`.
std::string moverLemma(const Mover& mover) {
  return pairText(std::string(mover.op), fmt::format("%x: {}, %a: i8, %b: i8, %c: i8", mover.from),
                  mover.to,
                  move(mover, "%x", "%moved") + elementwise(mark, "%moved", "%r", mover.to),
                  elementwise(mark, "%x", "%marked", mover.from) + move(mover, "%marked", "%r"));
}

} // namespace

void addTheorems(ProofPlan& plan, const Folding& folding) {
  plan.theorems.push_back(
      {"any f and any movement", [law = folding.law](Graph& graph, const EncodingOptions&) {
         return stateTheorem(graph, law);
       }});
  plan.lemmas.emplace_back([folding] {
    std::string text;
    for (const Function& function : folding.functions)
      text += functionLemmas(function, folding.law);
    for (const Mover& mover : folding.movers)
      text += moverLemma(mover);
    return text;
  });
}

} // namespace assay::involutions
