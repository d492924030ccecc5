#pragma once

#include "verifier/run/resources.h"
#include "verifier/run/worker.h"

#include <deque>
#include <list>
#include <map>
#include <optional>
#include <vector>

namespace assay {

/// Hands jobs to workers, which are started when needed and replaced when they die.
class Pool {
public:
  /// Jobs of one group share state that a worker keeps, such as a parsed file. So a worker stays
  /// with its group, and joins another's only when there is nothing else. Low groups go first.
  using Group = std::pair<size_t, size_t>;

  struct Job {
    std::string request;
    std::function<void(const Message&)> onAnswer; ///< May submit more jobs.
  };

  /// It stops once the descriptor `interruption` is readable.
  Pool(Server serve, Resources resources, int interruption = -1)
      : serve_(std::move(serve)), resources_(resources), interruption_(interruption) {}

  void submit(Group group, Job job) { waiting_[group].push_back(std::move(job)); }

  /// Runs until one or more jobs have been answered. Returns false if no job was left, or if it was
  /// stopped.
  bool step();

private:
  struct Seat {
    Seat(const Server& serve, unsigned megabytes) : worker(serve, megabytes) {}

    Worker worker;
    std::optional<Group> group;
    std::vector<Job> jobs;
  };
  using Queues = std::map<Group, std::deque<Job>>;

  void dispatch();
  Queues::iterator queueFor(const Seat& seat);
  void start(Seat& seat);
  std::list<Seat>::iterator awaitAnswer();

  Server serve_;
  Resources resources_;
  int interruption_;
  Queues waiting_;
  std::list<Seat> seats_;
};

} // namespace assay
