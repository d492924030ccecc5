// Each intrinsic runs under QEMU and through the encoder, on the same random and edge lanes.

#include "emulator.h"
#include "encoders/llvm/encode_pair.h"
#include "encoders/term/graph.h"
#include "encoders/term/model.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>

#include <map>
#include <random>

namespace assay::arm {
namespace {

using llvm::APFloat;
using llvm::APInt;

constexpr unsigned rows = 48;
/// The bytes set aside for a vector. A call has four: %d, %n, %m and the source of %p.
constexpr std::size_t slot = std::size_t{16} * emulatedVscale;

struct Call {
  std::string intrinsic;
  std::string arguments; ///< D, N, M and P stand for the typed vectors.
  std::string lane;
  unsigned lanes;
  bool isScalable = false;
  std::string narrowLane = {}; ///< Of N and M, if they have four times the lanes.

  std::string vectorOf(unsigned count, const std::string& type) const {
    return fmt::format("<{}{} x {}>", isScalable ? "vscale x " : "", count, type);
  }
  std::string wide() const { return vectorOf(lanes, lane); }
  std::string narrow() const {
    return narrowLane.empty() ? wide() : vectorOf(4 * lanes, narrowLane);
  }
  std::string parameters() const {
    return fmt::format("{0} %d, {1} %n, {1} %m{2}", wide(), narrow(),
                       isScalable ? ", " + vectorOf(lanes, "i1") + " %p" : "");
  }
  bool flushes() const { return intrinsic.starts_with("arm.mve") && lane == "float"; }
};

std::string functionFor(const Call& call, std::size_t index) {
  const std::map<char, std::string> operands{{'D', call.wide() + " %d"},
                                             {'N', call.narrow() + " %n"},
                                             {'M', call.narrow() + " %m"},
                                             {'P', call.vectorOf(call.lanes, "i1") + " %p"}};
  std::string arguments;
  for (char letter : call.arguments)
    arguments += operands.contains(letter) ? operands.at(letter) : std::string(1, letter);
  return fmt::format(
      "define {0} @f{1}({2}) {3} {{\n %r = call {0} @llvm.{4}({5})\n ret {0} %r\n}}\n", call.wide(),
      index, call.parameters(), call.flushes() ? R"("denormal-fp-math"="preserve-sign")" : "",
      call.intrinsic, arguments);
}

/// Runs one call on each of its rows.
std::string loopFor(const Call& call, std::size_t index) {
  return fmt::format(R"(define void @loop{0}(ptr %output) {{
  br label %next
next:
  %row = phi i32 [{1}, %0], [%following, %next]
  %d.at = getelementptr [4 x [{3} x i8]], ptr @input, i32 %row, i32 0
  %n.at = getelementptr [{3} x i8], ptr %d.at, i32 1
  %m.at = getelementptr [{3} x i8], ptr %d.at, i32 2
  %p.at = getelementptr [{3} x i8], ptr %d.at, i32 3
  %r.at = getelementptr [{3} x i8], ptr %output, i32 %row
  %d = load {4}, ptr %d.at
  %n = load {5}, ptr %n.at
  %m = load {5}, ptr %m.at
  %bytes = load {6}, ptr %p.at
  %p = trunc {6} %bytes to {7}
  %r = call {4} @f{0}({8})
  store {4} %r, ptr %r.at
  %following = add i32 %row, 1
  %more = icmp ult i32 %following, {2}
  br i1 %more, label %next, label %done
done:
  ret void
}}
)",
                     index, index * rows, (index + 1) * rows, slot, call.wide(), call.narrow(),
                     call.vectorOf(call.lanes, "i8"), call.vectorOf(call.lanes, "i1"),
                     call.parameters());
}

/// Edge values, any bits, and numbers near one, whose products cancel and so show a second
/// rounding.
APInt drawLane(const Type& type, unsigned row, std::mt19937_64& random) {
  const unsigned width = type.width();
  const APInt bits = APInt(64, random()).trunc(width);
  const bool isEdge = row % 3 == 0 && random() % 4 != 0;
  if (type.kind() != Type::Kind::Float) {
    const std::array edges{APInt::getZero(width), APInt(width, 1), APInt::getAllOnes(width),
                           APInt::getSignedMinValue(width), APInt::getSignedMaxValue(width)};
    return isEdge ? edges.at(random() % edges.size()) : bits;
  }
  const llvm::fltSemantics& format = semanticsOf(type.format());
  const std::array edges{APFloat::getZero(format),    APFloat::getZero(format),
                         APFloat::getOne(format),     APFloat::getSmallest(format),
                         APFloat::getLargest(format), APFloat::getSmallestNormalized(format),
                         APFloat::getInf(format),     APFloat::getSNaN(format)};
  const APInt sign = bits & APInt::getSignMask(width);
  if (isEdge)
    return sign | edges.at(random() % edges.size()).bitcastToAPInt();
  const APInt fraction = bits.getLoBits(layoutOf(type.format()).fractionBits);
  return row % 3 == 1 ? bits : sign | APFloat::getOne(format).bitcastToAPInt() | fraction;
}

/// NaN payloads are open in the model, and so is flushing a result where the function asks for it.
bool agree(const Call& call, const Type& type, const APInt& modelled, const APInt& real) {
  if (modelled == real || type.kind() != Type::Kind::Float)
    return modelled == real;
  const APFloat ours(semanticsOf(type.format()), modelled);
  const APFloat theirs(semanticsOf(type.format()), real);
  return (ours.isNaN() && theirs.isNaN()) ||
         (call.flushes() && ours.isDenormal() && theirs.isZero() &&
          ours.isNegative() == theirs.isNegative());
}

struct Expected {
  std::size_t row;
  Type type;
  std::vector<APInt> lanes;
};

/// Draws the rows of one call into `input`, and says what the model makes of them.
void predict(const std::string& function, std::string& input, std::vector<Expected>& expected) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic error;
  const auto module = llvm::parseAssemblyString(function, error, context);
  ASSERT_TRUE(module) << function << error.getMessage().str();
  Graph graph;
  const Obligation pair =
      encodeLlvmPair(graph, *module->begin(), *module->begin(),
                     {.undefInputs = false, .poisonInputs = false, .vscale = emulatedVscale});
  std::mt19937_64 random(expected.size());
  for (unsigned row = 0; row < rows; ++row) {
    Model model;
    for (const Input& argument : pair.inputs) {
      std::string bytes;
      for (const InputLane& lane : argument.lanes) {
        const APInt bits = drawLane(argument.type.laneType(0), row, random);
        model.set(lane.bits, bits);
        for (unsigned low = 0; low < bits.getBitWidth(); low += 8)
          bytes += static_cast<char>(bits.getZExtValue() >> low);
      }
      input += bytes + std::string(slot - bytes.size(), '\0');
    }
    input.resize(llvm::alignTo(input.size(), 4 * slot));
    Evaluator evaluate(model);
    Expected result{expected.size(), pair.source.result.type.laneType(0), {}};
    for (Lane lane : pair.source.result.lanes) {
      EXPECT_FALSE(evaluate.holds(lane.poison)) << function;
      result.lanes.push_back(evaluate(lane.bits));
    }
    expected.push_back(std::move(result));
  }
}

void expectAgreement(Machine machine, const std::vector<Call>& calls) {
  std::string module;
  std::string run;
  std::string input;
  std::vector<Expected> expected;
  for (auto [index, call] : llvm::enumerate(calls)) {
    predict(functionFor(call, index), input, expected);
    module += functionFor(call, index) + loopFor(call, index);
    run += fmt::format("  call void @loop{}(ptr %output)\n", index);
  }
  module += fmt::format("@input = constant [{} x i8] c\"", input.size());
  llvm::raw_string_ostream text(module);
  llvm::printEscapedString(input, text);
  module += "\", align 32\ndefine void @run(ptr %output) {\n" + run + "  ret void\n}\n";

  const std::string output = emulate(machine, module, calls.size() * rows * slot);
  ASSERT_EQ(output.size(), expected.size() * slot);
  for (const auto& [row, type, lanes] : expected) {
    for (auto [index, modelled] : llvm::enumerate(lanes)) {
      APInt real(type.width(), 0);
      const unsigned size = type.width() / 8;
      llvm::LoadIntFromMemory(
          real, llvm::arrayRefFromStringRef(output).slice((row * slot) + (index * size)).data(),
          size);
      ASSERT_TRUE(agree(calls[row / rows], type, modelled, real))
          << functionFor(calls[row / rows], 0) << "row " << row % rows << ", lane " << index
          << ": modelled " << llvm::toString(modelled, 16, false) << ", but QEMU gives "
          << llvm::toString(real, 16, false);
    }
  }
}

using Register = std::pair<const char*, unsigned>;
constexpr Register floats[] = {{"half", 8}, {"float", 4}, {"double", 2}};
constexpr Register integers[] = {{"i8", 16}, {"i16", 8}, {"i32", 4}, {"i64", 2}};

TEST(ArmComplex, MveAgreesWithQemu) {
  std::vector<Call> calls;
  for (unsigned turns = 0; turns < 4; ++turns) {
    const std::string add = fmt::format("i32 {}, i32 {}, N, M", turns / 2, turns % 2);
    for (auto [lane, lanes] : llvm::ArrayRef(floats).drop_back()) {
      calls.push_back({"arm.mve.vcmulq", fmt::format("i32 {}, N, M", turns), lane, lanes});
      calls.push_back({"arm.mve.vcmlaq", fmt::format("i32 {}, D, N, M", turns), lane, lanes});
      if (turns >= 2)
        calls.push_back({"arm.mve.vcaddq", add, lane, lanes});
    }
    for (auto [lane, lanes] : llvm::ArrayRef(integers).drop_back())
      calls.push_back({"arm.mve.vcaddq", add, lane, lanes});
  }
  expectAgreement(Machine::CortexM55, calls);
}

TEST(ArmComplex, NeonAgreesWithQemu) {
  std::vector<Call> calls;
  for (unsigned degrees : {0, 90, 180, 270}) {
    for (auto [lane, lanes] : {floats[0], floats[1], floats[2], {"half", 4}, {"float", 2}}) {
      calls.push_back({fmt::format("aarch64.neon.vcmla.rot{}", degrees), "D, N, M", lane, lanes});
      if (degrees % 180 != 0)
        calls.push_back({fmt::format("aarch64.neon.vcadd.rot{}", degrees), "N, M", lane, lanes});
    }
  }
  expectAgreement(Machine::AArch64, calls);
}

TEST(ArmComplex, SveAgreesWithQemu) {
  std::vector<Call> calls;
  for (unsigned degrees : {0, 90, 180, 270}) {
    const std::string last = fmt::format("N, M, i32 {}", degrees);
    for (auto [lane, lanes] : floats) {
      calls.push_back({"aarch64.sve.fcmla", "P, D, " + last, lane, lanes, true});
      if (degrees % 180 != 0)
        calls.push_back({"aarch64.sve.fcadd", "P, " + last, lane, lanes, true});
    }
    for (auto [lane, lanes] : integers) {
      calls.push_back({"aarch64.sve.cmla.x", "D, " + last, lane, lanes, true});
      if (degrees % 180 != 0)
        calls.push_back({"aarch64.sve.cadd.x", last, lane, lanes, true});
    }
    calls.push_back({"aarch64.sve.cdot", "D, " + last, "i32", 4, true, "i8"});
    calls.push_back({"aarch64.sve.cdot", "D, " + last, "i64", 2, true, "i16"});
  }
  expectAgreement(Machine::AArch64, calls);
}

} // namespace
} // namespace assay::arm
