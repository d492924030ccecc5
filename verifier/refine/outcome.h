#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace assay {

enum class Verdict : std::uint8_t { Proved, Refuted, Bounded, Unknown, Broken };

/// A value in a counterexample, ready to print.
struct ShownValue {
  std::string name; ///< "%x", or "result".
  std::string type;
  std::string value;    ///< Such as "<1, poison, -3>".
  bool differs = false; ///< The other side has a value of this name and type that is not the same.
  std::string complex = {}; ///< For a vector of complex numbers, such as "<1 - 2i, 0 + 3i>".
};

/// What one side does on a counterexample's inputs.
struct ShownRun {
  std::vector<ShownValue> values;      ///< Those computed, in order; the result is last.
  std::string undefinedBehaviour;      ///< What ended the run, if it has UB.
  std::vector<std::string> path;       ///< The blocks passed, if the function has several.
  std::vector<std::string> calls = {}; ///< Such as "@use(1, %a+4)", in order.
};

struct Counterexample {
  std::vector<ShownValue> inputs;
  ShownRun source;
  ShownRun target;
  std::vector<std::string> blocks = {}; ///< Such as "%a: 8 bytes at 0x10".
  std::vector<std::string> memory = {}; ///< A sentence for each place that differs.
};

/// What the engine found for one obligation.
struct Outcome {
  Verdict verdict = Verdict::Unknown;
  /// One line. For a refutation, what differs and where; for `unknown`, the cause; for a proof,
  /// empty unless it holds only because the source is always UB or poison.
  std::string reason = {};
  std::string stage = {};
  std::vector<std::string> assumptions = {};
  std::optional<Counterexample> counterexample = {};
};

} // namespace assay
