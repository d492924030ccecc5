#include "verifier/refine/cuts/partners.h"

#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/reads.h"
#include "verifier/refine/cuts/unfolder.h"
#include "verifier/refine/run/sampler.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {
namespace {

constexpr std::size_t mostGuesses = 3;
/// Deep in a function most samples may be zero or NaN, and then agreeing on them says little.
constexpr unsigned tellingChanges = 4;
/// How far from the last partner a value is still near.
constexpr std::ptrdiff_t reach = 6;

bool isMostlyVague(std::uint64_t vague) { return llvm::popcount(~vague) < 8; }

/// The elements within `count` places of a position.
template <class Element>
llvm::MutableArrayRef<Element> around(llvm::MutableArrayRef<Element> all, std::ptrdiff_t position,
                                      std::ptrdiff_t count) {
  return all.take_front(position + count + 1)
      .drop_front(std::max<std::ptrdiff_t>(position - count, 0));
}

} // namespace

Partners::Partners(CutTable& table) : targets_(table.cutsOf(Side::Target)) {
  Unfolder plain(
      table, [](const Cut&) { return true; }, std::numeric_limits<std::size_t>::max(),
      [](Term variable) {
        return variable.mentions(Role::Input) ? variable : defaultOf(variable);
      });
  std::vector<Cut*> cuts;
  std::vector<Term> roots;
  for (Side side : {Side::Source, Side::Target})
    for (Cut& cut : table.cutsOf(side)) {
      if (!cut.isUsed || cut.replacement != nullptr || cut.constant)
        continue;
      const Type& type = cut.standIn->type;
      const Lane lane = plain(cut.standIn->lane);
      cuts.push_back(&cut);
      roots.push_back(lane.bits);
      roots.push_back(type.kind() == Type::Kind::Float
                          ? lane.poison | isNan(type.format(), lane.bits)
                          : lane.poison);
    }

  Tape tape(roots);
  Sampler(tape).fill();
  tape.run();
  for (auto [index, cut] : llvm::enumerate(cuts)) {
    Samples& samples = samples_[cut];
    for (unsigned sample = 0; sample < batchSize; ++sample) {
      for (const Row& row : tape.rowsOf(roots[2 * index]))
        samples.bits[sample] = scramble(samples.bits[sample] ^ row[sample]);
      samples.vague |= tape.rowsOf(roots[(2 * index) + 1]).front()[sample] << sample;
      samples.hash = scramble(samples.hash ^ samples.bits[sample]) >> 1;
    }
    // Past a few flags nearly every sample is poison. Most rewrites keep even those bits.
    const std::uint64_t ignored = isMostlyVague(samples.vague) ? 0 : samples.vague;
    for (std::optional<unsigned> last; unsigned sample : llvm::seq(batchSize))
      if ((ignored >> sample & 1) == 0) {
        samples.changes += last && samples.bits[*last] != samples.bits[sample] ? 1 : 0;
        last = sample;
      }
    samples.first = tape.valueOf(roots[2 * index], llvm::countr_one(ignored));
    if (cut->side == Side::Target) {
      byHash_[samples.hash].push_back(cut);
      byName_[cut->standIn->name] = cut;
    } else if (!llvm::isDigit(cut->standIn->name[1])) {
      sourceNames_.insert(cut->standIn->name);
    }
  }
}

bool Partners::mayRefine(const Cut& source, const Cut& target) const {
  if (!samples_.contains(&target) || source.standIn->type != target.standIn->type)
    return false;
  const Samples& before = samples_.at(&source);
  const Samples& after = samples_.at(&target);
  // The target may be poison where the source has UB, which the samples do not show.
  const std::uint64_t vague = before.vague | after.vague;
  for (unsigned sample = 0; sample < batchSize; ++sample)
    if ((vague >> sample & 1) == 0 && before.bits[sample] != after.bits[sample])
      return false;
  return true;
}

llvm::SmallVector<Partners::Guess> Partners::of(const Cut& source, const Cut* near, Cut* hinted) {
  llvm::SmallSetVector<Cut*, 32> pool;
  Cut* namesake = byName_.lookup(source.standIn->name);
  pool.insert(hinted);
  pool.insert(namesake);
  const Samples& samples = samples_.at(&source);
  const std::uint64_t hash = samples.hash;
  std::vector<Cut*>& alike = byHash_[hash];
  pool.insert_range(around<Cut*>(alike, llvm::lower_bound(alike, near) - alike.begin(), 2));
  for (Cut* operand : source.operands)
    pool.insert(&operand->resolved());
  pool.insert_range(llvm::make_pointer_range(around(targets_, near - targets_.data(), reach)));

  const auto evidence = [&](Cut* cut) {
    return (cut == hinted ? 4 : 0) + (cut == namesake ? 2 : 0) +
           (samples_.at(cut).hash != hash       ? 0
            : samples.changes >= tellingChanges ? 3
                                                : 1);
  };
  // A deep proof that a passing value equals one with another partner would only hide its terms.
  const auto isLikely = [&](Cut* cut) {
    return cut == hinted || cut == namesake ||
           (evidence(cut) > 1 && !cut->isShared && !sourceNames_.contains(cut->standIn->name));
  };
  llvm::SmallVector<Guess> guesses;
  for (Cut* cut : pool)
    if (cut != nullptr && cut->side == Side::Target && mayRefine(source, *cut) &&
        (evidence(cut) > 0 || !isMostlyVague(samples.vague | samples_.at(cut).vague)))
      guesses.push_back({cut, {}, isLikely(cut)});
  const auto rank = [&](Guess guess) {
    return std::tuple(-evidence(guess.cut), guess.cut->isShared, std::abs(guess.cut - near - 1),
                      guess.cut);
  };
  llvm::sort(guesses, [&](Guess left, Guess right) { return rank(left) < rank(right); });
  guesses.truncate(std::min(guesses.size(), mostGuesses));
  if (samples.changes == 0)
    guesses.push_back({nullptr, source.standIn->lane.bits.graph().constant(samples.first), false});
  return guesses;
}

} // namespace assay
