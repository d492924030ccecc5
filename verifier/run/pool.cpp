#include "verifier/run/pool.h"

#include <poll.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>
#include <vector>

namespace assay {

bool Pool::step() {
  dispatch();
  if (std::ranges::all_of(seats_, [](const Seat& seat) { return seat.jobs.empty(); }))
    return false;
  auto seat = awaitAnswer();
  if (seat == seats_.end())
    return false;
  const Answers all = seat->worker.answers();
  const auto& [first, answers] = all;
  std::vector<Job> jobs = std::exchange(seat->jobs, {});
  for (size_t index = jobs.size(); index-- > 0;)
    if (index < first || index >= first + answers.size())
      waiting_[*seat->group].push_front(std::move(jobs[index]));
  if (all.areLast())
    seats_.erase(seat);
  else
    seats_.splice(seats_.end(), seats_, seat); // So that the others are heard next.
  for (size_t index = 0; index < answers.size(); ++index)
    jobs[first + index].onAnswer(answers[index]);
  return true;
}

void Pool::dispatch() {
  for (Seat& seat : seats_)
    if (seat.jobs.empty() && seat.group && waiting_.contains(*seat.group))
      start(seat);
  for (Seat& seat : seats_)
    if (seat.jobs.empty() && !waiting_.empty())
      start(seat);
  while (!waiting_.empty() && seats_.size() < resources_.workers)
    start(seats_.emplace_back(serve_, resources_.megabytes));
}

Pool::Queues::iterator Pool::queueFor(const Seat& seat) {
  if (seat.group && waiting_.contains(*seat.group))
    return waiting_.find(*seat.group);
  auto unattended = std::ranges::find_if(waiting_, [&](const auto& queue) {
    return std::ranges::none_of(seats_,
                                [&](const Seat& other) { return other.group == queue.first; });
  });
  return unattended != waiting_.end() ? unattended : waiting_.begin();
}

void Pool::start(Seat& seat) {
  auto queue = queueFor(seat);
  seat.group = queue->first;
  std::deque<Job>& jobs = queue->second;
  // Batches shrink with the queue, so that the workers end together.
  const size_t count = std::clamp<size_t>(jobs.size() / resources_.workers / 8, 1, 64);
  std::vector<Message> requests;
  for (; requests.size() < count; jobs.pop_front())
    requests.push_back(
        {Message::Kind::Data, seat.jobs.emplace_back(std::move(jobs.front())).request});
  if (jobs.empty())
    waiting_.erase(queue);
  seat.worker.ask(requests);
}

std::list<Pool::Seat>::iterator Pool::awaitAnswer() {
  std::vector<pollfd> sockets;
  sockets.reserve(seats_.size() + 1);
  for (const Seat& seat : seats_)
    sockets.push_back({seat.jobs.empty() ? -1 : seat.worker.socket(), POLLIN, 0});
  sockets.push_back({interruption_, POLLIN, 0});
  for (int ready = 0; ready <= 0;) {
    for (Seat& seat : seats_)
      if (!seat.jobs.empty())
        seat.worker.watch();
    ready = poll(sockets.data(), sockets.size(), Watchdog::period.count());
    if (ready < 0 && errno != EINTR)
      throw std::system_error(errno, std::generic_category(), "cannot wait for a worker");
  }
  // Ctrl-C reaches the workers too, and their deaths are no results.
  if (sockets.back().revents != 0)
    return seats_.end();
  auto ready = std::ranges::find_if(sockets, [](pollfd socket) { return socket.revents != 0; });
  return std::next(seats_.begin(), ready - sockets.begin());
}

} // namespace assay
