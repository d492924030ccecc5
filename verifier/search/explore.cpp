// The one sign of progress is that the code under test changed a mutant. Such a mutant is near the
// edge of what the code matches, so it is mutated further.

#include "verifier/search/explore.h"

#include "verifier/search/edit/families.h"
#include "verifier/search/edit/mutation.h"
#include "verifier/search/reduce.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

#include <set>
#include <unordered_set>

namespace assay {
namespace {

/// Enough to pay for starting the workers. It does not follow their number, so neither do results.
constexpr size_t batchSize = 32;
constexpr size_t triesPerMutation = 30;
constexpr size_t mostDescendants = 256;

/// The fast-math flags that all of a module's float operations have.
std::set<std::string> commonLicences(const edit::Listing& listing) {
  std::set<std::string> licences{"nsz", "contract", "reassoc", "arcp"};
  for (const edit::Statement& statement : listing.statements()) {
    const std::vector<edit::Text> words = edit::wordsOf(statement.line);
    if (edit::takesFastMath(statement.operation) && !llvm::is_contained(words, "fast"))
      std::erase_if(licences, [&](edit::Text flag) { return !llvm::is_contained(words, flag); });
  }
  return licences;
}

/// Faults count as one if they are of one kind, came from changing the same aspect, and have the
/// same operations.
std::string signatureOf(const Fault& fault, edit::Aspect cause, bool isMlir) {
  const edit::Listing listing(fault.text, isMlir);
  std::set<std::string> traits;
  if (cause == edit::Aspect::Flag || cause == edit::Aspect::Nothing)
    traits = commonLicences(listing);
  for (const edit::Statement& statement : listing.statements())
    traits.insert(statement.operation.str());
  return fmt::format("{} {} {}", static_cast<int>(cause), fmt::join(traits, " "),
                     kindOf(fault.result));
}

/// A module after each of the mutations that led to it from a sound one.
struct Mutant {
  std::vector<std::string> texts;
  std::vector<edit::Aspect> aspects;
};

/// A function of the user's, with the mutants of it that were changed and not refuted.
struct Seed {
  Source file;
  std::string text;
  std::vector<std::string> descendants = {};
};

class Explorer {
public:
  Explorer(const Trial& trial, const SearchLimits& limits, const FaultSink& sink)
      : trial_(trial), limits_(limits), sink_(sink), random_(limits.seed) {}

  Exploration run(std::span<const Source> files) {
    for (const Source& file : files)
      plant(file);
    for (size_t turn = 0, barren = 0; barren < seeds_.size() * 8 && !isDone(); ++turn) {
      Seed& seed = seeds_[turn % seeds_.size()];
      const std::vector<Mutant> mutants = breed(seed);
      barren = mutants.empty() ? barren + 1 : 0;
      test(seed, mutants);
    }
    return counts_;
  }

private:
  bool isDone() const {
    return isStopped_ || trial_.isOver() || counts_.faults >= limits_.faults ||
           counts_.mutants >= limits_.mutants;
  }

  /// One editor at a time, so that many files do not mean many processes.
  Editor& editorFor(const Source& file) {
    if (!editor_ || editor_->path() != file.path)
      editor_.emplace(file, trial_.options().machine, trial_.resources().megabytes);
    return *editor_;
  }

  void plant(const Source& file) {
    if (isDone())
      return;
    Editor& editor = editorFor(file);
    for (std::string& text : editor.split(editor.read(file.read()), SIZE_MAX)) {
      if (isDone() || !seen_.insert(std::hash<std::string>()(text)).second)
        continue;
      Seed seed{file, std::move(text)};
      const std::vector<Result> results = trial_.checkInput(seed.file.path, seed.text);
      ++counts_.seeds;
      // The mutants of a failing seed would mostly show the same fault.
      if (const std::optional<Fault> fault = tally(seed.text, results))
        report(*fault, seed, edit::Aspect::Nothing);
      else
        seeds_.push_back(std::move(seed));
    }
  }

  void extend(Mutant& mutant, const std::string& text, Editor& editor) {
    const edit::Listing listing(text, editor.isMlir());
    for (size_t tries = 0; tries < triesPerMutation && !trial_.isOver(); ++tries) {
      const auto [candidate, aspect] = edit::mutate(listing, random_);
      if (candidate.text.empty() || candidate.text == text)
        continue;
      if (std::optional<std::string> next = editor.accept(candidate)) {
        mutant.texts.push_back(std::move(*next));
        mutant.aspects.push_back(aspect);
        return;
      }
    }
  }

  std::vector<Mutant> breed(const Seed& seed) {
    std::vector<Mutant> mutants;
    const size_t wanted = std::min(batchSize, limits_.mutants - counts_.mutants);
    for (size_t tries = 0; tries < batchSize * 4 && mutants.size() < wanted; ++tries) {
      const std::string& parent = seed.descendants.empty() || random_.oneIn(2)
                                      ? seed.text
                                      : seed.descendants[random_.below(seed.descendants.size())];
      Mutant mutant;
      do
        extend(mutant, mutant.texts.empty() ? parent : mutant.texts.back(), editorFor(seed.file));
      while (random_.oneIn(3));
      if (!mutant.texts.empty() &&
          seen_.insert(std::hash<std::string>()(mutant.texts.back())).second)
        mutants.push_back(std::move(mutant));
    }
    return mutants;
  }

  void test(Seed& seed, const std::vector<Mutant>& mutants) {
    std::vector<std::string> texts;
    texts.reserve(mutants.size());
    for (const Mutant& mutant : mutants)
      texts.push_back(mutant.texts.back());
    // A fault is reduced as soon as it is found, when the batch's workers are gone.
    for (size_t next = 0; next < texts.size() && !isDone();) {
      std::optional<Fault> fault;
      trial_.check(seed.file.path, std::span(texts).subspan(next),
                   [&](size_t, const std::vector<Result>& results) {
                     const std::string& text = texts[next++];
                     ++counts_.mutants;
                     fault = tally(text, results);
                     if (!fault && llvm::any_of(results, isSoundChange))
                       keep(seed, text);
                     return !fault;
                   });
      if (fault)
        reportFirstStep(std::move(*fault), seed, mutants[next - 1]);
    }
  }

  /// The first mutation after which the module fails is taken for the cause.
  void reportFirstStep(Fault fault, const Seed& seed, const Mutant& mutant) {
    size_t step = mutant.texts.size() - 1;
    trial_.check(seed.file.path, std::span(mutant.texts).first(step),
                 [&](size_t index, const std::vector<Result>& results) {
                   const Result* earlier = firstFaultIn(results);
                   if (earlier != nullptr)
                     fault = {mutant.texts[step = index], *earlier};
                   return earlier == nullptr;
                 });
    report(fault, seed, mutant.aspects[step]);
  }

  static bool isSoundChange(const Result& result) {
    return result.changed && result.outcome.verdict != Verdict::Unknown;
  }

  void keep(Seed& seed, const std::string& mutant) {
    if (mutant.size() > seed.text.size() * 2)
      return;
    if (seed.descendants.size() < mostDescendants)
      seed.descendants.push_back(mutant);
    else
      seed.descendants[random_.below(mostDescendants)] = mutant;
  }

  /// Counts a module's results, and gives its fault.
  std::optional<Fault> tally(const std::string& text, const std::vector<Result>& results) {
    counts_.changed += llvm::any_of(results, [](const Result& each) { return each.changed; });
    if (const Result* fault = firstFaultIn(results)) {
      ++counts_.failing;
      return Fault{text, *fault};
    }
    counts_.undecided += llvm::any_of(
        results, [](const Result& each) { return each.outcome.verdict == Verdict::Unknown; });
    return std::nullopt;
  }

  void report(const Fault& fault, const Seed& seed, edit::Aspect cause) {
    Editor& editor = editorFor(seed.file);
    if (!reduced_.insert(signatureOf(fault, cause, editor.isMlir())).second)
      return;
    const Fault small = reduceFault(fault, editor, trial_);
    if (!reported_.insert(signatureOf(small, cause, editor.isMlir())).second ||
        !reported_.insert(small.text).second)
      return;
    ++counts_.faults;
    isStopped_ = !sink_(small, cause == edit::Aspect::Nothing);
  }

  const Trial& trial_;
  const SearchLimits& limits_;
  const FaultSink& sink_;
  edit::Random random_;
  std::optional<Editor> editor_;
  std::vector<Seed> seeds_;
  std::unordered_set<size_t> seen_;
  std::set<std::string> reduced_;  ///< The signatures of failing modules before reduction,
  std::set<std::string> reported_; ///< and after it, with the modules themselves.
  Exploration counts_;
  bool isStopped_ = false;
};

} // namespace

Exploration exploreSeeds(std::span<const Source> files, const Trial& trial,
                         const SearchLimits& limits, const FaultSink& sink) {
  return Explorer(trial, limits, sink).run(files);
}

} // namespace assay
