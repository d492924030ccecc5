#include "verifier/input/find_files.h"

#include "verifier/input/errors.h"
#include "verifier/input/language.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

namespace assay {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 4> irExtensions{".ll", ".bc", ".mlir", ".mlirbc"};

/// ".src" for "X.src.ll".
std::string sideOf(const fs::path& path) { return extensionOf(path.stem().string()); }

/// What macOS leaves beside a file on other systems, and what Emacs does while one is open.
bool isLitter(const std::string& name) { return name.starts_with("._") || name.starts_with(".#"); }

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
  return std::ranges::count(irExtensions, extensionOf(path));
}

bool isBinaryPath(const std::string& path) {
  return extensionOf(path) == ".bc" || extensionOf(path) == ".mlirbc";
}

bool isRulePath(const std::string& path) { return languageNamedBy(path) && !isIrPath(path); }

std::vector<std::string> findIrFiles(const std::string& directory, bool withRules) {
  std::vector<std::string> paths;
  for (std::vector<fs::path> pending{directory}; !pending.empty();) {
    const fs::path folder = std::move(pending.back());
    pending.pop_back();
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      const fs::path& path = entry->path();
      std::error_code unreadable; // Such a file is kept, so that reading it names the cause.
      if (!entry->is_symlink(unreadable) && entry->is_directory(unreadable))
        pending.push_back(path);
      else if ((isIrPath(path) || (withRules && isRulePath(path))) && !isLitter(path.filename()) &&
               (entry->is_regular_file(unreadable) || unreadable))
        paths.push_back(path);
    }
    if (error)
      throw InputError(fmt::format("cannot search {}: {}", folder.string(), error.message()));
  }
  if (paths.empty())
    throw InputError(fmt::format("there is no .ll, .bc or .mlir file{} below {}",
                                 withRules ? ", and no rule file," : "", directory));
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
  const size_t start = path.size() - extensionOf(path).size() - side.size();
  const llvm::StringRef other = side == ".src" ? ".tgt" : ".src";
  return std::string(path).replace(start, side.size(),
                                   llvm::isUpper(path[start + 1]) ? other.upper() : other.str());
}

CaseSources sourcesAt(const CaseFiles& files) {
  return {sourceAt(files.source),
          files.target ? std::optional(sourceAt(*files.target)) : std::nullopt};
}

} // namespace assay
