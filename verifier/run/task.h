#pragma once

#include "encoders/semantics/encoding_options.h"
#include "verifier/input/program.h"
#include "verifier/report/result.h"
#include "verifier/run/arguments.h"

namespace assay {

/// What the user can choose about one check.
struct CheckOptions {
  EncodingOptions encoding;
  double timeout = 10; ///< Seconds in all, for each function.
  bool bidirectional = false;
  bool paranoid = false;      ///< Decide each pair a second time, by other means.
  std::string sourceFunction; ///< With the next: one pair to check, in place of the usual ones.
  std::string targetFunction;
  std::vector<std::string> onlyFunctions; ///< If there are any, the source functions to check.
  std::optional<Transformation> transformation;
  Machine machine;
  std::vector<unsigned> widths; ///< Sorted: those at which to take a pattern. Empty if not given.
  /// The share of `timeout` in which to look for proved fixes of what is refuted.
  double repairShare = 0;
  bool strengthen = false;
  bool usesCache = true;
  bool reproduces = false; ///< Attach a reproducer to each fault.
  bool dumpsSmt = false;   ///< Attach the claim, in SMT-LIB, to each pair that the engine decides.
  /// The options that were given and can bear on a result. The cache goes by these.
  std::vector<Argument> arguments;
};

/// One thing to check. The target side is `target`, or what the options' transformation makes of
/// `source`, or else in `source` itself. A theorem takes the place of all that, and so do patterns.
struct Task {
  Source source;
  std::optional<Source> target;
  std::optional<Theorem> theorem;
  std::vector<std::shared_ptr<const patterns::Pattern>> patterns; ///< From `source`, to prove.
  CheckOptions options;

  /// The files were found in a directory, so they need not hold anything to check.
  bool found = false;
  /// The source is made of a rule's instances, so a result that is no proof shows its IR.
  bool showsInstances = false;
  /// The format in which to print the source with just the proved changes, if that is wanted.
  std::optional<Format> rewriteTo;
};

/// All that a task gave.
struct TaskReport {
  std::vector<Result> results;
  std::optional<std::string> error; ///< An input error.
  std::string rewritten;            ///< See Task::rewriteTo.
  bool complete = true;             ///< False if the run was interrupted before the task's end.
};

} // namespace assay
