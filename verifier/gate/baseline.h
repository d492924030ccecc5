#pragma once

#include "verifier/report/report.h"

#include <array>
#include <filesystem>
#include <map>

namespace assay {

/// The faults and unknowns that a team has accepted for now. The paths in its file start at that
/// file's directory, so it does not matter where the checkout is, or how the cases are named.
class Baseline {
public:
  /// Throws InputError, with the line. A file that is `updated` need not exist.
  Baseline(const std::string& path, bool updated);

  /// Gives a result its standing, unless its case states what to expect.
  void judge(Result& result) const;

  /// The file's new text. Entries stay for those files that exist and have no result here.
  std::string textAfter(const Report& report) const;

private:
  using Key = std::array<std::string, 3>; ///< The file, the name and the run.

  Key keyOf(const Result& result, std::string (*spell)(std::string_view)) const;

  std::filesystem::path directory_;
  bool updated_;
  bool isFirstVersion_ = true;
  std::map<Key, Verdict> entries_;
};

} // namespace assay
