#include "verifier/run/pool.h"

#include <poll.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <vector>

namespace assay {

bool Pool::step() {
  dispatch();
  if (std::ranges::none_of(seats_, [](const Seat& seat) { return seat.job.has_value(); }))
    return false;
  auto seat = awaitAnswer();
  if (seat == seats_.end())
    return false;
  Message answer = seat->worker.answer();
  Job job = std::move(*seat->job);
  seat->job.reset();
  if (answer.kind == Message::Kind::Failure)
    seats_.erase(seat);
  else
    seats_.splice(seats_.end(), seats_, seat); // So that the others are heard next.
  job.onAnswer(answer);
  return true;
}

void Pool::dispatch() {
  for (Seat& seat : seats_)
    if (!seat.job && seat.group && waiting_.contains(*seat.group))
      start(seat);
  for (Seat& seat : seats_)
    if (!seat.job && !waiting_.empty())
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
  seat.job = std::move(queue->second.front());
  queue->second.pop_front();
  if (queue->second.empty())
    waiting_.erase(queue);
  seat.worker.ask(seat.job->request);
}

std::list<Pool::Seat>::iterator Pool::awaitAnswer() {
  std::vector<pollfd> sockets;
  sockets.reserve(seats_.size() + 1);
  for (const Seat& seat : seats_)
    sockets.push_back({seat.job ? seat.worker.socket() : -1, POLLIN, 0});
  sockets.push_back({interruption_, POLLIN, 0});
  while (poll(sockets.data(), sockets.size(), -1) < 0)
    if (errno != EINTR)
      throw std::system_error(errno, std::generic_category(), "cannot wait for a worker");
  // Ctrl-C reaches the workers too, and their deaths are no results.
  if (sockets.back().revents != 0)
    return seats_.end();
  auto ready = std::ranges::find_if(sockets, [](pollfd socket) { return socket.revents != 0; });
  return std::next(seats_.begin(), ready - sockets.begin());
}

} // namespace assay
