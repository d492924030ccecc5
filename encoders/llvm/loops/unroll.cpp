// The IR is not copied: each trip binds the loop's instructions anew. A use in the loop sees the
// binding of its own trip, since a definition that dominates it cannot dominate the header. A use
// after the loop sees that of the last trip made. A bound of N lets the back edge be taken N times,
// so a loop that tests first runs its body N times.

#include "encoders/llvm/loops/unroll.h"

#include "encoders/llvm/loops/progress.h"
#include "encoders/semantics/bound.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

#include <fmt/format.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using Entry = BodyEncoder::Entry;

/// A cycle of states longer than this is not noticed.
constexpr std::size_t longestPeriod = 8;

class Unroller {
public:
  Unroller(BodyEncoder& body, const Loop& loop)
      : body_(body), frame_(body.frame()), execution_(frame_.execution()), loop_(loop),
        escaping_(loop.escapingValues()), firstId_(frame_.graph().size()) {}

  void run() && {
    frame_.trips().push_back(1);
    encodeTrip(body_.enter(loop_.header()));
    while (std::optional<Entry> entry = body_.enter(loop_.header())) {
      if (frame_.trips().back() > boundOf(frame_.options(), execution_.side())) {
        cutOff(*entry);
        break;
      }
      saveEscapingValues();
      ++frame_.trips().back();
      encodeTrip(std::move(entry));
    }
    frame_.trips().pop_back();
    mergeEscapingValues();
  }

private:
  /// What an instruction was in one trip, and when another trip follows.
  struct Saved {
    const llvm::Instruction* instruction;
    Value value;
    Term isReplaced;
  };

  /// The first trip of an irreducible loop may miss the header.
  void encodeTrip(std::optional<Entry> entry) {
    deadEdgesBefore_ = body_.deadEdges().size();
    if (entry) {
      states_.push_back({entry->phis, execution_.reached()});
      body_.encodeBlock(loop_.header(), std::move(*entry));
    }
    body_.encodeRegions(loop_.body);
  }

  void saveEscapingValues() {
    for (const llvm::Instruction* instruction : escaping_)
      if (frame_.isBound(*instruction))
        saved_.push_back({instruction, frame_.use(*instruction), execution_.reached()});
  }

  void mergeEscapingValues() {
    llvm::SmallDenseMap<const llvm::Instruction*, Value> merged;
    for (const Saved& saved : llvm::reverse(saved_)) {
      auto [entry, isLast] = merged.try_emplace(saved.instruction);
      entry->second = ite(saved.isReplaced, isLast ? frame_.use(*saved.instruction) : entry->second,
                          saved.value);
    }
    for (auto& [instruction, value] : merged)
      frame_.bind(*instruction, std::move(value));
  }

  void cutOff(const Entry& entry) {
    Term forever = isSilent(loop_) ? repeats(entry.phis) : frame_.graph().boolean(false);
    if (mustProgress(loop_))
      execution_.undefinedIf(std::exchange(forever, frame_.graph().boolean(false)),
                             "the loop at " + frame_.nameOf(loop_.header()) +
                                 " runs forever, but must make progress");
    // With other choices in a later trip, the source may still leave, and with any count of trips.
    if (!forever.isZero() && hasSourceChosen(execution_.reached() & forever))
      forever = zeroLike(forever);
    const unsigned trips = frame_.trips().back() - 1;
    const bool isCounted =
        llvm::any_of(body_.deadEdges().drop_front(deadEdgesBefore_),
                     [&](const llvm::BasicBlock* to) { return !loop_.contains(to); });
    execution_.cutOff({frame_.graph().boolean(true),
                       fmt::format("up to {} trip{} of each loop", trips, trips == 1 ? "" : "s"),
                       forever, isCounted});
  }

  /// Whether a condition depends on a choice that the source has made in this loop.
  bool hasSourceChosen(Term condition) const {
    return llvm::any_of(variablesOf(condition, Role::SourceFixed),
                        [&](Term choice) { return choice.id() >= firstId_; });
  }

  /// Whether the header has been in this state before. The same choices then bring it back again.
  Term repeats(llvm::ArrayRef<Value> phis) {
    const llvm::SmallBitVector steering = steeringPhis(loop_);
    Term any = frame_.graph().boolean(false);
    for (const State& earlier : llvm::ArrayRef(states_).take_back(longestPeriod)) {
      Term all = &earlier == states_.data() ? earlier.reached : frame_.graph().boolean(true);
      for (unsigned index : steering.set_bits())
        for (auto [then, now] : llvm::zip_equal(earlier.phis[index].lanes, phis[index].lanes))
          if (!all.isZero())
            all &= isSame(then, now);
      any |= all;
    }
    return any;
  }

  Term isSame(Lane then, Lane now) {
    const Term same =
        withDefaults(eq(then.bits, now.bits) & eq(then.poison, now.poison), Role::Read);
    return body_.isImpossible(same) ? frame_.graph().boolean(false)
                                    : same & ~execution_.dependsOnUndef({then, now});
  }

  struct State {
    llvm::SmallVector<Value, 2> phis;
    Term reached;
  };

  BodyEncoder& body_;
  Frame& frame_;
  Execution& execution_;
  const Loop& loop_;
  std::vector<const llvm::Instruction*> escaping_;
  std::uint32_t firstId_; ///< Of the terms made in the loop.
  std::vector<Saved> saved_;
  std::vector<State> states_;
  std::size_t deadEdgesBefore_ = 0;
};

} // namespace

void unroll(BodyEncoder& body, const Loop& loop) { Unroller(body, loop).run(); }

} // namespace assay
