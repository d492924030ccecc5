#pragma once

#include <benchmark/benchmark.h>

#include <string>

namespace assay::bench {

/// A file to check with a built-in rule, which must change it and be proved.
struct Workload {
  std::string rule;
  std::string fileName;
  std::string text;
};

/// Times `assay check --rule` from the start of the process to its end.
void throughProgram(benchmark::State& state, const Workload& workload);

/// Times parsing, rewriting and proving in this process.
void throughLibrary(benchmark::State& state, const Workload& workload);

using Runner = void (*)(benchmark::State&, const Workload&);

} // namespace assay::bench
