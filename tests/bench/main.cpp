#include "series.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

#include <cmath>
#include <set>

namespace assay::bench {
namespace {

/// Runs the benchmarks, and keeps their costs so that each can be compared with earlier ones.
class Ledger {
public:
  void time(benchmark::State& state, const Series& series) try {
    if (failed_.contains(series.name))
      return state.SkipWithError("not run, after the failure above");
    const std::size_t size = state.range(0);
    const Workload workload = series.make(size);
    prepare(workload, fmt::format(ASSAY_BENCH_DIRECTORY "/{}/{}", series.name, size));
    Cost mean;
    while (state.KeepRunning()) {
      const Cost cost = measure(workload);
      state.SetIterationTime(cost.seconds);
      mean.seconds += cost.seconds / state.max_iterations;
      mean.processorSeconds += cost.processorSeconds / state.max_iterations;
      mean.megabytes = std::max(mean.megabytes, cost.megabytes);
    }
    record(state.counters, series, size, mean);
  } catch (const std::exception& error) {
    failed_.insert(series.name);
    state.SkipWithError(error.what());
  }

  bool anyFailed() const { return !failed_.empty(); }

private:
  void record(benchmark::UserCounters& counters, const Series& series, std::size_t size,
              Cost cost) {
    counters["cpu_ms"] = cost.processorSeconds * 1000;
    counters["peak_mb"] = cost.megabytes;
    auto& costs = costs_[series.name];
    if (const auto entry = costs.insert_or_assign(size, cost).first; entry != costs.begin()) {
      const auto [smaller, before] = *std::prev(entry);
      const double perTenfold = 1 / std::log10(static_cast<double>(size) / smaller);
      counters["cpu_growth"] =
          std::pow(cost.processorSeconds / before.processorSeconds, perTenfold);
      counters["peak_growth"] = std::pow(cost.megabytes / before.megabytes, perTenfold);
    }
    if (auto& baseline = costs_[series.baseline]; baseline.contains(size))
      counters["speed_up"] = baseline[size].seconds / cost.seconds;
  }

  std::map<std::string, std::map<std::size_t, Cost>> costs_;
  std::set<std::string> failed_;
};

/// The library's own table would show the processor time of this process, without the program's.
class Table final : public benchmark::BenchmarkReporter {
public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    GetOutputStream() << fmt::format("{:44}{:>9}{:>11}{:>11}{:>11}{:>11}{:>11}{:>11}\n", "", "size",
                                     "wall ms", "cpu ms", "peak MB", "cpu x/10", "peak x/10",
                                     "speed-up");
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs)
      GetOutputStream() << fmt::format("{:44}{:>9}{}\n", run.run_name.function_name,
                                       run.run_name.args, cellsOf(run))
                        << std::flush;
  }

private:
  static std::string cellsOf(const Run& run) {
    if (run.error_occurred)
      return "  ERROR: " + run.error_message;
    std::string cells = fmt::format("{:11.1f}", run.GetAdjustedRealTime());
    for (const std::string name : {"cpu_ms", "peak_mb", "cpu_growth", "peak_growth", "speed_up"}) {
      const auto counter = run.counters.find(name);
      cells += counter == run.counters.end()
                   ? std::string(11, ' ')
                   : fmt::format("{:11.{}f}", counter->second.value, name == "speed_up" ? 2 : 1);
    }
    return llvm::StringRef(cells).rtrim().str() + " " + run.aggregate_name;
  }
};

int runAll(std::vector<char*> arguments) {
  std::string brief = "--benchmark_min_time=0.1"; // A later argument overrules it.
  arguments.insert(arguments.begin() + 1, brief.data());
  int count = arguments.size();
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data()))
    return 2;

  Ledger ledger;
  for (const auto& group : {functionSeries(), commandSeries(), tensorSeries()})
    for (const Series& series : group) {
      auto* benchmark = benchmark::RegisterBenchmark(
          series.name.c_str(),
          [&ledger, series](benchmark::State& state) { ledger.time(state, series); });
      benchmark->UseManualTime()->Unit(benchmark::kMillisecond);
      for (std::size_t size : series.sizes)
        benchmark->Arg(size);
    }
  Table table;
  return benchmark::RunSpecifiedBenchmarks(&table) == 0 || ledger.anyFailed();
}

} // namespace
} // namespace assay::bench

int main(int argc, char** argv) { return assay::bench::runAll({argv, argv + argc}); }
