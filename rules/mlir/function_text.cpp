#include "rules/mlir/function_text.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {

std::string functionText(std::string words, std::string_view arguments, std::string_view result,
                         std::string_view body, std::string_view returned) {
  std::erase(words, '>');
  std::ranges::replace_if(words, [](char c) { return !llvm::isAlnum(c) && c != '.'; }, '_');
  return fmt::format("func.func @{0}({1}) -> {2} {{\n{3}return {4} : {2}\n}}\n", words, arguments,
                     result, body, returned);
}

} // namespace assay
