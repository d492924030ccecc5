#include "verifier/run/task_jobs.h"

#include <llvm/ADT/StringRef.h>

namespace assay {

void TaskJobs::ask(const Request& request, OnData onData, OnFailure onFailure) {
  ++unanswered_;
  auto onAnswer = [this, onData = std::move(onData),
                   onFailure = std::move(onFailure)](const Message& answer) {
    take(answer, onData, onFailure);
    if (--unanswered_ == 0)
      onAllAnswered_();
  };
  pool_.submit({request.part.task, request.part.first}, {request.encode(), std::move(onAnswer)});
}

void TaskJobs::insist(const Request& request, const OnData& onData, const OnFailure& onFailure) {
  ask(request, onData, [this, request, onData, onFailure](const Message& failure) {
    if (failure.kind == Message::Kind::Accident)
      ask(request, onData, onFailure);
    else
      onFailure(failure);
  });
}

void TaskJobs::fail(std::string error) {
  if (!error_)
    error_ = std::move(error);
}

void TaskJobs::take(const Message& answer, const OnData& onData, const OnFailure& onFailure) {
  if (answer.kind == Message::Kind::BadInput)
    return fail(answer.text);
  if (answer.isFailure()) {
    anyFailed_ = true;
    return onFailure(answer);
  }
  const auto [version, data] = llvm::StringRef(answer.text).split('\n');
  if (version_.empty())
    version_ = version;
  // Functions go by their numbers, which mean nothing in another version.
  if (version != version_)
    return fail(subject_ + " changed while it was being checked");
  onData(data);
}

} // namespace assay
