#include "verifier/run/request.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {

std::string Request::encode() const {
  return fmt::format("{} {} {} {} {}", static_cast<unsigned>(step), part.task, part.first,
                     part.count, fmt::join(indices, " "));
}

Request Request::decode(const std::string& text) {
  std::vector<size_t> numbers;
  for (llvm::StringRef word : llvm::split(llvm::StringRef(text).rtrim(), ' '))
    llvm::to_integer(word, numbers.emplace_back());
  return {static_cast<Step>(numbers[0]),
          {numbers[1], numbers[2], numbers[3]},
          {numbers.begin() + 4, numbers.end()}};
}

} // namespace assay
