#include "verifier/input/passes/pipeline_prefixes.h"

#include <llvm/ADT/StringRef.h>

namespace assay {

std::vector<PipelinePrefix> prefixesOf(std::string_view pipeline) {
  std::vector<PipelinePrefix> prefixes;
  size_t nesting = 0;
  size_t optionDepth = 0;
  size_t passStart = 0;
  for (size_t at = 0; at <= pipeline.size(); ++at) {
    const char letter = at < pipeline.size() ? pipeline[at] : ',';
    if (letter == '<' || letter == '{')
      ++optionDepth;
    else if ((letter == '>' || letter == '}') && optionDepth > 0)
      --optionDepth;
    if (optionDepth > 0 || !llvm::StringRef("(,)").contains(letter))
      continue;
    const llvm::StringRef pass = llvm::StringRef(pipeline).slice(passStart, at).trim();
    passStart = at + 1;
    if (letter == '(')
      ++nesting;
    else if (!pass.empty())
      prefixes.push_back({std::string(pipeline.substr(0, at)).append(nesting, ')'), pass.str()});
    if (letter == ')' && nesting > 0)
      --nesting;
  }
  return prefixes;
}

} // namespace assay
