// Each pass is checked against its own input. Bisecting against the original would be quicker, but
// a later pass can hide a fault, and an earlier one can refine away what the next one gets wrong.

#include "verifier/run/culprit.h"

#include "verifier/input/passes/transform.h"
#include "verifier/run/comparison.h"
#include "verifier/run/limits.h"
#include "verifier/solve/deadline.h"

#include <algorithm>

namespace assay {
namespace {

/// Most passes are proved at once, so a hard one may take much more than an equal share.
constexpr double passShare = 0.2;

struct Version {
  std::string pass;
  const Program* program;
  size_t function;
};

/// The original, and then the function after each pass that changed it.
std::vector<Version> versionsOf(const Program& source, size_t function,
                                const std::vector<PassOutput>& outputs) {
  std::vector<Version> versions{{"", &source, function}};
  for (const auto& [pass, program] : outputs) {
    const std::vector<std::string>& names = program->functions();
    const size_t index = std::ranges::find(names, source.functions()[function]) - names.begin();
    if (index == names.size())
      break;
    const Version& last = versions.back();
    if (!last.program->unchanged(*program, std::array{std::pair{last.function, index}}).front())
      versions.push_back({pass, program.get(), index});
  }
  return versions;
}

} // namespace

std::optional<Culprit> findCulprit(const Task& task, const Program& source, size_t function) {
  std::vector<PassOutput> outputs;
  runUnderTest(task, source, [&] {
    outputs = tracePasses(source, task.source, *task.options.transformation, function);
  });
  const std::vector<Version> versions = versionsOf(source, function, outputs);
  const Deadline deadline = Deadline::after(Deadline::Seconds(task.options.timeout));
  std::vector<std::string> undecided;
  for (size_t step = 1; step < versions.size(); ++step) {
    const Version& before = versions[step - 1];
    const Version& after = versions[step];
    Result result;
    settle(result, *before.program, before.function, *after.program, after.function, task.options,
           deadline.share(step + 1 == versions.size() ? 1 : passShare));
    if (result.outcome.verdict == Verdict::Refuted)
      return Culprit{after.pass, result.outcome.reason,
                     before.program->printFunction(before.function),
                     after.program->printFunction(after.function), std::move(undecided)};
    if (result.outcome.verdict != Verdict::Proved)
      undecided.push_back(after.pass);
  }
  return std::nullopt;
}

} // namespace assay
