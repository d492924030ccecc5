#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

namespace assay {

class Graph;
enum class Work : std::uint8_t;

/// The point at which a search gives up.
///
/// A timeout and its large shares go by this thread's processor time, so that a busy machine gives
/// the same verdicts as an idle one. A small share is *counted*: it ends when the work charged to
/// it would usually take that long, which is at the same step in every run. No share ends by the
/// clock within the first quarter of the timeout.
///
/// Copies and shares of a deadline keep one account of the work done.
class Deadline {
public:
  using Seconds = std::chrono::duration<double>;

  static Deadline after(Seconds timeout);
  static Deadline never();

  /// An earlier deadline, which leaves the rest for what comes next.
  Deadline share(double fraction) const;
  /// A timeout of its own, which ends with this deadline at the latest.
  Deadline within(Seconds timeout) const;
  Deadline extendedBy(Seconds more) const;
  Deadline atLeast(Seconds least) const;

  bool passed() const;
  /// The same in every run, so this is what to plan by.
  Seconds workLeft() const;
  /// Only for stopping what cannot be stopped otherwise.
  Seconds timeLeft() const;
  /// How many of these are left, if the deadline is counted.
  std::optional<std::uint64_t> allowanceOf(Work work) const;

  void charge(Work work, std::uint64_t count = 1) const;
  /// Must come before `chargeNewTerms`, since a graph may lie where an earlier one did.
  void watch(const Graph& graph) const;
  /// Charges for the terms that a graph has gained since it was last charged for.
  void chargeNewTerms(const Graph& graph) const;

private:
  struct Account;

  Deadline() = default;

  std::shared_ptr<Account> account_;
  Seconds timeout_{};
  Seconds steadyUntil_{}; ///< On the clock, as is the next.
  Seconds end_{};
  Seconds workEnd_{};  ///< On the account. If not counted, it only sizes the shares.
  double portion_ = 1; ///< Of the timeout.
  bool isCounted_ = false;
};

} // namespace assay
