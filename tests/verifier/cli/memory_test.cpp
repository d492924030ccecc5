#include "program.h"

namespace {

TEST_F(Program, ShowsBlocksCallsAndTheBytesThatDiffer) {
  const std::string pair = "check '" ASSAY_CORPUS "/calls/store-sunk.ll' --no-cache";
  expect(pair, 1, "blocks:\n    @g: 1 byte at 0x");
  expect(pair, 1, "call: @f()");
  expect(pair, 1, "memory that differs:\n    at the call to @f, the i8 at @g+0 is 1 in the source");
  expect(pair + " --json -", 1, "\"calls\": [\n            \"@f()\"");
}

TEST_F(Program, NoticesAChangeOfAConstantThatAnotherPointsTo) {
  const std::string rest = R"(
    @table = private constant ptr @letter
    declare void @f(ptr)
    define void @g() {
      call void @f(ptr @table)
      ret void
    })";
  write("before.ll", "@letter = private constant i8 97" + rest);
  write("after.ll", "@letter = private constant i8 98" + rest);
  expect("check before.ll after.ll", 3, "a change of the initialiser or linkage of `@table`");
}

} // namespace
