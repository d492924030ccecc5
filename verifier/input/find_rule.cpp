#include "verifier/input/find_rule.h"

#include "rules/alive/parser.h"
#include "rules/pattern/replace.h"
#include "rules/pattern/rewrite.h"
#include "rules/registry.h"
#include "verifier/input/errors.h"
#include "verifier/input/llvm/read_pairs.h"
#include "verifier/input/mlir_module.h"
#include "verifier/input/nearest_name.h"

#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>

#include <filesystem>

namespace assay {
namespace {

Rule ruleOf(std::vector<patterns::Pattern> list, const RuleOptions& options) {
  const auto shared = std::make_shared<const std::vector<patterns::Pattern>>(std::move(list));
  Rule rule;
  rule.rewrite = [shared, widths = options.widths](llvm::Function& function) {
    return patterns::rewriteWith(*shared, widths, function);
  };
  for (const patterns::Pattern& pattern : *shared)
    rule.patterns.emplace_back(shared, &pattern);
  return rule;
}

Rule readAliveRules(const Source& source, const RuleOptions& options) try {
  return ruleOf(alive::parseRules(source.read(), source.path), options);
} catch (const patterns::RuleError& error) {
  throw InputError(
      wrongLanguage(source.path, source.read(), Language::Alive).value_or(error.what()));
}

Rule readLlvmRules(const Source& source, const RuleOptions& options) {
  using enum patterns::PairWidths;
  return ruleOf(readPairs(source, options.widths.empty() ? AsWritten : General), options);
}

Rule readPdlRules(const Source& source, const RuleOptions& options) {
  if (!options.widths.empty())
    throw InputError("--widths goes with rules on LLVM IR, not with " + source.path);
  return mlirModule().readRules(source, options.mlir);
}

/// Adds the names that it passes over to `others`.
std::optional<Rule> lookUp(const std::string& name, std::vector<std::string>& others) {
  // A rule on LLVM IR is found without loading MLIR.
  for (const auto list : {builtInRules, mlirRules}) {
    for (Rule& rule : list()) {
      if (rule.name == name)
        return std::move(rule);
      others.push_back(rule.name);
    }
  }
  return std::nullopt;
}

} // namespace

Rule findBuiltInRule(const std::string& name) {
  std::vector<std::string> names;
  if (std::optional<Rule> rule = lookUp(name, names))
    return std::move(*rule);
  std::string hint = nearestNameHint(name, names);
  throw InputError(
      fmt::format("unknown rule `{}`{}", name, hint.empty() ? "; `assay rules` lists them" : hint));
}

std::optional<Source> findRuleFile(const std::string& name, const std::string& directory) {
  const std::string path = std::filesystem::path(directory) / name;
  std::vector<std::string> names;
  if (languageNamedBy(name) || path == "-" || name.find('/') != std::string::npos ||
      (llvm::sys::fs::exists(path) && !lookUp(name, names)))
    return sourceAt(path);
  return std::nullopt;
}

Rule readRule(const Source& source, const RuleOptions& options) {
  Rule rule = source.language == Language::Alive  ? readAliveRules(source, options)
              : source.language == Language::Llvm ? readLlvmRules(source, options)
                                                  : readPdlRules(source, options);
  rule.name = source.path;
  return rule;
}

void requireApplicable(const Rule& rule) {
  for (const auto& pattern : rule.patterns)
    if (std::optional<std::string> obstacle = patterns::obstacleToMatching(*pattern))
      throw InputError(
          fmt::format("{}: rule `{}` cannot be applied: {}", rule.name, pattern->name, *obstacle));
}

} // namespace assay
