#include "verifier/solve/z3_solver.h"

#include "encoders/term/traverse.h"
#include "verifier/solve/work.h"
#include "verifier/solve/z3/alarm.h"
#include "verifier/solve/z3/integer_translator.h"
#include "verifier/solve/z3/z3_translator.h"

#include <llvm/ADT/StringRef.h>

#include <algorithm>
#include <climits>
#include <new>

namespace assay {
namespace {

/// No logic means Z3's core solver, without the tactics that it would pick for one: those for
/// nonlinear integers can run for minutes past their timeout.
constexpr const char* coreSolver = nullptr;

/// Z3's own count of its work.
std::uint64_t stepsOf(const z3::solver& solver) {
  const z3::stats figures = solver.statistics();
  for (unsigned index = 0; index < figures.size(); ++index)
    if (figures.key(index) == "rlimit count")
      return figures.is_uint(index) ? figures.uint_value(index)
                                    : static_cast<std::uint64_t>(figures.double_value(index));
  return 0;
}

z3::check_result check(z3::solver& solver, Work step, Deadline deadline) {
  // Or else Z3 would swallow the signal, and its answer would pass for a timeout.
  solver.set("ctrl_c", false);
  // Matching a quantifier's patterns heeds no interruption, and can take minutes on a tiny formula.
  solver.set("ematching", false);
  // To Z3, zero means no limit.
  if (const std::optional<std::uint64_t> steps = deadline.allowanceOf(step))
    solver.set("rlimit", static_cast<unsigned>(std::clamp<std::uint64_t>(*steps, 1, UINT_MAX)));
  const z3::check_result result = [&] {
    const Alarm alarm(solver.ctx(), deadline);
    return solver.check();
  }();
  deadline.charge(step, stepsOf(solver));
  return result;
}

/// So that it does not pass for a timeout, which is cached.
void throwIfOutOfMemory(llvm::StringRef reason) {
  if (reason.contains("memory") || reason.contains("memout") || reason.contains("bad_alloc"))
    throw std::bad_alloc();
}

/// Asks Z3 about what `build` makes of the translator. Z3 reports a lack of memory, and some
/// interruptions, by throwing.
template <class Translator, class Build>
Answer ask(const char* logic, Deadline deadline, Build build) {
  if (deadline.passed())
    return {};
  deadline.charge(Work::Z3Start);
  const Work step =
      std::is_same_v<Translator, IntegerTranslator> ? Work::Z3IntegerStep : Work::Z3BitStep;
  try {
    z3::context context;
    Translator translate(context);
    z3::solver solver =
        logic ? z3::solver(context, logic) : z3::solver(context, z3::solver::simple());
    solver.add(build(context, translate));
    switch (check(solver, step, deadline)) {
    case z3::sat: return {Satisfiable::Yes, translate.readBack(solver.get_model())};
    case z3::unsat: return {Satisfiable::No, {}};
    case z3::unknown: break;
    }
    throwIfOutOfMemory(solver.reason_unknown());
    return {};
  } catch (const z3::exception& error) {
    throwIfOutOfMemory(error.msg());
    return {};
  }
}

bool appliesFunctions(Term formula) {
  return llvm::any_of(subterms(formula), [](Term term) { return term.is(Op::Apply); });
}

z3::expr quantified(Term violation, z3::context& context, Z3Translator& translate) {
  z3::expr formula = translate(violation);
  const auto bind = [&](Role role, bool isUniversal) {
    z3::expr_vector bound(context);
    for (Term variable : variablesOf(violation, role))
      bound.push_back(translate(variable));
    if (!bound.empty())
      replace(formula, isUniversal ? z3::forall(bound, formula) : z3::exists(bound, formula));
  };
  bind(Role::SourceRead, /*isUniversal=*/true);
  if (violation.mentions(Role::SourceFixed)) {
    bind(Role::TargetRead, /*isUniversal=*/false);
    bind(Role::SourceFixed, /*isUniversal=*/true);
  }
  return formula;
}

} // namespace

Answer solveWithZ3(Term formula, Deadline deadline) {
  return ask<Z3Translator>(
      appliesFunctions(formula) ? "QF_UFBV" : "QF_BV", deadline,
      [&](z3::context&, Z3Translator& translate) { return translate(formula); });
}

Answer solveAsIntegersWithZ3(Term formula, Deadline deadline) {
  Answer answer =
      ask<IntegerTranslator>(coreSolver, deadline, [&](z3::context&, IntegerTranslator& translate) {
        return translate(formula);
      });
  if (answer.satisfiable == Satisfiable::Yes && !Evaluator(answer.model).holds(formula))
    return {};
  return answer;
}

Answer solveQuantifiedWithZ3(Term violation, Deadline deadline) {
  const auto build = [&](z3::context& context, Z3Translator& translate) {
    return quantified(violation, context, translate);
  };
  return ask<Z3Translator>(appliesFunctions(violation) ? "UFBV" : "BV", deadline, build);
}

std::string quantifiedSmtLib(Term violation) {
  z3::context context;
  Z3Translator translate(context);
  const char* text = Z3_benchmark_to_smtlib_string(context, "", "ALL", "unknown", "", 0, nullptr,
                                                   quantified(violation, context, translate));
  context.check_error();
  return text;
}

std::string z3Version() { return Z3_get_full_version(); }

} // namespace assay
