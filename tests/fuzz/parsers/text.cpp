#include "parsers/parser.h"
#include "verifier/input/definition_lines.h"
#include "verifier/input/errors.h"
#include "verifier/input/passes/pipeline_prefixes.h"
#include "verifier/input/source.h"
#include "verifier/report/escape.h"

#include <llvm/Support/JSON.h>

namespace assay::fuzz {

bool feedText(const std::string& input) try {
  const std::string encoded = encodeName(input);
  require(llvm::json::isUTF8(encoded) && decodeName(encoded) == input, "a name reads back");
  const std::string shown = printableName(input);
  require(printable(shown) == shown, "a shown name is printable");

  // There is a prefix for each pass, so a long line would give too much.
  for (const PipelinePrefix& prefix : prefixesOf(input.substr(0, 200)))
    require(llvm::StringRef(prefix.pipeline).contains(prefix.lastPass), "a prefix has its pass");

  const std::string text = sourceAt(save("text.ll", input)).read();
  const llvm::StringMap<unsigned> lines = definitionLines(text);
  require(lines == definitionLines(withCrlf(text)), "line ends make no difference");
  return !lines.empty();
} catch (const InputError&) {
  return false;
}

} // namespace assay::fuzz
