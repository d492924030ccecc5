#pragma once

#include "verifier/input/program.h"
#include "verifier/run/worker.h"
#include "verifier/search/edit/candidate.h"

namespace assay {

/// Reads and prints the modules that come from one file. It works in a process of its own, so text
/// that crashes a parser or a pass costs one candidate.
class Editor {
public:
  Editor(const Source& file, const Machine& machine, unsigned megabytes);

  /// The module as it is printed, with a name for each value. Throws InputError.
  std::string read(const std::string& bytes);

  /// The same for edited text, if it is valid.
  std::optional<std::string> accept(const edit::Candidate& candidate);

  /// Modules that share out the function bodies, up to `count` of them.
  std::vector<std::string> split(const std::string& text, size_t count);

  const std::string& path() const { return path_; }
  bool isMlir() const { return language_ == Language::Mlir; }

private:
  Message ask(size_t parts, const std::string& passes, const std::string& text);
  std::string serve(llvm::StringRef request);
  std::unique_ptr<Program> load(const std::string& text);

  std::string path_;
  Language language_;
  Machine machine_;
  unsigned megabytes_;
  std::optional<Worker> worker_;
  std::unique_ptr<Program> firstLoaded_; ///< In the worker; keeps MLIR's context, which is dear.
};

} // namespace assay
