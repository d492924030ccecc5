#include "lanes.h"

#include <llvm/ADT/STLExtras.h>

#include <numeric>
#include <set>

namespace assay::fuzz {
namespace {

constexpr std::uint64_t maxPicks = 5'000;

/// Recuts lanes that end where a new lane ends.
Lanes recutGroup(llvm::ArrayRef<Lane> lanes, unsigned from, unsigned to) {
  const unsigned count = lanes.size() * from / to;
  if (lanes.size() > 1 && count > 1)
    throw Unclear{"lanes that straddle each other"};
  std::vector<Lanes> alternatives;
  forEachPick(llvm::to_vector(llvm::make_pointer_range(lanes)), [&](auto numbers) {
    std::uint64_t bits = 0;
    for (auto [index, number] : llvm::enumerate(numbers))
      bits |= number << (index * from);
    Lanes& cut = alternatives.emplace_back();
    for (unsigned index = 0; index < count; ++index)
      cut.push_back(only(bits >> (index * to) & llvm::maskTrailingOnes<std::uint64_t>(to)));
  });
  return alternatives.empty() ? Lanes(count) : anyOf(alternatives);
}

} // namespace

void Lane::add(std::uint64_t number) {
  auto* place = llvm::lower_bound(numbers, number);
  if (place == numbers.end() || *place != number)
    numbers.insert(place, number);
}

Lane undefLane(unsigned width) {
  if (width > 8)
    throw Unclear{"a wide undef"};
  Lane lane;
  lane.numbers.resize(1U << width);
  std::iota(lane.numbers.begin(), lane.numbers.end(), 0);
  return lane;
}

Lane either(Lane first, const Lane& second) {
  if (first.isPoison() || second.isPoison())
    return {};
  for (std::uint64_t number : second.numbers)
    first.add(number);
  return first;
}

bool refines(const Lane& source, const Lane& target) {
  return source.isPoison() ||
         (!target.isPoison() && std::ranges::includes(source.numbers, target.numbers));
}

void forEachPick(llvm::ArrayRef<const Lane*> lanes,
                 llvm::function_ref<void(llvm::ArrayRef<std::uint64_t>)> visit) {
  std::uint64_t count = 1;
  for (const Lane* lane : lanes)
    count *= lane->numbers.size();
  if (count > maxPicks)
    throw Unclear{"too much work"};
  llvm::SmallVector<std::uint64_t, 4> numbers(lanes.size());
  for (std::uint32_t pick = 0; pick < count; ++pick) {
    std::uint32_t rest = pick;
    for (auto [number, lane] : llvm::zip_equal(numbers, lanes)) {
      const std::uint32_t size = lane->numbers.size();
      number = lane->numbers[rest % size];
      rest /= size;
    }
    visit(numbers);
  }
}

Lanes anyOf(llvm::ArrayRef<Lanes> alternatives) {
  Lanes all = alternatives.front();
  if (alternatives.size() == 1)
    return all;
  for (const Lanes& alternative : alternatives.drop_front())
    for (auto [lane, other] : llvm::zip_equal(all, alternative))
      lane = either(std::move(lane), other);
  if (all.size() == 1)
    return all;

  // Each pick from the union must be one from some alternative that is as poisonous.
  std::set<std::vector<std::uint64_t>> seen;
  for (const Lanes& alternative : alternatives) {
    llvm::SmallVector<const Lane*> open;
    bool isAsPoisonous = true;
    for (auto [lane, other] : llvm::zip_equal(all, alternative)) {
      isAsPoisonous &= lane.isPoison() == other.isPoison();
      if (!lane.isPoison())
        open.push_back(&other);
    }
    if (isAsPoisonous)
      forEachPick(open, [&](auto numbers) { seen.insert(numbers.vec()); });
  }
  std::uint64_t picks = 1;
  for (const Lane& lane : all)
    picks *= std::max<std::size_t>(lane.numbers.size(), 1);
  if (seen.size() != picks)
    throw Unclear{"lanes that depend on one undef"};
  return all;
}

Lanes recut(const Lanes& lanes, unsigned from, unsigned to) {
  if (from == to)
    return lanes;
  Lanes result;
  const unsigned group = std::lcm(from, to) / from;
  for (unsigned first = 0; first < lanes.size(); first += group)
    result.append(recutGroup(llvm::ArrayRef(lanes).slice(first, group), from, to));
  return result;
}

} // namespace assay::fuzz
