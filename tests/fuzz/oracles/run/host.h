#pragma once

#include "oracles/run/program.h"

namespace llvm {
class TargetMachine;
namespace orc {
class LLJIT;
}
} // namespace llvm

namespace assay::oracles {

/// Runs programs in this process. They are compiled without optimisation, which would run the very
/// rewrites that the encoders are there to check, and for the plainest processor of this kind.
class Host {
public:
  Host();
  ~Host();
  /// The outputs of all runs. Throws if the program cannot be compiled, or crashes.
  std::string run(Program& program);

private:
  std::unique_ptr<llvm::TargetMachine> machine_;
  std::unique_ptr<llvm::orc::LLJIT> jit_;
};

} // namespace assay::oracles
