#pragma once

#include "verifier/run/task.h"

namespace assay {

/// Results on disk, under a hash of all that they depend on. An entry appears in one step, so
/// processes may share a directory and be killed at any moment. Whatever cannot be read or written
/// is a miss.
class Cache {
public:
  /// With no directory, nothing has a key.
  Cache(std::string directory, std::span<const Task> tasks);

  /// Whether all the results of a task can be kept under one key. They cannot if the code under
  /// test is not part of this program.
  bool keepsWhole(const Task& task) const;
  /// That key, for one Snapshot::version of its files.
  std::string keyOf(const Task& task, const std::string& version) const;
  /// For the functions of two programs, however the target was made.
  std::optional<std::string> keyOf(const Task& task, const Program& source,
                                   const Program& target) const;

  std::optional<std::vector<Result>> find(const std::string& key) const;
  void store(const std::string& key, std::span<const Result> results) const;

private:
  bool serves(const Task& task) const;
  std::string pathOf(const std::string& key) const;

  std::string directory_;
  std::string code_;
  std::string codeWithMlir_;
};

} // namespace assay
