#include "verifier/cli/load_rule.h"

#include "verifier/input/errors.h"
#include "verifier/run/resources.h"
#include "verifier/run/stack.h"
#include "verifier/run/worker.h"

#include <fmt/format.h>

namespace assay {
namespace {

/// The limits on text keep a small one from harming its parser. Nothing does that for bitcode.
bool isHarmless(const Source& file) {
  constexpr size_t smallText = 1U << 16;
  const std::string contents = file.read();
  return file.language == Language::Alive ||
         (contents.size() <= smallText && !isBinaryIr(contents));
}

} // namespace

Rule loadRule(const Source& file, const CheckOptions& options) {
  const auto read = [&] { return readRule(file, {options.widths, options.machine.mlir}); };
  if (!isHarmless(file)) {
    const Server rehearse = [&](const std::string&) { return read().name; };
    Worker worker(rehearse, Resources().megabytes);
    const Message request{Message::Kind::Data, ""};
    worker.ask({&request, 1});
    const Message answer = worker.answers().messages.front();
    if (answer.isFailure())
      throw InputError(fmt::format("cannot read {}: the reader {}", file.path, answer.text));
    guardStack(); // As much as the worker had.
  }
  return read();
}

Rule loadRule(const std::string& name, const CheckOptions& options, const std::string& directory) {
  if (const std::optional<Source> file = findRuleFile(name, directory)) {
    Rule rule = loadRule(*file, options);
    rule.name = name;
    return rule;
  }
  Rule rule = findBuiltInRule(name);
  if (!options.widths.empty())
    throw InputError(fmt::format("--widths goes with rule files, not with `{}`", name));
  return rule;
}

} // namespace assay
