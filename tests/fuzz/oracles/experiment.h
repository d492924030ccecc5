#pragma once

#include "encoders/term/graph.h"
#include "oracles/meaning.h"
#include "oracles/run/program.h"
#include "oracles/subject.h"

#include <random>

namespace assay::oracles {

struct Tally {
  std::uint64_t instances = 0;
  std::uint64_t rows = 0;
  std::uint64_t undefinedRows = 0;
  std::uint64_t poisonLanes = 0;
  std::uint64_t comparedLanes = 0; ///< Defined ones, with a real run.
  std::uint64_t foldedRows = 0;
};

/// Holds the encoder's meaning of one instance, on both sides of a pair, against
///
/// - the case's conditions: UB and poison are possible exactly where they say;
/// - a real run: its result is allowed, and no other is unless the case says so;
/// - LLVM's constant folder: its result is allowed.
///
/// Each step throws at the first difference.
class Experiment {
public:
  /// Draws the arguments.
  Experiment(Instance instance, Subject subject, std::mt19937_64& random, Tally& tally);

  Program& program() { return program_; }
  void judge(llvm::StringRef outputs);

private:
  struct Position {
    std::size_t argument;
    std::size_t lane;
  };
  struct Trial {
    Row row;
    std::optional<Position> poisoned;
    std::array<Meaning, 2> sides = {};
    std::size_t run = 0; ///< Its probes follow it.
  };

  bool tryRow(Trial trial);
  bool holdsAnywhere(Condition condition, const Row& row, Side side) const;
  bool isTraced(const Trial& trial) const;
  void addProbes(const Trial& trial);
  bool spreadsTo(const Trial& trial, const Place& place, llvm::StringRef outputs) const;
  void judgeSide(const Trial& trial, Side side, const Scalars& real, llvm::StringRef outputs);
  Term withKnownFunctions(Term bits, const Scalar& real);
  void judgeFolder(const Trial& trial);
  Place placeOf(const Row& row, const Scalars& results, std::size_t lane, Side side) const;
  [[noreturn]] void fail(const Row& row, Side side, const std::string& what) const;

  Instance instance_;
  const Rules& rules_;
  Subject subject_;
  Tally& tally_;
  std::string text_;
  std::string names_;
  Graph graph_;
  Obligation obligation_;
  Row arguments_;
  Scalars results_;
  Program program_;
  Possible possible_;
  std::vector<Trial> trials_;
  llvm::DenseMap<Term, Term> functionFacts_;
};

} // namespace assay::oracles
