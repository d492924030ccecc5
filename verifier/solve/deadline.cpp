#include "verifier/solve/deadline.h"

#include "encoders/term/graph.h"
#include "verifier/solve/work.h"

#include <algorithm>
#include <ctime>

namespace assay {
namespace {

using Seconds = Deadline::Seconds;

/// The least part of a timeout that goes by the clock.
constexpr double largeShare = 0.25;

Seconds now() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace

struct Deadline::Account {
  Seconds spent{};
  llvm::SmallDenseMap<const Graph*, std::uint32_t> chargedTerms;
};

Deadline Deadline::after(Seconds timeout) { return never().within(timeout); }

Deadline Deadline::never() {
  Deadline whole;
  whole.account_ = std::make_shared<Account>();
  whole.timeout_ = whole.steadyUntil_ = whole.end_ = whole.workEnd_ = std::chrono::years(100);
  return whole;
}

Deadline Deadline::share(double fraction) const {
  Deadline part = *this;
  if (fraction >= 1)
    return part;
  part.workEnd_ = account_->spent + workLeft() * fraction;
  if (isCounted_)
    return part;
  part.portion_ *= fraction;
  part.isCounted_ = part.portion_ < largeShare;
  // Some work takes far longer than its count says, so the clock ends a counted share too.
  const Seconds start = now();
  const Seconds end = start + (end_ - start) * std::max(fraction, largeShare);
  part.end_ = std::min(end_, std::max(end, steadyUntil_));
  return part;
}

Deadline Deadline::within(Seconds timeout) const {
  const Seconds start = now();
  Deadline part = *this;
  part.timeout_ = std::min(timeout, workLeft());
  part.portion_ = 1;
  part.workEnd_ = account_->spent + part.timeout_;
  part.steadyUntil_ = start + timeout * largeShare;
  part.end_ = std::min(end_, start + timeout);
  return part;
}

Deadline Deadline::extendedBy(Seconds more) const {
  Deadline later = *this;
  later.workEnd_ = account_->spent + workLeft() + more;
  later.end_ = std::max(end_, now()) + more;
  return later;
}

Deadline Deadline::atLeast(Seconds least) const {
  Deadline later = *this;
  later.workEnd_ = std::max(workEnd_, account_->spent + least);
  later.end_ = std::max(end_, now() + least);
  return later;
}

bool Deadline::passed() const {
  return (isCounted_ && account_->spent >= workEnd_) || now() >= end_;
}

Seconds Deadline::workLeft() const {
  // A fast machine does more work in the time than the account expects.
  const Seconds least = isCounted_ ? Seconds::zero() : timeout_ * portion_ * largeShare;
  return std::max(workEnd_ - account_->spent, least);
}

Seconds Deadline::timeLeft() const { return std::max(end_ - now(), Seconds::zero()); }

std::optional<std::uint64_t> Deadline::allowanceOf(Work work) const {
  if (!isCounted_)
    return std::nullopt;
  return static_cast<std::uint64_t>(workLeft() / priceOf(work));
}

void Deadline::charge(Work work, std::uint64_t count) const {
  account_->spent += priceOf(work) * static_cast<double>(count);
}

void Deadline::watch(const Graph& graph) const { account_->chargedTerms[&graph] = graph.size(); }

void Deadline::chargeNewTerms(const Graph& graph) const {
  charge(Work::Term, graph.size() - std::exchange(account_->chargedTerms[&graph], graph.size()));
}

} // namespace assay
