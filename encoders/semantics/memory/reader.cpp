/// A read walks back through the writes that may overlap it, until one certainly covers it.
/// Addresses that differ by a constant need no term. While each write can only give all of the read
/// or none, the result is a chain of selects over the stored lanes. From the first that may give a
/// part, the rest is put together from bytes.

#include "encoders/semantics/memory/reader.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

using WriteKind = Write::Kind;

Reader::Key Reader::keyOf(const Query& query) {
  const std::uint64_t rest = std::uint64_t{query.width} << 48 |
                             std::uint64_t{query.place.space} << 16 |
                             llvm::Log2_64(query.place.alignment) << 8 |
                             static_cast<unsigned>(query.form) << 1 | (query.entryIsPoison ? 1 : 0);
  return {query.time, query.place.block, query.place.address, rest};
}

Reader::Query Reader::begin(Query query) {
  Block& block = *query.place.block;
  if (block.kind != Block::Kind::Constant || query.form == Form::Digest)
    return query;
  if (block.initialise)
    std::exchange(block.initialise, nullptr)(block);
  query.time = block.contents;
  query.entryIsPoison = false;
  return query;
}

Reader::Query Reader::settle(Query query) {
  Block& block = *query.place.block;
  if (query.form == Form::Digest) {
    query.place = {&block, world_.graph().boolean(false)};
    query.time = history_.seek(block.kind == Block::Kind::Constant ? 0 : query.time, {&block});
    return query;
  }
  query.place.alignment = std::min(query.place.alignment, llvm::PowerOf2Ceil(query.size()));
  query.time =
      history_.seek(query.time, {&block, anchorOf(world_, query.place.address), query.size()});
  return query;
}

Reader::Answer Reader::read(Query query) {
  query = settle(begin(query));
  llvm::SmallVector<Step, 4> pending;
  if (!answers_.contains(keyOf(query)))
    pending.push_back(plan(query));
  while (!pending.empty()) {
    const Step& step = pending.back();
    const Query* open = llvm::find_if(
        step.parts, [&](const Query& part) { return !answers_.contains(keyOf(part)); });
    if (open != step.parts.end()) {
      Step next = plan(*open);
      pending.push_back(std::move(next));
      continue;
    }
    const Answer answer = finish(step);
    answers_.try_emplace(keyOf(step.query), answer);
    pending.pop_back();
  }
  return answers_.at(keyOf(query));
}

Reader::Step Reader::plan(const Query& query) {
  history_.spend();
  const History::Moment& moment = history_[query.time];
  Step step{query, Step::Kind::Entry};
  if (moment.write) {
    planWrite(step, *moment.write);
  } else if (query.time != 0) {
    step.kind = Step::Kind::Join;
    for (const History::Arm& arm : moment.arms)
      step.parts.emplace_back(query).time = arm.time;
  } else if (query.form != Form::Digest && query.width != 8) {
    step.kind = Step::Kind::Bytes;
  }
  if (step.kind == Step::Kind::Bytes)
    for (unsigned byte = 0; byte < query.size(); ++byte)
      step.parts.push_back({query.time, query.place + byte, Form::Pointer, 8, query.entryIsPoison});
  for (Query& part : step.parts)
    part = settle(part);
  return step;
}

void Reader::planWrite(Step& step, const Write& write) {
  const Query& query = step.query;
  const Place& place = query.place;
  const Time before = history_[query.time].before;
  step.kind = Step::Kind::Write;
  step.when = history_.affects(write, *place.block);

  if (query.form == Form::Digest) {
    if (write.kind == WriteKind::Copy)
      step.parts.push_back({before, write.from, Form::Digest, epochWidth});
    if (write.size || write.maySkipBytes || !step.when.isAllOnes())
      step.parts.emplace_back(query).time = before;
    return;
  }

  if (write.size && write.place.space != place.space)
    throw NotModelled("accesses in two address spaces that may overlap");
  step.offset = write.anchor.distanceTo(anchorOf(world_, place.address));
  const bool isScalar = write.kind == WriteKind::Scalar;
  const bool isAlike = isScalar && query.width == write.lane.bits.width() -
                                                      (write.isPointer ? Type::provenanceWidth : 0);
  const bool covers =
      !write.size || (step.offset && *step.offset >= 0 && write.size.isConstant() &&
                      write.size.value().uge(std::uint64_t{query.size()} + *step.offset));
  // Its value is undefined. Proofs take the stored bits, and refutations let the source take any.
  if (query.width % 8 != 0 && isScalar && !isAlike) {
    Execution& execution = history_.blocks().execution();
    step.isUndefined = execution.side() == Side::Source && world_.narrows();
    if (!step.isUndefined)
      execution.approximate(Approximation::Kind::Fewer,
                            "a part of a byte is read with another type");
  }
  if (query.width == 8) {
    if (!covers)
      step.when &= ult(offsetIn(write, step), write.size);
    if (write.maySkipBytes)
      step.when &= world_.apply("byte is written", 1, {write.epoch, place.address});
  } else if (isAlike && !step.offset &&
             std::min(write.place.alignment, place.alignment) >= query.size()) {
    step.when &= eq(write.place.address, place.address);
    step.offset = 0;
  } else if (!covers || write.kind == WriteKind::Unknown ||
             (query.width % 8 != 0 && !isAlike && write.kind != WriteKind::Undefined &&
              write.kind != WriteKind::Copy)) {
    step.kind = Step::Kind::Bytes;
    return;
  }

  if (write.kind == WriteKind::Copy) {
    Query& source = step.parts.emplace_back(query);
    source.place = step.offset ? write.from + *step.offset
                               : Place{write.from.block, write.from.address + offsetIn(write, step),
                                       1, write.from.space};
    source.time = before;
    source = begin(source);
  }
  if (!step.when.isAllOnes())
    step.parts.emplace_back(query).time = before;
}

Reader::Answer Reader::finish(const Step& step) {
  const Query& query = step.query;
  llvm::SmallVector<Answer, 8> parts;
  for (const Query& part : step.parts)
    parts.push_back(answers_.at(keyOf(part)));
  const auto choose = [](Term when, const Answer& first, const Answer& second) {
    return Answer{ite(when, first.lane, second.lane), first.isWhole && second.isWhole,
                  first.mayBeInteger || second.mayBeInteger};
  };
  const History::Moment& moment = history_[query.time];
  switch (step.kind) {
  case Step::Kind::Entry: return unknown(query, world_.graph().constant(epochWidth, 0), nullptr);
  case Step::Kind::Bytes: {
    Answer answer = assemble(query, parts);
    if (step.isUndefined)
      answer.lane.bits = undefined_(query.laneWidth());
    return answer;
  }
  case Step::Kind::Join: {
    Answer merged = parts.back();
    for (std::size_t arm = parts.size() - 1; arm-- > 0;)
      merged = choose(moment.arms[arm].when, parts[arm], merged);
    return merged;
  }
  case Step::Kind::Write: break;
  }
  const Write& write = *moment.write;
  Answer value;
  if (query.form == Form::Digest) {
    value = {definedLane(digest(write, parts)), true};
  } else if (write.kind == WriteKind::Copy) {
    value = parts.front();
    value.lane = history_.blocks().execution().useAfresh(value.lane);
  } else {
    value = written(write, step);
    // Zeros give null, unless they may replace only some bytes of a pointer.
    const Term data = write.lane.bits;
    value.mayBeInteger = data && !write.lane.poison.isAllOnes() &&
                         (data.isZero() ? query.width == 8 : !write.isPointer);
  }
  return step.when.isAllOnes() ? value : choose(step.when, value, parts.back());
}

} // namespace assay
