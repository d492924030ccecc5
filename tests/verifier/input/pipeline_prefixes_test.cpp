#include "verifier/input/passes/pipeline_prefixes.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

std::string prefixes(std::string_view pipeline) {
  std::string text;
  for (const PipelinePrefix& prefix : prefixesOf(pipeline))
    text += prefix.lastPass + " in " + prefix.pipeline + "\n";
  return text;
}

TEST(PipelinePrefixes, CloseWhatIsOpen) {
  EXPECT_EQ(prefixes("a,f(g(b),c), d"),
            "a in a\nb in a,f(g(b))\nc in a,f(g(b),c)\nd in a,f(g(b),c), d\n");
}

TEST(PipelinePrefixes, KeepOptionsWhole) {
  EXPECT_EQ(prefixes("a<x;y>,b{p=q(r,s)}"),
            "a<x;y> in a<x;y>\nb{p=q(r,s)} in a<x;y>,b{p=q(r,s)}\n");
}

} // namespace
} // namespace assay
