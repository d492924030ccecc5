#include "program.h"

namespace {

TEST_F(Program, ChecksEachKindOfInput) {
  expect("check - -disable-undef-input --json - <good.ll", 0, "\"verdict\": \"proved\"");
  expect("check . -j2", 1, "1 proved, 1 refuted");
  expect("check good.ll --bidirectional", 1, "swapped");
  expect("check good.ll bad.ll --func tgt", 1, "@tgt: refuted");
  expect("check --passes instcombine good.ll", 0, "2 proved (1 unchanged)");
  write("one.ll", function("src", "shl i8 %x, 1"));
  expect("check good.ll one.ll", 3, "only in the source");
}

TEST_F(Program, NamesTheCauseOfAnInputError) {
  expect("check good.ll bad.ll", 2, "ambiguous");
  expect("check . missing.ll", 2, "cannot read missing.ll");
  expect("check --timout 1 good.ll", 2, "did you mean `--timeout`");
  expect("prove widen-shufle", 2, "did you mean `widen-shuffle`");
  expect("good.ll", 2, "files go after one, such as `check`");
  expect("check -O2 good.ll", 2, "`-O2`; --help lists");
  expect("check --passes O2 good.ll", 2, "did you mean `default<O2>`");
  write("alone.ll", function("alone", "mul i8 %x, 2"));
  expect("check alone.ll", 2, "needs a second file, --passes");
  expect("check --passes nonsense good.ll", 2, "nonsense");
  expect("check --rule widen-shuffle --require-change good.ll", 2, "changed nothing");
  expect("check good.ll >/dev/full", 2, "No space left");
  write("syntax.ll", function("src", "frob i8 %x"));
  expect("check syntax.ll", 2, "syntax.ll:2:8:");
  write("invalid.ll", function("src", "add i8 %y, 1"));
  expect("check invalid.ll", 2, "invalid IR");
}

TEST_F(Program, HelpGivesEachCommandItsOwnExitStatuses) {
  expect("check -h", 0, "Exit status: 0 proved;");
  expect("help gate", 0, "Exit status: 0 if every verdict is the expected one;");
}

std::string mlirFunction(const std::string& name, const std::string& type, const std::string& op) {
  return "func.func @" + name + "(%x: " + type + ") -> " + type + " {\r\n  %y = " + op +
         " %x, %x : " + type + "\r\n  return %y : " + type + "\r\n}";
}

TEST_F(Program, ReadsMlirInPartsAndRunsItsPipelines) {
  const std::string part = mlirFunction("f", "i8", "arith.subi");
  write("parts.mlir", "\xEF\xBB\xBF" + part + "\r\n// -----\r\n" + part);
  expect("check --passes canonicalize parts.mlir --require-change", 0, "@f#2: proved");
  expect("check --passes 'cse,canonicalize{top-down=false max-iterations=2}' parts.mlir", 0,
         "2 proved");
  expect("check --passes 'builtin.module(func.func(cse))' parts.mlir", 0, "2 unchanged");
  expect("check --passes nonsense parts.mlir", 2, "nonsense");
  expect("check --passes 'canonicalize{nonsense=1}' parts.mlir", 2, "nonsense");
  expect("check good.ll parts.mlir", 2, "cannot be MLIR");
  write("syntax.mlir", part + "\n// -----\n" + mlirFunction("g", "i8", "arith.frob"));
  expect("check --passes cse syntax.mlir", 2, "syntax.mlir:7:8:");
}

TEST_F(Program, ShowsTensorsInTheirShape) {
  for (auto [type, shown] : {std::pair{"vector<2x1xi8>", "%x = [[1], [0]]"},
                             {"tensor<?x?xi8>", "%x = [[1]]"},
                             {"tensor<99x99xi8>", "%x = 99x99 elements: [0, 0] = 1"}}) {
    write("pair.mlir",
          mlirFunction("src", type, "arith.subi") + mlirFunction("tgt", type, "arith.addi"));
    expect("check pair.mlir", 1, shown);
  }
}

TEST_F(Program, GateComparesVerdicts) {
  expect("gate good.ll", 0, "1 of 1 cases");
  expect("gate .", 1, "expected: proved");
  write("word.ll", "; expect: fine");
  expect("gate .", 2, "word.ll:1: unknown verdict");
}

TEST_F(Program, ApplyKeepsOnlyProvedChanges) {
  std::string corpus = " '" ASSAY_CORPUS "/widen-shuffle/";
  expect("apply --rule widen-shuffle -o new.bc" + corpus + "swap-halves.ll'", 0, "proved");
  expect("check new.bc --require-change" + corpus + "swap-halves.ll'", 0, "proved");
  expect("apply --rule widen-shuffle:unaligned -o new.ll" + corpus + "unaligned.ll'", 1, "left as");
  expect("check new.ll --require-change" + corpus + "unaligned.ll'", 2, "nothing changed");
  expect("prove widen-shuffle:unaligned", 1, "instance:");
}

TEST_F(Program, ShowsComplexNumbersAndAppliesForTheNamedTarget) {
  std::string corpus = " '" ASSAY_CORPUS "/complex-deinterleave/";
  expect("check --rule complex-deinterleave:positive-zero" + corpus + "product.ll'", 1,
         "as complex numbers: <-0.0 + 0.0i, ");
  expect("apply --rule complex-deinterleave --mtriple=thumbv8.1m.main" + corpus + "product.ll'", 0,
         "@llvm.arm.mve.vcmulq");
}

} // namespace
