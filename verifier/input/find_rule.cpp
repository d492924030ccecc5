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
  throw InputError(error.what());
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

/// A kind of rule file. Its reader gives a Rule with `patterns` or `parts`, and no name.
struct Form {
  std::string_view extension;
  Rule (*read)(const Source&, const RuleOptions&);
};

constexpr Form forms[] = {
    {".opt", readAliveRules}, {".ll", readLlvmRules}, {".bc", readLlvmRules},
    {".pdll", readPdlRules},  {".pdl", readPdlRules}, {".mlir", readPdlRules},
};

} // namespace

Rule findBuiltInRule(const std::string& name) {
  std::vector<std::string> names;
  // A rule on LLVM IR is found without loading MLIR.
  for (const auto list : {builtInRules, mlirRules}) {
    for (Rule& rule : list()) {
      if (rule.name == name)
        return std::move(rule);
      names.push_back(rule.name);
    }
  }
  if (llvm::sys::fs::exists(name))
    throw InputError(fmt::format(
        "{} is not a rule file, whose name ends in one of {}", name,
        fmt::join(llvm::map_range(forms, [](const Form& form) { return form.extension; }), ", ")));
  std::string hint = nearestNameHint(name, names);
  throw InputError(
      fmt::format("unknown rule `{}`{}", name, hint.empty() ? "; `assay rules` lists them" : hint));
}

Rule findRule(const std::string& name, const RuleOptions& options) {
  for (const Form& form : forms)
    if (name.ends_with(form.extension)) {
      Rule rule = form.read(sourceAt(std::filesystem::path(options.directory) / name), options);
      rule.name = name;
      return rule;
    }
  Rule rule = findBuiltInRule(name);
  if (!options.widths.empty())
    throw InputError(fmt::format("--widths goes with rule files, not with `{}`", name));
  return rule;
}

void requireApplicable(const Rule& rule) {
  for (const auto& pattern : rule.patterns)
    if (std::optional<std::string> obstacle = patterns::obstacleToMatching(*pattern))
      throw InputError(
          fmt::format("{}: rule `{}` cannot be applied: {}", rule.name, pattern->name, *obstacle));
}

} // namespace assay
