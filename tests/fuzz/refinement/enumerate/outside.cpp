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
  constexpr std::array few{0x00U, 0x01U, 0x02U, 0x97U, 0xfcU, 0xffU};
  const bool takesFew = topic == Topic::Byte && bytes_ == Bytes::Few;
  if (takesFew)
    leaveOut();
  const unsigned numbers = takesFew ? few.size() : 1U << width;
  const unsigned chosen = choose(topic, which, numbers + 2);
  if (chosen < numbers)
    return only(takesFew ? few[chosen] : chosen);
  return chosen == numbers ? Lane() : undefLane(width);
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
