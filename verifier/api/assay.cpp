#include "verifier/api/assay.h"

#include "encoders/llvm/encode_pair.h"
#include "verifier/refine/decide.h"
#include "verifier/report/text.h"

#include <llvm/IR/Function.h>
#include <llvm/IR/Verifier.h>

#include <algorithm>
#include <stdexcept>

namespace assay {

RefinementAnswer checkRefinement(const llvm::Function& source, const llvm::Function& target,
                                 const RefinementOptions& options) {
  if (&source.getContext() != &target.getContext())
    throw std::invalid_argument("the two functions are in different contexts");
  if (!(options.timeout > 0))
    throw std::invalid_argument("the timeout is not a positive number");
  for (const llvm::Function* function : {&source, &target}) {
    // A function of a lazily loaded module may be neither a declaration nor have a body yet.
    std::string fault = function->getParent() && !function->empty() ? "" : "no body or no module";
    if (llvm::raw_string_ostream out(fault);
        !fault.empty() || llvm::verifyFunction(*function, &out))
      throw std::invalid_argument("@" + function->getName().str() + " is invalid: " + fault);
  }
  constexpr double longestTimeout = 1e6; // The clock has no room for infinity.
  EncodingOptions encoding;
  encoding.undefInputs = options.undefInputs;
  encoding.poisonInputs = options.poisonInputs;
  Result result;
  result.name = "@" + source.getName().str();
  result.outcome = decide(
      [&](Graph& graph, const EncodingOptions& narrowed) {
        return encodeLlvmPair(graph, source, target, narrowed);
      },
      encoding, Deadline::after(Deadline::Seconds(std::min(options.timeout, longestTimeout))));
  return {std::string(nameOf(result.outcome.verdict)), headline(result) + details(result)};
}

} // namespace assay
