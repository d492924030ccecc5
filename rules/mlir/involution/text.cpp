#include "rules/mlir/involution/text.h"

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

namespace assay::involutions {

Step withOperand(const Function& function, std::string constant, unsigned place) {
  return
      [op = function.op, isUnary = function.constantPlaces.empty(), constant = std::move(constant),
       place](std::string_view in, std::string_view out, std::string_view type) {
        if (isUnary)
          return fmt::format("{0} = \"{1}\"({2}) : ({3}) -> {3}\n", out, op, in, type);
        return fmt::format("{0} = \"{1}\"({2}, {3}) : ({4}, {4}) -> {4}\n", out, op,
                           place == 0 ? constant : in, place == 0 ? in : constant, type);
      };
}

Step withLiteral(const Function& function, std::string literal) {
  if (function.constantPlaces.empty())
    return withOperand(function, "", 0);
  return [function, literal = std::move(literal)](std::string_view in, std::string_view out,
                                                  std::string_view type) {
    const std::string constant = fmt::format("{}.constant", out);
    return fmt::format("{} = arith.constant {} : {}\n", constant,
                       type.starts_with("vector") ? "dense<" + literal + ">" : literal, type) +
           withOperand(function, constant, function.constantPlaces.front())(in, out, type);
  };
}

std::string elementwise(const Step& step, std::string_view in, std::string_view out,
                        std::string_view type) {
  if (!type.starts_with("tensor"))
    return step(in, out, type);
  const std::string_view element =
      llvm::StringRef(type).drop_front(type.find('<') + 1).drop_back().ltrim("0123456789?x");
  return fmt::format("{0} = linalg.map ins({1} : {2}) outs({1} : {2})"
                     " (%element: {3}, %unused: {3}) {{\n{4}linalg.yield %mapped : {3}\n}}\n",
                     out, in, type, element, step("%element", "%mapped", element));
}

std::string move(const Mover& mover, std::string_view in, std::string_view out) {
  return fmt::format(fmt::runtime(mover.sample), fmt::arg("in", in), fmt::arg("out", out),
                     fmt::arg("from", mover.from), fmt::arg("to", mover.to)) +
         "\n";
}

} // namespace assay::involutions
