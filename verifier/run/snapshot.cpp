#include "verifier/run/snapshot.h"

#include "verifier/run/cache/digest.h"

namespace assay {

Snapshot snapshotOf(const Task& task) {
  Snapshot snapshot{task, ""};
  std::vector<llvm::StringRef> texts;
  const auto keep = [&](Source& source) {
    const auto text = std::make_shared<const std::string>(source.read());
    source.read = [text] { return *text; };
    texts.emplace_back(*text);
    snapshot.bytes += text->size();
  };
  keep(snapshot.task.source);
  if (task.target)
    keep(*snapshot.task.target);
  snapshot.version = digestOf(texts);
  return snapshot;
}

} // namespace assay
