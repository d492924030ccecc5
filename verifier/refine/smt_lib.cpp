#include "verifier/refine/smt_lib.h"

#include "encoders/semantics/bound.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"
#include "encoders/term/graph.h"
#include "verifier/refine/claim.h"
#include "verifier/refine/loops/cut_offs.h"
#include "verifier/solve/z3_solver.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/raw_ostream.h>

namespace assay {
namespace {

constexpr unsigned usualBound = 4;

/// A name from the IR must not end the comment.
std::string comment(const std::string& text) {
  std::string line = "; ";
  llvm::raw_string_ostream out(line);
  llvm::printEscapedString(text, out);
  return line + "\n";
}

std::string scriptOf(const ObligationEncoder& encode, const EncodingOptions& options) {
  Graph graph;
  Obligation obligation = encode(graph, options);
  std::string notes = comment("sat: the target does not refine the source. unsat: it does.");
  if (!obligation.source.cutOffs.empty() || !obligation.target.cutOffs.empty()) {
    notes += comment("It covers only runs with " + describeBounds(obligation));
    restrictToBounds(obligation);
  }
  if (obligation.dependsOnVscale())
    notes += comment("It covers only the smallest vscale");
  if (const auto obstacle = obligation.obstacleToProof())
    notes += comment("unsat is no proof: " + *obstacle);
  if (const auto obstacle = obligation.obstacleToRefutation())
    notes += comment("sat is no refutation: " + *obstacle);
  if (obligation.isProvisional)
    notes += comment("sat is no refutation: memory and calls are described loosely");
  for (const std::string& assumption : obligation.assumptions)
    notes += comment("Assuming: " + assumption);
  std::vector<Term> owed;
  for (const Claim& claim : claimsOf(obligation))
    owed.push_back(claim.holds);
  return notes + quantifiedSmtLib(~(excuseOf(obligation) | allOf(graph, owed)));
}

} // namespace

std::string smtLibOf(const ObligationEncoder& encode, EncodingOptions options) try {
  options.precision = Precision::Exact;
  options.shortcuts = false;
  options.undefOutside = true;
  try {
    return scriptOf(encode, options);
  } catch (const NeedsBound&) {
    for (unsigned* bound : {&options.sourceUnroll, &options.targetUnroll})
      *bound = *bound == 0 ? usualBound : *bound;
    return scriptOf(encode, options);
  }
} catch (const NotModelled& gap) {
  return comment(std::string("There is no query, since this is not modelled: ") + gap.what());
}

} // namespace assay
