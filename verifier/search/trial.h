#pragma once

#include "verifier/run/resources.h"
#include "verifier/run/task.h"

#include <chrono>

namespace assay {

/// A module on which the code under test goes wrong.
struct Fault {
  std::string text;
  Result result;

  bool isMlir() const { return languageOf(result.file, text) == Language::Mlir; }
};

/// Null if there is none.
const Result* firstFaultIn(std::span<const Result> results);

/// What stays the same while a fault is reduced: the wrong pass, or the way in which it broke.
std::string kindOf(const Result& result);

/// Runs the code under test on modules and checks it, until the time is up.
class Trial {
public:
  /// Takes the results for the module with this index, and returns whether to go on.
  using Sink = std::function<bool(size_t, const std::vector<Result>&)>;

  /// `seconds` is time on the clock, from now.
  Trial(CheckOptions options, Resources resources, double seconds);

  /// Checks a user's module, whatever the time. Throws InputError.
  std::vector<Result> checkInput(const std::string& path, const std::string& text) const;

  /// Checks edited modules on the workers, and reports in their order.
  void check(const std::string& path, std::span<const std::string> texts, const Sink& sink) const;

  double elapsed() const;
  bool isOver() const { return elapsed() >= seconds_; }
  const CheckOptions& options() const { return options_; }
  const Resources& resources() const { return resources_; }

private:
  Task taskFor(const std::string& path, const std::string& text) const;

  CheckOptions options_;
  Resources resources_;
  double seconds_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace assay
