#include "verifier/input/names.h"

#include <llvm/ADT/StringExtras.h>

namespace assay {

std::string unescapedName(llvm::StringRef spelling) {
  std::string name;
  while (!spelling.empty()) {
    std::string byte;
    if (spelling.size() > 2 && spelling.front() == '\\' &&
        llvm::tryGetFromHex(spelling.substr(1, 2), byte)) {
      name += byte;
      spelling = spelling.drop_front(3);
    } else {
      name += spelling.front();
      spelling = spelling.drop_front(spelling.starts_with("\\\\") ? 2 : 1);
    }
  }
  return name;
}

} // namespace assay
