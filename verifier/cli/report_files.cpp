#include "verifier/cli/report_files.h"

#include "verifier/cli/output.h"
#include "verifier/input/errors.h"
#include "verifier/input/find_files.h"

#include <fmt/format.h>

#include <filesystem>

namespace assay {

void checkReportPaths(const Invocation& invocation) {
  namespace fs = std::filesystem;
  std::map<fs::path, std::string> users;
  const auto placeOf = [](const std::string& path) {
    std::error_code error; // A pipe has no canonical path.
    const fs::path canonical = fs::weakly_canonical(fs::absolute(path), error);
    return error || path == "-" ? fs::path(path) : canonical;
  };
  const auto claim = [&](const std::string& option, const std::string& path) {
    // In `--json *.ll`, the first file would be taken for the report.
    if (isIrPath(path) || isRulePath(path))
      throw InputError(
          fmt::format("{} would overwrite the input file {}; name a report, or `-`", option, path));
    if (const auto [user, isNew] = users.try_emplace(placeOf(path), option); !isNew)
      throw InputError(fmt::format("{} and {} both name {}", user->second, option, path));
    if (!fs::is_directory(fs::absolute(path).parent_path()))
      throw InputError(fmt::format("cannot write {}: No such file or directory", path));
  };
  for (const std::string& operand : invocation.operands)
    if (operand != "-")
      users.try_emplace(placeOf(operand), "an input");
  if (invocation.baselinePath)
    claim("--baseline", *invocation.baselinePath);
  for (const auto& [option, file] : invocation.reports)
    claim("--" + option, file.path);
}

std::vector<std::string> writeReports(const Invocation& invocation, const Report& report) {
  std::vector<std::string> errors;
  for (const auto& [option, file] : invocation.reports) {
    try {
      writeFile(file.path, file.render(report));
    } catch (const InputError& error) {
      errors.emplace_back(error.what());
    }
  }
  return errors;
}

} // namespace assay
