#include "encoders/semantics/calls/activation.h"
#include "encoders/term/build.h"
#include "encoders/term/model.h"

#include <gtest/gtest.h>

#include <random>

namespace assay {
namespace {

constexpr unsigned addressWidth = 64;

/// One side with a block of its own.
struct Machine {
  explicit Machine(std::uint64_t size, ByteOrder order = ByteOrder::Little)
      : world(graph, options), execution(graph, Side::Source),
        activation(world, execution, order, {}, nullptr), memory(activation.memory()),
        block(memory.allocate({Block::Kind::Stack, "%a", number(size), 8})) {}

  Term number(std::uint64_t value) { return graph.constant(addressWidth, value); }

  MemoryAccess at(Term offset, std::uint64_t size, Permission kind, std::uint64_t alignment = 1) {
    const Term address = offset.isConstant() ? displaced(block.start, offset.value().getSExtValue())
                                             : block.start + offset;
    return memory.access({{definedLane(makePointer(block.provenance, address))},
                          number(size),
                          alignment,
                          kind,
                          "access"});
  }

  void store(Term offset, Term bits, std::uint64_t alignment = 1) {
    memory.store(at(offset, bits.width() / 8, writing, alignment), 0,
                 {Type::integer(bits.width()), {definedLane(bits)}});
  }

  Term load(Term offset, unsigned size, std::uint64_t alignment = 1) {
    return memory.load(at(offset, size, reading, alignment), 0, Type::integer(8 * size))
        .lanes[0]
        .bits;
  }

  Graph graph;
  EncodingOptions options;
  World world;
  Execution execution;
  Activation activation;
  Memory& memory;
  Block& block;
};

/// Runs random stores, fills, copies and branches both on terms and on an array of bytes.
class Twin {
public:
  Twin(unsigned seed, ByteOrder order)
      : random_(seed), order_(order), machine_(bytes_.size(), order) {
    machine_.memory.fill(machine_.at(machine_.number(0), bytes_.size(), writing),
                         definedLane(machine_.graph.constant(8, 0)));
  }

  void run(unsigned depth) {
    for (unsigned step = 0; step < 4; ++step) {
      const unsigned kind = random_() % (depth == 0 ? 5 : 6);
      if (kind < 3)
        store();
      else if (kind < 5)
        fillOrCopy(kind == 3);
      else
        branch(depth - 1);
      check();
    }
  }

private:
  /// An offset as a term, which is a constant or else a variable with that value.
  std::pair<unsigned, Term> offsetFor(unsigned size, unsigned alignment) {
    const unsigned offset = random_() % (bytes_.size() - size + 1) / alignment * alignment;
    if (random_() % 3 != 0)
      return {offset, machine_.number(offset)};
    const Term variable = machine_.graph.variable("offset", addressWidth);
    model_.set(variable, llvm::APInt(addressWidth, offset));
    return {offset, variable};
  }

  unsigned shiftOf(unsigned byte, unsigned size) const {
    return 8 * (order_ == ByteOrder::Big ? size - 1 - byte : byte);
  }

  void store() {
    const unsigned size = 1U << random_() % 3;
    const unsigned alignment = random_() % 2 == 0 ? size : 1;
    const auto [offset, term] = offsetFor(size, alignment);
    const std::uint64_t value = random_();
    machine_.store(term, machine_.graph.constant(8 * size, value), alignment);
    for (unsigned byte = 0; byte < size; ++byte)
      bytes_[offset + byte] = value >> shiftOf(byte, size);
  }

  void fillOrCopy(bool fills) {
    const unsigned size = 1 + random_() % 6;
    // Each copy may double the work of a read at an unknown offset.
    fills |= copiesLeft_ == 0;
    copiesLeft_ -= fills ? 0 : 1;
    const auto [to, toTerm] = offsetFor(size, 1);
    const auto [from, fromTerm] = offsetFor(size, 1);
    const MemoryAccess written = machine_.at(toTerm, size, writing);
    if (fills) {
      machine_.memory.fill(written, definedLane(machine_.graph.constant(8, from)));
      std::memset(&bytes_[to], static_cast<int>(from), size);
    } else {
      machine_.memory.copy(written, machine_.at(fromTerm, size, reading));
      std::memmove(&bytes_[to], &bytes_[from], size);
    }
  }

  void branch(unsigned depth) {
    const bool isTaken = random_() % 2 == 0;
    const Term condition = machine_.graph.variable("condition", 1);
    model_.set(condition, llvm::APInt(1, isTaken ? 1 : 0));
    const MemoryState before = machine_.memory.state();
    auto other = bytes_;
    run(depth);
    const MemoryState taken = machine_.memory.state();
    std::swap(other, bytes_);
    machine_.memory.setState(before);
    if (random_() % 2 == 0)
      run(depth);
    machine_.memory.setState(
        machine_.memory.merge({{condition, taken}, {~condition, machine_.memory.state()}}));
    if (isTaken)
      bytes_ = other;
  }

  void check() {
    const unsigned size = 1U << random_() % 3;
    const unsigned alignment = random_() % 2 == 0 ? size : 1;
    const auto [offset, term] = offsetFor(size, alignment);
    std::uint64_t expected = 0;
    for (unsigned byte = 0; byte < size; ++byte)
      expected |= std::uint64_t{bytes_[offset + byte]} << shiftOf(byte, size);
    EXPECT_EQ(Evaluator(model_)(machine_.load(term, size, alignment)).getZExtValue(), expected);
  }

  std::mt19937 random_;
  ByteOrder order_;
  unsigned copiesLeft_ = 3;
  std::array<std::uint8_t, 16> bytes_ = {};
  Machine machine_;
  Model model_;
};

TEST(Memory, ReadsWhatAnArrayOfBytesHolds) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Twin(seed, seed % 2 == 0 ? ByteOrder::Little : ByteOrder::Big).run(2);
  }
}

TEST(Memory, GivesTheTermOfAPhi) {
  Machine machine(4);
  const Term condition = machine.graph.variable("condition", 1);
  const Term first = machine.graph.variable("first", 32);
  const Term second = machine.graph.variable("second", 32);
  machine.store(machine.number(0), second);
  const MemoryState skipped = machine.memory.state();
  machine.store(machine.number(0), first);
  machine.memory.setState(
      machine.memory.merge({{condition, machine.memory.state()}, {~condition, skipped}}));
  EXPECT_EQ(machine.load(machine.number(0), 4), ite(condition, first, second));
}

TEST(Memory, NeedsFewTermsForEachOfManyStores) {
  constexpr std::uint64_t count = 5000;
  Machine machine(4 * count);
  std::vector<Term> values;
  for (std::uint64_t index = 0; index < count; ++index)
    machine.store(machine.number(4 * index),
                  values.emplace_back(machine.graph.variable("value", 32)));
  for (std::uint64_t index = 0; index < count; ++index)
    ASSERT_EQ(machine.load(machine.number(4 * index), 4), values[index]);
  EXPECT_LT(machine.graph.size(), 10 * count);
}

} // namespace
} // namespace assay
