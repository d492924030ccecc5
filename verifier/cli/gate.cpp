#include "verifier/cli/commands.h"
#include "verifier/cli/gate_case.h"
#include "verifier/cli/load_rule.h"
#include "verifier/cli/reporter.h"
#include "verifier/gate/lit_test.h"
#include "verifier/input/errors.h"
#include "verifier/run/cache/digest.h"

#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>

#include <algorithm>
#include <filesystem>
#include <set>

namespace assay {
namespace {

bool isInInputs(const std::filesystem::path& path) {
  return std::find(path.begin(), path.end(), "Inputs") != path.end();
}

std::vector<std::string> findPaths(const std::vector<std::string>& operands) {
  std::set<std::string> paths;
  for (const std::string& operand : operands) {
    llvm::sys::fs::file_status status;
    if (const std::error_code error = llvm::sys::fs::status(operand, status);
        error && operand != "-")
      throw InputError(fmt::format("cannot read {}: {}", operand, error.message()));
    if (!llvm::sys::fs::is_directory(status)) {
      paths.insert(operand);
      continue;
    }
    for (std::string& path : findIrFiles(operand, /*withRules=*/true))
      // By lit's convention, such a folder holds files that tests read.
      if (!isInInputs(std::filesystem::path(path).lexically_relative(operand)))
        paths.insert(std::move(path));
  }
  return {paths.begin(), paths.end()};
}

/// Equal for two shards only if they saw the same files.
std::string listWithDigests(const std::vector<std::string>& paths) {
  std::string list;
  for (const std::string& path : paths)
    list += fmt::format("{} {}\n", path, digestOf({sourceAt(path).read()}));
  return list;
}

/// Whether an error is about an option that only the gate's user can give.
bool isAboutOwnTools(llvm::StringRef error) {
  return error.starts_with("--opt") || error.starts_with("--load-");
}

class Gate {
public:
  explicit Gate(const Invocation& invocation) : invocation_(invocation), reporter_(invocation) {
    defaults_.operands.clear();
  }

  ExitStatus run() {
    const std::vector<std::string> paths = findPaths(invocation_.operands);
    const std::vector<CaseFiles> all = joinCouples(paths);
    const Shard shard = invocation_.shard.value_or(Shard());
    for (size_t index = shard.index - 1; index < all.size(); index += shard.count)
      add(all[index]);
    reporter_.run(tasks_, [&](size_t index, TaskReport report) {
      judge(cases_[index], tasks_[index].source.path, std::move(report));
      return true;
    });
    carryOutProofs();
    Report& report = reporter_.report();
    report.cases = counted_.size();
    std::ranges::sort(report.skipped, {},
                      [](const Skip& skip) { return std::tie(skip.file, skip.line, skip.reason); });
    if (invocation_.shard)
      report.shard = {shard.index, shard.count,
                      digestOf({listWithDigests(paths), commandLineOf(invocation_.check.arguments),
                                ASSAY_VERSION})};
    return reporter_.finish();
  }

private:
  /// A case that carries out a rule's proof plan.
  struct Proof {
    GateCase gateCase;
    std::string path;
    Rule rule;
  };

  void carryOutProofs() {
    for (const auto& [gateCase, path, rule] : proofs_) {
      TaskReport report{reporter_.prove(rule, gateCase.invocation.check), std::nullopt, ""};
      if (!reporter_.report().complete)
        return;
      for (Result& result : report.results)
        result.file = path;
      judge(gateCase, path, std::move(report));
    }
  }

  void add(const CaseFiles& files) try {
    const CaseSources sources = sourcesAt(files);
    for (GateCase& gateCase : readGateCases(sources, defaults_, reporter_.report().skipped)) {
      if (!gateCase.proves.empty()) {
        proofs_.push_back({gateCase, files.source,
                           gateCase.proves == files.source
                               ? loadRule(sources.source, gateCase.invocation.check)
                               : findBuiltInRule(gateCase.proves)});
        continue;
      }
      tasks_.push_back(taskFor(sources, gateCase.invocation.check));
      tasks_.back().found = gateCase.runLine != 0;
      cases_.push_back(std::move(gateCase));
    }
  } catch (const InputError& error) {
    counted_.insert(files.source);
    reporter_.error(error.what());
  }

  void judge(const GateCase& gateCase, const std::string& path, TaskReport report) {
    if (!report.error && report.results.empty())
      report.error = "the case checks nothing";
    // A test suite has files for other versions and for passes that only its own tools have.
    if (report.error && gateCase.runLine != 0 && !gateCase.verdict &&
        !isAboutOwnTools(*report.error)) {
      const Skip skip{path, gateCase.runLine, report.error->substr(0, report.error->find('\n')),
                      gateCase.run};
      if (!invocation_.baselinePath)
        return reporter_.report().skipped.push_back(skip);
      report.error.reset();
      report.results = {unknownResultOf(skip)};
    }
    counted_.insert(path);

    // Beside a changed function, the unchanged ones are only its surroundings.
    const bool anyChanged = std::ranges::any_of(report.results, &Result::changed);
    const std::optional<std::string> unchanged =
        report.complete ? missingChange(gateCase.invocation, report.results) : std::nullopt;
    for (Result& result : report.results) {
      result.run = gateCase.run;
      if (unchanged)
        result.judgement = {Standing::Failed, "a change", /*stated=*/true};
      else if (!result.changed && (anyChanged || !report.complete))
        result.judgement = usualJudgement(result.outcome.verdict);
      else
        result.judgement = gateCase.judge(result);
    }
    reporter_.show(report.results);
    if (const std::optional<std::string> error = report.error ? report.error : unchanged)
      reporter_.error(error->find(path) == std::string::npos ? path + ": " + *error : *error);
  }

  const Invocation& invocation_;
  Invocation defaults_ = invocation_;
  Reporter reporter_;
  std::vector<Task> tasks_;
  std::vector<GateCase> cases_; ///< One for each task.
  std::vector<Proof> proofs_;
  std::set<std::string> counted_; ///< The files that were not skipped.
};

} // namespace

ExitStatus gate(const Invocation& invocation) {
  if (invocation.operands.empty())
    throw InputError("`assay gate` needs a directory of cases; see `assay gate --help`");
  if (invocation.shard && invocation.updatesBaseline)
    throw InputError("shards would overwrite each other's baseline; give --update-baseline to "
                     "`assay merge`");
  return Gate(invocation).run();
}

} // namespace assay
