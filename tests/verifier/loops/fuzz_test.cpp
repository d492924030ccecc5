#include "brute_force.h"
#include "encoders/llvm/encode_pair.h"
#include "random_loops.h"
#include "verifier/refine/decide.h"

#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>

#include <random>

namespace assay {
namespace {

/// A function, and the same with one gene changed. The second may keep in a phi what the first has
/// in a local.
std::string randomPair(std::mt19937& random) {
  const unsigned shape = random();
  const auto storage = static_cast<Storage>(random() % 3);
  const bool promotes = storage == Storage::Local && random() % 4 != 0;
  std::vector<unsigned> genes(geneCount);
  std::ranges::generate(genes, std::ref(random));
  const std::string source = randomLoops("src", shape, storage, genes);
  while (randomLoops("src", shape, storage, genes) == source)
    genes[random() % geneCount] = random();
  return "@kept = global i2 0\n" + source +
         randomLoops("tgt", shape, promotes ? Storage::Phi : storage, genes);
}

Outcome decideAndCompare(const std::string& text) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic error;
  const auto module = llvm::parseAssemblyString(text, error, context);
  if (!module)
    throw std::logic_error(error.getMessage().str() + "\n" + text);
  const llvm::Function& source = *module->getFunction("src");
  const llvm::Function& target = *module->getFunction("tgt");
  Outcome outcome = decide(
      [&](Graph& graph, const EncodingOptions& options) {
        return encodeLlvmPair(graph, source, target, options);
      },
      {.sourceUnroll = 4, .targetUnroll = 4}, Deadline::after(Deadline::Seconds(0.5)));
  if (outcome.verdict == Verdict::Proved || outcome.verdict == Verdict::Refuted) {
    EXPECT_EQ(outcome.verdict == Verdict::Proved, refinesByBruteForce(source, target))
        << outcome.stage << ": " << outcome.reason << "\n"
        << text;
  }
  return outcome;
}

/// `--gtest_random_seed=N` gives other programs.
TEST(Loops, VerdictsAgreeWithBruteForce) {
  constexpr unsigned pairs = 150;
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  unsigned inductions = 0;
  unsigned refutations = 0;
  for (unsigned count = 0; count < pairs; ++count) {
    const Outcome outcome = decideAndCompare(randomPair(random));
    inductions += outcome.stage == "induction" ? 1 : 0;
    refutations += outcome.verdict == Verdict::Refuted ? 1 : 0;
  }
  EXPECT_GT(inductions, pairs / 4);
  EXPECT_GT(refutations, pairs / 10);
}

} // namespace
} // namespace assay
