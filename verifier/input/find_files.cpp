#include "verifier/input/find_files.h"

#include "verifier/input/errors.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

namespace assay {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> irExtensions{".ll", ".bc", ".mlir"};

/// ".src" for "X.src.ll".
std::string sideOf(const fs::path& path) { return path.stem().extension(); }

/// The target of `source` among `paths`: one in the same format if there is one.
std::optional<std::string> findTarget(const std::string& source,
                                      const std::vector<std::string>& paths) {
  if (sideOf(source) != ".src")
    return std::nullopt;
  fs::path target = *otherHalf(source);
  if (std::ranges::binary_search(paths, target.string()))
    return target;
  for (std::string_view extension : irExtensions)
    if (std::ranges::binary_search(paths, target.replace_extension(extension).string()))
      return target;
  return std::nullopt;
}

} // namespace

bool isIrPath(const std::string& path) {
  return std::ranges::count(irExtensions, fs::path(path).extension().string());
}

bool isRulePath(const std::string& path) {
  return path.ends_with(".opt") || path.ends_with(".pdll") || path.ends_with(".pdl");
}

std::vector<std::string> findIrFiles(const std::string& directory, bool withRules) {
  std::vector<std::string> paths;
  try {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(directory)) {
      std::error_code unreadable; // Such a file is kept, so that reading it names the cause.
      if ((isIrPath(entry.path()) || (withRules && isRulePath(entry.path()))) &&
          (entry.is_regular_file(unreadable) || unreadable))
        paths.push_back(entry.path());
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError(fmt::format("cannot search {}: {}", directory, error.code().message()));
  }
  if (paths.empty())
    throw InputError(fmt::format("there is no .ll, .bc or .mlir file below {}", directory));
  std::ranges::sort(paths);
  return paths;
}

std::vector<CaseFiles> joinCouples(const std::vector<std::string>& sortedPaths) {
  std::vector<CaseFiles> cases;
  std::set<std::string> joined; // A source sorts before its target.
  for (const std::string& path : sortedPaths) {
    if (joined.contains(path))
      continue;
    cases.push_back({path, findTarget(path, sortedPaths)});
    if (cases.back().target)
      joined.insert(*cases.back().target);
  }
  return cases;
}

std::optional<std::string> otherHalf(const std::string& path) {
  std::string side = sideOf(path);
  if (side != ".src" && side != ".tgt")
    return std::nullopt;
  return std::string(path).replace(path.rfind(side), side.size(), side == ".src" ? ".tgt" : ".src");
}

} // namespace assay
