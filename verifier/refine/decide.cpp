#include "verifier/refine/decide.h"

#include "verifier/refine/loops/schedule.h"
#include "verifier/refine/many_reads.h"
#include "verifier/refine/overflow.h"
#include "verifier/refine/readings.h"
#include "verifier/refine/vscales.h"
#include "verifier/solve/work.h"

namespace assay {
namespace {

Outcome decideWithinBounds(const ObligationEncoder& encode, const EncodingOptions& options,
                           Deadline deadline) {
  return decideDespiteManyReads(encode, options, deadline, decideInReadings);
}

Outcome decideOne(const ObligationEncoder& encode, const EncodingOptions& options,
                  Deadline deadline) {
  return unknownIfNotModelled(
      [&] { return decideWithLoops(encode, options, deadline, decideWithinBounds); });
}

Outcome decideEachVscale(const ObligationEncoder& encode, const EncodingOptions& options,
                         Deadline deadline) {
  return decideAcrossVscales(encode, options, deadline, decideOne);
}

} // namespace

Outcome decide(const ObligationEncoder& encode, const EncodingOptions& options, Deadline deadline) {
  const ObligationEncoder charged = [&](Graph& graph, const EncodingOptions& narrowed) {
    deadline.watch(graph);
    deadline.charge(Work::Encoding);
    Obligation obligation = encode(graph, narrowed);
    deadline.chargeNewTerms(graph);
    return obligation;
  };
  return decideAroundOverflow(charged, options, deadline, decideEachVscale);
}

} // namespace assay
