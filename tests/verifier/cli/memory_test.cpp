#include "program.h"

namespace {

TEST_F(Program, ShowsBlocksCallsAndTheBytesThatDiffer) {
  const std::string pair = "check '" ASSAY_CORPUS "/calls/store-sunk.ll' --no-cache";
  expect(pair, 1, "blocks:\n    @g: 1 byte at 0x");
  expect(pair, 1, "call: @f()");
  expect(pair, 1, "memory that differs:\n    at the call to @f, the i8 at @g+0 is 1 in the source");
  expect(pair + " --json -", 1, "\"calls\": [\n            \"@f()\"");
}

} // namespace
