#include "verifier/run/rules/advise.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

TEST(Advise, MakesNoVariationOnceTheTimeIsUp) {
  const std::vector<Proposal> proposals(3, {Proposal::Kind::DropFlag, "drop it"});
  unsigned trials = 0;
  const auto refute = [&](llvm::ArrayRef<size_t>, Deadline) {
    ++trials;
    return Outcome{Verdict::Refuted, ""};
  };
  CheckOptions options;
  options.repairShare = 1;
  EXPECT_TRUE(advise(proposals, refute, Verdict::Refuted, options).warnings.empty());
  EXPECT_GE(std::exchange(trials, 0), proposals.size());
  options.timeout = 0;
  EXPECT_EQ(advise(proposals, refute, Verdict::Refuted, options).warnings.size(), 1U);
  EXPECT_EQ(trials, 0U);
}

} // namespace
} // namespace assay
