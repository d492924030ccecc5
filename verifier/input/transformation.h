#pragma once

#include "rules/rule.h"

#include <optional>
#include <string>

namespace assay {

/// The machine that a pipeline optimises for, where it is not the one that the file names.
struct Machine {
  std::string triple;
  std::string features; ///< Such as "+neon,+fullfp16".
};

/// The code under test: a rule, or else a pipeline of passes.
struct Transformation {
  std::optional<Rule> rule;
  std::string pipeline;

  std::string description() const {
    return rule ? "rule `" + rule->name + "`" : "pipeline `" + pipeline + "`";
  }
};

} // namespace assay
