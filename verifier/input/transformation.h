#pragma once

#include "rules/rule.h"

#include <optional>
#include <string>
#include <vector>

namespace assay {

/// What MLIR needs to read and understand a user's own dialects.
struct MlirExtensions {
  std::vector<std::string> dialectPlugins;
  std::vector<std::string> passPlugins;
  std::string lowering; ///< A pipeline that both sides go through before they are compared.
};

/// The machine that a pipeline optimises for, where it is not the one that the file names.
struct Machine {
  std::string triple;
  std::string features; ///< Such as "+neon,+fullfp16".
  MlirExtensions mlir = {};
  std::string cpu = {};
  std::string layout = {};
};

/// The code under test: a rule, or else a pipeline of passes, a command, or a command that is given
/// the pipeline.
struct Transformation {
  std::optional<Rule> rule;
  std::string pipeline;
  std::string command = {};              ///< For the shell.
  std::vector<std::string> plugins = {}; ///< The paths of libraries with more passes.
  std::string aliasAnalyses = {};        ///< As for opt's `-aa-pipeline`, or "none".

  std::string description() const {
    if (!command.empty())
      return "command `" + command + "`";
    return rule ? "rule `" + rule->name + "`" : "pipeline `" + pipeline + "`";
  }
};

} // namespace assay
