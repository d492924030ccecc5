#include "outside.h"

#include <fmt/format.h>

namespace assay::fuzz {

unsigned Outside::choose(Topic topic, unsigned which, unsigned count) {
  for (const Choice& choice : choices_)
    if (choice.topic == topic && choice.which == which)
      return choice.chosen;
  choices_.push_back({topic, which, count});
  return 0;
}

Lane Outside::lane(Topic topic, unsigned which, unsigned width) {
  if (topic == Topic::Byte && bytes_ == Bytes::Few) {
    constexpr std::array few{0x00, 0x01, 0x02, 0x97, 0xfc, 0xff};
    leaveOut();
    const unsigned chosen = choose(topic, which, few.size() + 1);
    return chosen < few.size() ? only(few[chosen]) : Lane();
  }
  const unsigned numbers = 1U << width;
  const unsigned chosen = choose(topic, which, numbers + (topic == Topic::Argument ? 2 : 1));
  return chosen < numbers ? only(chosen) : chosen == numbers ? Lane() : undefLane(width);
}

Lane Outside::argument(unsigned number, unsigned index, unsigned width) {
  constexpr unsigned maxLanes = 10;
  return lane(Topic::Argument, number * maxLanes + index, width);
}

bool Outside::next() {
  while (!choices_.empty() && ++choices_.back().chosen == choices_.back().count)
    choices_.pop_back();
  return !choices_.empty();
}

std::string Outside::describe() const {
  constexpr std::array names{"argument lane", "overlap", "is constant",
                             "byte",          "returns", "result"};
  std::string text;
  for (const Choice& choice : choices_)
    text += fmt::format("{}{} {}: {} of {}", text.empty() ? "" : ", ",
                        names[static_cast<unsigned>(choice.topic)], choice.which, choice.chosen,
                        choice.count);
  return text;
}

} // namespace assay::fuzz
