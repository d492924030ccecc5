#include "crash.h"
#include "verifier/run/pool.h"

#include <gtest/gtest.h>
#include <llvm/Support/ErrorHandling.h>
#include <unistd.h>

namespace assay {
namespace {

/// So many jobs go to the workers in batches, and these end early in each way.
TEST(Pool, AnswersEachJobOfABatchOnce) {
  const Server serve = [](const std::string& request) {
    if (request == "5")
      crashOnPurpose();
    if (request == "109")
      throw std::runtime_error("thrown");
    if (request == "213")
      llvm::report_fatal_error("fatal");
    if (request == "317")
      usleep(30'000);
    return request;
  };
  std::map<int, std::vector<std::string>> expected;
  std::map<int, std::vector<std::string>> answers;
  Pool pool(serve, {2, 512});
  for (int job = 0; job < 1000; ++job) {
    expected[job] = {std::to_string(job)};
    pool.submit({}, {std::to_string(job),
                     [&, job](const Message& answer) { answers[job].push_back(answer.text); }});
  }
  expected[5] = {"crashed (Aborted)"};
  expected[109] = {"failed: thrown"};
  expected[213] = {"stopped with a fatal error: fatal"};
  while (pool.step()) {
  }
  EXPECT_EQ(answers, expected);
}

} // namespace
} // namespace assay
