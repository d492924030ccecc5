#include "program.h"

#include <unistd.h>

namespace {

constexpr const char* llvmPair = "; expect: refuted\n"
                                 "define i8 @src(i8 %x) {\n  %y = mul i8 %x, 2\n  ret i8 %y\n}\n"
                                 "define i8 @tgt(i8 %x) {\n  %y = shl i8 %x, 2\n  ret i8 %y\n}\n";
constexpr const char* mlirPair =
    "// expect: refuted\n"
    "func.func @src(%x: i8) -> i8 {\n  %y = arith.subi %x, %x : i8\n  return %y : i8\n}\n"
    "func.func @tgt(%x: i8) -> i8 {\n  %y = arith.addi %x, %x : i8\n  return %y : i8\n}\n";
constexpr const char* aliveRule = "; expect: refuted\n%y = mul i8 %x, 2\n=>\n%y = shl %x, 2\n";

std::string withLineEnds(const std::string& text, const std::string& end) {
  std::string saved;
  for (char c : text)
    saved += c == '\n' ? end : std::string(1, c);
  return saved;
}

std::string inUtf16(const std::string& text, bool isBigEndian) {
  std::string saved = isBigEndian ? "\xFE\xFF" : "\xFF\xFE";
  for (char c : text)
    saved += isBigEndian ? std::string{'\0', c} : std::string{c, '\0'};
  return saved;
}

class Inputs : public Program {
protected:
  void SetUp() override {
    Program::SetUp();
    write("pair.ll", llvmPair);
    write("pair.mlir", mlirPair);
    write("rule.opt", aliveRule);
  }
};

TEST_F(Inputs, GiveTheSameVerdictHoweverTheyWereSaved) {
  expectOfScript("mkdir saved", 0, "");
  for (const auto& [extension, text] : {std::pair<const char*, std::string>{".ll", llvmPair},
                                        {".MLIR", mlirPair},
                                        {".Opt", aliveRule}}) {
    int number = 0;
    for (const std::string& saved :
         {withLineEnds(text, "\r\n"), withLineEnds(text, "\r"), "\xEF\xBB\xBF" + text,
          inUtf16(withLineEnds(text, "\r\n"), false), inUtf16(text, true),
          text.substr(0, text.size() - 1)})
      write("saved/copy é \xFF " + std::to_string(++number) + extension, saved);
  }
  expect("gate saved", 0, "18 refuted\n18 of 18 cases");
  write("cut.ll", inUtf16(llvmPair, false) + "x");
  expect("check cut.ll", 2, "cut.ll starts as UTF-16, but is not");
}

TEST_F(Inputs, ComeThroughPipesAndWithoutAnExtension) {
  for (const std::string file : {"pair.ll", "pair.mlir", "rule.opt"}) {
    expectOfScript("cat " + file + " | \"$ASSAY\" check -", 1, "1 refuted");
    expectOfScript("cat " + file + " | \"$ASSAY\" gate -j3 /dev/stdin", 0, "1 of 1 cases");
    expectOfScript("cp " + file + " bare && \"$ASSAY\" prove bare", 1, "1 refuted");
  }
  expect("check --rule - pair.ll --func src <rule.opt", 1, "1 refuted");
  expect("apply --rule - - <rule.opt", 2, "can be read only once");
  const std::string wrong = " --opt 'sed s/subi/addi/' - ";
  expect("reduce" + wrong + "<pair.mlir", 0, "// expect: refuted");
  expect("explore" + wrong + "--max-faults 1 <pair.mlir", 1, ".mlir @src: refuted");
}

TEST_F(Inputs, ARuleFileWithoutAnExtensionIsNotTakenFromTheCache) {
  write("rule", "%y = mul i8 %x, 2\n=>\n%y = shl %x, 1\n");
  expect("check --rule rule pair.ll", 0, "2 proved (1 unchanged)");
  write("rule", aliveRule);
  expect("check --rule rule pair.ll", 1, "@src: refuted");
}

TEST_F(Inputs, MayBeBitcodeOrBytecode) {
  expectOfScript("mkdir binary && '" ASSAY_OPT "' pair.ll -o binary/pair.BC && '" ASSAY_MLIR_OPT
                 "' --emit-bytecode pair.mlir -o binary/pair.mlirbc",
                 0, "");
  expect("check binary", 1, "2 refuted");
  expect("check - <binary/pair.mlirbc", 1, "1 refuted");
  expect("prove binary/pair.BC binary/pair.mlirbc", 1, "2 refuted");
  expect("apply --rule fold-involution binary/pair.mlirbc -o new.mlirbc", 0, "2 proved");
  EXPECT_TRUE(read("new.mlirbc").starts_with("ML\xEFR"));
  expect("check pair.mlir new.mlirbc --func tgt", 0, "proved (unchanged)");
  expect("apply --rule fold-involution pair.mlir -o new.bc", 2, "not one for MLIR");
  write("cut.bc", read("binary/pair.BC").substr(0, 300));
  expect("check cut.bc", 2, "cut.bc: the bitcode is damaged");
  expect("prove cut.bc", 2, "cut.bc: the bitcode is damaged");
  write("cut.mlirbc", read("binary/pair.mlirbc").substr(0, 60));
  expect("check cut.mlirbc", 2, "cut.mlirbc: ");
}

TEST_F(Inputs, InAnotherLanguageAreNamedSo) {
  write("wrong.ll", mlirPair);
  expect("check wrong.ll", 2, "wrong.ll holds MLIR, not LLVM IR as its extension says");
  write("wrong.mlir", llvmPair);
  expect("check wrong.mlir", 2, "wrong.mlir holds LLVM IR, not MLIR");
  write("wrong.opt", llvmPair);
  expect("prove wrong.opt", 2, "wrong.opt holds LLVM IR");
  expect("check --passes instcombine rule.opt", 2, "rule.opt holds rules, not IR");
  write("pair.ll.gz", std::string("\x1F\x8B\x08\0\0\0\0\0\0\3", 10));
  expect("check pair.ll.gz", 2, "is it compressed");
}

TEST_F(Inputs, OfAnOlderLlvmAreUpgraded) {
  write("old.ll", R"(
    declare i32 @llvm.experimental.vector.reduce.add.v2i32(<2 x i32>)
    declare i32 @llvm.ctlz.i32(i32) readnone
    define i32 @f(<2 x i32>* nocapture %p) argmemonly "no-frame-pointer-elim"="true" {
      %v = load <2 x i32>, <2 x i32>* %p
      %sum = call i32 @llvm.experimental.vector.reduce.add.v2i32(<2 x i32> %v)
      %r = call i32 @llvm.ctlz.i32(i32 %sum)
      ret i32 %r
    })");
  expect("check --opt \"sed 's/i1 false/i1 true/'\" old.ll", 1, "poison in the target");
  expect(
      "check --opt \"sed 's/i32> %v/i32> %w/; /%sum =/i %w = add <2 x i32> %v, zeroinitializer'\""
      " old.ll",
      0, "@f: proved\n");
}

std::string withDebugInfo(const std::string& operand, const std::string& scope, int version) {
  return "define i8 @f(i8 %x) !dbg !2 {\n  %y = mul i8 " + operand +
         ", 2, !dbg !3\n  ret i8 %y\n}\n"
         "!llvm.dbg.cu = !{!0}\n!llvm.module.flags = !{!4}\n"
         "!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)\n"
         "!1 = !DIFile(filename: \"f.c\", directory: \"\")\n"
         "!2 = distinct !DISubprogram(name: \"f\", unit: !0, spFlags: DISPFlagDefinition)\n"
         "!5 = distinct !DISubprogram(name: \"g\", unit: !0, spFlags: DISPFlagDefinition)\n"
         "!3 = !DILocation(line: 1, scope: " +
         scope + ")\n!4 = !{i32 2, !\"Debug Info Version\", i32 " + std::to_string(version) + "}\n";
}

TEST_F(Inputs, DebugInformationChangesNoVerdict) {
  write("valid.ll", withDebugInfo("%x", "!2", 3));
  write("invalid.ll", withDebugInfo("%x", "!5", 3));
  write("old.ll", withDebugInfo("%x", "!2", 1));
  expect("check --passes instcombine valid.ll invalid.ll old.ll --quiet", 0, "");
  EXPECT_EQ(read("log"), "3 proved\n");
  expect("apply --rule good.ll valid.ll", 0, "!DILocation");
  expect("apply --rule good.ll invalid.ll", 0, "its debug information is invalid, and is dropped");
  write("cycle.ll", withDebugInfo("%y", "!2", 3));
  expect("check --passes instcombine cycle.ll", 2, "cycle.ll: invalid IR: Only PHI");
  expect("prove cycle.ll", 2, "cycle.ll: invalid IR: Only PHI");
}

TEST_F(Inputs, FunctionsMayComeInAnyOrder) {
  write("before.ll", function("f", "mul i8 %x, 2") + function("g", "mul i8 %x, 4"));
  write("after.ll", function("g", "shl i8 %x, 2") + function("f", "shl i8 %x, 1"));
  expect("check before.ll after.ll", 0, "2 proved");
  write("target-first.ll", function("tgt", "shl i8 %x, 1") + function("src", "mul nsw i8 %x, 2"));
  expect("check target-first.ll", 0, "1 proved");
}

TEST_F(Inputs, NamesakesInReorderedModulesAreNotTakenForEachOther) {
  const auto module = [](const std::string& name, const std::string& result) {
    return "module @" + name + " { func.func @f(%x: i8, %y: i8) -> i8 { return " + result +
           " : i8 } }\n";
  };
  write("before.mlir", module("a", "%x") + module("b", "%y"));
  write("moved.mlir", module("b", "%y") + module("a", "%x"));
  write("swapped.mlir", module("b", "%x") + module("a", "%y"));
  expect("check before.mlir before.mlir", 0, "2 proved");
  for (const std::string after : {"moved.mlir", "swapped.mlir"})
    expect("check before.mlir " + after, 3, "in another order in the target\n2 unknown");
}

TEST_F(Inputs, APartOfAnMlirModuleKeepsTheBodiesThatItCalls) {
  const auto calling = [](const std::string& name, const std::string& callee) {
    return "func.func @" + name + "(%x: i8) -> i8 {\n  %y = call @" + callee +
           "(%x) : (i8) -> i8\n  return %y : i8\n}\n";
  };
  write("calls.mlir", mlirPair + calling("inner", "src") + calling("outer", "inner") +
                          calling("unrelated", "tgt"));
  expectOfScript("\"$ASSAY\" check --opt 'sed s/subi/muli/' calls.mlir --func outer "
                 "--reproducer out; cat out/*/pair.src.mlir",
                 0, "arith.subi");
  EXPECT_NE(read("log").find("func.func private @tgt(i8)"), std::string::npos);
}

TEST_F(Inputs, OddNamesSurviveInCommandsAndCases) {
  write("é.ll", function(R"("é \22'\FF\0A")", "mul i8 %x, 2") + function("g", "mul i8 %x, 2"));
  expect(R"(check --rule rule.opt é.ll --func '@"\C3\A9 \22\27\FF\0A"')", 1, "\n1 refuted");
  expect("reduce --rule rule.opt é.ll -o small.ll", 0, "reduced");
  expect("gate small.ll", 0, "1 refuted\n1 of 1 cases");
  expectOfScript("\"$ASSAY\" check --rule rule.opt é.ll --reproducer out; cat out/*/README.txt", 0,
                 "assay check 'é.ll' --rule=rule.opt");
  expectOfScript("cd out/*_FF* || cd out/*__-*; assay() { \"$ASSAY\" \"$@\"; }; "
                 "eval \"$(sed -n '/shows it again/,/^Without/{/^[IW]/!p}' README.txt)\"",
                 1, "1 refuted");
}

TEST_F(Inputs, ThatHoldNothingAreErrors) {
  for (const std::string file : {"empty.ll", "empty.bc", "empty.mlir", "empty.opt"}) {
    write(file, "");
    for (const char* command : {"check ", "gate ", "prove ", "merge "})
      expect(command + file, 2, file);
  }
  for (const std::string command : {"apply", "reduce", "explore"})
    expect(command + " --rule rule.opt empty.ll", 2, " no function");
  expectOfScript("mkdir none && \"$ASSAY\" check none", 2, "no .ll, .bc or .mlir file below none");
  expect("check ''", 2, "an empty word");
}

TEST_F(Inputs, DirectoriesMayHoldLinksAndLitter) {
  expectOfScript("mkdir d && cp good.ll d && ln -s . d/self && ln -s nobody@host d/.#good.ll", 0,
                 "");
  write("d/._good.ll", std::string("\0\5\26\7", 4));
  write("d/A.SRC.LL", function("f", "mul i8 %x, 2"));
  write("d/A.TGT.LL", function("f", "shl i8 %x, 1"));
  expect("check d", 0, "2 proved");
  expectOfScript("ln -s loop.ll d/loop.ll && ln -s nowhere d/lost.ll", 0, "");
  for (const char* text : {"d/loop.ll: Too many levels", "d/lost.ll: No such file", "2 proved"})
    expect("check d", 2, text);
  expect("apply --rule rule.opt d", 2, "cannot read d: Is a directory");
}

TEST_F(Inputs, ThatMayNotBeReadAreNamed) {
  // Root reads anything, unless it gives up that right.
  const std::string assay = std::string(geteuid() == 0 ? "setpriv --bounding-set=-all " : "") +
                            "\"$ASSAY\" check --no-cache ";
  expectOfScript("mkdir -p d/shut && chmod 0 d/shut pair.ll", 0, "");
  expectOfScript(assay + "pair.ll", 2, "cannot read pair.ll: Permission denied");
  expectOfScript(assay + "d", 2, "cannot search d/shut: Permission denied");
  expectOfScript("chmod 700 d/shut", 0, "");
}

} // namespace
