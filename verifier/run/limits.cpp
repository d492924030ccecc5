#include "verifier/run/limits.h"

#include "verifier/input/errors.h"
#include "verifier/run/time_limit.h"

namespace assay {
namespace {

/// The engine keeps its deadline only roughly, and can explain a timeout better than a signal can.
double hardLimitFor(double timeout) { return timeout * 1.05 + 1; }

double megabytesIn(size_t bytes) { return static_cast<double>(bytes) / 1e6; }

} // namespace

double checkLimit(const CheckOptions& options) { return hardLimitFor(options.timeout); }

double preparationLimit(const CheckOptions& options, size_t bytes) {
  return hardLimitFor(options.timeout) + 2 + 10 * megabytesIn(bytes);
}

void runUnderTest(const Task& task, const Program& source, llvm::function_ref<void()> transform) {
  // Passes are far quicker than proofs, so a hundred functions share one function's time. The
  // module is also copied and verified, which a short timeout must leave room for.
  const double shares = 1 + static_cast<double>(source.functions().size()) / 100;
  const bool isCommand = !task.options.transformation->command.empty();
  const TimeLimit limit(hardLimitFor(task.options.timeout * shares) +
                            megabytesIn(task.source.read().size()),
                        isCommand ? Running::Command : Running::CodeUnderTest);
  try {
    transform();
  } catch (const std::exception& error) {
    if (isCommand || dynamic_cast<const InputError*>(&error) ||
        dynamic_cast<const InvalidOutput*>(&error) || dynamic_cast<const RuleFault*>(&error))
      throw;
    throw InvalidOutput(std::string("failed: ") + error.what());
  }
}

} // namespace assay
