#include "rules/mlir/nd_vector/instances.h"

#include "rules/mlir/function_text.h"
#include "rules/mlir/nd_vector/table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/STLExtras.h>

namespace assay::nd_vectors {
namespace {

std::vector<std::string> predicates(unsigned count) {
  std::vector<std::string> texts(count);
  for (auto [number, text] : llvm::enumerate(texts))
    text = fmt::format("predicate = {} : i64", number);
  return texts;
}

std::vector<std::string> spellingsOf(Attributes attributes) {
  switch (attributes) {
  case Attributes::None: return {""};
  case Attributes::Overflow:
    return {"", "overflowFlags = #arith.overflow<nsw>", "overflowFlags = #arith.overflow<nuw>"};
  case Attributes::Exact: return {"", "isExact"};
  case Attributes::FastMath:
    return {"", "fastmath = #arith.fastmath<nnan>", "fastmath = #arith.fastmath<ninf>"};
  case Attributes::IntegerPredicate: return predicates(10);
  case Attributes::FloatPredicate: return predicates(16);
  }
  llvm_unreachable("unknown attributes");
}

std::string instance(std::string_view op, const Signature& signature, std::string_view shape,
                     std::string_view attributes) {
  std::vector<std::string> names;
  std::vector<std::string> types;
  std::vector<std::string> arguments;
  for (auto [number, element] : llvm::enumerate(signature.operands)) {
    names.push_back(fmt::format("%x{}", number));
    types.push_back(fmt::format("vector<{}x{}>", shape, element));
    arguments.push_back(names.back() + ": " + types.back());
  }
  const std::string result = fmt::format("vector<{}x{}>", shape, signature.result);
  return functionText(fmt::format("{} {} {} {}", op, shape, signature.result, attributes),
                      fmt::to_string(fmt::join(arguments, ", ")), result,
                      fmt::format("%r = \"{}\"({}) {{{}}} : ({}) -> {}\n", op,
                                  fmt::join(names, ", "), attributes, fmt::join(types, ", "),
                                  result));
}

std::string eachOp(Flaw flaw) {
  std::string text;
  for (const Lowering& lowering : lowerings(flaw))
    for (const std::string& attributes : spellingsOf(lowering.attributes))
      text += instance(lowering.from, lowering.sample, "1x2", attributes);
  return text;
}

/// Ranks 2 to 4 with sizes 1 to 3, on an op whose operands differ in type.
std::string eachShape() {
  std::string text;
  std::vector<std::string> shapes{"2"};
  for (unsigned rank = 2; rank <= 4; ++rank) {
    std::vector<std::string> larger;
    for (const std::string& shape : shapes)
      for (unsigned size = 1; size <= 3; ++size)
        larger.push_back(fmt::format("{}x{}", size, shape));
    shapes = std::move(larger);
    for (const std::string& shape : shapes)
      text += instance("arith.select", {{"i1", "i8", "i8"}, "i8"}, shape, "");
  }
  return text;
}

} // namespace

void addInstances(ProofPlan& plan, Flaw flaw) {
  plan.instances.emplace_back(eachShape);
  plan.instances.emplace_back([flaw] { return eachOp(flaw); });
}

} // namespace assay::nd_vectors
