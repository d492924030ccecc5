#pragma once

#include "lanes.h"

#include <string>
#include <vector>

namespace assay::fuzz {

/// Which values a byte from outside takes.
enum class Bytes : std::uint8_t { Few, All };

/// Everything that both sides find outside: arguments, memory, and what callees do. Each is chosen
/// when it is first asked for, and `next` goes through all choices like an odometer.
class Outside {
public:
  enum class Topic : std::uint8_t { Argument, Overlap, IsConstant, Byte, Returns, Result };

  explicit Outside(Bytes bytes) : bytes_(bytes) {}

  /// A number below `count`; the same one for the same question, until `next`.
  unsigned choose(Topic topic, unsigned which, unsigned count);
  /// A number, poison or undef.
  Lane lane(Topic topic, unsigned which, unsigned width);
  Lane argument(unsigned number, unsigned index, unsigned width);

  /// False once all choices have been made.
  bool next();

  /// Notes that some surroundings are never tried.
  void leaveOut() { isComplete_ = false; }
  bool isComplete() const { return isComplete_; }

  /// The present choices.
  std::string describe() const;

private:
  struct Choice {
    Topic topic;
    unsigned which;
    unsigned count;
    unsigned chosen = 0;
  };

  Bytes bytes_;
  std::vector<Choice> choices_;
  bool isComplete_ = true;
};

} // namespace assay::fuzz
