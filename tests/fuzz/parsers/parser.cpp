#include "parsers/parser.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <cstdio>
#include <fstream>

namespace assay::fuzz {

void require(bool holds, const char* property) {
  if (holds)
    return;
  fmt::print(stderr, "this does not hold: {}\n", property);
  std::abort();
}

std::string save(const std::string& path, llvm::StringRef bytes) {
  std::remove(path.c_str()); // Some file systems flush a file that is overwritten.
  std::ofstream file(path);
  require(!file.write(bytes.data(), bytes.size()).flush().fail(), "a scratch file can be written");
  return path;
}

std::string withCrlf(llvm::StringRef text) { return llvm::join(llvm::split(text, '\n'), "\r\n"); }

} // namespace assay::fuzz
