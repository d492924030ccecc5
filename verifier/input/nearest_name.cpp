#include "verifier/input/nearest_name.h"

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

namespace assay {

std::string nearestNameHint(std::string_view name, std::span<const std::string> known,
                            std::string_view prefix) {
  std::string hint;
  size_t tooFar = std::max<size_t>(2, name.size() / 3) + 1;
  for (const std::string& candidate : known) {
    size_t distance = llvm::StringRef(name).edit_distance_insensitive(candidate, true, tooFar);
    if (distance < tooFar && distance < name.size()) {
      tooFar = distance;
      hint = fmt::format("; did you mean `{}{}`?", prefix, candidate);
    }
  }
  return hint;
}

} // namespace assay
