#pragma once

#include "verifier/run/pool.h"
#include "verifier/run/request.h"

namespace assay {

/// The jobs of one task that are in the pool, and what their answers say of the whole task.
class TaskJobs {
public:
  using OnData = std::function<void(std::string_view data)>;
  using OnFailure = std::function<void(const Message& failure)>;

  /// `onAllAnswered` is called whenever no job is left. It may ask for more.
  TaskJobs(Pool& pool, std::string subject, std::function<void()> onAllAnswered)
      : pool_(pool), subject_(std::move(subject)), onAllAnswered_(std::move(onAllAnswered)) {}

  /// An input error calls neither handler. The handlers may ask for more.
  void ask(const Request& request, OnData onData, OnFailure onFailure);
  /// The same for a job that many results depend on: after an accident it is asked once more.
  void insist(const Request& request, const OnData& onData, const OnFailure& onFailure);

  bool areAnswered() const { return unanswered_ == 0; }
  bool anyFailed() const { return anyFailed_; }
  /// That of the input which the workers read, or empty if they read none.
  const std::string& version() const { return version_; }

  const std::optional<std::string>& error() const { return error_; }
  /// Records an input error. The first one stays.
  void fail(std::string error);

private:
  void take(const Message& answer, const OnData& onData, const OnFailure& onFailure);

  Pool& pool_;
  std::string subject_; ///< The task's files, for a message.
  std::function<void()> onAllAnswered_;
  size_t unanswered_ = 0;
  bool anyFailed_ = false;
  std::string version_;
  std::optional<std::string> error_;
};

} // namespace assay
