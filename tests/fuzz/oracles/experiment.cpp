#include "oracles/experiment.h"

#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "encoders/term/model.h"
#include "encoders/term/traverse.h"
#include "oracles/draw.h"
#include "oracles/leeway.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace assay::oracles {
namespace {

constexpr unsigned definedRows = 24;
constexpr unsigned poisonedRows = 6;
constexpr unsigned mostDraws = 200 * definedRows;
constexpr unsigned probesPerRow = 4;
constexpr std::array sides{Side::Source, Side::Target};

EncodingOptions optionsFor(const Rules& rules) {
  return {.undefInputs = false,
          .shortcuts = false,
          .sourceUnroll = 4,
          .targetUnroll = 4,
          .precision = rules.scansStrings ? Precision::Narrowed : Precision::Exact,
          .vscale = emulatedVscale};
}

std::string namesIn(const std::string& signature) {
  std::string names;
  for (std::size_t at = 0; at < signature.size(); ++at)
    if (signature[at] == '%')
      names += signature[at + 1];
  return names;
}

std::string describe(const Scalars& lanes) {
  std::string text;
  for (const Scalar& lane : lanes)
    text += lane.isPoison ? " poison" : " " + llvm::toString(lane.bits, 16, false, true);
  return text;
}

std::string describeDefault(const Meaning& meaning, Scalars lanes) {
  const Model model;
  Evaluator evaluate(model);
  for (auto [scalar, lane] : llvm::zip_equal(lanes, meaning.lanes))
    scalar = {scalar.type, evaluate(lane.bits), evaluate.holds(lane.poison)};
  return describe(lanes);
}

} // namespace

Experiment::Experiment(Instance instance, Subject subject, std::mt19937_64& random, Tally& tally)
    : instance_(std::move(instance)), rules_(*instance_.rules), subject_(std::move(subject)),
      tally_(tally), text_(instance_.signature + '\n' + instance_.body),
      names_(namesIn(instance_.signature)),
      obligation_(subject_.encode(graph_, optionsFor(rules_))),
      arguments_(argumentsOf(obligation_)), results_(resultsOf(obligation_)),
      program_(std::move(subject_.runnable), arguments_, results_) {
  ++tally_.instances;
  std::vector<Row> defined;
  for (unsigned draws = 0; defined.size() < definedRows; ++draws) {
    if (draws == mostDraws)
      throw std::runtime_error("too few arguments give a defined result");
    if (Row row = drawRow(arguments_, names_, random); tryRow({row, std::nullopt}))
      defined.push_back(std::move(row));
  }
  if (rules_.spread == Spread::Untried || arguments_.empty())
    return;
  for (std::size_t count = 0, first = random(); count < poisonedRows; ++count) {
    Row& row = defined[count];
    const std::size_t argument = (first + count) % row.size();
    const std::size_t lane = random() % row[argument].size();
    row[argument][lane].isPoison = true;
    tryRow({row, Position{argument, lane}});
  }
}

/// Checks the row's UB and, if it has none, lets it run. Returns whether a lane will be compared.
bool Experiment::tryRow(Trial trial) {
  const bool steersByPoison =
      trial.poisoned && steers(names_[trial.poisoned->argument]) && rules_.spread == Spread::Traced;
  bool mayRun = true;
  for (auto [side, meaning] : llvm::zip_equal(sides, trial.sides)) {
    meaning = meaningOf(obligation_, side, trial.row);
    if (!possible_(meaning.followed))
      return false;
    const bool isStated = steersByPoison || holdsAnywhere(rules_.undefined, trial.row, side);
    if (possible_(meaning.followed & meaning.undefined) != isStated)
      fail(trial.row, side, isStated ? "UB is missing" : "there is UB where none is stated");
    mayRun &= !isStated;
  }
  ++tally_.rows;
  if (!mayRun) {
    ++tally_.undefinedRows;
    return false;
  }
  if (holdsAnywhere(rules_.misleads, trial.row, Side::Source))
    return false;
  trial.run = program_.add(trial.row);
  if (isTraced(trial))
    addProbes(trial);
  const Meaning& source = trials_.emplace_back(std::move(trial)).sides[0];
  return llvm::any_of(source.lanes,
                      [&](Lane lane) { return !possible_(source.followed & lane.poison); });
}

bool Experiment::holdsAnywhere(Condition condition, const Row& row, Side side) const {
  return llvm::any_of(llvm::seq(results_.size()), [&](std::size_t lane) {
    return condition(placeOf(row, results_, lane, side));
  });
}

bool Experiment::isTraced(const Trial& trial) const {
  return trial.poisoned && !steers(names_[trial.poisoned->argument]) &&
         (rules_.spread == Spread::Traced || rules_.spread == Spread::Selected);
}

/// Among lanes that all hold 1, a change of one shows in each move, sum, product or extremum of it.
void Experiment::addProbes(const Trial& trial) {
  Row row = trial.row;
  for (auto [name, argument] : llvm::zip_equal(names_, row))
    for (Scalar& lane : argument)
      lane.bits = steers(name) ? lane.bits : bitsOf(1, lane);
  Scalar& probed = row[trial.poisoned->argument][trial.poisoned->lane];
  for (const llvm::APInt& bits : std::array<llvm::APInt, probesPerRow>{
           probed.bits, bitsOf(0, probed), bitsOf(2, probed), ~bitsOf(0, probed)}) {
    probed.bits = bits;
    program_.add(row);
  }
}

bool Experiment::spreadsTo(const Trial& trial, const Place& place, llvm::StringRef outputs) const {
  if (!trial.poisoned || rules_.spread == Spread::Stated)
    return false;
  if (!isTraced(trial))
    return place.reads(trial.row[trial.poisoned->argument], trial.poisoned->lane);
  const auto probe = [&](unsigned number) {
    return program_.resultsOf(trial.run + 1 + number, outputs)[place.lane].bits;
  };
  return llvm::any_of(llvm::seq(1U, probesPerRow),
                      [&](unsigned number) { return probe(number) != probe(0); });
}

void Experiment::judge(llvm::StringRef outputs) {
  for (const Trial& trial : trials_) {
    const Scalars real = program_.resultsOf(trial.run, outputs);
    for (Side side : sides)
      judgeSide(trial, side, real, outputs);
    if (subject_.written && rules_.folds)
      judgeFolder(trial);
  }
}

void Experiment::judgeSide(const Trial& trial, Side side, const Scalars& real,
                           llvm::StringRef outputs) {
  const Meaning& meaning = trial.sides[side == Side::Target];
  const auto reject = [&](const std::string& what) {
    fail(trial.row, side,
         fmt::format("{}\n  real:{}\n  ours:{}", what, describe(real),
                     describeDefault(meaning, real)));
  };
  Term isReal = meaning.followed;
  for (auto [number, lane] : llvm::enumerate(meaning.lanes)) {
    const Place place = placeOf(trial.row, real, number, side);
    const bool isStated = rules_.poison(place) || spreadsTo(trial, place, outputs);
    if (possible_(meaning.followed & lane.poison) != isStated)
      reject(fmt::format("lane {} {}", number, isStated ? "lacks poison" : "has too much poison"));
    tally_.poisonLanes += isStated && place.isSource ? 1 : 0;
    if (isStated)
      continue;
    tally_.comparedLanes += place.isSource ? 1 : 0;
    isReal &= eq(lane.bits, graph_.constant(real[number].bits)) &
              withKnownFunctions(lane.bits, real[number]);
    if (!rules_.open(place) &&
        possible_(meaning.followed & ~isWithinLeeway(lane.bits, place, rules_.keepsNans)))
      reject(fmt::format("lane {} may differ from the real result", number));
  }
  if (!possible_(isReal))
    reject("the real result is not allowed");
}

/// What earlier runs have shown of an uninterpreted function at the operands that a lane gives it.
Term Experiment::withKnownFunctions(Term bits, const Scalar& real) {
  std::vector<Term> calls = subterms(bits);
  std::erase_if(calls, [&](Term term) {
    return !term.is(Op::Apply) || !llvm::all_of(term.operands(), std::mem_fn(&Term::isConstant));
  });
  if (calls.size() != 1 || !real.isFloat())
    return graph_.boolean(true);
  Term& known = functionFacts_.try_emplace(calls[0], graph_.boolean(true)).first->second;
  if (!real.f().isNaN())
    known &=
        eq(withDefaults(bits, Role::SourceChoice | Role::TargetChoice), graph_.constant(real.bits));
  return known;
}

void Experiment::judgeFolder(const Trial& trial) {
  const std::optional<Scalars> folded =
      fold(*subject_.written->getFunction("f"), trial.row, results_);
  if (!folded)
    return;
  ++tally_.foldedRows;
  const Meaning& source = trial.sides[0];
  Term allowed = source.followed;
  for (auto [lane, scalar] : llvm::zip_equal(source.lanes, *folded))
    allowed &= refines(lane, {graph_.constant(scalar.bits), graph_.boolean(scalar.isPoison)});
  if (!possible_(allowed))
    fail(trial.row, Side::Source,
         fmt::format("the folder's result is not allowed\n  folded:{}\n  ours:{}",
                     describe(*folded), describeDefault(source, results_)));
}

Place Experiment::placeOf(const Row& row, const Scalars& results, std::size_t lane,
                          Side side) const {
  return {text_, names_, row, results, lane, side == Side::Source};
}

void Experiment::fail(const Row& row, Side side, const std::string& what) const {
  std::string text = fmt::format("as the {}, {}", side == Side::Source ? "source" : "target", what);
  for (auto [name, argument] : llvm::zip_equal(names_, row))
    text += fmt::format("\n  %{}:{}", name, describe(argument));
  throw std::runtime_error(text);
}

} // namespace assay::oracles
