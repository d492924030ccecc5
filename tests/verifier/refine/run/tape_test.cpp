#include "encoders/term/build.h"
#include "encoders/term/float_format.h"
#include "verifier/refine/run/sampler.h"
#include "verifier/refine/run/tape.h"

#include <gtest/gtest.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {
namespace {

constexpr std::array formats{FloatFormat::Half, FloatFormat::BFloat, FloatFormat::Single,
                             FloatFormat::Double, FloatFormat::Quad};

auto opsFrom(Op first, Op last) {
  return llvm::enum_seq_inclusive(first, last, llvm::force_iteration_on_noniterable_enum);
}

/// The Evaluator gives each operation to `compute`.
void expectAgreement(llvm::ArrayRef<Term> roots, unsigned batches) {
  Tape tape(roots);
  Sampler sampler(tape);
  for (unsigned batch = 0; batch < batches; ++batch) {
    sampler.fill();
    tape.run(batch);
    for (unsigned sample = 0; sample < batchSize; ++sample) {
      const Model model = tape.modelOf(sample);
      Evaluator evaluate(model);
      for (Term root : roots)
        ASSERT_TRUE(tape.valueOf(root, sample) == evaluate(root))
            << "op " << static_cast<int>(root.op()) << " from width " << root[0].width() << " to "
            << root.width() << " on " << llvm::toString(evaluate(root[0]), 16, false);
    }
  }
}

TEST(Tape, AgreesWithComputeOnIntegerOperations) {
  for (unsigned width : {1, 2, 3, 8, 31, 32, 33, 63, 64, 65, 130}) {
    Graph graph;
    const Term x = graph.variable("x", width);
    const Term y = graph.variable("y", width);
    std::vector<Term> roots{~x,
                            ite(graph.variable("c", 1), x, y),
                            extract(concat(x, y), width / 2, width),
                            concat(x, graph.variable("z", 1)),
                            signExtend(x, width + 1),
                            popCount(x),
                            leadingZeros(x),
                            trailingZeros(x)};
    for (Op op : opsFrom(Op::And, Op::SMulOverflow))
      roots.push_back(binary(op, x, y));
    expectAgreement(roots, 30);
  }
}

TEST(Tape, AgreesWithComputeOnFloatOperations) {
  for (FloatFormat format : formats) {
    Graph graph;
    const unsigned width = layoutOf(format).width();
    const std::uint32_t plain = FloatParameter{format}.packed();
    const Term x = graph.variable("x", width);
    const Term y = graph.variable("y", width);
    std::vector<Term> roots{
        graph.make(Op::FMulAdd, width, {x, y, graph.variable("z", width)}, plain),
        graph.make(Op::FSqrt, width, {x}, plain)};
    for (Op op : opsFrom(Op::FAdd, Op::FRem))
      roots.push_back(graph.make(op, width, {x, y}, plain));
    for (Rounding rounding : {Rounding::NearestEven, Rounding::NearestAway, Rounding::TowardZero,
                              Rounding::Up, Rounding::Down})
      roots.push_back(graph.make(Op::FRoundToIntegral, width, {x},
                                 FloatParameter{.format = format, .rounding = rounding}.packed()));
    for (FloatFormat to : formats)
      roots.push_back(
          graph.make(Op::FConvert, layoutOf(to).width(), {x}, FloatParameter{format, to}.packed()));
    for (unsigned bits : {1, 8, 32, 64, 70}) {
      for (Op op : opsFrom(Op::FFromSigned, Op::FFromUnsigned))
        roots.push_back(graph.make(op, width, {graph.variable("n", bits)}, plain));
      for (Op op : opsFrom(Op::FToSigned, Op::FToUnsigned))
        roots.push_back(graph.make(op, bits, {x}, plain));
    }
    expectAgreement(roots, format == FloatFormat::Quad ? 1 : 30);
  }
}

TEST(Tape, RoundsHalvesOnce) {
  Graph graph;
  const Term x = graph.variable("x", 16);
  const Term wide = graph.variable("wide", 64);
  // 3 * 683 is 2049, midway between two halves, and the addend is lost in a float.
  const Term fused =
      graph.make(Op::FMulAdd, 16, {x, graph.constant(16, 0x6156), graph.constant(16, 1)},
                 FloatParameter{FloatFormat::Half}.packed());
  const Term narrowed = graph.make(Op::FConvert, 16, {wide},
                                   FloatParameter{FloatFormat::Double, FloatFormat::Half}.packed());
  Tape tape({fused, narrowed});
  tape.rowsOf(x).front().fill(0x4200);
  tape.rowsOf(wide).front().fill(std::bit_cast<Word>(2049.0000001));
  tape.run();
  EXPECT_EQ(tape.valueOf(fused, 0).getZExtValue(), 0x6801U);
  EXPECT_EQ(tape.valueOf(narrowed, 0).getZExtValue(), 0x6801U);
}

TEST(Tape, KeepsRootsAndFunctionPointsWhileItReusesRows) {
  Graph graph;
  const FunctionSymbol function = graph.function("f", 70);
  const Term x = graph.variable("x", 8);
  std::vector<Term> roots;
  Term chain = x;
  for (unsigned step = 0; step < 40; ++step) {
    chain = chain * chain + x;
    if (step % 8 == 0)
      chain = chain ^ extract(graph.apply(function, {chain + x, ~chain}), 62, 8);
    if (step % 13 == 0)
      roots.push_back(chain);
  }
  expectAgreement(roots, 4);
}

} // namespace
} // namespace assay
