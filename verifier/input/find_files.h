#pragma once

#include "verifier/input/source.h"

#include <optional>
#include <string>
#include <vector>

namespace assay {

/// A file that holds both sides, or a couple such as `X.src.ll` and `X.tgt.ll`.
struct CaseFiles {
  std::string source;
  std::optional<std::string> target;

  bool operator==(const CaseFiles&) const = default;
};

struct CaseSources {
  Source source;
  std::optional<Source> target;
};

/// Throws InputError, as sourceAt() does.
CaseSources sourcesAt(const CaseFiles& files);

/// Whether the name ends as that of a file of IR does, in upper or lower case.
bool isIrPath(const std::string& path);

/// Whether it ends as that of bitcode or bytecode.
bool isBinaryPath(const std::string& path);

/// Whether it ends as that of a file of rules that are not IR.
bool isRulePath(const std::string& path);

/// The paths of the IR files below a directory, sorted. Links to directories are not followed.
/// Throws InputError if there is none, or if a directory cannot be read.
std::vector<std::string> findIrFiles(const std::string& directory, bool withRules = false);

/// Joins each `X.src.*` with its `X.tgt.*`. A file without its other half stays alone.
std::vector<CaseFiles> joinCouples(const std::vector<std::string>& sortedPaths);

/// The name of the other half, if `path` is named as half of a couple.
std::optional<std::string> otherHalf(const std::string& path);

} // namespace assay
