/// Both sides start from one memory and make the same calls, so they can differ only where one of
/// them has written since, and the other has not done the same. Each such store is one place to
/// look at, which mostly resolves to the stored values without a solver. A write of a range, or too
/// many stores that may overlap, are looked at through one symbolic address instead.

#include "encoders/semantics/memory/compare_bytes.h"

#include "encoders/semantics/memory/align_writes.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Form = Reader::Form;
using WriteKind = Write::Kind;

/// A range of up to this many bytes is looked at byte by byte.
constexpr std::uint64_t maxSmallRange = 64;
/// Each read passes the stores to all other bases, so the work is their product.
constexpr std::size_t maxStoresTimesBases = 20'000;

/// Fewer writes are read back, which needs no guess.
constexpr std::size_t fewestWritesToGuess = 4;

/// Some bytes to compare.
struct Spot {
  Term provenance;
  Place place; ///< Without a block.
  Form form;
  unsigned width;
  Term when;
  llvm::SmallVector<Term, 2> open = {}; ///< The variables that stand for every value.
};

std::vector<const Write*> joined(const Writes& writes) {
  std::vector<const Write*> all = writes[0];
  llvm::append_range(all, writes[1]);
  return all;
}

class Comparison {
public:
  Comparison(const MemoryView& source, const MemoryView& target, const std::string& occasion,
             std::vector<Observation>& observations)
      : source_(source), target_(target), world_(source.memory->world()), occasion_(occasion),
        observations_(observations) {}

  /// Without a provenance, all memory that is not separate.
  void collect(Term provenance, Term when) {
    Writes writes;
    for (auto [view, found] : llvm::zip_equal(std::array{&source_, &target_}, writes)) {
      Blocks& blocks = view->memory->blocks();
      Block& block = provenance ? blocks.of(provenance) : blocks.anywhere();
      view->memory->history().visit(view->state.time, block,
                                    [&](const Write& write) { found.push_back(&write); });
      std::ranges::sort(found, {}, &Write::time);
    }
    const bool hasOldContents = llvm::any_of(joined(writes), [](const Write* write) {
      return write->kind == WriteKind::Unknown || (!write->size && write->kind == WriteKind::Fill);
    });
    if (effectsIn(writes[0]) != effectsIn(writes[1]))
      return addAnywhere(provenance, when, writes);
    Writes lone = writes;
    const bool isTangled = hasSeveralBases(writes[0]) && writes[0].size() >= fewestWritesToGuess;
    for (const WritePair& pair : alignWrites(world_, lone, isTangled && world_.guesses()))
      if (!pair.isPlain)
        compareWrites(*pair.source, *pair.target, when);
    for (auto [made, left] : llvm::zip_equal(writes, lone))
      if (hasSeveralBases(made) && made.size() * left.size() > maxStoresTimesBases)
        return addAnywhere(provenance, when, writes);
    for (const Write* write : joined(lone)) {
      // Bytes that neither side has given a value are undef on both.
      if (write->isEffect ||
          (write->kind == WriteKind::Undefined && !write->size && !hasOldContents))
        continue;
      const Term written = write->place.block ? write->place.block->provenance : Term();
      if (!write->size)
        addAnywhere(provenance ? provenance : written, when, writes);
      else
        addWritten(*write, provenance ? provenance : written,
                   provenance && !world_.areSame(provenance, written)
                       ? when & eq(provenance, written)
                       : when);
    }
  }

  void finish() {
    for (const Spot& spot : llvm::make_second_range(spots_))
      if (!compare(spot))
        for (unsigned byte = 0; byte < (spot.width + 7) / 8; ++byte)
          compare({spot.provenance, spot.place + byte, Form::Pointer, 8, spot.when});
  }

private:
  std::vector<std::pair<std::uint32_t, bool>> effectsIn(llvm::ArrayRef<const Write*> writes) {
    std::vector<std::pair<std::uint32_t, bool>> epochs;
    for (const Write* write : writes)
      if (write->isEffect)
        epochs.emplace_back(world_.simplified(write->epoch).id(), write->place.block == nullptr);
    llvm::sort(epochs);
    return epochs;
  }

  static bool hasSeveralBases(llvm::ArrayRef<const Write*> writes) {
    llvm::SmallDenseSet<Term, 8> bases;
    for (const Write* write : writes)
      if (write->size)
        bases.insert(write->anchor.base);
    return bases.size() > 1;
  }

  /// Claims that two writes happen together, and that the target's bytes refine the source's.
  void compareWrites(const Write& source, const Write& target, Term when) {
    const auto claim = [&](const Type& type, Lane before, Lane after) {
      if (!world_.areSame(before.bits, after.bits) || !world_.areSame(before.poison, after.poison))
        observe(world_,
                {"a write before the point " + occasion_, type, when,
                 source_.memory->execution().useAfresh(before),
                 target_.memory->execution().useAfresh(after)},
                observations_);
    };
    const auto equate = [&](Term before, Term after) {
      claim(Type::integer(before.width()), definedLane(before), definedLane(after));
    };
    equate(source.happens, target.happens);
    when &= source.happens;
    equate(source.place.block->provenance, target.place.block->provenance);
    if (source.size) {
      equate(source.place.address, target.place.address);
      equate(source.size, target.size);
    }
    if (const Term bits = source.lane.bits; bits && source.kind != WriteKind::Undefined)
      claim(source.isPointer ? Type::pointer(addressOf(bits).width(), source.place.space)
                             : Type::integer(bits.width()),
            source.lane, target.lane);
    if (source.kind != WriteKind::Copy)
      return;
    const Term index = world_.variable("any offset", source.size.width());
    const auto copiedBy = [&](const MemoryView& view, const Write& write) {
      const Place place{write.from.block, write.from.address + index, 1, write.from.space};
      const Time before = view.memory->history()[write.time].before;
      return view.memory->observe({before, place, Form::Pointer, 8}).lane;
    };
    compare({source.place.block->provenance,
             {nullptr, source.place.address + index, 1, source.place.space},
             Form::Pointer,
             8,
             when & ult(index, source.size),
             {index}},
            copiedBy(source_, source), copiedBy(target_, target));
  }

  void add(const Spot& spot) {
    const Anchor anchor = anchorOf(world_, spot.place.address);
    const auto [entry, isNew] =
        spots_.insert({{world_.simplified(spot.provenance), anchor.base, anchor.offset,
                        spot.width << 9 | llvm::Log2_64(spot.place.alignment) << 1 |
                            (spot.form == Form::Pointer ? 1 : 0)},
                       spot});
    if (!isNew && entry->second.when != spot.when)
      entry->second.when |= spot.when;
  }

  void addWritten(const Write& write, Term provenance, Term when) {
    when &= write.happens;
    Place place = write.place;
    if (write.kind == WriteKind::Scalar) {
      const unsigned width =
          write.lane.bits.width() - (write.isPointer ? Type::provenanceWidth : 0);
      place.alignment = std::min(place.alignment, llvm::PowerOf2Ceil((width + 7) / 8));
      return add({provenance, place, write.isPointer ? Form::Pointer : Form::Integer, width, when});
    }
    place.alignment = 1;
    if (write.size.isConstant() && write.size.value().ule(maxSmallRange)) {
      for (std::uint64_t byte = 0; byte < write.size.value().getZExtValue(); ++byte)
        add({provenance, place + byte, Form::Pointer, 8, when});
      return;
    }
    const Term index = world_.variable("any offset", place.address.width());
    place.address = place.address + index;
    add({provenance, place, Form::Pointer, 8, when & ult(index, write.size), {index}});
  }

  void addAnywhere(Term provenance, Term when, const Writes& writes) {
    llvm::SmallSetVector<std::pair<unsigned, unsigned>, 2> spaces;
    for (const Write* write : joined(writes))
      if (write->place.address)
        spaces.insert({write->place.address.width(), write->place.space});
    // Calls alone may have made the difference.
    if (spaces.empty())
      for (const MemoryView* view : {&source_, &target_})
        for (const Block& block : view->memory->blocks().all())
          if (block.isKnown())
            spaces.insert({block.start.width(), block.space});
    for (const auto [width, space] : spaces) {
      const Term address = world_.variable("any address", width);
      Spot spot{provenance, {nullptr, address, 1, space}, Form::Pointer, 8, when, {address}};
      Blocks& blocks = source_.memory->blocks();
      if (!provenance)
        spot.provenance = spot.open.emplace_back(blocks.anywhere().provenance);
      if (Block& block = blocks.of(spot.provenance); block.isKnown())
        spot.when &= blocks.contains(targetOf(block), address, constantLike(address, 1), space);
      add(spot);
    }
  }

  static Reader::Answer read(const MemoryView& view, const Spot& spot) {
    Place place = spot.place;
    place.block = &view.memory->blocks().of(spot.provenance);
    return view.memory->observe({view.state.time, place, spot.form, spot.width});
  }

  /// False if the bytes have to be compared one by one.
  bool compare(const Spot& spot) {
    const Reader::Answer before = read(source_, spot);
    if (!before.isWhole && (spot.width != 8 || spot.form != Form::Pointer))
      return false;
    compare(spot, before.lane, read(target_, spot).lane);
    return true;
  }

  void compare(const Spot& spot, Lane source, Lane target) {
    if (source == target)
      return;
    Memory& memory = *source_.memory;
    source = memory.execution().useAfresh(source);
    target = target_.memory->execution().useAfresh(target);
    if (world_.areSame(source.bits, target.bits) && world_.areSame(source.poison, target.poison))
      return;
    source.bits = withChosenContents(source.bits, target.bits);

    const Term isLive =
        ~memory.isReleased(targetOf(memory.blocks().of(spot.provenance)), source_.state.time);
    Observation seen{occasion_,
                     spot.form == Form::Pointer ? Type::pointer(spot.width, spot.place.space)
                                                : Type::integer(spot.width),
                     spot.when & isLive,
                     source,
                     target,
                     makePointer(spot.provenance, spot.place.address)};
    if (!spot.open.empty())
      pickAfterSource(seen, spot.open);
    observe(world_, std::move(seen), observations_);
  }

  /// Where the source has no value yet, it can hold whatever the target does.
  Term withChosenContents(Term source, Term target) {
    Substitution choose;
    for (Term mark : variablesOf(source, Role::TargetRead))
      if (mark == source_.memory->undefinedMark(mark.width()))
        choose.set(
            mark,
            mark.width() == target.width()
                ? target
                : source_.memory->execution().undef(Type::integer(mark.width())).lanes[0].bits);
    return choose(source);
  }

  /// One fixed choice of the source must do for every address, so the address is picked after it.
  void pickAfterSource(Observation& seen, llvm::ArrayRef<Term> open) {
    const std::array terms{&seen.when,        &seen.source.bits,   &seen.source.poison,
                           &seen.target.bits, &seen.target.poison, &seen.place};
    if (llvm::none_of(terms, [](const Term* term) { return term->mentions(Role::SourceFixed); }))
      return;
    Substitution later;
    for (Term variable : open)
      later.set(variable, world_.variable("later " + variable.symbol().name, variable.width(),
                                          Role::TargetRead));
    for (Term* term : terms)
      *term = later(*term);
  }

  const MemoryView& source_;
  const MemoryView& target_;
  World& world_;
  const std::string& occasion_;
  std::vector<Observation>& observations_;
  llvm::MapVector<std::tuple<Term, Term, std::int64_t, unsigned>, Spot> spots_;
};

} // namespace

void compareBytesIn(const MemoryView& source, const MemoryView& target,
                    llvm::ArrayRef<Origin> blocks, const std::string& occasion,
                    std::vector<Observation>& observations) {
  Comparison comparison(source, target, occasion, observations);
  for (const Origin& block : blocks)
    comparison.collect(block.provenance, block.when);
  comparison.finish();
}

} // namespace assay
