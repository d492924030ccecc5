/// A shuffle and a bitcast both work on each wide lane of the result by itself, so one arbitrary
/// such lane stands for the whole vector. Its mask entries and the inputs' length are variables.
/// The two inputs, laid end to end as a mask numbers them, are an uninterpreted function of a
/// lane's number, so nothing grows with the lane count.

#include "rules/shuffle/theorem.h"

#include "encoders/semantics/execution.h"
#include "encoders/semantics/lanes.h"
#include "encoders/term/build.h"

#include <fmt/format.h>

namespace assay::shuffles {
namespace {

constexpr unsigned narrowWidth = 8;

/// Builds the obligation for one pattern, scale and byte order.
class Statement {
public:
  Statement(Graph& graph, const EncodingOptions& options, Pattern pattern, unsigned scale,
            ByteOrder order)
      : graph_(graph), options_(options), pattern_(pattern), scale_(scale), order_(order),
        wide_(Type::integer(narrowWidth * scale)), parts_(Type::vector(scale, narrow_)),
        inputLane_(pattern == Pattern::CastToNarrow ? wide_ : narrow_),
        bits_(graph.function("input", inputLane_.width())) {}

  Obligation build(GroupTest accepts) && {
    wideLanes_ = zeroExtend(number("wide lanes per input"), entryWidth);
    wideEntry_ = entry("wide mask entry");
    const bool widens = pattern_ == Pattern::CastToWide || pattern_ == Pattern::PlainShuffle;
    if (widens)
      chooseGroup(accepts);
    else
      group_ = narrowEntry(wideEntry_, scale_);
    // Only the source's mask is known to be valid.
    for (Term sourceEntry : widens ? llvm::ArrayRef(group_) : llvm::ArrayRef(wideEntry_))
      assumeValid(sourceEntry, widens ? scaled(wideLanes_) : wideLanes_);

    Execution source(graph_, Side::Source);
    Execution target(graph_, Side::Target);
    Value before = original(source);
    Value after = rewritten(target);
    Obligation obligation =
        compareResults(graph_, std::move(inputs_), std::move(source).finish(std::move(before)),
                       std::move(target).finish(std::move(after)));
    obligation.precondition = precondition_;
    return obligation;
  }

private:
  Value original(Execution& run) {
    switch (pattern_) {
    case Pattern::CastToWide: return bitcast(shuffleParts(run), wide_, order_);
    case Pattern::PlainShuffle: return shuffleParts(run);
    case Pattern::CastToNarrow: return bitcast(shuffleWhole(run), parts_, order_);
    case Pattern::ShuffleOfCasts: return shuffleJoined(run);
    }
    llvm_unreachable("unknown pattern");
  }

  Value rewritten(Execution& run) {
    switch (pattern_) {
    case Pattern::CastToWide: return shuffleJoined(run);
    case Pattern::PlainShuffle: return bitcast(shuffleJoined(run), parts_, order_);
    case Pattern::CastToNarrow: return shuffleSplit(run);
    case Pattern::ShuffleOfCasts: return bitcast(shuffleParts(run), wide_, order_);
    }
    llvm_unreachable("unknown pattern");
  }

  /// The narrow shuffle of narrow inputs.
  Value shuffleParts(Execution& run) {
    Value result{parts_, {}};
    for (Term part : group_)
      result.lanes.push_back(unlessSentinel(run, part, read(run, part)));
    run.name("narrow shuffle", result);
    return result;
  }

  /// The wide shuffle of narrow inputs that are cast to wide lanes.
  Value shuffleJoined(Execution& run) {
    Value parts{parts_, {}};
    for (unsigned part = 0; part < scale_; ++part)
      parts.lanes.push_back(read(run, numberOfPart(part)));
    run.name("parts of the wide lane", parts);
    return {wide_, {unlessSentinel(run, wideEntry_, bitcast(parts, wide_, order_).lanes[0])}};
  }

  /// The wide shuffle of wide inputs.
  Value shuffleWhole(Execution& run) {
    return {wide_, {unlessSentinel(run, wideEntry_, read(run, wideEntry_))}};
  }

  /// The narrow shuffle of wide inputs that are cast to narrow lanes. An entry that picks no part
  /// of the wide lane gets the worst value, poison, which spares the solver a division.
  Value shuffleSplit(Execution& run) {
    Value result{parts_, {}};
    for (Term narrow : group_) {
      const Value split = bitcast(Value{wide_, {read(run, wideEntry_)}}, parts_, order_);
      Lane lane = poisonLane(graph_, narrowWidth);
      for (unsigned part = 0; part < scale_; ++part)
        lane = ite(eq(narrow, numberOfPart(part)), split.lanes[part], lane);
      result.lanes.push_back(unlessSentinel(run, narrow, lane));
    }
    return result;
  }

  /// The narrow lane that is one part of the picked wide lane, when each input is cast by itself.
  Term numberOfPart(unsigned part) const {
    const Term inFirst = scaled(wideEntry_);
    const Term inSecond = scaled(wideLanes_) + scaled(wideEntry_ - wideLanes_);
    return ite(ult(wideEntry_, wideLanes_), inFirst, inSecond) + constantLike(inFirst, part);
  }

  Lane read(Execution& run, Term laneNumber) {
    const auto at = [&](FunctionSymbol function) { return graph_.apply(function, laneNumber); };
    const Term never = graph_.boolean(false);
    const InputLane lane{at(bits_), options_.poisonInputs ? at(poison_) : never,
                         options_.undefInputs ? at(undef_) : never};
    return run.use(run.receive({"input", inputLane_, {lane}})).lanes[0];
  }

  Lane unlessSentinel(Execution& run, Term maskEntry, Lane lane) {
    const unsigned width = lane.bits.width();
    const Lane undefined = options_.shuffleMask == ShuffleMaskMeaning::Poison
                               ? poisonLane(graph_, width)
                               : run.use(run.undef(Type::integer(width))).lanes[0];
    return ite(isSentinel(maskEntry), undefined, lane);
  }

  void chooseGroup(GroupTest accepts) {
    for (unsigned part = 0; part < scale_; ++part)
      group_.push_back(entry(fmt::format("mask entry {}", part)));
    precondition_ &= accepts(group_, wideEntry_);
  }

  void assumeValid(Term maskEntry, Term inputLanes) {
    precondition_ &= sle(allOnesLike(maskEntry), maskEntry);
    precondition_ &= slt(maskEntry, inputLanes + inputLanes);
  }

  /// A new input of 32 bits, as LLVM's lane counts and mask entries have.
  Term number(std::string name) {
    inputs_.push_back(makeInput(graph_, std::move(name), Type::integer(32),
                                {.undefInputs = false, .poisonInputs = false}));
    return inputs_.back().lanes[0].bits;
  }
  Term entry(std::string name) { return signExtend(number(std::move(name)), entryWidth); }
  Term scaled(Term wideLanes) const { return wideLanes * constantLike(wideLanes, scale_); }

  Graph& graph_;
  const EncodingOptions& options_;
  Pattern pattern_;
  unsigned scale_;
  ByteOrder order_;
  Type narrow_ = Type::integer(narrowWidth);
  Type wide_;
  Type parts_; ///< One wide lane as a vector of narrow ones.
  Type inputLane_;
  FunctionSymbol bits_;
  FunctionSymbol poison_ = graph_.function("input.poison", 1);
  FunctionSymbol undef_ = graph_.function("input.undef", 1);

  std::vector<Input> inputs_;
  Term precondition_ = graph_.boolean(true);
  Term wideLanes_;
  Term wideEntry_;
  llvm::SmallVector<Term> group_;
};

} // namespace

void addTheorems(ProofPlan& plan, Pattern pattern, GroupTest accepts) {
  for (unsigned scale : {2, 3, 4, 8}) {
    for (ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
      plan.theorems.push_back(
          {fmt::format("{}scale {}, {}-endian",
                       pattern == Pattern::ShuffleOfCasts ? "shuffle of casts, " : "", scale,
                       order == ByteOrder::Big ? "big" : "little"),
           [=](Graph& graph, const EncodingOptions& options) {
             return Statement(graph, options, pattern, scale, order).build(accepts);
           }});
    }
  }
}

} // namespace assay::shuffles
