#include "rules/complex/instances.h"

#include <fmt/format.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <map>

namespace assay::complex {
namespace {

struct Shape {
  std::string_view name;
  std::string_view triple;
  std::string_view lane;
  unsigned pairs;
  std::string_view flags = {};
  bool isScalable = false;
};

constexpr std::string_view mve = "thumbv8.1m.main-none-eabihf";
constexpr Shape shapes[] = {{"neon", "aarch64", "float", 2, "contract"},
                            {"neon.wide", "aarch64", "double", 2, "fast"},
                            {"mve", mve, "float", 2, "contract"},
                            {"mve.odd", mve, "i32", 3},
                            {"sve", "aarch64", "double", 1, "reassoc contract", true},
                            {"sve.wide", "aarch64", "i64", 2, "", true}};

/// The real and imaginary part in postfix notation. A word is an operator (`.` multiplies without
/// flags, `~` negates), a part of an argument, a splat of a digit, or `az` for irregular lanes of
/// a. Equal subexpressions are computed once.
struct Pattern {
  std::string_view name;
  std::string_view real;
  std::string_view imaginary;
};

constexpr Pattern patterns[] = {
    {"add90", "ar bi -", "ai br +"},
    {"add270", "bi ar +", "ai br -"},
    {"product", "ar br * ai bi * -", "ar bi * ai br * +"},
    {"commuted", "br ar * bi ai * -", "ai br * bi ar * +"},
    {"conjugate", "ar br * ai bi * +", "ar bi * ai br * -"},
    {"conjugate.second", "ar br * ai bi * +", "ai br * ar bi * -"},
    {"negated", "ai bi * ar br * -", "ar ~ bi * ai br * -"},
    {"negated.conjugate", "ar br * ~ ai bi * -", "ai br * ar bi * -"},
    {"square", "ar ar * ai ai * -", "ar ai * ar ai * +"},
    {"accumulate", "cr ar br * + ai bi * -", "ci ar bi * + ai br * +"},
    {"accumulate.last", "ar br * ai bi * - cr +", "ar bi * ai br * + ci +"},
    {"splat", "ar 3 * ai 5 * -", "ar 5 * ai 3 * +"},
    {"product.add90", "cr ar bi * ai br * + -", "ci ar br * ai bi * - +"},
    {"triangle", "ar bi - ar * ai br + ai * -", "ar bi - ai * ai br + ar * +"},
    {"irregular", "az bi -", "ai br +"},
    {"strict", "ar br . ai bi . -", "ar bi . ai br . +"},
    {"mixed", "ar br * ai ci * -", "ar bi * ai cr * +"}};

class Writer {
public:
  explicit Writer(const Shape& shape)
      : shape_(shape), part_(vectorOf(shape.pairs)), whole_(vectorOf(2 * shape.pairs)) {}

  std::string function(const Pattern& pattern) && {
    const std::string real = evaluate(pattern.real);
    const std::string imaginary = evaluate(pattern.imaginary);
    const std::string operands = fmt::format("{0} {1}, {0} {2}", part_, real, imaginary);
    const std::string result =
        shape_.isScalable
            ? define(fmt::format("call {} @llvm.vector.interleave2({})", whole_, operands))
            : shuffle(operands, 2 * shape_.pairs,
                      [&](unsigned lane) { return (lane / 2) + (lane % 2 * shape_.pairs); });
    return fmt::format("define {0} @{1}.{2}({0} %a, {0} %b, {0} %c) {{\n{3}  ret {0} {4}\n}}\n",
                       whole_, shape_.name, pattern.name, body_, result);
  }

private:
  std::string vectorOf(unsigned lanes) const {
    return fmt::format("<{}{} x {}>", shape_.isScalable ? "vscale x " : "", lanes, shape_.lane);
  }
  bool isFloat() const { return !shape_.lane.starts_with('i'); }

  std::string define(const std::string& instruction) {
    const auto [entry, isNew] = names_.try_emplace(instruction, fmt::format("%v{}", names_.size()));
    if (isNew)
      body_ += fmt::format("  {} = {}\n", entry->second, instruction);
    return entry->second;
  }

  std::string shuffle(const std::string& operands, unsigned lanes,
                      llvm::function_ref<unsigned(unsigned)> entry) {
    return define(fmt::format("shufflevector {}, <{} x i32> <i32 {}>", operands, lanes,
                              fmt::join(llvm::map_to_vector(llvm::seq(lanes), entry), ", i32 ")));
  }

  std::string partOf(char argument, char which) {
    if (!shape_.isScalable)
      return shuffle(
          fmt::format("{0} %{1}, {0} poison", whole_, argument), shape_.pairs,
          [&](unsigned pair) { return (2 * pair) + (which == 'i' || (which == 'z' && pair > 0)); });
    const std::string both = fmt::format("{{{0}, {0}}}", part_);
    const std::string parts =
        define(fmt::format("call {} @llvm.vector.deinterleave2({} %{})", both, whole_, argument));
    return define(fmt::format("extractvalue {} {}, {:d}", both, parts, which != 'r'));
  }

  std::string operate(char op, const std::string& left, const std::string& right) {
    const char* name = op == '+' ? "add" : op == '-' ? "sub" : "mul";
    return define(fmt::format("{}{} {} {} {}, {}", isFloat() ? "f" : "", name,
                              op == '.' ? "" : shape_.flags, part_, left, right));
  }

  std::string evaluate(llvm::StringRef postfix) {
    llvm::SmallVector<std::string> stack;
    for (llvm::StringRef word : llvm::split(postfix, ' ')) {
      if (word.size() == 2) {
        stack.push_back(partOf(word[0], word[1]));
      } else if (llvm::isDigit(word[0])) {
        stack.push_back(
            fmt::format("splat ({} {}{})", shape_.lane, word[0], isFloat() ? ".0" : ""));
      } else if (word == "~") {
        stack.back() = isFloat() ? define(fmt::format("fneg {} {}", part_, stack.back()))
                                 : operate('-', "zeroinitializer", stack.back());
      } else {
        const std::string right = stack.pop_back_val();
        stack.back() = operate(word[0], stack.back(), right);
      }
    }
    return stack.back();
  }

  const Shape& shape_;
  std::string part_;
  std::string whole_;
  std::string body_;
  std::map<std::string, std::string> names_;
};

} // namespace

void addInstances(ProofPlan& plan) {
  for (const Shape& shape : shapes)
    plan.instances.emplace_back([&shape] {
      std::string text = fmt::format("target triple = \"{}\"\n", shape.triple);
      for (const Pattern& pattern : patterns)
        text += Writer(shape).function(pattern);
      return text;
    });
}

} // namespace assay::complex
