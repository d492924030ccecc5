// The part of Reader that takes a value out of one write.

#include "encoders/semantics/memory/reader.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {

using WriteKind = Write::Kind;

Term Reader::offsetIn(const Write& write, const Step& step) const {
  const Term address = step.query.place.address;
  if (step.offset)
    return constantLike(address, *step.offset);
  const Anchor read = anchorOf(world_, address);
  return displaced(read.base - write.anchor.base,
                   static_cast<std::uint64_t>(read.offset) - write.anchor.offset);
}

Reader::Answer Reader::written(const Write& write, const Step& step) {
  const Query& query = step.query;
  switch (write.kind) {
  case WriteKind::Scalar: return partOfScalar(write, step);
  case WriteKind::Unknown: return unknown(query, write.epoch, write.reaches);
  case WriteKind::Undefined: return {definedLane(undefined_(query.laneWidth())), true};
  default: break;
  }
  llvm::SmallVector<Answer, 8> bytes;
  for (unsigned byte = 0; byte < query.size(); ++byte) {
    const Lane data = history_.blocks().execution().useAfresh(write.lane);
    bytes.push_back({{withoutProvenance(data.bits), data.poison}, true});
  }
  return {assemble(query, bytes).lane, !write.lane.poison.mentions(Role::Read)};
}

/// A pointer's provenance is kept in its first byte.
Reader::Answer Reader::partOfScalar(const Write& write, const Step& step) {
  const Query& query = step.query;
  const bool toPointer = query.form == Form::Pointer;
  Term data = write.isPointer ? addressOf(write.lane.bits) : write.lane.bits;
  if (data.width() == query.width && toPointer == write.isPointer)
    return {write.lane, true};
  if (write.isPointer)
    history_.blocks().useAddress(write.lane.bits);
  if (data.width() != query.width && data.width() % 8 != 0)
    data = concat(undefined_(8 - data.width() % 8), data);

  const unsigned size = (data.width() + 7) / 8;
  const auto at = [&](unsigned offset) {
    const bool isBig = history_.byteOrder() == ByteOrder::Big;
    const Term part =
        extract(data, 8 * (isBig ? size - query.size() - offset : offset), query.width);
    if (!toPointer)
      return part;
    return write.isPointer && offset == 0 ? makePointer(provenanceOf(write.lane.bits), part)
                                          : withoutProvenance(part);
  };
  const bool isWhole = toPointer || !write.isPointer;
  // Past the end of the write, the result does not matter.
  if (step.offset || size == 1)
    return {{at(std::min<std::uint64_t>(step.offset.value_or(0), size - query.size())),
             write.lane.poison},
            isWhole};
  const Term offset = offsetIn(write, step);
  const Term low = truncate(offset, std::min(offset.width(), llvm::Log2_32_Ceil(size)));
  Term byte = at(0);
  for (unsigned index = 1; index < size; ++index)
    byte = ite(eq(low, constantLike(low, index)), at(index), byte);
  return {{byte, write.lane.poison}, isWhole};
}

Reader::Answer Reader::unknown(const Query& query, Term epoch, const Captures& reaches) {
  Graph& graph = world_.graph();
  if (query.form == Form::Digest)
    return {definedLane(epoch), true};
  if (query.place.block->kind == Block::Kind::Ledger)
    return {definedLane(graph.constant(query.laneWidth(), 0)), true};
  if (epoch.isZero() && query.entryIsPoison)
    return {poisonLane(graph, query.laneWidth()), true};

  llvm::SmallVector<Term, 3> where{epoch, query.place.address};
  if (query.place.space != 0)
    where.push_back(graph.constant(32, query.place.space));
  const Term selector = history_.undefSelector(epoch, *query.place.block);
  if (selector)
    where.push_back(selector);
  Lane byte{world_.apply("byte in memory", 8, where),
            epoch.isZero() && !world_.options().poisonInputs
                ? graph.boolean(false)
                : world_.apply("poison in memory", 1, where)};
  const Term undef = selector ? graph.boolean(false) : world_.isUndef("byte in memory", where);
  byte.bits = history_.blocks().execution().receive(byte.bits, undef);
  if (query.form == Form::Pointer) {
    const Term provenance = world_.apply("provenance in memory", Type::provenanceWidth, where);
    history_.blocks().expect(provenance, reaches);
    if (selector)
      history_.blocks().expect(withDefaults(provenance, Role::Read), reaches);
    const bool keeps = undef.isZero() || world_.guesses();
    byte.bits =
        makePointer(keeps ? provenance : ite(undef, zeroLike(provenance), provenance), byte.bits);
  }
  return {byte, query.form == Form::Pointer};
}

Reader::Answer Reader::assemble(const Query& query, llvm::ArrayRef<Answer> bytes) const {
  Value data{Type::vector(bytes.size(), Type::integer(8)), {}};
  for (const Answer& byte : bytes)
    data.lanes.push_back({addressOf(byte.lane.bits), byte.lane.poison});
  Lane lane = bitcast(data, Type::integer(8 * bytes.size()), history_.byteOrder()).lanes[0];
  lane.bits = truncate(lane.bits, query.width);
  if (query.form == Form::Pointer)
    lane.bits = makePointer(provenanceOf(bytes.front().lane.bits), lane.bits);
  return {lane, false, llvm::any_of(bytes, [](const Answer& byte) { return byte.mayBeInteger; })};
}

Term Reader::digest(const Write& write, llvm::ArrayRef<Answer> parts) {
  llvm::SmallVector<Term, 8> terms;
  if (write.kind == WriteKind::Unknown && !write.maySkipBytes)
    return write.epoch;
  if (write.kind == WriteKind::Undefined && !write.size)
    return world_.variable("no contents", epochWidth);
  for (const Answer& part : parts)
    terms.push_back(part.lane.bits);
  for (Term term : {write.size ? write.place.address : Term(), write.size, write.lane.bits,
                    write.lane.poison, write.from.address, write.epoch})
    if (term)
      terms.push_back(term);
  return world_.apply(fmt::format("memory after write {} {} {}", static_cast<int>(write.kind),
                                  write.isPointer, write.place.space),
                      epochWidth, terms);
}

} // namespace assay
