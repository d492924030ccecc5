// Holds the encoders against oracles that share none of their code; see experiment.h. It fails if
// one disagrees, or if a row of an encoder's tables has no case.

#include "campaign.h"
#include "oracles/cases/cases.h"
#include "oracles/contracts.h"
#include "oracles/experiment.h"
#include "oracles/run/emulator.h"
#include "oracles/run/host.h"

#include <fmt/format.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Regex.h>
#include <llvm/Support/xxhash.h>

#include <map>

namespace assay::oracles {
namespace {

constexpr unsigned quickRounds = 3;

std::string textOf(const Instance& instance) { return instance.signature + '\n' + instance.body; }

class Rounds {
public:
  explicit Rounds(const std::string& only) : only_(only) {}

  void run(std::uint64_t round) {
    llvm::LLVMContext context;
    std::map<Machine, std::vector<Started>> waiting;
    for (const auto& [language, cases] : tables_)
      for (const Case& written : cases)
        for (const Instance& instance : instancesOf(written, language, round))
          if (only_.match(textOf(instance)))
            attempt(textOf(instance), [&] {
              Started started = start(instance, language, round, context);
              if (written.rules.machine == Machine::Host)
                started.experiment->judge(host_.run(started.experiment->program()));
              else
                waiting[written.rules.machine].push_back(std::move(started));
            });
    for (const auto& [machine, batch] : waiting)
      attempt("the cases for QEMU", [&] { finish(machine, batch); });
    if (const char* const what = "the promises of library functions"; only_.match(what))
      attempt(what, [&] {
        std::mt19937_64 random(round);
        covered_.insert_range(checkContracts(random, std::bind_front(&Rounds::report, this)));
      });
  }

  void checkRows() {
    std::vector<std::string> rows = mlir_.rows();
    llvm::append_range(rows, llvmRows());
    llvm::append_range(rows, contractRows());
    for (const Excuse& excuse : excuses())
      if (!llvm::is_contained(rows, excuse.row) || covered_.contains(excuse.row))
        report(excuse.row, "this needs no excuse");
      else
        covered_.insert(excuse.row);
    for (const std::string& row : rows)
      if (!covered_.contains(row))
        report(row, "this row has no case in tests/fuzz/oracles/cases");
    fmt::print("{} rows of the tables, {} of them excused\n", rows.size(), excuses().size());
  }

  /// Returns the exit status.
  int summarise() const {
    fmt::print("{} instances, {} sets of arguments ({} with UB, {} folded), {} lanes compared with "
               "a real run, {} poison lanes, {} failures\n",
               tally_.instances, tally_.rows, tally_.undefinedRows, tally_.foldedRows,
               tally_.comparedLanes, tally_.poisonLanes, failures_);
    return failures_ == 0 && tally_.comparedLanes > 0 ? 0 : 1;
  }

private:
  struct Started {
    std::string text;
    std::unique_ptr<Experiment> experiment;
  };

  Started start(const Instance& instance, Language language, std::uint64_t round,
                llvm::LLVMContext& context) {
    Subject subject =
        language == Language::Llvm ? llvmSubject(instance, context) : mlir_(instance, context);
    covered_.insert_range(subject.rows);
    // So `--only` gives an instance the arguments that it has in a whole run.
    std::mt19937_64 random(llvm::xxh3_64bits(textOf(instance)) + round);
    return {textOf(instance),
            std::make_unique<Experiment>(instance, std::move(subject), random, tally_)};
  }

  void finish(Machine machine, const std::vector<Started>& batch) {
    std::vector<Program*> programs;
    programs.reserve(batch.size());
    for (const Started& started : batch)
      programs.push_back(&started.experiment->program());
    const std::vector<std::string> outputs = emulate(machine, programs);
    for (auto [started, output] : llvm::zip_equal(batch, outputs))
      attempt(started.text, [&] { started.experiment->judge(output); });
  }

  void attempt(const std::string& what, llvm::function_ref<void()> code) {
    try {
      code();
    } catch (const std::exception& error) {
      report(what, error.what());
    }
  }

  void report(std::string_view what, std::string_view why) {
    ++failures_;
    fmt::print(stderr, "FAILED {}\n  {}\n\n", what, why);
  }

  const std::vector<std::pair<Language, Cases>> tables_{
      {Language::Llvm, integerCases()},    {Language::Llvm, floatCases()},
      {Language::Llvm, vectorCases()},     {Language::Llvm, predicatedCases()},
      {Language::Llvm, memoryCases()},     {Language::Llvm, libraryCases()},
      {Language::Llvm, stringCases()},     {Language::Llvm, mathCases()},
      {Language::Llvm, controlCases()},    {Language::Llvm, armCases()},
      {Language::Mlir, mlirScalarCases()}, {Language::Mlir, mlirControlCases()},
      {Language::Mlir, mlirVectorCases()}, {Language::Mlir, mlirTensorCases()},
      {Language::Mlir, mlirLinalgCases()}};
  llvm::Regex only_;
  Host host_;
  MlirSubjects mlir_;
  Tally tally_;
  llvm::StringSet<> covered_;
  unsigned failures_ = 0;
};

} // namespace
} // namespace assay::oracles

int main(int count, char** arguments) {
  const assay::fuzz::Campaign campaign;
  const llvm::cl::opt<std::string> only("only", llvm::cl::init("^"),
                                        llvm::cl::desc("Only the instances that match a pattern"));
  llvm::cl::ParseCommandLineOptions(count, arguments);

  assay::oracles::Rounds rounds(only);
  for (std::uint64_t done = 0; campaign.goesOn(done, assay::oracles::quickRounds); ++done)
    rounds.run((campaign.seed() << 20) + done);
  if (only.getNumOccurrences() == 0)
    rounds.checkRows();
  return rounds.summarise();
}
