#include "verifier/run/request.h"

#include <fmt/format.h>

#include <iterator>
#include <sstream>

namespace assay {

std::string Request::encode() const {
  return fmt::format("{} {} {} {} {}", static_cast<unsigned>(step), part.task, part.first,
                     part.count, fmt::join(indices, " "));
}

Request Request::decode(const std::string& text) {
  std::istringstream numbers(text);
  unsigned step = 0;
  Part part;
  numbers >> step >> part.task >> part.first >> part.count;
  return {static_cast<Step>(step), part, {std::istream_iterator<size_t>(numbers), {}}};
}

} // namespace assay
