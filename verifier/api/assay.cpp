#include "verifier/api/assay.h"

#include "encoders/llvm/encode_pair.h"
#include "verifier/refine/decide.h"
#include "verifier/report/text.h"

#include <llvm/IR/Function.h>
#include <llvm/IR/Verifier.h>

#include <stdexcept>

namespace assay {

RefinementAnswer checkRefinement(const llvm::Function& source, const llvm::Function& target,
                                 const RefinementOptions& options) {
  if (&source.getContext() != &target.getContext())
    throw std::invalid_argument("the two functions are in different contexts");
  for (const llvm::Function* function : {&source, &target}) {
    std::string fault =
        function->getParent() && !function->isDeclaration() ? "" : "no body or no module";
    if (llvm::raw_string_ostream out(fault);
        !fault.empty() || llvm::verifyFunction(*function, &out))
      throw std::invalid_argument("@" + function->getName().str() + " is invalid: " + fault);
  }
  EncodingOptions encoding;
  encoding.undefInputs = options.undefInputs;
  encoding.poisonInputs = options.poisonInputs;
  Result result;
  result.name = "@" + source.getName().str();
  result.outcome = decide(
      [&](Graph& graph, const EncodingOptions& narrowed) {
        return encodeLlvmPair(graph, source, target, narrowed);
      },
      encoding, Deadline::after(Deadline::Seconds(options.timeout)));
  return {std::string(nameOf(result.outcome.verdict)), headline(result) + details(result)};
}

} // namespace assay
