#pragma once

#include "verifier/refine/outcome.h"

#include <array>
#include <span>
#include <string_view>

namespace assay {

/// What was found out beyond the verdict.
struct Advice {
  std::vector<std::string> fixes;        ///< Each alone makes a refuted rewrite proved.
  std::vector<std::string> improvements; ///< A proved rewrite stays proved with all of them.
  std::vector<std::string> warnings;
};

/// The first pass of a pipeline that is refuted against its own input.
struct Culprit {
  std::string pass;
  std::string reason;
  std::string before; ///< This and the next are the function's IR.
  std::string after;
  std::vector<std::string> undecided; ///< The earlier passes that were not proved.
};

/// How a gate takes a result.
enum class Standing : std::uint8_t {
  Passed,
  Improved, ///< It passed, though the baseline lists it.
  Known,    ///< The baseline excuses it.
  Failed,
};

constexpr std::array<std::string_view, 4> standingNames{"passed", "improved", "known", "failed"};

struct Judgement {
  Standing standing = Standing::Passed;
  std::string expected = {}; ///< For a failure.
  bool stated = false;       ///< The case itself says what to expect, so no baseline can.
};

/// A file that goes with a result, such as part of its reproducer.
struct Attachment {
  std::string name;
  std::string text;
};

/// The verdict on one function or rule. Every report is made from these.
struct Result {
  std::string file; ///< The source side's path; empty for a rule.
  std::string name; ///< The source function, without `@`, or the rule; empty for a whole module.
  bool changed = true;
  Outcome outcome;
  double seconds = 0;
  std::string scope;    ///< For a rule: what the verdict covers.
  std::string instance; ///< For a rule: the IR, before and after, of the instance that failed.
  Advice advice;
  std::optional<Culprit> culprit;
  unsigned line = 0;      ///< Where the function starts in `file`, if that is known.
  std::string run;        ///< For a lit test: its `RUN:` line, as options of `assay check`.
  std::string sourceCode; ///< For a refutation, this and the next are the two functions' IR.
  std::string targetCode;
  bool cached = false;
  std::optional<Judgement> judgement;
  std::vector<Attachment> attachments;
  std::vector<std::string> saved; ///< The paths to which attachments were moved.
};

/// The words for the verdicts, in the order of their enumerators.
constexpr std::array<std::string_view, 5> verdictNames{"proved", "refuted", "bounded", "unknown",
                                                       "broken"};

constexpr std::string_view nameOf(Verdict verdict) {
  return verdictNames[static_cast<unsigned>(verdict)];
}

std::optional<Verdict> verdictNamed(std::string_view name);

/// Whether the verdict shows a fault in the code under test.
constexpr bool isFault(Verdict verdict) {
  return verdict == Verdict::Refuted || verdict == Verdict::Broken;
}

/// Whether the result fails a gate or, outside one, shows a fault.
bool isFailure(const Result& result);

/// Whether it is a failure, or is anything but a proof or what its case says to expect.
bool isNotable(const Result& result);

/// What a gate makes of a verdict when nothing says what to expect.
Judgement usualJudgement(Verdict verdict);

enum class ExitStatus : std::uint8_t {
  Success = 0,
  Fault = 1,
  BadInput = 2,
  Undecided = 3,
  Interrupted = 130
};

ExitStatus exitStatusOf(std::span<const Result> results);

} // namespace assay
